//! Breadth-first search across a board.

use super::{Cell, Grid, Heading};

/// The cells that can be reached from one cell, and in how many steps.
pub struct Flood {
    order: Vec<(Cell, usize)>,
    distances: Grid<Option<u16>>,
}

impl Flood {
    /// Spreads from `start` to side neighbours that are `open`: up, left, right, then down.
    pub fn new<T: Copy>(board: &Grid<T>, start: Cell, open: impl Fn(Cell) -> bool) -> Self {
        Self::in_order(Heading::ALL, board, start, open)
    }

    /// The same, with the neighbours tried in the order of `headings`.
    pub fn in_order<T: Copy>(
        headings: [Heading; 4],
        board: &Grid<T>,
        start: Cell,
        open: impl Fn(Cell) -> bool,
    ) -> Self {
        let mut distances = Grid::filled(board.rows(), board.columns(), None);
        let mut order = Vec::with_capacity(board.values().len());
        distances[start] = Some(0);
        order.push((start, 0));
        let mut done = 0;
        while let Some(&(cell, distance)) = order.get(done) {
            done += 1;
            for next in headings.map(|heading| cell.step(heading)) {
                if distances.get(next) == Some(None) && open(next) {
                    distances[next] = Some(distance as u16 + 1);
                    order.push((next, distance + 1));
                }
            }
        }
        Self { order, distances }
    }

    /// Each cell that was reached and its distance, in the order of the search.
    pub fn reached(&self) -> impl DoubleEndedIterator<Item = (Cell, usize)> + ExactSizeIterator {
        self.order.iter().copied()
    }

    /// The last cell that was reached, and its distance.
    pub fn farthest(&self) -> (Cell, usize) {
        self.order[self.order.len() - 1]
    }

    /// The neighbours of `cell` that are one step nearer to the start.
    pub fn before(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let (around, distance) = (self.distances.neighbours(cell), self.distances[cell]);
        around.filter(move |&it| self.distances[it].is_some() && self.distances[it] < distance)
    }

    /// A shortest path from `cell` back to the start, with both ends.
    pub fn way_back(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(cell), |&cell| self.before(cell).next())
    }
}
