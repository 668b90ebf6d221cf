//! The page on which a puzzle is played. `page/game/puzzle.js` has the types of its records.
//!
//! A page that stands alone cannot call Rust, so it gets *courses* in advance: the hints that lead from the
//! start to one solution. More marks never spoil a deduction, so the first hint that a player has not
//! yet carried out always holds. Its words may be outdated, though, so each comes with lasting ones.

use std::collections::HashSet;
use std::iter::once;
use std::time::Duration;

use queenside::hints::Hint;
use queenside::{Cell, Layout, Options, Question, Rules, Solution};
use queenside_search::clock::Instant;
use serde_json::{Value, json};

use crate::{Error, html, stage};

/// A page holds all solutions if they have at most this many queens, as the 73,712 of size 13 do.
const MAX_QUEENS: usize = 1_000_000;

/// If there are more, it holds this many of the first ones, and then one for each cell.
const SAMPLE: usize = 2000;

/// How long the solutions are listed, and then how long one is sought for each cell.
const SEARCH_TIME: Duration = Duration::from_secs(2);

/// The most bytes in a game's records. Only regions with very long labels could pass it.
const MAX_BYTES: usize = 4_500_000;

/// Working out a course takes a time that grows with the cube of the board's size. This limit allows a
/// course for each of the 92 solutions of size 8.
const COURSES_TIMES_SIZE_CUBED: usize = 50_000;

/// A page on which to play a puzzle with regions, a Star Battle or a board. Its given queens and
/// blocked cells are fixed.
///
/// ```
/// use queenside::hints::Generator;
/// use queenside::{Options, Question};
///
/// let puzzle = Question::Regions(Generator::new(6).generate()?);
/// assert!(queenside_explorer::game(&puzzle, &Options::default())?.contains("Hint"));
/// # Ok::<(), queenside_explorer::Error>(())
/// ```
///
/// # Errors
///
/// If the problem has no [hints](queenside::hints), or no solution.
pub fn game(question: &Question, options: &Options) -> Result<String, Error> {
    page(question, options, HintSource::Page)
}

/// The page of [`game`] without its stored hints, for a frame whose host works out each hint when it is
/// asked for. `page/host.js` says what a host provides.
///
/// # Errors
///
/// As for [`game`].
pub fn hosted_game(question: &Question, options: &Options) -> Result<String, Error> {
    page(question, options, HintSource::Host)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum HintSource {
    Page,
    Host,
}

fn page(question: &Question, options: &Options, source: HintSource) -> Result<String, Error> {
    let hints = question.hints(&Rules::default(), options)?;
    let difficulty = question.difficulty(options)?;
    let (Some(hints), Some(difficulty)) = (hints, difficulty) else {
        return Err(Error::NoSolution);
    };
    let (title, problem) = stage::of(question, options)?;
    let size = question.layout().size().unwrap_or(1);

    let Others { solutions: others, extent } = match source {
        _ if !hints.has_several_solutions() => {
            Others { solutions: Vec::new(), extent: Extent::All }
        }
        HintSource::Host => Others { solutions: Vec::new(), extent: Extent::Some },
        HintSource::Page => Others::find(question, hints.solution(), options)?,
    };
    let guided = others.iter().take(COURSES_TIMES_SIZE_CUBED / size.pow(3));
    let courses = once(hints.clone()).chain(guided.map(|other| hints.clone().towards(other)));
    let courses = courses.filter(|_| source == HintSource::Page);
    let solutions = once(hints.solution().to_vec()).chain(others.iter().map(Solution::queens));
    let records = json!({
        "title": title,
        "difficulty": difficulty.to_string(),
        "problem": problem,
        "quota": if let Layout::Regions(regions) = question.layout() { regions.stars() } else { 1 },
        "solutions": solutions.map(columns_as_digits).collect::<Value>(),
        "hasAllSolutions": extent == Extent::All,
        "coversEveryCell": extent != Extent::Some,
    });
    let courses = array(courses.map(|course| array(course.map(stored_hint))));
    let records = with_key(records.to_string(), "courses", &courses);
    Error::check("bytes of hints", html::length_in_page(&records), MAX_BYTES)?;
    Ok(html::game(&records))
}

/// The solutions that a page holds besides the first.
struct Others {
    solutions: Vec<Solution>,
    extent: Extent,
}

/// How many of a puzzle's solutions a page holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Extent {
    All,
    /// One for each cell on which any solution has a queen, so that a first move always has a hint.
    EveryCell,
    Some,
}

impl Others {
    fn find(question: &Question, first: &[Cell], options: &Options) -> Result<Self, Error> {
        let timed = Options { time_limit: Some(SEARCH_TIME), ..options.clone() };
        let (mut all, most) = (question.solutions(&timed)?, MAX_QUEENS / first.len().max(1));
        let others = all.by_ref().filter(|other| other.queens() != first);
        let mut solutions: Vec<Solution> = others.take(most).collect();
        if solutions.len() < most && !all.was_cancelled() {
            return Ok(Self { solutions, extent: Extent::All });
        }
        solutions.truncate(SAMPLE);
        let mut others = Self { solutions, extent: Extent::Some };
        others.cover_every_cell(question, options)?;
        Ok(others)
    }

    /// Adds a solution for each cell on which none has a queen yet, as far as the time allows.
    fn cover_every_cell(&mut self, question: &Question, options: &Options) -> Result<(), Error> {
        let (started, size) = (Instant::now(), question.layout().size().unwrap_or(0));
        let mut covered: HashSet<Cell> = self.solutions.iter().flat_map(Solution::queens).collect();
        for cell in stage::cells(size) {
            if covered.contains(&cell) {
                continue;
            }
            let Some(time_left) = SEARCH_TIME.checked_sub(started.elapsed()) else { return Ok(()) };
            let marked =
                question.clone().restricted(&Rules { place: vec![cell], ..Rules::default() })?;
            match marked.solve(&Options { time_limit: Some(time_left), ..options.clone() }) {
                Ok(answer) => {
                    covered.extend(answer.value.iter().flat_map(Solution::queens));
                    self.solutions.extend(answer.value);
                }
                Err(_) if started.elapsed() >= SEARCH_TIME => return Ok(()),
                Err(error) => return Err(error.into()),
            }
        }
        self.extent = Extent::EveryCell;
        Ok(())
    }
}

/// A digit of base 36 for the column of each queen, in reading order. All rows have equally many.
fn columns_as_digits(mut queens: Vec<Cell>) -> String {
    queens.sort_unstable();
    queens.iter().filter_map(|queen| char::from_digit(queen.column as u32, 36)).collect()
}

fn stored_hint(hint: Hint) -> String {
    with_key(hint.to_json(), "lasting", &hint.lasting_reason_json())
}

/// A JSON object that has keys, with one more. Hints come as JSON, and a page may hold thousands, so they
/// are joined as text and never parsed.
fn with_key(mut object: String, key: &str, value: &str) -> String {
    object.pop();
    object.extend([",\"", key, "\":", value, "}"]);
    object
}

fn array(values: impl Iterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(values).join(","))
}
