//! Turns an order of the items into layers of bit operations.
//!
//! The [sweep](super) passes the options in *layers*, and takes at most one option of each. An item is in
//! the *frontier* from the layer of its first option to that of its last. A *state* says how the items of
//! the frontier are covered so far. Each of them has a *field* of adjacent bits in it, and when the item
//! leaves the frontier, another one can have those bits.
//!
//! | Item | Field |
//! |---|---|
//! | Covered at most once | One bit |
//! | With colours | A bit for each colour, and one for being covered without any |
//! | With multiplicities | A counter, with a *guard* bit above it |
//!
//! The guards let one addition compare all the counters of a word with their bounds. Each counter gets a
//! *bias* added, which is chosen so that the sum carries into the guard just when the bound is reached.

use std::f64::consts::SQRT_2;

use super::order;
use super::order::MAX_WORDS;
use crate::matrix::{Kind, Matrix};
use crate::{Colour, Control};

/// [`Plan::best`] makes two plans, which together take up to this much memory for each option.
const BYTES_PER_OPTION: u64 = 800;

/// A problem with more options than this gets no plan.
const MAX_OPTIONS: usize = 500_000;

/// A state of the largest size, or a mask of its bits.
pub(super) type Words = [u64; MAX_WORDS];

/// The layers of a sweep, in the order in which it passes them.
pub(super) struct Plan {
    pub layers: Vec<Layer>,
    /// How many words a state needs.
    pub words: usize,
    /// A guess at the number of states in all layers, by which to compare two plans.
    cost: f64,
    /// The memory that the plan leaves for the states.
    pub spare_bytes: u64,
}

impl Plan {
    /// The cheaper of the plans for the declared and the greedy order of the items, or `None` if neither
    /// order has a plan. The plan and the states may take this many bytes together.
    pub fn best(matrix: &Matrix, bytes: u64, control: &Control) -> Option<Self> {
        let spare_bytes = bytes.checked_sub(BYTES_PER_OPTION * matrix.ends.len() as u64)?;
        let columns = matrix.columns();
        let orders = [Some(order::declared(matrix)), order::greedy(matrix, &columns, control)];
        let orders = orders.iter().flatten().filter(|_| !control.is_cancelled());
        let plans = orders.filter_map(|order| plan(matrix, &columns, order));
        Some(Self { spare_bytes, ..plans.min_by(|one, other| one.cost.total_cmp(&other.cost))? })
    }
}

/// The choice of at most one among some options.
#[derive(Default)]
pub(super) struct Layer {
    /// The bit of the *pivot*, an item that must be covered exactly once and has its last options in this
    /// layer. If it is not covered yet, one of them must be taken. A layer without a pivot has no bit
    /// here, and a single option that may be taken or left.
    pivot: Words,
    options: Vec<Change>,
    /// The test of the counters that the options add to. A guard that it sets shows one cover too many.
    upper: Bounds,
    /// The fields of the items that leave the frontier after this layer.
    leaving: Words,
    /// The bits of the leaving items that must have been covered exactly once.
    required: Words,
    /// The test of the leaving counters. A guard that it leaves clear shows too few covers.
    lower: Bounds,
}

/// What taking an option does to a state.
#[derive(Default)]
struct Change {
    option: u32,
    /// The option does not fit a state that has any of these bits.
    clashes: Words,
    sets: Words,
    /// This has a 1 in each counter that the option adds to.
    adds: Words,
}

/// A test of several counters at once: add `bias` to the state, and look at the `guards`.
#[derive(Default)]
struct Bounds {
    bias: Words,
    guards: Words,
}

impl Layer {
    /// Visits each state that this layer can lead to, with the option that is taken on the way.
    #[inline(always)]
    pub fn for_each_successor<const W: usize>(
        &self,
        state: [u64; W],
        mut visit: impl FnMut([u64; W], Option<u32>),
    ) {
        let any = |bits: &dyn Fn(usize) -> u64| (0..W).any(|word| bits(word) != 0);
        // A state goes on only if the leaving items are covered often enough. It then forgets them.
        let mut finish = |state: [u64; W], option| {
            let Bounds { bias, guards } = &self.lower;
            if !any(&|w| self.required[w] & !state[w] | guards[w] & !state[w].wrapping_add(bias[w]))
            {
                visit(std::array::from_fn(|w| state[w] & !self.leaving[w]), option);
            }
        };
        // Taking no option is allowed unless a pivot waits to be covered. If the pivot is covered
        // already, it is the only choice, since every option of the layer would cover it again.
        if !any(&|w| self.pivot[w] & !state[w]) {
            finish(state, None);
            if any(&|w| self.pivot[w]) {
                return;
            }
        }
        for Change { option, clashes, sets, adds } in &self.options {
            if !any(&|w| state[w] & clashes[w]) {
                let next: [u64; W] = std::array::from_fn(|w| (state[w] | sets[w]) + adds[w]);
                if !any(&|w| next[w].wrapping_add(self.upper.bias[w]) & self.upper.guards[w]) {
                    finish(next, Some(*option));
                }
            }
        }
    }
}

/// Some adjacent bits of one word.
#[derive(Clone, Copy)]
struct Field {
    word: usize,
    shift: u32,
    width: u32,
}

impl Field {
    fn mask(self) -> u64 {
        u64::MAX >> (64 - self.width) << self.shift
    }

    /// The first free field of this width.
    fn first_free(used: &Words, width: u32) -> Option<Self> {
        let places = (0..MAX_WORDS).flat_map(|word| {
            (0..65u32.saturating_sub(width)).map(move |shift| Self { word, shift, width })
        });
        places.into_iter().find(|field| used[field.word] & field.mask() == 0)
    }
}

impl Bounds {
    /// Makes the field's guard bit show whether its counter has reached `threshold`.
    fn add_test(&mut self, Field { word, shift, width }: Field, threshold: u64) {
        let guard = 1 << (width - 1);
        self.guards[word] |= guard << shift;
        self.bias[word] |= (guard - threshold) << shift;
    }
}

/// How an item uses its field.
enum Usage {
    Once { is_required: bool },
    Coloured(Vec<Colour>),
    Counted { least: u64, most: u64 },
}

impl Usage {
    fn of(matrix: &Matrix, item: usize, column: &[u32]) -> Self {
        match matrix.items[item] {
            Kind::Primary { least, most: 1 } => Usage::Once { is_required: least == 1 },
            Kind::Primary { least, most } => Usage::Counted {
                least: least.into(),
                most: u64::from(most).min(column.len() as u64),
            },
            Kind::Secondary => {
                let entries = column.iter().flat_map(|&option| matrix.option(option));
                let mut colours: Vec<Colour> = entries
                    .filter(|entry| entry.item.index() == item)
                    .filter_map(|entry| entry.colour)
                    .collect();
                colours.sort_unstable();
                colours.dedup();
                Usage::Coloured(colours)
            }
        }
    }

    fn width(&self) -> u32 {
        match self {
            Usage::Once { .. } => 1,
            // With 64 colours or more the field is wider than a word, so no plan is made.
            Usage::Coloured(colours) => colours.len().min(64) as u32 + 1,
            // The counter needs `ilog2() + 1` bits, and the guard one more.
            Usage::Counted { most, .. } => most.ilog2() + 2,
        }
    }
}

/// The layers for this order, or `None` if there are too many options or some frontier does not fit a
/// state. It is also `None` if an item has fewer options than it needs, which any search sees at once.
/// `columns` has the options of each item.
fn plan(matrix: &Matrix, columns: &[Vec<u32>], order: &[u32]) -> Option<Plan> {
    let is_starved =
        |(kind, column): (&Kind, &Vec<u32>)| kind.demand().need as usize > column.len();
    if matrix.ends.len() > MAX_OPTIONS || matrix.items.iter().zip(columns).any(is_starved) {
        return None;
    }
    let mut planner = Planner {
        matrix,
        columns,
        fields: columns.iter().map(|_| None).collect(),
        options_ahead: columns.iter().map(Vec::len).collect(),
        used: Words::default(),
        plan: Plan { layers: Vec::new(), words: 0, cost: 0.0, spare_bytes: 0 },
    };
    let mut has_layer = vec![false; matrix.ends.len()];
    for &item in order {
        // Each option goes into a layer of the first of its items in the order.
        let mut options = columns[item as usize].clone();
        options.retain(|&option| !std::mem::replace(&mut has_layer[option as usize], true));
        // Only an item that is covered exactly once can be a pivot. Any other gets a layer for each option.
        if matrix.items[item as usize] != (Kind::Primary { least: 1, most: 1 }) {
            options.iter().try_for_each(|&option| planner.add_layer(None, &[option]))?;
        } else if !options.is_empty() {
            planner.add_layer(Some(item as usize), &options)?;
        }
    }
    Some(planner.plan)
}

struct Planner<'a> {
    matrix: &'a Matrix,
    columns: &'a [Vec<u32>],
    /// For each item that has entered the frontier, its field and how it uses that.
    fields: Vec<Option<(Field, Usage)>>,
    /// For each item, how many of its options are in no layer yet.
    options_ahead: Vec<usize>,
    /// The bits of the frontier's fields.
    used: Words,
    plan: Plan,
}

impl Planner<'_> {
    /// Adds a layer that chooses among these options. Returns `None` if their items do not fit the state.
    fn add_layer(&mut self, pivot: Option<usize>, options: &[u32]) -> Option<()> {
        let mut layer = Layer::default();
        for &option in options {
            let mut change = Change { option, ..Change::default() };
            for entry in self.matrix.option(option) {
                let item = entry.item.index();
                self.enter(item)?;
                self.options_ahead[item] -= 1;
                let (field @ Field { word, shift, .. }, usage) = self.fields[item].as_ref()?;
                match usage {
                    Usage::Counted { most, .. } => {
                        change.adds[*word] |= 1 << shift;
                        layer.upper.add_test(*field, most + 1);
                    }
                    Usage::Coloured(colours) if entry.colour.is_some() => {
                        // The field's lowest bit is for a cover without a colour.
                        let index = colours.iter().position(|&own| Some(own) == entry.colour)?;
                        let bit = 2 << index << shift;
                        change.sets[*word] |= bit;
                        change.clashes[*word] |= field.mask() & !bit;
                    }
                    _ => {
                        change.sets[*word] |= 1 << shift;
                        change.clashes[*word] |= field.mask();
                    }
                }
                if pivot == Some(item) {
                    layer.pivot[*word] = 1 << shift;
                }
                if self.options_ahead[item] == 0 {
                    layer.leaving[*word] |= field.mask();
                    match *usage {
                        Usage::Once { is_required: true } => layer.required[*word] |= 1 << shift,
                        Usage::Counted { least: least @ 1.., .. } => {
                            layer.lower.add_test(*field, least)
                        }
                        _ => {}
                    }
                }
            }
            layer.options.push(change);
        }
        self.used = std::array::from_fn(|word| self.used[word] & !layer.leaving[word]);
        self.plan.cost += likely_states(self.used.iter().map(|word| word.count_ones()).sum());
        self.plan.layers.push(layer);
        Some(())
    }

    /// Gives an item a field, unless it has one. Returns `None` if the state has no room for it.
    fn enter(&mut self, item: usize) -> Option<()> {
        if self.fields[item].is_none() {
            let usage = Usage::of(self.matrix, item, &self.columns[item]);
            let field = Field::first_free(&self.used, usage.width())?;
            self.used[field.word] |= field.mask();
            self.plan.words = self.plan.words.max(field.word + 1);
            self.fields[item] = Some((field, usage));
        }
        Some(())
    }
}

/// A guess at the number of states of a frontier with this many bits. Few of the 2^bits patterns ever come
/// up, so the guess is the square root of that number. It avoids `powf`, whose rounding differs between
/// platforms, so that all of them pick the same plan.
fn likely_states(bits: u32) -> f64 {
    (1u128 << (bits / 2).min(127)) as f64 * [1.0, SQRT_2][bits as usize % 2]
}
