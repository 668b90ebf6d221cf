//! The part "Count".

use std::time::Duration;

use queenside::split::Kernel;
use queenside::{Error, Method, Options, Question};
use serde_json::{Value, json};

use crate::failure::{Failure, no_solution};
use crate::statement::Statement;

/// The counts are digits in a string, since JavaScript's numbers are too small for some. A
/// collection has one for each puzzle.
pub fn count(statement: &Statement) -> Result<Value, Failure> {
    let stated = statement.read()?;
    let options = Options { control: crate::watched_control(), ..statement.options() };
    let Ok(question) = stated.only() else {
        let mut counts = Vec::new();
        Question::ask_each(&stated.questions, &options, Question::count, |_, answer| {
            counts.push(answer.value.to_string());
            Ok::<_, Failure>(())
        })?;
        return Ok(json!({ "counts": counts, "warnings": stated.warnings }));
    };
    let answer = question.count(&options)?;
    Ok(json!({
        "counts": [answer.value.to_string()],
        "method": answer.method.map(Method::name),
        "kernel": answer.kernel.map(Kernel::name),
        "remark": (answer.value == 0).then(|| no_solution(question)),
        "warnings": stated.warnings,
    }))
}

/// About how many seconds a count takes on this device, by the shortest sample that shows it.
pub fn forecast(statement: &Statement) -> Result<Value, Failure> {
    let (stated, mut time) = (statement.read()?, Duration::from_secs(2));
    loop {
        match stated.only()?.estimate(&Options { time_limit: Some(time), ..statement.options() }) {
            Err(Error::TooShort) => time *= 2,
            estimate => return Ok(json!({ "seconds": estimate?.core_seconds })),
        }
    }
}
