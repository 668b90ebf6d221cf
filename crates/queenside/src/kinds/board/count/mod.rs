//! Counts a board's solutions, or their classes under rotation and reflection.

mod choice;
mod textbook;

use std::num::NonZeroUsize;

use queenside_board::{MAX_SEARCH_SIZE, OpenCells, Problem, Symmetry};
use queenside_search::{Part, Pieces, Profile, add_levels};
use queenside_split::rows::Rows;

use super::cases::terms;
use super::classes::Classes;
use super::exercise22::Exercise22;
use super::{encode, list, orbits, propagate};
use crate::answer::Answer;
use crate::backtrack::queens::{Bitmask, Naive, Sets};
use crate::encode::cover_solver;
use crate::error::Error;
use crate::method::Method;
use crate::options::Options;

/// A board this small is counted before a second thread could start.
const MAX_ONE_THREAD_SIZE: usize = 9;

pub(super) fn count(problem: &Problem, options: &Options) -> Result<Answer<u128>, Error> {
    if problem.names_no_cell() {
        Error::check_size(problem.size(), MAX_SEARCH_SIZE)?;
    }
    let is_small = problem.size() <= MAX_ONE_THREAD_SIZE;
    let threads = if is_small { Some(NonZeroUsize::MIN) } else { options.threads };
    let options = &Options { threads, ..options.clone() };
    options.control.set_progress(0.0);
    options.control.check()?;
    let classes = options.unique.then(|| Classes::of(problem)).transpose()?;
    let classes = classes.filter(|classes| classes.symmetries.len() > 1);
    let method = match options.method.or(options.kernel.map(|_| Method::Split)) {
        Some(method) => method,
        None => choice::best(problem, classes.as_ref(), &options.control)?,
    };
    let answer = match classes {
        None => count_all(problem, method, options)?,
        Some(classes) => count_classes(problem, &classes, method, options)?,
    };
    options.control.set_progress(1.0);
    let kernel = matches!(method, Method::Split | Method::Rows).then(|| options.resources().kernel);
    Ok(Answer { method: Some(method), kernel, ..answer })
}

/// Whether the default count of this problem is by the colour split.
pub(super) fn uses_split(problem: &Problem, options: &Options) -> bool {
    let classes = options.unique.then(|| Classes::of(problem).ok()).flatten();
    choice::best(problem, classes.as_ref(), &options.control) == Ok(Method::Split)
}

fn count_all(problem: &Problem, method: Method, options: &Options) -> Result<Answer<u128>, Error> {
    if Method::OF_COVERS.contains(&method) {
        return by_cover(problem, None, options);
    }
    sum_terms(problem, options, |term, options| match method {
        Method::Bitmask => textbook::count(Bitmask::new(term)?, term.size(), options),
        Method::Sets => textbook::count(Sets::new(term)?, term.size(), options),
        Method::Naive => textbook::count(Naive::new(term)?, term.size(), options),
        Method::Rows => {
            let rows = Rows::of_board(&OpenCells::new(term)?, options.available_kernel()?);
            let pieces = Pieces::new(vec![Part::once(rows)]);
            Ok(Answer::of(pieces.count(options.threads(), &options.control)?))
        }
        Method::Propagate => Ok(of_profile(propagate::count(term, options)?)),
        _ => Ok(Answer::of(queenside_split::count(&OpenCells::new(term)?, &options.resources())?)),
    })
}

fn count_classes(
    problem: &Problem,
    classes: &Classes,
    method: Method,
    options: &Options,
) -> Result<Answer<u128>, Error> {
    let is_cover = Method::OF_COVERS.contains(&method);
    if is_cover && classes.exercise.is_some() {
        return by_cover(problem, classes.exercise, options);
    }
    // The symmetric solutions are counted on bit masks, so a larger board lists its classes.
    if problem.size() > MAX_SEARCH_SIZE && (is_cover || method == Method::Propagate) {
        let list = list::solutions(problem, &Options { method: Some(method), ..options.clone() })?;
        return Ok(Answer::of(list.try_count()?));
    }
    let all = count_all(problem, method, options)?;
    // A board that is refuted at once may still have a vast search for symmetric solutions.
    if all.value == 0 {
        return Ok(all);
    }
    Ok(Answer { value: classes_among(all.value, problem, options)?, ..all })
}

/// The number of classes among a `total` of solutions. By Burnside's lemma, that is the mean number of
/// solutions that a symmetry leaves unchanged, and the identity leaves all.
pub(crate) fn classes_among(
    total: u128,
    problem: &Problem,
    options: &Options,
) -> Result<u128, Error> {
    let symmetries = problem.symmetries()?;
    let options = &options.with_control(options.control.without_progress());
    let mut unchanged = total;
    for &symmetry in &symmetries[1..] {
        unchanged += count_unchanged(problem, symmetry, options)?;
    }
    let order = symmetries.len() as u128;
    if unchanged.is_multiple_of(order) {
        Ok(unchanged / order)
    } else {
        Err(Error::FailedCheck { total })
    }
}

/// The number of solutions that a symmetry maps to themselves.
pub(super) fn count_unchanged(
    problem: &Problem,
    symmetry: Symmetry,
    options: &Options,
) -> Result<u128, Error> {
    let count =
        |term: &Problem, options: &Options| Ok(Answer::of(orbits::count(term, symmetry, options)?));
    Ok(sum_terms(problem, options, count)?.value)
}

/// Counts all the solutions as an exact cover, or those that `exercise` keeps.
fn by_cover(
    problem: &Problem,
    exercise: Option<Exercise22>,
    options: &Options,
) -> Result<Answer<u128>, Error> {
    let cover = encode::cover(problem, exercise, &options.control)?.cover;
    let mut solver = cover_solver(options);
    // A method that the caller has named walks its whole tree, and naming the engine sees to that.
    if options.method.is_some() {
        let engine = solver.method_for(&cover);
        solver = solver.method(engine);
    }
    Ok(of_profile(solver.profile(&cover)?))
}

fn of_profile(Profile { statistics, levels, .. }: Profile) -> Answer<u128> {
    let is_whole_tree = !levels.is_empty() || statistics.nodes == 0;
    let (nodes, levels) = (Some(statistics.nodes), is_whole_tree.then_some(levels));
    Answer { nodes, levels, ..Answer::of(statistics.solutions) }
}

/// Counts `problem` with a function that knows nothing of rules on the long diagonals, by adding up
/// the counts of its [`terms`].
fn sum_terms(
    problem: &Problem,
    options: &Options,
    count: impl Fn(&Problem, &Options) -> Result<Answer<u128>, Error>,
) -> Result<Answer<u128>, Error> {
    let terms = terms(problem);
    let (mut sum, mut nodes, mut levels) = (0, None, Some(Vec::new()));
    for (index, (weight, term)) in terms.iter().enumerate() {
        let answer = count(term, &options.with_control(options.control.part(index, terms.len())))?;
        sum += weight * answer.value as i128;
        if let Some(more) = answer.nodes {
            *nodes.get_or_insert(0) += more;
        }
        levels = levels.zip(answer.levels).map(|(mut levels, more)| {
            add_levels(&mut levels, 0, &more);
            levels
        });
    }
    Ok(Answer { nodes, levels, ..Answer::of(u128::try_from(sum).map_err(Error::rejected)?) })
}
