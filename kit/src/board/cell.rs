//! A place on a board.

use std::fmt;

use super::heading::Heading;

/// A place, counted from 0 at the top left. It may lie off the board. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Grows downwards.
    pub row: i32,
    /// Grows to the right.
    pub column: i32,
}

impl Cell {
    /// The cell at these indices.
    #[inline]
    pub const fn at(row: usize, column: usize) -> Self {
        Self {
            row: row as i32,
            column: column as i32,
        }
    }

    /// The cell this many rows down and columns to the right.
    #[inline]
    pub fn shifted(self, rows: i32, columns: i32) -> Self {
        Self {
            row: self.row + rows,
            column: self.column + columns,
        }
    }

    /// The next cell along `heading`.
    #[inline]
    pub fn step(self, heading: Heading) -> Self {
        let (rows, columns) = heading.offset();
        self.shifted(rows, columns)
    }

    /// The cells along `heading`, from the next one on and without end.
    pub fn ray(self, heading: Heading) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self.step(heading)), move |it| Some(it.step(heading)))
    }

    /// Whether it lies on a board of these rows and columns.
    #[inline]
    pub fn is_within(self, (rows, columns): (usize, usize)) -> bool {
        (self.row as usize) < rows && (self.column as usize) < columns
    }

    /// Where it lies on a board of these rows and columns whose opposite edges are joined.
    #[inline]
    pub fn wrapped(self, (rows, columns): (usize, usize)) -> Self {
        Self {
            row: self.row.rem_euclid(rows as i32),
            column: self.column.rem_euclid(columns as i32),
        }
    }

    /// The Manhattan distance.
    #[inline]
    pub fn distance(self, other: Self) -> usize {
        (self.row.abs_diff(other.row) + self.column.abs_diff(other.column)) as usize
    }

    /// The cell with row and column exchanged.
    pub fn transposed(self) -> Self {
        Self {
            row: self.column,
            column: self.row,
        }
    }
}

/// The row and column as captions give them, counted from 1.
impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "({}, {})", self.row + 1, self.column + 1)
    }
}
