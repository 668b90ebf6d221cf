//! The part "Check": the verdict of `queens verify`, and a picture of the solution or the search that
//! it is about.

use queenside::formats::{Format, Origin, Printer};
use queenside::marking::{self, Marker, Scheme, Subject};
use queenside::{Attempt, Cube, CubeQueens, Fault, Question};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::failure::{Failure, field};
use crate::sketch::Sketch;
use crate::statement::Statement;
use crate::written;

#[derive(Deserialize)]
pub struct Submission {
    answers: String,
    /// With neither a size nor a text, each answer is judged on an empty board of its own size.
    problem: Statement,
    all: bool,
    /// Whether the answers are the log of a search.
    steps: bool,
    origin: Option<u8>,
}

pub fn check(submission: &Submission) -> Result<Value, Failure> {
    let Submission { answers, problem, all, steps, origin } = submission;
    let mut notes = Vec::new();
    let mut scheme = Scheme::new(match problem.size {
        size if problem.cube => Subject::Cubes { size, rules: problem.rules()? },
        None if problem.text.trim().is_empty() => Subject::Boards(problem.rules()?),
        _ => {
            let stated = problem.read()?;
            notes.clone_from(&stated.warnings);
            Subject::Question(stated.only()?.clone())
        }
    });
    scheme.origin = origin.map(|origin| if origin == 0 { Origin::Zero } else { Origin::One });
    (scheme.wants_all, scheme.unique) = (*all, problem.unique);
    scheme.control = crate::watched_control();
    if *steps {
        return check_steps(answers, problem, &scheme);
    }

    let verdict = Marker::new(&scheme)?.mark(answers.as_bytes());
    notes.extend(verdict.notes.iter().map(|note| note.worded(field)));
    let tally = verdict.tally.map(|tally| format!(" ({tally})")).unwrap_or_default();
    let (word, message) = match &verdict.outcome {
        Ok(summary) => ("right", summary.to_string()),
        Err(failure) if failure.is_judgement() => ("wrong", failure.worded(field) + &tally),
        Err(failure) => ("unjudged", failure.worded(field)),
    };
    let (number, fault) = match &verdict.outcome {
        Ok(_) => (Some(1), None),
        Err(marking::Failure::Wrong { number, fault, .. }) => (Some(*number), Some(fault)),
        Err(marking::Failure::Repeated { number, .. }) => (Some(*number), None),
        Err(_) => (None, None),
    };
    let marker = Marker::new(&scheme)?;
    let attempt = number.and_then(|number| marker.attempt(answers.as_bytes(), number));
    let drawn =
        attempt.and_then(|attempt| Some((question_of(&scheme.subject, &attempt)?, attempt)));
    let clash = fault.map_or(&[][..], Fault::cells);
    Ok(json!({
        "verdict": word,
        "message": message,
        "notes": notes,
        "number": number,
        "sketch": drawn.as_ref().and_then(|(question, attempt)| {
            Some(Sketch::of(question)?.with(question, attempt, clash))
        }),
        "svg": drawn.as_ref().and_then(|(question, attempt)| picture(question, attempt, fault)),
    }))
}

fn check_steps(log: &str, problem: &Statement, scheme: &Scheme) -> Result<Value, Failure> {
    let unjudged = |why: String| Ok(json!({ "verdict": "unjudged", "message": why, "notes": [] }));
    if problem.size.is_none() && problem.text.trim().is_empty() {
        return unjudged(
            "a log does not show how large its board is, so fill in “Size”".to_owned(),
        );
    }
    let review = match scheme.review(&mut log.as_bytes()) {
        Ok(review) => review,
        Err(failure) => return unjudged(failure.worded(field)),
    };
    let (word, message) = match &review.misstep {
        Some(misstep) => ("wrong", misstep.to_string()),
        None => ("right", format!("a sound and complete search of {review}")),
    };
    Ok(json!({
        "verdict": word,
        "message": message,
        "cause": review.misstep.as_ref().map(|misstep| &misstep.cause),
        "notes": review.notes.iter().map(|note| note.worded(field)).collect::<Vec<_>>(),
        // A board that is too large to draw still gets its verdict.
        "page": queenside_explorer::review_page(problem.read()?.only()?, &review).ok(),
    }))
}

/// The problem on which an answer is drawn.
fn question_of(subject: &Subject, attempt: &Attempt) -> Option<Question> {
    match (subject, attempt) {
        (Subject::Question(question), _) => Some(question.clone()),
        (Subject::Boards(rules), Attempt::Board(board)) => {
            Question::of_shape([board.size(); 2]).restricted(rules).ok()
        }
        (Subject::Cubes { size, rules }, Attempt::Cube(cube)) => {
            let cube = Cube::new(size.unwrap_or(cube.size()), CubeQueens::Most);
            Question::Cube(cube).restricted(rules).ok()
        }
        _ => None,
    }
}

/// The library's picture of a cube or a graph.
fn picture(question: &Question, attempt: &Attempt, fault: Option<&Fault>) -> Option<String> {
    let printer = Printer::new(question.layout(), Some(Format::Svg)).ok()?;
    written(|out| printer.draw_attempt(out, attempt, fault)).ok()
}
