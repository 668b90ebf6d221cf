//! Makes puzzles that have one solution, which reasoning alone finds.
//!
//! Hardly any random grid has just one solution. So a draft begins as a puzzle that is plainly
//! solvable, and its regions then trade cells. A trade stands only if the rules of deduction still
//! solve the puzzle. Only whole numbers are used, so a seed gives the same puzzle everywhere.

mod draft;
mod shape;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use draft::Draft;
use queenside_search::{Control, Random, Threads};

use crate::deduce::Difficulty;
use crate::error::Error;
use crate::kinds::regions::Regions;

/// The sizes that can be generated with one star, and with two.
const SIZES: [RangeInclusive<usize>; 2] = [5..=15, 9..=15];

/// The most puzzles in a collection.
const MAX_COUNT: usize = 10_000;

/// Small sizes have few different puzzles, so the generator gives up after this many tries for each.
const MAX_TRIES_PER_PUZZLE: usize = 20;

/// A draft gets this many proposals for each cell to find its shapes, and at most twice as many
/// again to reach its difficulty.
const ROUNDS_PER_CELL: usize = 3;

/// Makes a puzzle with connected regions and exactly one solution.
///
/// ```
/// use queenside::hints::{Difficulty, Generator};
/// use queenside::{Options, Question};
///
/// let regions = Generator::new(7).difficulty(Difficulty::Easy).seed(1).generate()?;
/// let puzzle = Question::Regions(regions);
/// assert_eq!(puzzle.count(&Options::default())?.value, 1);
/// assert_eq!(puzzle.difficulty(&Options::default())?, Some(Difficulty::Easy));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Generator {
    size: usize,
    stars: usize,
    difficulty: Difficulty,
    seed: u64,
    control: Control,
}

impl Generator {
    /// A generator of medium puzzles of this size, with one queen in each region and the seed 0.
    pub fn new(size: usize) -> Self {
        Self { size, stars: 1, difficulty: Difficulty::Medium, seed: 0, control: Control::new() }
    }

    /// Sets the number of queens in each row, column and region. With 2, the puzzle is a Star Battle.
    pub fn stars(self, stars: usize) -> Self {
        Self { stars, ..self }
    }

    /// The puzzle will need a rule of this difficulty, and none that is harder.
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }

    /// A seed gives the same puzzle on every platform.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The handle through which another thread can watch or cancel the generator.
    pub fn control(self, control: Control) -> Self {
        Self { control, ..self }
    }

    /// Makes the puzzle. Its regions are labelled from `A` on, in reading order.
    ///
    /// # Errors
    ///
    /// If the size is outside 5 to 15 with one star or 9 to 15 with two, the difficulty is not
    /// [fair](Difficulty::FAIR), or the generator is cancelled.
    pub fn generate(&self) -> Result<Regions, Error> {
        self.check()?;
        // The difficulty is mixed into the seed, or its easy and hard puzzles would share their solution.
        let mut random = Random::new(self.seed.rotate_left(2) ^ self.difficulty as u64);
        loop {
            if let Some(draft) = self.attempt(&mut random)? {
                let stars = self.stars.try_into().expect("the number of stars is checked");
                return Ok(lettered(&draft)?.with_stars(stars));
            }
        }
    }

    /// This many different puzzles, which are made on every core. The first is that of
    /// [`generate`](Self::generate), and a larger number only adds puzzles at the end.
    ///
    /// # Errors
    ///
    /// If [`generate`](Self::generate) fails, `count` is past 10,000, or a small size has too few puzzles.
    pub fn generate_many(&self, count: usize) -> Result<Vec<Regions>, Error> {
        self.check()?;
        Error::check_number(count, "puzzles to generate", MAX_COUNT)?;
        // Seeds that merely counted up would give the collections of neighbouring seeds the same puzzles.
        let mut random = Random::new(self.seed);
        let mut seeds = std::iter::once(self.seed).chain(std::iter::repeat_with(|| random.seed()));
        let (mut puzzles, mut seen, mut tries) = (Vec::new(), HashSet::new(), 0);
        while puzzles.len() < count {
            if tries >= MAX_TRIES_PER_PUZZLE * count {
                return Err(Error::TooFewPuzzles { found: puzzles.len(), wanted: count });
            }
            let round: Vec<u64> = seeds.by_ref().take(count - puzzles.len()).collect();
            tries += round.len();
            self.control.set_progress(puzzles.len() as f64 / count as f64);
            let made = Threads::default().map(round, |seed| {
                let puzzle = self.clone().seed(seed).generate();
                self.control.advance(1.0 / count as f64);
                puzzle
            })?;
            puzzles
                .extend(made.into_iter().filter(|new| seen.insert(new.grid().concat().concat())));
        }
        Ok(puzzles)
    }

    fn check(&self) -> Result<(), Error> {
        let Self { size, stars, .. } = *self;
        match SIZES.get(stars.wrapping_sub(1)).cloned() {
            None => Err(Error::UngeneratedStars(stars)),
            Some(sizes) if !sizes.contains(&size) => {
                Err(Error::UngeneratedSize { size, stars, sizes })
            }
            Some(_) if !Difficulty::FAIR.contains(&self.difficulty) => {
                Err(Error::UngeneratedDifficulty)
            }
            Some(_) => Ok(()),
        }
    }

    fn attempt(&self, random: &mut Random) -> Result<Option<Draft>, Error> {
        self.control.check()?;
        // Chains are slow to find, so a hard puzzle gets its shapes as a medium one.
        let ceiling = self.difficulty.min(Difficulty::Medium);
        let Some(mut draft) = Draft::first(self.size, self.stars, random) else { return Ok(None) };
        let Some(mut difficulty) = draft.rate(ceiling) else { return Ok(None) };
        let rounds = ROUNDS_PER_CELL * self.size.pow(2);
        for round in 0..3 * rounds {
            self.control.check()?;
            let has_shape = round >= rounds && shape::is_pleasing(&draft);
            if has_shape && difficulty == self.difficulty {
                return Ok(Some(draft));
            }
            let ceiling = if has_shape { self.difficulty } else { ceiling };
            difficulty = shape::improve(&mut draft, ceiling, random).unwrap_or(difficulty);
        }
        Ok(None)
    }
}

/// The regions of a finished draft, with letters in the order in which they first appear.
fn lettered(draft: &Draft) -> Result<Regions, Error> {
    let mut seen = Vec::new();
    let letter = |cell| {
        let region = draft.region_of(cell);
        if !seen.contains(&region) {
            seen.push(region);
        }
        ('A'..).zip(&seen).find(|&(_, &other)| other == region).map_or('A', |(letter, _)| letter)
    };
    Regions::new((0..draft.size().pow(2)).map(letter))
}
