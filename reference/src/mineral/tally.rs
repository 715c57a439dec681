//! A game's throws and falls, kept for the measures to question.

use super::cave::{Cave, fill, floor_row, lowered, only, underside};
use super::guarantees::{Outcome, each_throw, supported};
use super::input::{Input, SIDE};
use super::rules::Side;
use crate::toolkit::Cell;

/// One fall, with all that the measures ask about it.
pub struct Fall {
    /// Counted from 1.
    pub throw: usize,
    pub side: Side,
    pub hit: Cell,
    pub cells: Vec<Cell>,
    pub rows: i32,
    pub hooks: bool,
    /// The cluster alone, before it falls.
    pub piece: Cave,
    /// The cave without the cluster.
    pub rest: Cave,
    /// The cells that stop the cluster, where they were before it fell.
    pub caught: Vec<Cell>,
    pub underside: Vec<Cell>,
}

/// Whether a fall is of some kind.
pub type Likeness<'a> = &'a dyn Fn(&Fall) -> bool;

impl Fall {
    pub fn bottom(&self) -> i32 {
        self.underside
            .iter()
            .map(|cell| cell.row)
            .max()
            .unwrap_or(0)
    }

    pub fn reaches_floor(&self) -> bool {
        self.bottom() + self.rows == floor_row(&self.rest)
    }

    /// Whether every cell that stops the cluster is like this.
    pub fn caught_only(&self, is_like: impl Fn(Cell) -> bool) -> bool {
        self.caught.iter().all(|&cell| is_like(cell))
    }

    /// Whether the cluster touched the broken cell on this side of it and no other.
    pub fn hung_only(&self, rows: i32, columns: i32) -> bool {
        self.holds().eq([self.hit.shifted(rows, columns)])
    }

    pub fn holds(&self) -> impl Iterator<Item = Cell> {
        self.piece
            .neighbours(self.hit)
            .filter(|&cell| self.piece[cell])
    }

    /// Whether the rest of the cave has mineral at this offset from some cell of the cluster.
    pub fn has_mineral_at(&self, rows: i32, columns: i32) -> bool {
        let mut cells = self.cells.iter();
        cells.any(|cell| self.rest.get(cell.shifted(rows, columns)) == Some(true))
    }

    pub fn slides_past(&self, columns: i32) -> bool {
        self.rows > 1 && self.has_mineral_at(1, columns)
    }

    pub fn is_under_roof(&self) -> bool {
        self.underside.iter().any(|cell| {
            let mut upwards = (1..=cell.row).map(|rows| cell.shifted(-rows, 0));
            upwards.any(|above| self.rest[above])
        })
    }

    /// How many separate arms of the cluster lie beyond `cell`, looking down (1) or up (-1).
    pub fn arms_beyond(&self, cell: Cell, way: i32) -> usize {
        let column: Vec<bool> = (0..)
            .map_while(|rows| self.piece.get(cell.shifted(rows * way, 0)))
            .collect();
        column
            .windows(2)
            .filter(|pair| pair == &[false, true])
            .count()
    }

    /// How many cells of the cluster follow the broken one in a straight line.
    pub fn run_from_hit(&self, rows: i32, columns: i32) -> usize {
        let line = (1..).map(|steps| self.hit.shifted(steps * rows, steps * columns));
        line.take_while(|&cell| self.piece.get(cell) == Some(true))
            .count()
    }

    /// Whether other mineral lies between `cell` and a higher cell of the cluster.
    pub fn has_ledge_in_gap_above(&self, cell: Cell) -> bool {
        let upwards = (1..=cell.row).map(|rows| cell.shifted(-rows, 0));
        upwards
            .skip_while(|&it| !self.rest[it])
            .any(|it| self.piece[it])
    }

    /// Whether some cell falls across a gap in the cluster, to where another cell was.
    pub fn outfalls_own_gap(&self) -> bool {
        let is_own = |cell: &Cell, rows| self.piece[cell.shifted(rows, 0)];
        let mut over_gaps = self.cells.iter().filter(|cell| !is_own(cell, 1));
        over_gaps.any(|cell| (2..=self.rows).any(|rows| is_own(cell, rows)))
    }
}

/// What one game came to.
#[derive(Default)]
pub struct Tally {
    pub falls: Vec<Fall>,
    pub hits: Vec<Option<Cell>>,
    /// The mineral in the cave, summed over the throws.
    pub mineral_searched: usize,
    /// The sides from which a stick flew across the widest cave and hit its far column.
    pub crosses_from: Vec<Side>,
}

impl Tally {
    pub fn of(input: &Input) -> Self {
        let mut tally = Self::default();
        each_throw(input, |game, outcome| {
            let Outcome {
                hit,
                cluster: cells,
                rows,
                hooks,
            } = outcome;
            tally.hits.push(hit);
            tally.mineral_searched += game.cave.values().iter().filter(|&&it| it).count();
            let Some(hit) = hit else { return };
            let far_column = if game.side == Side::Left {
                *SIDE.end() - 1
            } else {
                0
            };
            if game.cave.columns() == *SIDE.end() && hit.column as usize == far_column {
                tally.crosses_from.push(game.side);
            }
            if rows > 0 {
                let mut rest = game.cave.clone();
                fill(&mut rest, &cells, false);
                rest[hit] = false;
                tally.falls.push(Fall {
                    throw: tally.hits.len(),
                    side: game.side,
                    piece: only(&rest, &cells),
                    caught: lowered(&supported(&rest, &lowered(&cells, rows)), -rows),
                    underside: underside(&rest, &cells),
                    hit,
                    cells,
                    rows,
                    hooks,
                    rest,
                });
            }
        });
        tally
    }

    /// Whether the game's last fall is like this. No later fall can hide a mistake in that one.
    pub fn ends_with(&self, is_like: impl Fn(&Fall) -> bool) -> bool {
        self.falls.last().is_some_and(is_like)
    }

    /// The highest value of any fall.
    pub fn most(&self, value: impl Fn(&Fall) -> usize) -> usize {
        self.falls.iter().map(value).max().unwrap_or(0)
    }
}
