//! Puts deductions into sentences.

use itertools::Itertools;

use super::cells::CellSet;
use super::deduction::{Chain, Deduction, Reason};
use super::houses::{Family, House};
use super::lasting::{LastingLink, LastingReason, Parts};
use super::state::State;

/// The words for a state, which is the one before the deduction.
pub(super) struct Words<'a> {
    pub state: &'a State<'a>,
    /// The regions' labels, by their numbers.
    pub labels: &'a [String],
}

impl Words<'_> {
    pub fn deduction(&self, Deduction { reason, cells }: &Deduction) -> String {
        let piece = self.piece();
        let sentence = match reason {
            &Reason::LastCell(house) => {
                let open = counted(cells.len(), "open cell");
                format!("{} has only {open} left for {}", self.house(house), self.lacking(house))
            }
            &Reason::OnlyWay(house) => format!(
                "{} has no room for {} without {}",
                self.house(house),
                self.lacking(house),
                self.cells(*cells, "or without")
            ),
            &Reason::Confined { inner, outer } => {
                let taken = self.taken(&[outer]);
                let (inner, outer) = (self.house(inner), self.house(outer));
                format!("the open cells of {inner} all lie in {outer}, so {inner} takes {taken}")
            }
            &Reason::NoRoom(house) => {
                let (cells, name) = (self.cells(*cells, "or"), self.house(house));
                format!(
                    "a {piece} on {cells} would leave {name} no room for {}",
                    self.lacking(house)
                )
            }
            Reason::Pigeonhole { inner, outer } => format!(
                "the open cells of {} all lie in {}, so they take {}",
                self.houses(inner),
                self.houses(outer),
                self.taken(outer)
            ),
            Reason::Chain(chain) => {
                format!("suppose a {piece} on {}. {}", self.cells(*cells, "or"), self.chain(chain))
            }
        };
        capitalised(sentence) + "."
    }

    /// What follows from the queen that is supposed, without the last full stop.
    pub fn chain(&self, Chain { links, dead_end }: &Chain) -> String {
        let piece = self.piece();
        let link = |Deduction { reason, cells }: &Deduction| {
            let names = self.cells(*cells, "and");
            let out = format!("{names} {} out", if cells.len() == 1 { "is" } else { "are" });
            match *reason {
                Reason::LastCell(house) | Reason::OnlyWay(house) => {
                    format!("{} must take {names}", self.house(house))
                }
                Reason::Confined { inner, outer } => {
                    format!("{} lies in {}, so {out}", self.house(inner), self.house(outer))
                }
                _ => format!(
                    "{out}, as a {piece} there would leave {} no room",
                    self.houses(&reason.houses())
                ),
            }
        };
        let end = self.dead_end(*dead_end);
        format!("Then {}", links.iter().map(link).chain([end]).join("; then "))
    }

    fn dead_end(&self, house: House) -> String {
        format!("{} has no room left", self.house(house))
    }

    /// The same reason as [`deduction`](Self::deduction) gives, in words that further right marks leave true.
    pub fn lasting(&self, reason: &Reason) -> LastingReason {
        let (piece, has_stars) = (self.piece(), self.state.houses.quota() > 1);
        let confined = |inner: &[House], outer: &[House]| {
            let (family, is_one) = (outer[0].family, inner.len() == 1);
            let taken = match (has_stars, outer.len()) {
                (false, _) => self.taken(outer),
                (true, 1) => format!("every star that this {family} lacks"),
                (true, _) => format!("every star that those {family}s lack"),
            };
            let (inner, outer) = (self.houses(inner), self.houses(outer));
            let takers = if is_one { format!("{inner} takes") } else { "they take".to_owned() };
            vec![format!("the open cells of {inner} all lie in {outer}, so {takers} {taken}.")]
        };
        let mut parts: Parts = match reason {
            &Reason::LastCell(house) if has_stars => {
                vec![format!(
                    "{} has just as many open cells as it lacks stars.",
                    self.house(house)
                )]
            }
            &Reason::LastCell(house) => {
                vec![format!("{} has only one open cell left for its queen.", self.house(house))]
            }
            &Reason::OnlyWay(house) => vec![
                format!("{} has no room for its stars unless it takes ", self.house(house)),
                ".".to_owned(),
            ],
            &Reason::Confined { inner, outer } => confined(&[inner], &[outer]),
            Reason::Pigeonhole { inner, outer } => confined(inner, outer),
            &Reason::NoRoom(house) => {
                let own = if has_stars { "its stars" } else { "its queen" };
                let name = self.house(house);
                vec![format!("a {piece} on "), format!(" would leave {name} no room for {own}.")]
            }
            Reason::Chain(_) => vec![format!("suppose a {piece} on "), ".".to_owned()],
        };
        parts[0] = capitalised(std::mem::take(&mut parts[0]));
        let chain = if let Reason::Chain(chain) = reason { Some(chain) } else { None };
        let links = chain.iter().flat_map(|chain| &chain.links);
        LastingReason {
            parts,
            links: links.map(|link| self.lasting_link(link)).collect(),
            end: chain.map(|chain| self.dead_end(chain.dead_end)),
        }
    }

    fn lasting_link(&self, Deduction { reason, cells }: &Deduction) -> LastingLink {
        let (piece, house) = (self.piece(), reason.houses()[0]);
        let name = self.house(house);
        let parts = match *reason {
            Reason::Confined { outer, .. } => [
                format!("{name} lies in {}, so no {piece} can stand on ", self.house(outer)),
                String::new(),
            ],
            _ if reason.places() => [format!("{name} must take "), String::new()],
            _ => [
                format!("no {piece} can stand on "),
                format!(", as that would leave {name} no room"),
            ],
        };
        let cells = cells.iter().map(|index| self.state.houses.cell(index));
        LastingLink {
            parts: parts.into(),
            cells: cells.collect(),
            places: reason.places(),
            end: self.dead_end(house),
        }
    }

    pub fn guess(&self, house: House, is_unique: bool) -> String {
        let source = if is_unique { "the solution" } else { "one of the solutions" };
        let (piece, house) = (self.piece(), self.house(house));
        format!("No deduction applies, so this {piece} of {house} is taken from {source}.")
    }

    pub fn piece(&self) -> &'static str {
        if self.state.houses.quota() == 1 { "queen" } else { "star" }
    }

    /// The queens that a house still needs, such as "its 2 stars".
    fn lacking(&self, house: House) -> String {
        match (self.state.need(house), self.state.houses.quota()) {
            (_, 1) => "its queen".to_owned(),
            (1, _) => "its last star".to_owned(),
            (need, quota) if need == quota => format!("its {need} stars"),
            (need, _) => format!("its last {need} stars"),
        }
    }

    /// All the queens that some houses still need, such as "the queens of those rows".
    fn taken(&self, houses: &[House]) -> String {
        let family = houses[0].family;
        let stars = counted(houses.iter().map(|&house| self.state.need(house)).sum(), "star");
        match (houses.len(), self.state.houses.quota()) {
            (1, 1) => format!("the queen of that {family}"),
            (_, 1) => format!("the queens of those {family}s"),
            (1, _) => format!("the {stars} that this {family} lacks"),
            (_, _) => format!("the {stars} that those {family}s lack"),
        }
    }

    fn house(&self, house: House) -> String {
        self.houses(&[house])
    }

    /// Houses of one family, such as "rows 1, 2 and 5".
    fn houses(&self, houses: &[House]) -> String {
        let name = |house: &House| match house.family {
            Family::Region => self.labels[house.number].clone(),
            Family::Row | Family::Column => house.number.to_string(),
        };
        let plural = if houses.len() == 1 { "" } else { "s" };
        let names = listed(houses.iter().map(name).collect(), ", ", "and");
        format!("{}{plural} {names}", houses[0].family)
    }

    /// A cell has a comma of its own, so only spaces part them.
    fn cells(&self, cells: CellSet, conjunction: &str) -> String {
        let names = cells.iter().map(|cell| self.state.houses.cell(cell).to_string());
        listed(names.collect(), " ", conjunction)
    }
}

fn listed(mut names: Vec<String>, separator: &str, conjunction: &str) -> String {
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} {conjunction} {last}", names.join(separator)) }
}

fn counted(count: usize, noun: &str) -> String {
    if count == 1 { format!("one {noun}") } else { format!("{count} {noun}s") }
}

/// Each sentence begins with a word of ours, which is ASCII.
pub(super) fn capitalised(mut sentence: String) -> String {
    sentence[..1].make_ascii_uppercase();
    sentence
}
