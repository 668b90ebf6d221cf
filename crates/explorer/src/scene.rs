//! A *scene* is one problem on a page, with a search for each method.

use queenside::Error::TooLarge;
use queenside::marking::Review;
use queenside::trace::Trace;
use queenside::{Method, Options, Question, Verb};
use serde_json::{Value, json};

use crate::{Error, stage};

/// A user's puzzle brings its own title and its own words for the template. Each is cut after this
/// many characters, so that a page keeps to its size.
const MAX_CHARACTERS: usize = 300;

/// A page has room for this many boards of a log. It has less for cubes, most of which are solutions.
const MAX_LOGGED_BOARDS: usize = 100_000;
const MAX_LOGGED_CUBES: usize = 25_000;

pub struct Scene<'a> {
    /// What names the scene in the page's address, such as `n=8`.
    pub key: String,
    pub title: String,
    /// A sentence or two on what to look for.
    pub lead: &'static str,
    /// What the page draws the problem from.
    pub stage: Value,
    /// The method on which the scene opens.
    pub method: Method,
    pub runs: Vec<Run<'a>>,
}

/// The search of one method.
pub struct Run<'a> {
    pub trace: Trace<'a>,
    /// For dancing links, what the page draws the matrix from.
    pub matrix: Value,
}

impl<'a> Scene<'a> {
    /// The scene with every method that can trace this problem within a page's limits.
    pub fn of(question: &Question, options: &Options) -> Result<Self, Error> {
        let (title, stage) = stage::of(question, options)?;
        let known = question.methods(Verb::Trace);
        let run = |method: Option<Method>| {
            let mut options = options.clone();
            // A seed is for the one method that takes it, whichever the page opens on.
            if known.contains(&Method::MinConflicts) && method != Some(Method::MinConflicts) {
                options.seed = None;
            }
            options.method = method;
            let trace = question.trace(&options)?;
            Ok::<_, Error>(Run { matrix: stage::matrix(&trace)?, trace })
        };
        let opening = match run(options.method) {
            // Min-conflicts goes on to larger boards than the default search does.
            Err(refusal @ Error::Question(TooLarge { .. })) if options.method.is_none() => {
                run(Some(Method::MinConflicts)).or(Err(refusal))
            }
            other => other,
        };
        let method = opening?.trace.method();
        let runs = known.iter().filter_map(|&method| run(Some(method)).ok()).collect();
        let key = format!("n={}", question.layout().size().unwrap_or(0));
        Ok(Self { key, title, lead: "", stage, method, runs })
    }

    pub fn of_review(question: &Question, review: &'a Review) -> Result<Self, Error> {
        let (title, mut stage) = stage::of(question, &Options::default())?;
        let is_cube = matches!(question, Question::Cube(_));
        let boards = if is_cube { MAX_LOGGED_CUBES } else { MAX_LOGGED_BOARDS };
        // A log need not have every solution, so they are not sorted into classes.
        stage["classes"] = Value::Null;
        stage["log"] = json!({
            "summary": review.to_string(),
            "notes": review.notes.iter().map(ToString::to_string).collect::<Vec<_>>(),
            "lastBoards": (review.boards > boards as u64).then_some(boards),
            "misstep": review.misstep.as_ref().map(|misstep| json!({
                "fault": misstep.fault,
                "line": misstep.line,
                "reason": misstep.reason,
                "cause": misstep.cause,
            })),
        });
        let title = format!("Your search: {}", title.to_lowercase());
        Ok(Self {
            key: "show=log".to_owned(),
            stage,
            ..Self::of_puzzle(&title, review.trace(boards))
        })
    }

    pub fn of_puzzle(title: &str, trace: Trace<'a>) -> Self {
        Self {
            key: "show=puzzle".to_owned(),
            title: shortened(title),
            lead: "",
            stage: json!({ "kind": "puzzle" }),
            method: trace.method(),
            runs: vec![Run { trace, matrix: Value::Null }],
        }
    }
}

pub fn shortened(words: &str) -> String {
    words.chars().take(MAX_CHARACTERS).collect()
}
