//! Which solution stands for its class under rotation and reflection.

use crate::encode::Exercise22;
use crate::{Error, Placement, Problem, Symmetry};

#[derive(Debug, Clone)]
pub(crate) struct Classes {
    pub symmetries: Vec<Symmetry>,
    /// Where this applies it chooses. Elsewhere the smallest image is kept.
    pub exercise: Option<Exercise22>,
}

impl Classes {
    pub fn of(problem: &Problem) -> Result<Self, Error> {
        let symmetries = problem.symmetries()?;
        Ok(Self { exercise: Exercise22::of(problem, &symmetries).ok(), symmetries })
    }

    /// The image of a solution that stands for its class.
    pub fn kept(&self, placement: &Placement) -> Placement {
        let mut images = self.symmetries.iter().map(|&symmetry| placement.image(symmetry));
        let kept = match self.exercise {
            Some(exercise) => images.find(|image| exercise.keeps(image)),
            None => images.min(),
        };
        kept.expect("each class has one")
    }
}
