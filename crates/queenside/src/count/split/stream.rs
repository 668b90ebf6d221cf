//! Many lists end to end, so that vectors stay full however the filter thins each list.

use super::parts::Planes;
use super::simd::{Eight, MAX_BYTES, Simd};

/// A list's number must fit a byte.
pub(super) const MAX_LISTS: usize = 256;

/// What an eight holds: some entries of one list, and then junk.
/// It is one number, so that it takes one store.
#[derive(Debug, Clone, Copy, Default)]
struct Label(u16);

impl Label {
    /// For an eight whose first `entries` are present.
    #[inline(always)]
    fn new(list: u8, entries: usize) -> Self {
        Self(u16::from(list) << 8 | ((1u32 << entries) - 1) as u16)
    }

    #[inline(always)]
    fn list(self) -> u8 {
        (self.0 >> 8) as u8
    }

    /// A bit for each entry.
    #[inline(always)]
    fn present(self) -> u8 {
        self.0 as u8
    }
}

/// Eights in order of their lists.
#[derive(Debug, Default)]
pub(super) struct Stream {
    /// Both may be longer than `length`.
    eights: Vec<Eight>,
    labels: Vec<Label>,
    length: usize,
}

/// The eights behind one vector: one for each of its bytes.
#[derive(Debug, Clone, Copy)]
pub(super) struct Round<S: Simd> {
    pub first_list: usize,
    /// Each eight's list, counted from the first.
    pub lists: S::Vector,
    pub absent: S::Vector,
}

impl Stream {
    pub fn fill<'a>(&mut self, lists: impl Iterator<Item = &'a [Eight]>) {
        self.eights.clear();
        self.labels.clear();
        for (number, list) in lists.enumerate() {
            self.eights.extend_from_slice(list);
            // A list's own padding fits nothing, so it may count as present.
            self.labels.resize(self.eights.len(), Label::new(number as u8, 8));
        }
        self.length = self.eights.len();
        self.make_room(self.length);
    }

    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    /// Becomes the entries of `from` that avoid the `taken` diagonals.
    pub fn filter<S: Simd>(&mut self, simd: S, from: &Stream, taken: u64) {
        self.make_room(from.length);
        let (eights, labels) = (&mut self.eights[..], &mut self.labels[..]);
        self.length = simd.run(
            #[inline(always)]
            move || {
                // Where a list ends cannot be predicted, so nothing here branches on it.
                let (mut kept, mut previous) = (0, 0);
                for (eight, label) in from.eights[..from.length].iter().zip(&from.labels) {
                    let (list, present) = (label.list(), label.present());
                    let slack = if list == previous { 0 } else { 7 };
                    let start = (kept + slack) & !slack;
                    (kept, previous) =
                        (start + simd.compress(eight, present, taken, eights, start), list);
                    labels[start / 8] = Label::new(list, 8);
                    labels[kept / 8] = Label::new(list, kept % 8);
                }
                kept.div_ceil(8)
            },
        );
    }

    /// Where each round starts, and where the last one ends. A round's lists lie no further apart
    /// than a vector has bytes.
    pub fn cut<S: Simd>(&self, borders: &mut Vec<usize>) {
        let (width, mut start) = (size_of::<S::Vector>(), 0);
        borders.clear();
        borders.push(0);
        while start < self.length {
            let labels = &self.labels[start..self.length.min(start + width)];
            let is_near = |label: &Label| usize::from(label.list() - labels[0].list()) < width;
            start += if is_near(&labels[labels.len() - 1]) {
                labels.len()
            } else {
                labels.partition_point(is_near)
            };
            borders.push(start);
        }
    }

    /// Transposes the round between two borders into planes, up to plane `last`.
    pub fn slice<S: Simd>(
        &self,
        simd: S,
        [start, end]: [usize; 2],
        last: u8,
        planes: &mut Planes<S>,
    ) -> Round<S> {
        simd.run(
            #[inline(always)]
            move || {
                let (eights, labels) =
                    (&self.eights[start..][..MAX_BYTES], &self.labels[start..][..MAX_BYTES]);
                simd.slice(
                    #[inline(always)]
                    |byte| &eights[byte],
                    usize::from(last) / 8 + 1,
                    planes,
                );
                let (mut lists, mut absent, count) =
                    ([0; MAX_BYTES], [0; MAX_BYTES], (end - start) as u8);
                for byte in 0..size_of::<S::Vector>() {
                    let inside = u8::from((byte as u8) < count).wrapping_neg();
                    lists[byte] = labels[byte].list().wrapping_sub(labels[0].list()) & inside;
                    absent[byte] = !(labels[byte].present() & inside);
                }
                Round {
                    first_list: labels[0].list().into(),
                    lists: simd.load(&lists),
                    absent: simd.load(&absent),
                }
            },
        )
    }

    /// A whole vector can be read from any eight on.
    fn make_room(&mut self, length: usize) {
        if self.eights.len() < length + MAX_BYTES {
            self.eights.resize(length + MAX_BYTES, Eight::PADDING);
            self.labels.resize(length + MAX_BYTES, Label::default());
        }
    }
}
