//! The time of whole counts that would take weeks, from seeded samples of their work.

use std::num::NonZeroUsize;
use std::path::Path;
use std::process::Command;

use queenside::journal::{BlockCounter, Journal};
use queenside::{Control, Estimator, Kernel, Problem};

use super::support::Outcome;

/// Each size, with the blocks to count, and a stride that gives the sampler some tens of seconds
/// of work. The first can also be counted whole, as a check on the method.
const SIZES: [(usize, usize, usize); 5] =
    [(23, 60, 500), (25, 24, 12_000), (26, 12, 50_000), (27, 8, 300_000), (28, 4, 700_000)];

pub fn print(sizes: &[usize], sampler: Option<&Path>) -> Outcome<()> {
    println!("\n| n | whole blocks | estimate | sampler |\n|---|---|---|---|");
    for (n, blocks, stride) in
        SIZES.into_iter().filter(|s| sizes.is_empty() || sizes.contains(&s.0))
    {
        let (seconds, error) = from_blocks(n, blocks)?;
        let estimate = Estimator::new().threads(NonZeroUsize::MIN).estimate(n)?.core_seconds;
        print!("| {n} | {seconds:.1e} ± {:.0}% | {estimate:.1e} |", 100.0 * error / seconds);
        if let Some(sampler) = sampler {
            let report = String::from_utf8(
                Command::new(sampler).args([n, stride].map(|a| a.to_string())).output()?.stderr,
            )?;
            let (units, rest) =
                report.split_once("; whole run: ").ok_or("the sampler gives no time")?;
            let theirs: f64 = rest.split(' ').next().unwrap_or("").parse()?;
            print!(" {theirs:.1e} ({:.1}×), from {units}", theirs / seconds);
        }
        println!(" |");
    }
    Ok(())
}

/// Core-seconds and their standard error. A block's chance is its estimated share of the work, and
/// it builds its own lists and trees, as in a whole count.
fn from_blocks(n: usize, draws: usize) -> Outcome<(f64, f64)> {
    let (problem, control) = (Problem::new(n), Control::new());
    let journal = Journal::in_memory(&problem, None, None)?;
    let mut counter = BlockCounter::new(&problem, journal.numbering(), Kernel::fastest())?;
    let mut blocks = journal.missing(&control)?;
    // Even steps through the blocks in order reach every stratum.
    blocks.sort_by_key(|&(block, _)| block);
    let (mut steps, mut guesses) = (fastrand::Rng::with_seed(0).f64(), Vec::new());
    for (block, share) in blocks {
        steps += share * draws as f64;
        if steps >= 1.0 {
            steps -= 1.0;
            guesses.push(counter.count(block, &control)?.time.as_secs_f64() / share);
        }
    }
    let count = guesses.len() as f64;
    let mean = guesses.iter().sum::<f64>() / count;
    let squares: f64 = guesses.iter().map(|guess| (guess - mean).powi(2)).sum();
    Ok((mean, (squares / (count - 1.0) / count).sqrt()))
}
