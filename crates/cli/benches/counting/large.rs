//! The time of whole counts that would take hours or weeks, from seeded samples of whole blocks.

use std::path::Path;
use std::process::{Command, Stdio};

use queenside::split::{BlockCounter, Journal, JournalOptions, Kernel, Merged, Numbering};
use queenside::{Control, Problem};

use super::support::Outcome;

/// Each size, with how many blocks each build counts unless `--blocks` says otherwise.
const SIZES: [(usize, usize); 4] = [(23, 100), (24, 100), (26, 50), (28, 50)];

/// A block, and its estimated share of the whole count.
type Draw = (usize, f64);

/// What a count takes by each of some blocks, in core-seconds.
#[derive(Default)]
struct Guesses(Vec<f64>);

/// The builds take turns, block by block, so that a slow spell of the machine hits both.
pub fn print(sizes: &[usize], blocks: Option<usize>, release: Option<&Path>) -> Outcome<()> {
    println!(
        "\n| n | blocks | release | each block alone | after a neighbour |\n|---|---|---|---|---|"
    );
    for (n, usual) in SIZES.into_iter().filter(|(n, _)| sizes.is_empty() || sizes.contains(n)) {
        let (problem, control, count) = (Problem::new(n), Control::new(), blocks.unwrap_or(usual));
        let journal = Journal::in_memory(&problem, JournalOptions::default())?;
        let [mut released, mut alone, mut after] = std::array::from_fn(|_| Guesses::default());
        for (block, share) in draw(&journal, count)? {
            if let Some(release) = release {
                released.0.push(time_of_release(release, &journal, block)? / share);
            }
            let mut counter = BlockCounter::new(&problem, journal.numbering(), Kernel::fastest())?;
            alone.0.push(counter.count(block, &control)?.time.as_secs_f64() / share);
            // Only necklaces are counted beside their neighbours, which nearly always cost the
            // same.
            if journal.numbering() == Numbering::Necklaces {
                let neighbour = (block + 1).min(journal.block_count() - 1);
                after.0.push(counter.count(neighbour, &control)?.time.as_secs_f64() / share);
            }
        }
        let cells = [&released, &alone, &after].map(|guesses| guesses.describe(&released));
        println!("| {n} | {count} | {} |", cells.join(" | "));
    }
    Ok(())
}

/// This many blocks, each with a chance in proportion to its share. They lie at even steps through
/// the work, and so reach every stratum.
fn draw(journal: &Journal, count: usize) -> Outcome<Vec<Draw>> {
    let mut blocks = journal.missing(&Control::new())?;
    blocks.sort_by_key(|missing| missing.block);
    let (mut steps, mut drawn) = (fastrand::Rng::with_seed(0).f64(), Vec::new());
    for missing in blocks {
        let (block, share) = (missing.block, missing.share);
        steps += share * count as f64;
        if steps >= 1.0 {
            steps -= 1.0;
            drawn.push((block, share));
        }
    }
    Ok(drawn)
}

/// The seconds that another build records for a shard of one block.
fn time_of_release(release: &Path, journal: &Journal, block: usize) -> Outcome<f64> {
    let folder = tempfile::tempdir()?;
    let (path, size) = (folder.path().join("journal"), journal.problem().size());
    let options = format!(
        "count {size} --threads 1 --numbering {} --shard {block}/{}",
        journal.numbering().name(),
        journal.block_count()
    );
    let mut command = Command::new(release);
    command.args(options.split(' ')).arg("--journal").arg(&path).stdout(Stdio::null());
    if !command.status()?.success() {
        return Err(format!("the release fails on {options}").into());
    }
    Ok(Merged::read([path])?.time().as_secs_f64())
}

impl Guesses {
    fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    /// The mean with its standard error, and its ratio to that of `first`.
    fn describe(&self, first: &Guesses) -> String {
        let (count, mean) = (self.0.len() as f64, self.mean());
        if self.0.len() < 2 {
            return String::new();
        }
        let squares: f64 = self.0.iter().map(|guess| (guess - mean).powi(2)).sum();
        let error = 100.0 * (squares / (count - 1.0) / count).sqrt() / mean;
        let ratio = if first.0.is_empty() {
            String::new()
        } else {
            format!(" ({:.2}×)", mean / first.mean())
        };
        format!("{mean:.2e} ± {error:.0}%{ratio}")
    }
}
