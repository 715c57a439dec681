//! The naive reference: each storm copies every cell to its new place, and counts its neighbours.

use gridfuzz_kit::{Cell, Flood, Grid, Heading, Log, Play, step, work};

pub struct Input {
    pub ice: Grid<i32>,
    pub levels: Vec<usize>,
}

pub struct Game {
    pub ice: Grid<i32>,
    pub storms: usize,
}

/// The sets of cells with ice that are joined along `headings`.
pub fn joined(ice: &Grid<i32>, headings: &[Heading]) -> Vec<Vec<Cell>> {
    let (mut left, mut lumps) = (ice.clone(), Vec::new());
    for start in ice.cells() {
        if left[start] > 0 {
            let lump = Flood::along(headings, ice, [start], |_, to| ice[to] > 0);
            left.fill(lump.cells(), 0);
            lumps.push(lump.cells().to_vec());
        }
    }
    lumps
}

pub trait Rules: Sync {
    fn play(&self, input: &Input, log: &mut Log) -> Play<String> {
        let mut game = Game {
            ice: input.ice.clone(),
            storms: 0,
        };
        step!(log, game, "started");
        for &level in &input.levels {
            game.storms += 1;
            work!(log, "cells turned", 6 * game.ice.values().len());
            self.storm(&mut game, level, log)?;
        }
        let (total, lumps) = (game.ice.values().iter().sum::<i32>(), self.lumps(&game.ice));
        let largest = self.largest(&game.ice, &lumps);
        match lumps.iter().max_by_key(|it| it.len()) {
            Some(lump) => {
                step!(log, game, "measured", total = total, largest = largest, lumps = lumps.len(); Focus lump)
            }
            None => step!(log, game, "thawed"),
        }
        Ok(format!("{total}\n{largest}\n"))
    }

    /// Every block of side 2^level turns, and then the ice melts.
    fn storm(&self, game: &mut Game, level: usize, log: &mut Log) -> Play<()> {
        let side = 1 << level;
        game.ice = Grid::from_fn(game.ice.sides(), |cell| {
            let (row, column) = (cell.row % side, cell.column % side);
            let from = self.source(Cell { row, column }, side);
            game.ice[cell.shifted(from.row - row, from.column - column)]
        });
        step!(log, game, "turned", level = level, side = side;
            Option game.ice.cells().filter(|it| (it.row / side + it.column / side) % 2 == 0));
        self.melt(game, log)
    }

    /// Where in its block a cell's ice comes from, after a quarter turn clockwise.
    fn source(&self, cell: Cell, side: i32) -> Cell {
        Cell {
            row: side - 1 - cell.column,
            column: cell.row,
        }
    }

    /// Which cells melt is settled before any of them does.
    fn melt(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        let melting = Vec::from_iter(game.ice.cells().filter(|&it| self.melts(&game.ice, it)));
        melting.iter().for_each(|&cell| game.ice[cell] -= 1);
        let emptied = || melting.iter().filter(|&&it| game.ice[it] == 0);
        if melting.is_empty() {
            step!(log, game, "held");
        } else {
            step!(log, game, "melted", melting = melting.len(), emptied = emptied().count(); Focus &melting, Hit emptied());
        }
        Ok(())
    }

    /// Ice melts unless three or more of its four neighbours have ice.
    fn melts(&self, ice: &Grid<i32>, cell: Cell) -> bool {
        ice[cell] > 0 && ice.neighbours(cell).filter(|&it| ice[it] > 0).count() < 3
    }

    /// A lump is joined by the sides of its cells.
    fn lumps(&self, ice: &Grid<i32>) -> Vec<Vec<Cell>> {
        joined(ice, &Heading::SIDES)
    }

    /// The most cells of a lump, or 0 if there is none.
    fn largest(&self, _ice: &Grid<i32>, lumps: &[Vec<Cell>]) -> usize {
        lumps.iter().map(Vec::len).max().unwrap_or(0)
    }
}

pub struct Statement;

impl Rules for Statement {}
