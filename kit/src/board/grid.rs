//! A rectangular board.

use std::borrow::Borrow;
use std::ops::{Index, IndexMut};

use super::cell::Cell;
use super::heading::Heading;

/// A value on each cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    rows: usize,
    columns: usize,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// These values, in reading order.
    pub fn from_values((rows, columns): (usize, usize), values: Vec<T>) -> Self {
        assert_eq!(values.len(), rows * columns);
        Self {
            rows,
            columns,
            values,
        }
    }

    /// What `value` gives for each cell, in reading order.
    pub fn from_fn(sides: (usize, usize), mut value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(sides.0 * sides.1);
        cells(sides).for_each(|cell| values.push(value(cell)));
        Self::from_values(sides, values)
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The height and the width.
    pub fn sides(&self) -> (usize, usize) {
        (self.rows, self.columns)
    }

    /// Every value, in reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The same, to change them.
    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// The values of each row.
    pub fn lines(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.columns.max(1))
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + use<T> {
        cells(self.sides())
    }

    /// The cells of one row, from left to right.
    pub fn row(&self, row: usize) -> impl DoubleEndedIterator<Item = Cell> + use<T> {
        (0..self.columns).map(move |column| Cell::at(row, column))
    }

    /// The cells of one column, from the top down.
    pub fn column(&self, column: usize) -> impl DoubleEndedIterator<Item = Cell> + use<T> {
        (0..self.rows).map(move |row| Cell::at(row, column))
    }

    /// Whether `cell` is on the board.
    pub fn contains(&self, cell: Cell) -> bool {
        cell.is_within(self.sides())
    }

    /// The side neighbours of `cell` that are on the board, in reading order.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<T> {
        let (around, sides) = (Heading::SIDES.map(|way| cell.step(way)), self.sides());
        around.into_iter().filter(move |next| next.is_within(sides))
    }

    /// The cells from `cell` along `heading` to the edge, without `cell` itself.
    pub fn ray(&self, cell: Cell, heading: Heading) -> impl Iterator<Item = Cell> + use<T> {
        let sides = self.sides();
        cell.ray(heading).take_while(move |it| it.is_within(sides))
    }

    /// The cells of the first and last rows and columns.
    pub fn rim(&self) -> impl Iterator<Item = Cell> + use<T> {
        let (bottom, right) = (self.rows as i32 - 1, self.columns as i32 - 1);
        self.cells()
            .filter(move |it| [0, bottom].contains(&it.row) || [0, right].contains(&it.column))
    }

    fn offset(&self, cell: Cell) -> usize {
        assert!(self.contains(cell), "a cell off the board");
        cell.row as usize * self.columns + cell.column as usize
    }
}

impl<T: Clone> Grid<T> {
    /// The same value everywhere.
    pub fn filled(sides: (usize, usize), value: T) -> Self {
        Self::from_values(sides, vec![value; sides.0 * sides.1])
    }

    /// The value of `cell`, if that is on the board.
    pub fn get(&self, cell: Cell) -> Option<T> {
        self.contains(cell).then(|| self[cell].clone())
    }

    /// The cells whose value is `wanted`, in reading order.
    pub fn find(&self, wanted: impl Fn(T) -> bool) -> Vec<Cell> {
        let mut found = Vec::new();
        for (row, line) in self.lines().enumerate() {
            let columns = (0..line.len()).filter(|&column| wanted(line[column].clone()));
            found.extend(columns.map(|column| Cell::at(row, column)));
        }
        found
    }

    /// Puts `value` on each of `cells`.
    pub fn fill(&mut self, cells: impl IntoIterator<Item: Borrow<Cell>>, value: T) {
        for cell in cells {
            self[*cell.borrow()] = value.clone();
        }
    }

    /// The board with `change` made to each value.
    pub fn map<U>(&self, change: impl FnMut(T) -> U) -> Grid<U> {
        let values = self.values.iter().cloned().map(change);
        Grid::from_values(self.sides(), values.collect())
    }

    /// The board with rows and columns exchanged.
    pub fn transposed(&self) -> Self {
        Self::from_fn((self.columns, self.rows), |cell| {
            self[cell.transposed()].clone()
        })
    }

    /// The board with left and right exchanged.
    pub fn mirrored(&self) -> Self {
        let values = self.lines().flat_map(|line| line.iter().rev());
        Self::from_values(self.sides(), values.cloned().collect())
    }
}

fn cells((rows, columns): (usize, usize)) -> impl DoubleEndedIterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| Cell::at(row, column)))
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.offset(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let offset = self.offset(cell);
        &mut self.values[offset]
    }
}
