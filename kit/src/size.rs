//! How large an input is asked for, and how large one is.

use std::ops::RangeInclusive;

use crate::choices::Choices;

/// The longest side of a small board.
const SMALL_SIDE: usize = 8;

/// A class of boards. Where the input gives no side, its first count stands for one. A problem
/// with neither ignores this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// No side over 8.
    Small,
    /// A side over 8, thin boards included.
    Medium,
    /// Every side at the stated limit.
    Max,
}

impl Size {
    /// From small to maximum.
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Max];

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Small => "small",
            Self::Medium => "medium",
            Self::Max => "max",
        }
    }

    /// One side within `limits`. A medium board may have a short one, so not every board fits.
    pub(crate) fn side(self, limits: RangeInclusive<usize>, choices: &mut Choices) -> usize {
        let (shortest, longest) = limits.into_inner();
        let small = shortest..=SMALL_SIDE.clamp(shortest, longest);
        let large = (SMALL_SIDE + 1).clamp(shortest, longest)..=longest;
        match (self, choices.index(8)) {
            (Self::Small, _) | (Self::Medium, 0 | 1) => choices.within(small),
            (Self::Medium, 2) => choices.edgy(large),
            (Self::Medium, _) => choices.any_scale(large),
            (Self::Max, _) => longest,
        }
    }

    /// Whether to put a count at its limit: on the largest board, half the time.
    pub(crate) fn is_full(self, choices: &mut Choices) -> bool {
        self == Self::Max && choices.coin()
    }

    /// Whether a board is of this size, by the length and the limit of each side.
    pub(crate) fn fits(self, sides: &[(usize, usize)]) -> bool {
        let is_at_limit = sides.iter().all(|(side, limit)| side == limit);
        let is_small = sides.iter().all(|&(side, _)| side <= SMALL_SIDE);
        match self {
            Self::Small => is_small,
            Self::Medium => !is_small || is_at_limit,
            Self::Max => is_at_limit,
        }
    }
}
