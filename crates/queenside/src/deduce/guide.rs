//! Leads a player from their marks to a solution, one [`Hint`] at a time.
//!
//! A *mark* is a queen, or a *cross* on a cell that is to stay empty. A *house* is a row, a column or a
//! region. A *chain* refutes a queen by a series of deductions, its *links*, that lead to a dead end.

use queenside_board::{Cell, Problem};
use queenside_search::{Cancelled, Control};

use super::cells::CellSet;
use super::deduction::Reason;
use super::hint::{Difficulty, Hint, Rule};
use super::houses::{House, Houses};
use super::rules;
use super::state::State;
use super::words::{Words, capitalised};
use crate::answer::Refutation;
use crate::kinds::Rules;
use crate::kinds::regions::Regions;

/// The hint for a wrong queen adds the chain that refutes her only if it has at most this many links. The
/// hint is of use without a reason, and a long one would be hard to follow.
const MAX_LINKS_OF_MISTAKE: usize = 3;

/// A puzzle in the middle of a game.
#[derive(Debug, Clone)]
pub(crate) struct Guide {
    houses: Houses,
    /// The names by which hints call the regions. A plain board has none.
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

    /// The marks as the rules read them, with the cells that the queens attack ruled out.
    fn state(&self) -> State<'_> {
        let mut state = State::new(&self.houses);
        state.block(self.crosses);
        state.place(self.queens);
        state
    }

    /// How hard it is to finish the puzzle from the present marks.
    pub fn difficulty(&self) -> Difficulty {
        rules::rate(self.state(), Difficulty::Hard).unwrap_or(Difficulty::Guesswork)
    }

    /// Marks that every solution has, as far as the rules find them without a chain. Chains would take
    /// longer than the search that they save.
    pub fn sure_marks(&self, control: &Control) -> Result<Rules, Cancelled> {
        let mut state = self.state();
        while let Some(deduction) = rules::simplest(&state, Difficulty::Medium) {
            control.check()?;
            deduction.apply_to(&mut state);
        }
        let all: CellSet = (0..self.houses.size().pow(2)).collect();
        let (queens, crosses) = (state.queens(), all - state.open() - state.queens());
        Ok(Rules { place: self.listed(queens), block: self.listed(crosses), ..Rules::default() })
    }

    /// Gives the next hint and makes its marks, or returns `None` if the board is full.
    ///
    /// The hint is the simplest deduction. If there is none, it is a guess that takes a queen from
    /// `solution`, which must agree with the marks. `is_unique` says whether that is the only solution,
    /// and changes only the words of a guess.
    pub fn advance(&mut self, solution: &[Cell], is_unique: bool) -> Option<Hint> {
        let state = self.state();
        // A guess is made in the house with the fewest open cells. A full board has no such house.
        let tightest = state.tightest()?;
        let words = Words { state: &state, labels: &self.labels };
        let hint_about = |rule, because, houses: &[House]| {
            let open = houses.iter().flat_map(|&house| state.open_in(house).iter());
            Hint::without_moves(rule, because, self.listed(open.collect()))
        };
        let Some(mut deduction) = rules::simplest(&state, Difficulty::Hard) else {
            let queens: CellSet = solution.iter().map(|&cell| self.houses.index(cell)).collect();
            let queen = CellSet::only((queens & state.open_in(tightest)).first()?);
            let guess = hint_about(Rule::Guess, words.guess(tightest, is_unique), &[tightest]);
            self.queens = self.queens | queen;
            return Some(Hint { place: self.listed(queen), ..guess });
        };
        if let (Reason::Chain(chain), Some(cell)) = (&mut deduction.reason, deduction.cells.first())
        {
            rules::chain::trim(chain, &state, cell);
        }
        let reason = &deduction.reason;
        let mut hint = hint_about(reason.rule(), words.deduction(&deduction), &reason.houses());
        hint.lasting = Some(words.lasting(reason));
        if reason.places() {
            hint.place = self.listed(deduction.cells);
            self.queens = self.queens | deduction.cells;
        } else {
            hint.block = self.listed(deduction.cells);
            self.crosses = self.crosses | deduction.cells;
        }
        Some(hint)
    }

    /// The hint that calls the queen or the cross on `cell` a mistake. The guide must hold the marks that
    /// came before that one, and the caller must have found that it leaves no solution.
    /// `is_wrong_alone` says whether it would leave none even without the player's other marks.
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

    /// The hint for marks that are wrong at a glance, such as two queens that attack each other.
    pub(crate) fn of_clash(clash: Refutation) -> Self {
        Self::without_moves(
            Rule::Mistake,
            capitalised(format!("{clash}, which is a mistake.")),
            clash.cells,
        )
    }
}
