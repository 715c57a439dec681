//! The naive reference: each second builds a new array, and columns are sorted as transposed rows.

use gridfuzz_kit::{Cell, Grid, Log, Play, step, work};
use itertools::Itertools;

/// Whatever lies beyond this in a line is dropped.
const LONGEST: usize = 100;

#[derive(Clone)]
pub struct Game {
    pub array: Grid<usize>,
    pub target: Cell,
    pub wanted: usize,
    pub time: usize,
}

/// How often a number occurs in a line, and the number.
pub type Pair = (usize, usize);

pub trait Rules: Sync {
    fn play(&self, start: &Game, log: &mut Log) -> Play<String> {
        let mut game = start.clone();
        step!(log, game, "started");
        while !self.is_found(&game) {
            if game.time == self.last_second() {
                step!(
                    log,
                    game,
                    "gave-up",
                    outside = !game.array.contains(game.target)
                );
                return Ok("-1\n".into());
            }
            self.operate(&mut game, log)?;
        }
        step!(log, game, "found" at game.target, time = game.time, wanted = game.wanted);
        Ok(format!("{}\n", game.time))
    }

    /// The target may lie outside the array, which can grow to reach it.
    fn is_found(&self, game: &Game) -> bool {
        game.array.get(game.target) == Some(game.wanted)
    }

    /// The array after 100 seconds still counts.
    fn last_second(&self) -> usize {
        100
    }

    /// One second: operation R on all the rows, or operation C on all the columns.
    fn operate(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        let (before, is_by_rows) = (game.array.sides(), self.is_by_rows(game));
        work!(log, "cells counted", before.0 * before.1);
        game.array = match is_by_rows {
            true => self.sorted_rows(&game.array),
            false => self.sorted_rows(&game.array.transposed()).transposed(),
        };
        game.time += 1;
        let (rows, columns) = game.array.sides();
        let id = if is_by_rows {
            "sorted-rows"
        } else {
            "sorted-columns"
        };
        step!(
            log,
            game,
            id,
            rows = rows,
            columns = columns,
            lost = (before.0 + before.1).saturating_sub(rows + columns)
        );
        Ok(())
    }

    /// The rows are sorted unless there are more columns.
    fn is_by_rows(&self, game: &Game) -> bool {
        game.array.rows() >= game.array.columns()
    }

    /// The array becomes as wide as its longest new row, and the others are filled up with 0.
    fn sorted_rows(&self, array: &Grid<usize>) -> Grid<usize> {
        let rows = Vec::from_iter(array.lines().map(|line| self.sorted(line)));
        let width = rows.iter().map(Vec::len).fold(1, usize::max).min(LONGEST);
        Grid::from_fn((rows.len(), width), |cell| {
            *rows[cell.row as usize]
                .get(cell.column as usize)
                .unwrap_or(&0)
        })
    }

    /// Each number is followed by its count.
    fn sorted(&self, line: &[usize]) -> Vec<usize> {
        let numbers = line.iter().copied().filter(|&it| self.is_counted(it));
        let mut pairs = Vec::from_iter(numbers.sorted().dedup_with_count());
        self.order(&mut pairs);
        pairs
            .iter()
            .flat_map(|&(count, number)| [number, count])
            .collect()
    }

    /// A 0 is only filling.
    fn is_counted(&self, number: usize) -> bool {
        number > 0
    }

    /// The rarest number first, and of equally rare ones the smallest.
    fn order(&self, pairs: &mut [Pair]) {
        pairs.sort();
    }
}

pub struct Statement;

impl Rules for Statement {}
