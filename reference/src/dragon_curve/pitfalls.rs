//! Known mistakes, each as the rules with a method replaced.

use std::collections::BTreeSet;

use gridfuzz_kit::{Cell, Heading, pitfalls};
use itertools::Itertools;

use super::rules::{Curve, Rules, Statement, corners, visits};

/// The right squares that also pass a `test`.
fn squares_if(paths: &[Vec<Cell>], test: impl Fn(&Cell) -> bool) -> Vec<Cell> {
    Statement.squares(paths).into_iter().filter(test).collect()
}

pitfalls! {
    "x-is-the-row" => {
        fn path(&self, curve: Curve) -> Vec<Cell> {
            Statement.path(Curve { start: curve.start.transposed(), ..curve })
        }
    }
    "up-and-down-swapped" => {
        fn path(&self, curve: Curve) -> Vec<Cell> {
            let is_upright = matches!(curve.heading, Heading::Up | Heading::Down);
            let heading = if is_upright { curve.heading.opposite() } else { curve.heading };
            Statement.path(Curve { heading, ..curve })
        }
    }
    "turned-counter-clockwise" => {
        fn turned(&self, point: Cell, pivot: Cell) -> Cell {
            pivot.shifted(pivot.column - point.column, point.row - pivot.row)
        }
    }
    "directions-not-reversed" => {
        fn sequel(&self, path: &[Cell]) -> Vec<Cell> {
            let (start, end) = (path[0], path[path.len() - 1]);
            path[1..].iter().map(|it| end.shifted(start.column - it.column, it.row - start.row)).collect()
        }
    }
    "one-generation-short" => {
        fn path(&self, curve: Curve) -> Vec<Cell> {
            Statement.path(Curve { generation: curve.generation.saturating_sub(1), ..curve })
        }
    }
    "start-not-marked" => {
        fn path(&self, curve: Curve) -> Vec<Cell> {
            Statement.path(curve).split_off(1)
        }
    }
    "end-not-marked" => {
        fn path(&self, curve: Curve) -> Vec<Cell> {
            Statement.path(curve).into_iter().dropping_back(1).collect()
        }
    }
    "grid-ends-at-99" => {
        fn squares(&self, paths: &[Vec<Cell>]) -> Vec<Cell> {
            squares_if(paths, |it| it.row < 99 && it.column < 99)
        }
    }
    "grid-starts-at-1" => {
        fn squares(&self, paths: &[Vec<Cell>]) -> Vec<Cell> {
            squares_if(paths, |it| it.row > 0 && it.column > 0)
        }
    }
    "sides-needed" => {
        fn squares(&self, paths: &[Vec<Cell>]) -> Vec<Cell> {
            let segments = paths.iter().flat_map(|path| path.iter().copied().tuple_windows());
            let segments = BTreeSet::from_iter(segments.flat_map(|(from, to)| [(from, to), (to, from)]));
            squares_if(paths, |&it| corners(it).into_iter().circular_tuple_windows().all(|side| segments.contains(&side)))
        }
    }
    "visits-add-up" => {
        fn squares(&self, paths: &[Vec<Cell>]) -> Vec<Cell> {
            let visits = visits(paths);
            squares_if(paths, |&square| corners(square).iter().all(|&it| visits[it] == 1))
        }
    }
}
