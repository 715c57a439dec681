//! A cave seen from the side, and the ways to search one.

use std::collections::VecDeque;

use crate::toolkit::{Cell, Grid};

/// True where there is mineral.
pub type Cave = Grid<bool>;

/// The bottom row.
pub fn floor_row(cave: &Cave) -> i32 {
    cave.rows() as i32 - 1
}

/// The height of `cell` as the statement counts it: 1 is the bottom row.
pub fn height_of(cave: &Cave, cell: Cell) -> usize {
    cave.rows() - cell.row as usize
}

/// The cells at `height`, from left to right.
pub fn cells_at(cave: &Cave, height: usize) -> impl DoubleEndedIterator<Item = Cell> + use<> {
    let row = cave.rows() - height;
    (0..cave.columns()).map(move |column| Cell::at(row, column))
}

/// The cells that hold mineral, in reading order.
pub fn minerals(cave: &Cave) -> Vec<Cell> {
    cave.cells().filter(|&cell| cave[cell]).collect()
}

pub fn fill(cave: &mut Cave, cells: &[Cell], mineral: bool) {
    for &cell in cells {
        cave[cell] = mineral;
    }
}

/// A cave of the same size that holds only `cells`.
pub fn only(cave: &Cave, cells: &[Cell]) -> Cave {
    let mut alone = Grid::filled(cave.rows(), cave.columns(), false);
    fill(&mut alone, cells, true);
    alone
}

pub fn lowered(cells: &[Cell], rows: i32) -> Vec<Cell> {
    cells.iter().map(|cell| cell.shifted(rows, 0)).collect()
}

/// The lowest of `cells` in each of their columns.
pub fn underside(cave: &Cave, cells: &[Cell]) -> Vec<Cell> {
    let mut lowest = vec![None; cave.columns()];
    for &cell in cells {
        let in_column = &mut lowest[cell.column as usize];
        *in_column = Some(cell).max(*in_column);
    }
    lowest.into_iter().flatten().collect()
}

/// Removes and yields the mineral that is connected to `starts`, going down before any other way.
pub fn dig(cave: &mut Cave, starts: impl IntoIterator<Item = Cell>) -> impl Iterator<Item = Cell> {
    let mut take = |cell: &Cell| cave.contains(*cell) && std::mem::take(&mut cave[*cell]);
    let mut found: Vec<Cell> = starts.into_iter().filter(&mut take).collect();
    std::iter::from_fn(move || {
        let cell = found.pop()?;
        for (rows, columns) in [(-1, 0), (0, -1), (0, 1), (1, 0)] {
            let next = cell.shifted(rows, columns);
            if cave.contains(next) && std::mem::take(&mut cave[next]) {
                found.push(next);
            }
        }
        Some(cell)
    })
}

/// The mineral that is not connected to any of `anchors`, in reading order.
pub fn apart_from(cave: &Cave, anchors: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
    let mut rest = cave.clone();
    dig(&mut rest, anchors).for_each(drop);
    minerals(&rest)
}

/// The mineral that is not connected to the floor, in reading order.
pub fn floating(cave: &Cave) -> Vec<Cell> {
    apart_from(cave, cells_at(cave, 1))
}

pub fn remove_floating(cave: &mut Cave) {
    fill(cave, &floating(cave), false);
}

/// The shortest ways to the floor through the true cells of a board.
pub struct WaysDown {
    /// Each cell's next one on its way. That of a bottom cell is off the board.
    next: Grid<Option<Cell>>,
    furthest: Cell,
}

impl WaysDown {
    pub fn through(open: &Grid<bool>) -> Self {
        let (mut next, mut furthest) = (open.map(|_| None), Cell::default());
        let on_floor = cells_at(open, 1).map(|cell| (cell, cell.shifted(1, 0)));
        let mut queue: VecDeque<_> = on_floor.collect();
        while let Some((cell, towards_floor)) = queue.pop_front() {
            if open[cell] && next[cell].is_none() {
                (next[cell], furthest) = (Some(towards_floor), cell);
                queue.extend(open.neighbours(cell).map(|further| (further, cell)));
            }
        }
        Self { next, furthest }
    }

    pub fn reach(&self, cell: Cell) -> bool {
        self.next.get(cell).flatten().is_some()
    }

    pub fn longest(&self) -> Vec<Cell> {
        self.from(self.furthest)
    }

    /// The way from `start`, which is empty if there is none.
    pub fn from(&self, start: Cell) -> Vec<Cell> {
        let way = std::iter::successors(Some(start), |&cell| self.next.get(cell)?);
        way.take_while(|&cell| self.reach(cell)).collect()
    }
}

/// The cave as the judge writes it.
pub fn text(cave: &Cave) -> String {
    let mut text = String::new();
    for line in cave.lines() {
        text.extend(line.iter().map(|&mineral| if mineral { 'x' } else { '.' }));
        text.push('\n');
    }
    text
}
