//! How far an input goes into a corner of its problem, as the reference's own steps tell.

/// What the stored inputs must do about a measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Some input of the opening is in this situation.
    Situation,
    /// The opening holds the highest value that the search found.
    Extreme,
    /// The slowest inputs hold the highest value that the search found.
    Work,
}

/// One named quantity of one input.
#[derive(Clone, Copy, Debug)]
pub struct Measure {
    /// What is measured, in a few words without a comma.
    pub name: &'static str,
    /// The input's value.
    pub value: usize,
    /// The value that the tests demand of some stored input.
    pub goal: usize,
    /// What is done with it.
    pub aim: Aim,
}

impl Measure {
    /// Something that happens or does not.
    pub fn situation(name: &'static str, happens: bool) -> Self {
        Self {
            name,
            value: happens.into(),
            goal: 1,
            aim: Aim::Situation,
        }
    }

    /// A quantity to push as high as it goes, and at least to `goal`.
    pub fn extreme(name: &'static str, value: usize, goal: usize) -> Self {
        Self {
            name,
            value,
            goal,
            aim: Aim::Extreme,
        }
    }

    /// The work that some kind of program does, to push as high as it goes.
    pub fn work(name: &'static str, value: usize, goal: usize) -> Self {
        Self {
            aim: Aim::Work,
            ..Self::extreme(name, value, goal)
        }
    }

    /// Whether the value reaches the goal.
    pub fn is_met(&self) -> bool {
        self.value >= self.goal
    }
}
