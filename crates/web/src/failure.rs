//! Why a request has no reply, in the page's words.

use std::time::Duration;

use queenside::formats::ReadError;
use queenside::{Control, Question, Setting};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{}", .0.worded(field))]
    Question(#[from] queenside::Error),
    #[error("{}", .0.worded(field))]
    Problem(#[from] ReadError),
    #[error(transparent)]
    Page(queenside_explorer::Error),
    #[error(transparent)]
    Write(#[from] std::io::Error),
    /// Only a link that was changed by hand can hold such a request.
    #[error("the request is not understood: {0}")]
    Request(#[from] serde_json::Error),
    #[error("{0:?} is none of the choices")]
    NoSuchChoice(String),
    #[error("{}", no_solution(.0))]
    NoSolution(Box<Question>),
}

impl From<queenside_explorer::Error> for Failure {
    fn from(error: queenside_explorer::Error) -> Self {
        match error {
            queenside_explorer::Error::Question(error) => error.into(),
            other => Failure::Page(other),
        }
    }
}

/// Spells a setting as the label of its field in the page's forms.
pub fn field(setting: Setting, value: Option<&str>) -> String {
    let label = match setting {
        Setting::Unique => "One of each class",
        Setting::Place => "Given queens",
        Setting::Block => "Blocked cells",
        Setting::Diagonals => "Long diagonals",
        Setting::Queens => "Number of queens",
        Setting::Torus => "Torus",
        Setting::Symmetric => "Symmetry",
        Setting::Format => "Format",
        Setting::Puzzle => "Puzzle number",
        Setting::Stars => "Stars",
        Setting::Origin => "Count from",
        Setting::Colours => "Colours",
        Setting::Steps => "This is the log of a search",
        _ => return setting.plain(value),
    };
    match value {
        Some(value) => format!("“{label}: {value}”"),
        None => format!("“{label}”"),
    }
}

/// Says that a problem has turned out to have no solution, and why if a moment's argument shows it.
pub fn no_solution(question: &Question) -> String {
    match question.refutation(&Control::new().with_time_limit(Duration::from_secs(2))) {
        Some(reason) => format!("there is no solution: {reason}"),
        None => "there is no solution".to_owned(),
    }
}
