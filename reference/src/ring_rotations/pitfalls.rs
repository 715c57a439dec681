//! Known mistakes, each as the rules with a method replaced.

use gridfuzz_kit::{Grid, Log, Play, pitfalls, step};
use itertools::Itertools;

use super::rules::{Game, Rules, Square, Statement};

/// Rotates the square, and then puts the rings within `reach` back as they were.
fn rotate_beyond(array: &mut Grid<usize>, square: Square, reach: i32) {
    let before = array.clone();
    Statement.rotate(array, square);
    for cell in (1..=reach).flat_map(|distance| square.ring(distance)) {
        array[cell] = before[cell];
    }
}

pitfalls! {
    "given-order-only" => {
        fn options(&self, _game: &Game) -> Vec<usize> {
            vec![0]
        }
    }
    "array-not-restored" => {
        fn lowest(&self, start: &Game, log: &mut Log) -> Play<Option<usize>> {
            let (mut game, mut values) = (start.clone(), Vec::new());
            for order in start.unused.iter().permutations(start.unused.len()) {
                game.unused = order.into_iter().rev().copied().collect();
                while let Some(square) = game.unused.pop() {
                    self.rotate(&mut game.array, square);
                    step!(log, game, "rotated" at square.centre, reach = square.reach);
                }
                values.push(self.value(&game, log)?);
            }
            Ok(values.into_iter().min())
        }
    }
    "scored-after-each-rotation" => {
        fn lowest(&self, game: &Game, log: &mut Log) -> Play<Option<usize>> {
            log.least(self.options(game), |index, log| {
                let mut game = game.clone();
                let square = game.unused.remove(index);
                self.rotate(&mut game.array, square);
                step!(log, game, "rotated" at square.centre, reach = square.reach);
                let value = self.value(&game, log)?;
                Ok(self.lowest(&game, log)?.into_iter().chain([value]).min())
            })
        }
    }
    "counter-clockwise" => {
        fn shift(&self, ring: &mut [usize]) {
            ring.rotate_left(1);
        }
    }
    "corner-lost" => {
        fn shift(&self, ring: &mut [usize]) {
            Statement.shift(ring);
            ring[1] = ring[0];
        }
    }
    "outer-ring-only" => {
        fn rotate(&self, array: &mut Grid<usize>, square: Square) {
            rotate_beyond(array, square, square.reach - 1);
        }
    }
    "innermost-ring-left-out" => {
        fn rotate(&self, array: &mut Grid<usize>, square: Square) {
            rotate_beyond(array, square, 1);
        }
    }
    "last-row-left-out" => {
        fn sums(&self, array: &Grid<usize>) -> Vec<usize> {
            Statement.sums(array).into_iter().dropping_back(1).collect()
        }
    }
    "n-columns-summed" => {
        fn sums(&self, array: &Grid<usize>) -> Vec<usize> {
            array.lines().map(|row| row.iter().take(array.rows()).sum()).collect()
        }
    }
}
