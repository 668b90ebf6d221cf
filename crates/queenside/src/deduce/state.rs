//! What is known of a puzzle so far.

use super::cells::CellSet;
use super::houses::{House, Houses, MAX_HOUSES};

/// The queens that stand, and the cells that are open: not crossed out, and ruled out by no queen.
#[derive(Debug, Clone)]
pub(crate) struct State<'a> {
    pub houses: &'a Houses,
    open: CellSet,
    queens: CellSet,
    /// The number of queens that each house still needs, by its slot.
    needs: [u8; MAX_HOUSES],
}

impl<'a> State<'a> {
    pub fn new(houses: &'a Houses) -> Self {
        let open = (0..houses.size() * houses.size()).collect();
        let quota = u8::try_from(houses.quota()).unwrap_or(u8::MAX);
        Self { houses, open, queens: CellSet::default(), needs: [quota; MAX_HOUSES] }
    }

    pub fn open(&self) -> CellSet {
        self.open
    }

    #[inline]
    pub fn open_in(&self, house: House) -> CellSet {
        self.open & self.houses.cells(house)
    }

    pub fn queens(&self) -> CellSet {
        self.queens
    }

    pub fn need(&self, house: House) -> usize {
        self.needs[house.slot()].into()
    }

    /// The houses that still need a queen.
    pub fn unfilled(&self) -> impl Iterator<Item = House> {
        self.houses.all().iter().copied().filter(|&house| self.need(house) > 0)
    }

    pub fn is_solved(&self) -> bool {
        self.unfilled().next().is_none()
    }

    /// The other cells that a queen on `cell` would rule out. The relation is symmetric.
    pub fn ruled_out_by(&self, cell: usize) -> CellSet {
        let mut cells = self.houses.near(cell);
        for house in self.houses.houses_of(cell) {
            if self.need(house) == 1 {
                cells = cells | self.houses.cells(house);
            }
        }
        cells.remove(cell);
        cells
    }

    /// Puts a queen on each of the cells that is still open when its turn comes.
    pub fn place(&mut self, cells: CellSet) {
        for cell in cells.iter() {
            if self.open.contains(cell) {
                self.block(self.ruled_out_by(cell));
                self.open.remove(cell);
                self.queens.insert(cell);
                for house in self.houses.houses_of(cell) {
                    self.needs[house.slot()] -= 1;
                }
            }
        }
    }

    pub fn block(&mut self, cells: CellSet) {
        self.open = self.open - cells;
    }

    /// Finds `count` of these cells that can all hold queens, since none rules out another.
    pub fn fit(&self, count: usize, cells: CellSet) -> Option<CellSet> {
        if count == 0 {
            return Some(CellSet::default());
        }
        let first = cells.first()?;
        if count == 1 {
            return Some(CellSet::only(first));
        }
        // Some fit uses the first cell or a cell that it rules out, since any other fit could swap one of
        // its cells for the first. So the search need only start from those.
        let starts = CellSet::only(first) | (cells & self.ruled_out_by(first));
        starts.iter().find_map(|start| {
            let rest = cells - self.ruled_out_by(start) - CellSet::only(start);
            Some(self.fit(count - 1, rest)? | CellSet::only(start))
        })
    }

    /// Whether the queens that a house still needs fit on its open cells.
    pub fn has_room(&self, house: House) -> bool {
        match self.need(house) {
            1 => !self.open_in(house).is_empty(),
            need => self.fit(need, self.open_in(house)).is_some(),
        }
    }

    /// A house whose queens no longer fit, which proves that this state has no solution.
    pub fn dead_end(&self) -> Option<House> {
        self.unfilled().find(|&house| !self.has_room(house))
    }

    /// The unfilled house with the fewest open cells.
    pub fn tightest(&self) -> Option<House> {
        self.unfilled().min_by_key(|&house| self.open_in(house).len())
    }
}
