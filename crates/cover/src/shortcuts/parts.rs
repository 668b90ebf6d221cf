//! Splits a problem into *parts* that share no item. Its count is the product of theirs.

use crate::matrix::Matrix;
use crate::{Entry, ExactCover, Item};

/// The parts, smallest first, if there are several. They have no names.
pub(crate) fn of(problem: &ExactCover) -> Option<Vec<ExactCover>> {
    let (matrix, columns) = (&problem.matrix, problem.matrix.columns());
    // For each item, the number of its part and its own number there.
    let mut places: Vec<Option<(usize, u32)>> = vec![None; columns.len()];
    let (mut is_seen, mut count) = (vec![false; matrix.ends.len()], 0);
    for start in 0..columns.len() {
        let matters = !columns[start].is_empty() || matrix.items[start].demand().need > 0;
        if places[start].is_some() || !matters {
            continue;
        }
        let mut waiting = vec![start];
        places[start] = Some((count, 0));
        while let Some(item) = waiting.pop() {
            let options = columns[item]
                .iter()
                .filter(|&&at| !std::mem::replace(&mut is_seen[at as usize], true));
            for other in
                options.flat_map(|&option| matrix.option(option)).map(|entry| entry.item.index())
            {
                if places[other].replace((count, 0)).is_none() {
                    waiting.push(other);
                }
            }
        }
        count += 1;
    }
    if count < 2 {
        return None;
    }

    let mut parts = vec![Matrix::default(); count];
    for (place, &kind) in places.iter_mut().zip(&matrix.items) {
        if let Some((part, number)) = place {
            *number = parts[*part].items.len() as u32;
            parts[*part].items.push(kind);
        }
    }
    let place = |entry: &Entry| places[entry.item.index()].expect("it has an option");
    for entries in matrix.usable().map(|option| matrix.option(option)) {
        let renumbered = entries.iter().map(|entry| Entry { item: Item(place(entry).1), ..*entry });
        parts[place(&entries[0]).0].push_option(renumbered);
    }
    parts.sort_by_cached_key(Matrix::size);
    Some(
        parts
            .into_iter()
            .map(|part| ExactCover { matrix: part.into(), names: Default::default() })
            .collect(),
    )
}
