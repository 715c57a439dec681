//! The naive reference: every order of the rotations, each on a copy of the whole array.

use gridfuzz_kit::Heading::{Down, Left, Right, Up};
use gridfuzz_kit::{Cell, Grid, Log, Play, step, work};
use itertools::Itertools;

/// What one rotation turns: the cells up to `reach` rows and columns from the centre.
#[derive(Clone, Copy)]
pub struct Square {
    pub centre: Cell,
    pub reach: i32,
}

impl Square {
    /// The cells at this distance from the centre, clockwise from the top left one.
    pub fn ring(self, distance: i32) -> Vec<Cell> {
        let mut ring = Vec::with_capacity(8 * distance as usize);
        let mut cell = self.centre.shifted(-distance, -distance);
        for way in [Right, Down, Left, Up] {
            for _ in 0..2 * distance {
                ring.push(cell);
                cell = cell.step(way);
            }
        }
        ring
    }

    fn overlaps(self, other: Self) -> bool {
        let (one, two) = (self.centre, other.centre);
        (one.row - two.row)
            .abs()
            .max((one.column - two.column).abs())
            <= self.reach + other.reach
    }
}

#[derive(Clone)]
pub struct Game {
    pub array: Grid<usize>,
    pub unused: Vec<Square>,
}

pub trait Rules: Sync {
    fn play(&self, game: &Game, log: &mut Log) -> Play<String> {
        step!(
            log,
            game,
            "started",
            rotations = game.unused.len(),
            overlaps = game
                .unused
                .iter()
                .array_combinations()
                .filter(|[one, other]| one.overlaps(**other))
                .count()
        );
        Ok(format!("{}\n", self.lowest(game, log)?.unwrap_or(0)))
    }

    /// The lowest value that the array can have once every rotation has been used.
    fn lowest(&self, game: &Game, log: &mut Log) -> Play<Option<usize>> {
        if game.unused.is_empty() {
            return self.value(game, log).map(Some);
        }
        log.least(self.options(game), |index, log| {
            let mut game = game.clone();
            let square = game.unused.remove(index);
            work!(log, "cells copied", game.array.values().len() / 4);
            work!(
                log,
                "cells rotated",
                (4 * square.reach * (square.reach + 1)) as usize
            );
            self.rotate(&mut game.array, square);
            step!(log, game, "rotated" at square.centre, reach = square.reach;
                Trail (1..=square.reach).flat_map(|it| square.ring(it)));
            self.lowest(&game, log)
        })
    }

    /// Any unused rotation may come next.
    fn options(&self, game: &Game) -> Vec<usize> {
        (0..game.unused.len()).collect()
    }

    /// Each ring of the square moves by itself.
    fn rotate(&self, array: &mut Grid<usize>, square: Square) {
        for distance in 1..=square.reach {
            let ring = square.ring(distance);
            let mut numbers = Vec::from_iter(ring.iter().map(|&cell| array[cell]));
            self.shift(&mut numbers);
            for (cell, number) in ring.into_iter().zip(numbers) {
                array[cell] = number;
            }
        }
    }

    /// Each number goes one cell clockwise.
    fn shift(&self, ring: &mut [usize]) {
        ring.rotate_right(1);
    }

    /// An array's value is the lowest of its sums.
    fn value(&self, game: &Game, log: &mut Log) -> Play<usize> {
        let sums = self.sums(&game.array);
        let (sum, row) = sums.into_iter().zip(0_usize..).min().expect("a row");
        step!(log, game, "summed", sum = sum, row = row + 1; Focus game.array.row(row));
        Ok(sum)
    }

    /// One for each row.
    fn sums(&self, array: &Grid<usize>) -> Vec<usize> {
        array.lines().map(|row| row.iter().sum()).collect()
    }
}

pub struct Statement;

impl Rules for Statement {}
