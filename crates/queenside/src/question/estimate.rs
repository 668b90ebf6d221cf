//! Estimates a count: exactly if that is quick, and otherwise from a sample of its search.

use std::time::Duration;

use queenside_search::clock::Instant;
use queenside_split::Outline;

use super::Question;
use crate::answer::Estimate;
use crate::error::Error;
use crate::options::Options;
use crate::setting::Setting;

/// The exact count gets one part in this many of the time.
const PARTS_OF_TIME: u32 = 5;

/// The count of a larger empty board takes minutes, so it is not tried.
const MAX_EXACT_SIZE: usize = 20;

/// The start of a count is no random sample of it, so its pace gives the time with this relative error.
const PACE_ERROR: f64 = 0.5;

/// What a short run of the count itself has shown.
#[derive(Clone, Copy)]
enum Trial {
    Finished(Estimate),
    /// The count would take this long at the pace of its start.
    Paced {
        core_seconds: f64,
    },
    /// The count is past a limit, or has shown no progress.
    NoGuide,
}

impl Question {
    /// The number of solutions and the time to count them, from a sample that takes the
    /// [time limit](Options::time_limit), or ten seconds. It ends early if the count is quick.
    ///
    /// ```
    /// use queenside::{Options, Problem, Question};
    ///
    /// let estimate = Question::Board(Problem::new(10)).estimate(&Options::default())?;
    /// assert_eq!(estimate.exact, Some(724));
    /// # Ok::<(), queenside::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If an option does not suit this kind, a limit is passed, or the time is too short.
    pub fn estimate(&self, options: &Options) -> Result<Estimate, Error> {
        self.refuse_foreign(options.settings())?;
        let options = &Options { journal: None, ..options.clone() };
        let Some(size) = self.empty_board_size() else {
            let kernel = options.kernel.map(|_| Setting::Kernel);
            return match kernel.or(options.numbering.map(|_| Setting::Numbering)) {
                Some(setting) => {
                    let subject = "the estimate of anything but an empty board";
                    Err(Error::NoMeaning { setting, subject })
                }
                None => self.count_or_sample(options),
            };
        };
        let estimate = self.count_or_sample(options)?;
        let outline = Outline::of(size, options.numbering, estimate.core_seconds)?;
        Ok(Estimate { outline: Some(outline), ..estimate })
    }

    fn count_or_sample(&self, options: &Options) -> Result<Estimate, Error> {
        let (start, time) = (Instant::now(), options.sampling_time());
        // A count without a journal picks its own numbering, so its time would be another's.
        let is_worth_a_trial = options.numbering.is_none()
            && self.empty_board_size().is_none_or(|size| size <= MAX_EXACT_SIZE);
        let trial = if is_worth_a_trial {
            self.count_within(time / PARTS_OF_TIME, options)?
        } else {
            Trial::NoGuide
        };
        if let Trial::Finished(exact) = trial {
            return Ok(exact);
        }
        let time_limit = Some(time.saturating_sub(start.elapsed()).max(time / 2));
        let mut estimate =
            self.narrowed(options)?.kind().estimate(&Options { time_limit, ..options.clone() })?;
        if let Trial::Paced { core_seconds } = trial
            && !self.kind().samples_its_count(options)
        {
            (estimate.core_seconds, estimate.core_seconds_error) =
                (core_seconds, PACE_ERROR * core_seconds);
        }
        if estimate.count.is_finite() && estimate.core_seconds.is_finite() {
            Ok(estimate)
        } else {
            Err(Error::BeyondEstimate)
        }
    }

    /// Runs the count itself for this long at most.
    fn count_within(&self, time: Duration, options: &Options) -> Result<Trial, Error> {
        use Error::{Cancelled, Cover, CubeTooLarge, Memory, TooLarge, TooMany};

        let trial = Options {
            time_limit: Some(time),
            ..options.with_control(options.control.without_progress())
        };
        let (start, answer) = (Instant::now(), self.count(&trial));
        let core_seconds = start.elapsed().as_secs_f64() * options.threads().get() as f64;
        match (answer, trial.control.progress()) {
            (Ok(answer), _) => Ok(Trial::Finished(Estimate::exactly(answer.value, core_seconds))),
            (Err(Cancelled), share) if share > 0.0 => {
                Ok(Trial::Paced { core_seconds: core_seconds / share })
            }
            (Err(Cancelled | Cover(_) | Memory { .. }), _) => Ok(Trial::NoGuide),
            (Err(TooLarge { .. } | CubeTooLarge { .. } | TooMany { .. }), _) => Ok(Trial::NoGuide),
            (Err(error), _) => Err(error),
        }
    }
}
