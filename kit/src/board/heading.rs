//! The eight ways from a cell to its neighbours.

/// A way to a neighbour, at a side or at a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Heading {
    Up,
    UpRight,
    Right,
    DownRight,
    Down,
    DownLeft,
    Left,
    UpLeft,
}

use Heading::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};

impl Heading {
    /// All eight, clockwise from up.
    pub const ALL: [Self; 8] = [Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft];
    /// The four to a side, in the reading order of the neighbours.
    pub const SIDES: [Self; 4] = [Up, Left, Right, Down];
    /// The four to a corner, in the same order.
    pub const CORNERS: [Self; 4] = [UpLeft, UpRight, DownLeft, DownRight];

    /// After this many turns of 45° clockwise, or counter-clockwise if it is negative.
    #[inline]
    pub fn turned(self, eighths: i32) -> Self {
        Self::ALL[(self as i32 + eighths).rem_euclid(8) as usize]
    }

    /// A quarter turn clockwise.
    #[inline]
    pub fn clockwise(self) -> Self {
        self.turned(2)
    }

    /// A quarter turn counter-clockwise.
    #[inline]
    pub fn counter_clockwise(self) -> Self {
        self.turned(-2)
    }

    /// A half turn.
    #[inline]
    pub fn opposite(self) -> Self {
        self.turned(4)
    }

    /// How many rows down and columns to the right one step goes.
    #[inline]
    pub fn offset(self) -> (i32, i32) {
        const DOWN: [i32; 8] = [-1, -1, 0, 1, 1, 1, 0, -1];
        const RIGHT: [i32; 8] = [0, 1, 1, 1, 0, -1, -1, -1];
        (DOWN[self as usize], RIGHT[self as usize])
    }

    /// For a tile's label.
    pub fn arrow(self) -> char {
        ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'][self as usize]
    }
}
