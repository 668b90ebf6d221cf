//! The time of whole counts that would take weeks, from seeded samples of their units.

use std::num::NonZeroUsize;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use queenside::Estimator;

use super::support::Outcome;

/// Each size, with a stride that gives the sampler some tens of seconds of work.
const SIZES: [(usize, usize); 4] = [(25, 12_000), (26, 50_000), (27, 300_000), (28, 700_000)];

const SAMPLING: Duration = Duration::from_secs(40);

pub fn print(sizes: &[usize], sampler: Option<&Path>) -> Outcome<()> {
    println!("\n| n | core-seconds | sampler |\n|---|---|---|");
    for (n, stride) in SIZES.into_iter().filter(|(n, _)| sizes.is_empty() || sizes.contains(n)) {
        let estimate = Estimator::new().threads(NonZeroUsize::MIN).time(SAMPLING).estimate(n)?;
        let error = 100.0 * estimate.core_seconds_error / estimate.core_seconds;
        print!("| {n} | {:.1e} ± {error:.0}% |", estimate.core_seconds);
        if let Some(sampler) = sampler {
            let report = String::from_utf8(
                Command::new(sampler).args([n, stride].map(|a| a.to_string())).output()?.stderr,
            )?;
            let (units, rest) =
                report.split_once("; whole run: ").ok_or("the sampler gives no time")?;
            let seconds: f64 = rest.split(' ').next().unwrap_or("").parse()?;
            print!(" {seconds:.1e} ({:.1}×), from {units}", seconds / estimate.core_seconds);
        }
        println!(" |");
    }
    Ok(())
}
