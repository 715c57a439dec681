//! A rectangular board, its cells and the four ways across it.

use std::ops::{Index, IndexMut, Range};

use crate::Choices;

/// A place, counted from 0 at the top left. It may lie off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Grows downwards.
    pub row: i32,
    /// Grows to the right.
    pub column: i32,
}

impl Cell {
    /// The cell at these indices.
    pub fn at(row: usize, column: usize) -> Self {
        Self {
            row: row as i32,
            column: column as i32,
        }
    }

    /// Any cell of a board with these sides, often in a corner or on an edge.
    pub fn edgy(rows: usize, columns: usize, choices: &mut Choices) -> Self {
        Self::at(choices.edgy(0..=rows - 1), choices.edgy(0..=columns - 1))
    }

    /// The row and column as captions give them, counted from 1.
    pub fn label(self) -> String {
        format!("({}, {})", self.row + 1, self.column + 1)
    }

    /// The cell this many rows down and columns to the right.
    pub fn shifted(self, rows: i32, columns: i32) -> Self {
        Self {
            row: self.row + rows,
            column: self.column + columns,
        }
    }

    /// The next cell along `heading`.
    pub fn step(self, heading: Heading) -> Self {
        match heading {
            Heading::Up => self.shifted(-1, 0),
            Heading::Left => self.shifted(0, -1),
            Heading::Right => self.shifted(0, 1),
            Heading::Down => self.shifted(1, 0),
        }
    }

    /// The Manhattan distance.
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

/// A way to a side neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Heading {
    Up,
    Left,
    Right,
    Down,
}

impl Heading {
    /// In the reading order of the neighbours.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];

    /// A quarter turn clockwise.
    pub fn clockwise(self) -> Self {
        match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        }
    }

    /// A half turn.
    pub fn opposite(self) -> Self {
        self.clockwise().clockwise()
    }

    /// A quarter turn counter-clockwise.
    pub fn counter_clockwise(self) -> Self {
        self.opposite().clockwise()
    }
}

/// A value on each cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    rows: usize,
    columns: usize,
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    /// The same value everywhere.
    pub fn filled(rows: usize, columns: usize, value: T) -> Self {
        Self::from_values(rows, columns, vec![value; rows * columns])
    }

    /// These values, in reading order.
    pub fn from_values(rows: usize, columns: usize, values: Vec<T>) -> Self {
        assert_eq!(values.len(), rows * columns);
        Self {
            rows,
            columns,
            values,
        }
    }

    /// What `value` gives for each cell, in reading order.
    pub fn from_fn(rows: usize, columns: usize, value: impl FnMut(Cell) -> T) -> Self {
        Self::from_values(rows, columns, cells(rows, columns).map(value).collect())
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Every value, in reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The values of each row.
    pub fn lines(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.columns.max(1))
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + use<T> {
        cells(self.rows, self.columns)
    }

    /// Whether `cell` is on the board.
    pub fn contains(&self, cell: Cell) -> bool {
        (0..self.rows as i32).contains(&cell.row) && (0..self.columns as i32).contains(&cell.column)
    }

    /// The value of `cell`, if that is on the board.
    pub fn get(&self, cell: Cell) -> Option<T> {
        self.contains(cell).then(|| self[cell])
    }

    /// The side neighbours of `cell` that are on the board, in reading order.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let around = Heading::ALL.into_iter().map(move |way| cell.step(way));
        around.filter(|&next| self.contains(next))
    }

    /// Any cell.
    pub fn any_cell(&self, choices: &mut Choices) -> Cell {
        Cell::at(choices.index(self.rows), choices.index(self.columns))
    }

    /// The board with `change` made to each value.
    pub fn map<U: Copy>(&self, change: impl FnMut(T) -> U) -> Grid<U> {
        let values = self.values.iter().copied().map(change).collect();
        Grid::from_values(self.rows, self.columns, values)
    }

    /// The board with rows and columns exchanged.
    pub fn transposed(&self) -> Self {
        Self::from_fn(self.columns, self.rows, |cell| self[cell.transposed()])
    }

    /// The board with left and right exchanged.
    pub fn mirrored(&self) -> Self {
        let values = self.lines().flat_map(|line| line.iter().rev());
        Self::from_values(self.rows, self.columns, values.copied().collect())
    }

    /// The board with these rows cut out.
    pub fn without_rows(&self, rows: Range<usize>) -> Self {
        let mut values = self.values.clone();
        values.drain(rows.start * self.columns..rows.end * self.columns);
        Self::from_values(self.rows - rows.len(), self.columns, values)
    }

    /// The board with these columns cut out.
    pub fn without_columns(&self, columns: Range<usize>) -> Self {
        self.transposed().without_rows(columns).transposed()
    }

    /// The board with a copy of `row` below it.
    pub fn with_row_doubled(&self, row: usize) -> Self {
        let original = |cell: Cell| cell.shifted(-i32::from(cell.row as usize > row), 0);
        Self::from_fn(self.rows + 1, self.columns, |cell| self[original(cell)])
    }

    /// The board with a copy of `column` to its right.
    pub fn with_column_doubled(&self, column: usize) -> Self {
        self.transposed().with_row_doubled(column).transposed()
    }

    fn offset(&self, cell: Cell) -> usize {
        assert!(self.contains(cell), "a cell off the board");
        cell.row as usize * self.columns + cell.column as usize
    }
}

fn cells(rows: usize, columns: usize) -> impl DoubleEndedIterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| Cell::at(row, column)))
}

impl<T: Copy> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.offset(cell)]
    }
}

impl<T: Copy> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let offset = self.offset(cell);
        &mut self.values[offset]
    }
}
