//! Keeps every layer of a sweep, so that a solution can be found by its number.

use rustc_hash::FxHashMap;

use super::layers::{Layer, Plan, Words};
use crate::memory::Budget;
use crate::{Control, ExactCover};

/// A state takes about this many bytes in a table that is up to half empty.
const BYTES_PER_STATE: u64 = 100;

const MAX_STATES: u64 = 1 << 21;

/// The solutions of a narrow problem, such as a strip to be tiled, in a fixed order. It gives the one at
/// any place without passing the others, so that solutions can be drawn at random from very many.
///
/// ```
/// use queenside_cover::{Catalogue, Control, dlx};
///
/// let problem = dlx::read("a b\na\nb\na b")?.problem;
/// let catalogue = Catalogue::new(&problem, 1000, &Control::new()).unwrap();
/// assert_eq!(catalogue.solution(0), Some(vec![0, 1]));
/// assert_eq!(catalogue.solution(1), Some(vec![2]));
/// assert_eq!(catalogue.solution(2), None);
/// # Ok::<(), queenside_cover::dlx::ReadError>(())
/// ```
pub struct Catalogue {
    layers: Vec<Layer>,
    /// Before each layer and after the last, the number of ways to complete each state.
    completions: Vec<FxHashMap<Words, u128>>,
}

impl Catalogue {
    /// The catalogue of a problem, or `None` if the problem is not narrow enough or `control` is
    /// cancelled. It may also be `None` for a problem without a solution.
    ///
    /// The work is given up after `max_moves` moves from state to state, of which a second has about
    /// 16 million.
    pub fn new(problem: &ExactCover, max_moves: usize, control: &Control) -> Option<Self> {
        let bytes = Budget::new(problem.dimensions(), control).ok()?.share;
        let Plan { layers, spare_bytes, .. } = Plan::best(&problem.matrix, bytes, control)?;
        let mut room = MAX_STATES.min(spare_bytes / BYTES_PER_STATE) as usize;
        let (mut completions, mut moves) = (vec![FxHashMap::from_iter([(Words::default(), 1)])], 0);
        for layer in &layers {
            control.check().ok()?;
            let mut next = FxHashMap::default();
            for &state in completions.last()?.keys() {
                layer.for_each_successor(state, |successor, _| {
                    next.insert(successor, 1);
                    moves += 1;
                });
                if next.len() > room || moves > max_moves {
                    return None;
                }
            }
            room -= next.len();
            completions.push(next);
        }
        for (number, layer) in layers.iter().enumerate().rev() {
            control.check().ok()?;
            let [before, after] = completions.get_disjoint_mut([number, number + 1]).ok()?;
            for (&state, ways) in before {
                *ways = 0u128;
                layer
                    .for_each_successor(state, |next, _| *ways = ways.saturating_add(after[&next]));
            }
        }
        Some(Self { layers, completions })
    }

    /// The ascending options of the solution at this place, counted from 0, or `None` past the last.
    pub fn solution(&self, mut place: u128) -> Option<Vec<usize>> {
        let (mut state, mut options) = (Words::default(), Vec::new());
        if place >= self.completions[0][&state] {
            return None;
        }
        for (layer, completions) in self.layers.iter().zip(&self.completions[1..]) {
            let mut is_decided = false;
            layer.for_each_successor(state, |successor, option| {
                if is_decided {
                    return;
                }
                match place.checked_sub(completions[&successor]) {
                    Some(later) => place = later,
                    None => {
                        (state, is_decided) = (successor, true);
                        options.extend(option.map(|option| option as usize));
                    }
                }
            });
        }
        options.sort_unstable();
        Some(options)
    }
}
