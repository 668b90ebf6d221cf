//! Leads a player from their marks to a solution.

use queenside_board::{Cell, Problem};

use super::cells::CellSet;
use super::deduction::Reason;
use super::hint::{Difficulty, Hint, Rule};
use super::houses::{House, Houses};
use super::rules;
use super::state::State;
use super::words::{Words, capitalised};
use crate::answer::Refutation;
use crate::kinds::regions::Regions;

/// A mistake is named whether or not its reason can be told, so only a short one is.
const MAX_LINKS_OF_MISTAKE: usize = 3;

/// A puzzle in the middle of a game.
#[derive(Debug, Clone)]
pub(crate) struct Guide {
    houses: Houses,
    labels: Vec<String>,
    queens: CellSet,
    crosses: CellSet,
}

impl Guide {
    pub fn of_board(problem: &Problem) -> Self {
        Self::new(Houses::of_board(problem.size()), Vec::new(), problem)
    }

    pub fn of_regions(regions: &Regions) -> Self {
        let houses =
            Houses::of_regions(regions.size(), regions.stars(), |cell| regions.region(cell));
        Self::new(houses, regions.labels().to_vec(), regions.cells())
    }

    fn new(houses: Houses, labels: Vec<String>, marks: &Problem) -> Self {
        let queens = marks.given().map(|cell| houses.index(cell)).collect();
        let all = 0..houses.size() * houses.size();
        let crosses = all.filter(|&index| marks.is_blocked(houses.cell(index))).collect();
        Self { houses, labels, queens, crosses }
    }

    fn state(&self) -> State<'_> {
        let mut state = State::new(&self.houses);
        state.block(self.crosses);
        state.place(self.queens);
        state
    }

    pub fn difficulty(&self) -> Difficulty {
        rules::rate(self.state(), Difficulty::Hard).unwrap_or(Difficulty::Guesswork)
    }

    /// Takes the next step, unless the board is full. Only a guess looks at `solution`, which must
    /// agree with the marks.
    pub fn advance(&mut self, solution: &[Cell], is_unique: bool) -> Option<Hint> {
        let state = self.state();
        let tightest = state.tightest()?;
        let words = Words { state: &state, labels: &self.labels };
        let hint = |rule, because, houses: &[House]| {
            let open = houses.iter().flat_map(|&house| state.open_in(house).iter());
            Hint::without_moves(rule, because, self.listed(open.collect()))
        };
        let Some(mut found) = rules::simplest(&state, Difficulty::Hard) else {
            let queens: CellSet = solution.iter().map(|&cell| self.houses.index(cell)).collect();
            let queen = CellSet::only((queens & state.open_in(tightest)).first()?);
            let guess = hint(Rule::Guess, words.guess(tightest, is_unique), &[tightest]);
            self.queens = self.queens | queen;
            return Some(Hint { place: self.listed(queen), ..guess });
        };
        if let (Reason::Chain(chain), Some(cell)) = (&mut found.reason, found.cells.first()) {
            rules::chain::trim(chain, &state, cell);
        }
        let mut hint = hint(found.reason.rule(), words.deduction(&found), &found.reason.houses());
        hint.lasting = Some(words.lasting(&found.reason));
        if found.reason.places() {
            hint.place = self.listed(found.cells);
            self.queens = self.queens | found.cells;
        } else {
            hint.block = self.listed(found.cells);
            self.crosses = self.crosses | found.cells;
        }
        Some(hint)
    }

    /// The hint against one more mark, a queen or a cross, with which no solution is left.
    /// `is_wrong_alone` says whether that is so even without the player's other marks.
    pub fn mistake(&self, cell: Cell, is_queen: bool, is_wrong_alone: bool) -> Hint {
        let (state, index) = (self.state(), self.houses.index(cell));
        let words = Words { state: &state, labels: &self.labels };
        let mark = if is_queen { words.piece() } else { "cross" };
        let others = if is_wrong_alone { "" } else { " together with the marks before it" };
        let mut because = format!("The {mark} on {cell} is a mistake: no solution has it{others}.");
        if is_queen
            && state.open().contains(index)
            && let Some((_, mut chain)) = rules::chain::shortest(&state, CellSet::only(index))
            && chain.links.len() <= MAX_LINKS_OF_MISTAKE
        {
            rules::chain::trim(&mut chain, &state, index);
            because += &format!(" Suppose that it stays. {}.", words.chain(&chain));
        }
        Hint::without_moves(Rule::Mistake, because, vec![cell])
    }

    fn listed(&self, cells: CellSet) -> Vec<Cell> {
        cells.iter().map(|index| self.houses.cell(index)).collect()
    }
}

impl Hint {
    fn without_moves(rule: Rule, because: String, focus: Vec<Cell>) -> Self {
        Self { rule, because, place: Vec::new(), block: Vec::new(), focus, lasting: None }
    }

    pub(crate) fn of_clash(clash: Refutation) -> Self {
        Self::without_moves(
            Rule::Mistake,
            capitalised(format!("{clash}, which is a mistake.")),
            clash.cells,
        )
    }
}
