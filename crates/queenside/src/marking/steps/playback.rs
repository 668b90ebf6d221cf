//! A log as the events of a search, which a page can play.

use super::judge::{Finding, Wrong, follow};
use super::lines::Place;
use crate::Cell;
use crate::answer::{Arrangement, Point, Solution};
use crate::formats::{Entry, Space};
use crate::trace::{Choice, Event, Line, Queue, Reason, Source};

/// Hands out the steps of a log that are right, and then the wrong one.
pub(super) struct Playback<'a> {
    space: Space,
    entries: std::vec::IntoIter<Entry>,
    queens: Vec<Place>,
    /// The line of the latest entry.
    line: u32,
    /// The wrong step and its reason, until that has been handed out.
    misstep: Option<(&'a Finding, &'a str)>,
    has_ended: bool,
}

impl<'a> Playback<'a> {
    /// Only the last `boards` of the entries are played, after those that lead to the first of them.
    pub fn new(
        space: Space,
        entries: &[Entry],
        boards: usize,
        misstep: Option<(&'a Finding, &'a str)>,
    ) -> Self {
        let (left_out, last) = entries.split_at(entries.len().saturating_sub(boards));
        let mut played: Vec<Entry> = Vec::new();
        for &entry in left_out.iter().chain(last.first()) {
            played.truncate(played.partition_point(|open| open.depth < entry.depth));
            played.push(entry);
        }
        played.extend(last.iter().skip(1));
        let entries = played.into_iter();
        Self { space, entries, queens: Vec::new(), line: 0, misstep, has_ended: false }
    }

    fn choice(&self, place: Place) -> Choice {
        if self.space.is_cube { Choice::Point(point(place)) } else { Choice::Queen(cell(place)) }
    }

    fn undo_until(&mut self, depth: usize, queue: &mut Queue) {
        while self.queens.len() > depth {
            let queen = self.queens.pop().expect("the board has queens");
            queue.push_back((Event::Undone(self.choice(queen)), 0));
        }
    }

    fn solution(&self) -> Solution {
        let queens = self.queens.iter().copied();
        if self.space.is_cube {
            Solution::Cube(Arrangement::from_search(self.space.size, queens.map(point).collect()))
        } else {
            Solution::Columns(queens.map(|queen| cell(queen).column).collect())
        }
    }

    fn wrong_event(&self, finding: &Finding, words: &str) -> Event {
        let rule = |culprits| Reason::Rule { words: words.to_owned(), culprits };
        let reason = match finding.wrong {
            Wrong::Attacked { attacker, .. } if self.space.is_cube => {
                rule(vec![self.choice(attacker)])
            }
            Wrong::Attacked { queen, attacker } => {
                let is_shared =
                    |line: &Line| line.through(cell(queen)) == line.through(cell(attacker));
                let line = Line::ALL.into_iter().find(is_shared).expect("the queens share a line");
                Reason::Attack(line, cell(attacker))
            }
            _ => rule(Vec::new()),
        };
        match finding.cell() {
            Some(place) => Event::Pruned(self.choice(place), vec![reason]),
            None => Event::DeadEnd { number: None, reason: words.to_owned() },
        }
    }
}

impl Source for Playback<'_> {
    fn advance(&mut self, queue: &mut Queue) -> bool {
        if let Some(entry) = self.entries.next() {
            let Some(level) = usize::from(entry.depth).checked_sub(1) else { return true };
            self.undo_until(level, queue);
            follow(self.space, &mut self.queens, entry);
            let lines = entry.line - std::mem::replace(&mut self.line, entry.line);
            queue.push_back((Event::Placed(self.choice(self.queens[level])), lines.into()));
            if self.queens.len() == self.space.size {
                queue.push_back((Event::solved(self.solution()), 0));
            }
            return true;
        }
        if std::mem::replace(&mut self.has_ended, true) {
            return false;
        }
        let Some((finding, words)) = self.misstep else {
            self.undo_until(0, queue);
            return true;
        };
        if !matches!(finding.wrong, Wrong::Unfinished { .. }) {
            let pairs = self.queens.iter().zip(&finding.queens);
            let shared = pairs.take_while(|(one, other)| one == other).count();
            self.undo_until(shared, queue);
            // The wrong board may have several queens that the one before it lacks.
            let placed = |&queen: &Place| (Event::Placed(self.choice(queen)), 0);
            queue.extend(finding.queens[shared..].iter().map(placed));
        }
        let lines = finding.line.saturating_sub(self.line);
        queue.push_back((self.wrong_event(finding, words), lines.into()));
        true
    }

    fn progress(&self) -> f64 {
        0.0
    }
}

fn cell(place: Place) -> Cell {
    Cell::new(place.level as usize, place.x as usize)
}

fn point(place: Place) -> Point {
    [place.level, place.y, place.x].map(|coordinate| coordinate as usize).into()
}
