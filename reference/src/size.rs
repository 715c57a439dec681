//! How large a board a generator is asked for.

use std::ops::RangeInclusive;

use crate::Choices;

/// The longest side of a small board.
const SMALL_SIDE: usize = 8;

/// A class of boards. A problem whose boards are all small ignores it.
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

    /// The side of a square board, within the stated `limits`.
    pub fn side(self, choices: &mut Choices, limits: RangeInclusive<usize>) -> usize {
        let (shortest, longest) = limits.into_inner();
        match self {
            Self::Small => choices.within(shortest..=SMALL_SIDE),
            Self::Medium if choices.percent(20) => choices.edgy(SMALL_SIDE + 1..=longest),
            Self::Medium => {
                let top = choices.low(SMALL_SIDE + 1..=longest);
                choices.within(SMALL_SIDE + 1..=(top + SMALL_SIDE).min(longest))
            }
            Self::Max => longest,
        }
    }

    /// The rows and columns of a board whose sides share the stated `limits`.
    pub fn sides(self, choices: &mut Choices, limits: RangeInclusive<usize>) -> (usize, usize) {
        let one = self.side(choices, limits.clone());
        let other = match self {
            Self::Medium if choices.coin() => Self::Small.side(choices, limits),
            _ => self.side(choices, limits),
        };
        if choices.coin() {
            (one, other)
        } else {
            (other, one)
        }
    }

    pub(crate) fn fits(self, (rows, columns): (usize, usize), longest_side: usize) -> bool {
        match self {
            Self::Small => rows.max(columns) <= SMALL_SIDE,
            Self::Medium => rows.max(columns) > SMALL_SIDE.min(longest_side - 1),
            Self::Max => rows.min(columns) == longest_side,
        }
    }
}
