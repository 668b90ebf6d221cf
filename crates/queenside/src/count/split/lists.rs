//! The even-column class of a colour: a list of diagonal masks for each set of columns.

use super::class::{Class, Partial, for_each_placement};
use super::simd::Eight;
use super::units::Entry;
use crate::control::{Cancelled, Control};

/// Every placement of a class, by the position of white's even columns in their stratum.
#[derive(Debug)]
pub(super) struct Lists {
    eights: Vec<Eight>,
    /// Where each list starts, and where the last one ends.
    starts: Vec<usize>,
}

impl Lists {
    pub fn new(class: &Class, white_sets: &[Entry], control: &Control) -> Result<Self, Cancelled> {
        let positions = class.positions(white_sets);
        let position =
            |placement: Partial| positions[usize::from(placement.columns)].map(usize::from);
        // Placing the class twice, first to size the lists, takes half the memory of sorting it.
        let mut lengths = vec![0usize; white_sets.len()];
        for_each_placement(&class.rows, Partial::default(), control, &mut |placement| {
            if let Some(position) = position(placement) {
                lengths[position] += 1;
            }
        })?;
        let mut starts = vec![0];
        for length in lengths {
            starts.push(starts[starts.len() - 1] + length.div_ceil(8));
        }
        let mut eights = vec![Eight::PADDING; starts[white_sets.len()]];
        let mut next: Vec<usize> = starts.iter().map(|start| 8 * start).collect();
        for_each_placement(&class.rows, Partial::default(), control, &mut |placement| {
            if let Some(next) = position(placement).map(|position| &mut next[position]) {
                eights[*next / 8].0[*next % 8] = placement.diagonals;
                *next += 1;
            }
        })?;
        Ok(Self { eights, starts })
    }

    /// Only the lists at these positions, which ascend. The others are empty.
    pub fn some(
        class: &Class,
        white_sets: &[Entry],
        positions: &[usize],
        control: &Control,
    ) -> Result<Self, Cancelled> {
        let (mut eights, mut starts) = (Vec::new(), Vec::new());
        for &position in positions {
            starts.resize(position + 1, eights.len());
            let columns = !class.columns.owned_by(class.colour, white_sets[position].set);
            let mut next = 0;
            for_each_placement(
                &class.rows,
                Partial { columns, ..Partial::default() },
                control,
                &mut |placement| {
                    eights.extend((next == 0).then_some(Eight::PADDING));
                    let last = eights.len() - 1;
                    eights[last].0[next] = placement.diagonals;
                    next = (next + 1) % 8;
                },
            )?;
        }
        starts.resize(white_sets.len() + 1, eights.len());
        Ok(Self { eights, starts })
    }

    pub fn get(&self, position: usize) -> &[Eight] {
        &self.eights[self.starts[position]..self.starts[position + 1]]
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.eights[..]) + size_of_val(&self.starts[..])
    }
}
