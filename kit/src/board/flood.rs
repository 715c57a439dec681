//! Breadth-first search across a board.

use super::cell::Cell;
use super::grid::Grid;
use super::heading::Heading;

/// The cells that can be reached from some cells, and in how many steps.
pub struct Flood {
    order: Vec<Cell>,
    distances: Grid<Option<u32>>,
}

impl Flood {
    /// Spreads from `starts` to side neighbours that are `open`: up, left, right, then down.
    pub fn new<T>(
        board: &Grid<T>,
        starts: impl IntoIterator<Item = Cell>,
        open: impl Fn(Cell) -> bool,
    ) -> Self {
        Self::along(&Heading::SIDES, board, starts, |_, to| open(to))
    }

    /// Spreads along `headings`, in that order, wherever a step from one cell to the next `leads`.
    pub fn along<T>(
        headings: &[Heading],
        board: &Grid<T>,
        starts: impl IntoIterator<Item = Cell>,
        leads: impl Fn(Cell, Cell) -> bool,
    ) -> Self {
        let mut distances = Grid::filled(board.sides(), None);
        let mut order = Vec::with_capacity(board.values().len());
        let is_new = |&start: &Cell| distances[start].replace(0).is_none();
        order.extend(starts.into_iter().filter(is_new));
        let mut done = 0;
        while let Some(&cell) = order.get(done) {
            done += 1;
            for next in headings.iter().map(|&heading| cell.step(heading)) {
                if distances.get(next) == Some(None) && leads(cell, next) {
                    distances[next] = distances[cell].map(|steps| steps + 1);
                    order.push(next);
                }
            }
        }
        Self { order, distances }
    }

    /// Each cell that was reached, in the order of the search.
    pub fn cells(&self) -> &[Cell] {
        &self.order
    }

    /// The same, each with the number of steps to it.
    pub fn reached(&self) -> impl Iterator<Item = (Cell, usize)> {
        self.order
            .iter()
            .filter_map(|&cell| Some((cell, self.distance(cell)?)))
    }

    /// The number of steps to `cell`, if it was reached.
    pub fn distance(&self, cell: Cell) -> Option<usize> {
        self.distances.get(cell)?.map(|steps| steps as usize)
    }

    /// The number of steps to the last cell that was reached.
    pub fn depth(&self) -> usize {
        let last = self.order.last();
        last.and_then(|&cell| self.distance(cell)).unwrap_or(0)
    }

    /// A shortest path of side steps from `cell` back to a start, with both ends.
    pub fn way_back(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(cell), |&cell| {
            let nearer = self.distance(cell)?.checked_sub(1)?;
            let mut around = self.distances.neighbours(cell);
            around.find(|&it| self.distance(it) == Some(nearer))
        })
    }
}
