//! Known mistakes, each as the rules with a step replaced.

use super::cave::{
    Cave, apart_from, cells_at, dig, fill, floating, floor_row, lowered, minerals, only, underside,
};
use super::input::Input;
use super::rules::{Game, Rules, Side, Statement, loose_among};
use crate::problem::pitfalls;
use crate::toolkit::Cell;

/// Most programs search from the floor after every throw, and drop all that they did not reach as
/// one piece. That shows once a mistake has left something in the air.
fn as_one_piece(cave: &Cave, unreached: Vec<Cell>) -> Vec<Vec<Cell>> {
    let can_fall = unreached
        .last()
        .is_some_and(|cell| cell.row < floor_row(cave));
    Vec::from_iter(can_fall.then_some(unreached))
}

/// The loose clusters at these offsets from the broken cell.
fn loose_towards(cave: &Cave, hit: Option<Cell>, offsets: &[(i32, i32)]) -> Vec<Vec<Cell>> {
    let around = |hit: Cell| {
        offsets
            .iter()
            .map(move |&(rows, columns)| hit.shifted(rows, columns))
    };
    loose_among(cave, hit.into_iter().flat_map(around))
}

fn lowest_row(cluster: &[Cell]) -> Vec<Cell> {
    let lowest = cluster.iter().map(|cell| cell.row).max();
    let cells = cluster.iter().copied();
    cells.filter(|cell| Some(cell.row) == lowest).collect()
}

pitfalls! {
    "fall-capped-at-width" => {
        fn loose(&self, cave: &Cave, _hit: Option<Cell>) -> Vec<Vec<Cell>> {
            as_one_piece(cave, floating(cave))
        }
        fn distance(&self, rest: &Cave, cluster: &[Cell]) -> i32 {
            Statement.distance(rest, cluster).min(rest.columns() as i32)
        }
    }
    "falls-one-row" => {
        fn loose(&self, cave: &Cave, _hit: Option<Cell>) -> Vec<Vec<Cell>> {
            as_one_piece(cave, floating(cave))
        }
        fn distance(&self, rest: &Cave, cluster: &[Cell]) -> i32 {
            Statement.distance(rest, cluster).min(1)
        }
    }
    "lowest-row-only" => {
        fn distance(&self, rest: &Cave, cluster: &[Cell]) -> i32 {
            Statement.distance(rest, &lowest_row(cluster))
        }
    }
    "falls-through-mineral" => {
        fn distance(&self, rest: &Cave, cluster: &[Cell]) -> i32 {
            Statement.distance(&only(rest, &[]), cluster)
        }
    }
    "stopped-by-own-cells" => {
        fn loose(&self, cave: &Cave, _hit: Option<Cell>) -> Vec<Vec<Cell>> {
            as_one_piece(cave, floating(cave))
        }
        fn distance(&self, rest: &Cave, cluster: &[Cell]) -> i32 {
            let mut cave = rest.clone();
            fill(&mut cave, cluster, true);
            let mut over_gaps = cluster.to_vec();
            over_gaps.retain(|cell| !cave[cell.shifted(1, 0)]);
            Statement.distance(&cave, &over_gaps).min(Statement.distance(rest, cluster))
        }
    }
    "stops-at-side-contact" => {
        fn distance(&self, rest: &Cave, cluster: &[Cell]) -> i32 {
            let touches = |cell: &Cell| rest.neighbours(*cell).any(|next| rest[next]);
            let most = Statement.distance(rest, cluster);
            (1..most).find(|&rows| lowered(cluster, rows).iter().any(touches)).unwrap_or(most)
        }
    }
    "lands-on-column-top" => {
        fn loose(&self, cave: &Cave, _hit: Option<Cell>) -> Vec<Vec<Cell>> {
            as_one_piece(cave, floating(cave))
        }
        fn distance(&self, rest: &Cave, cluster: &[Cell]) -> i32 {
            let is_roofed = |cell: &Cell| (0..cell.row).any(|row| rest[Cell { row, ..*cell }]);
            let stays = underside(rest, cluster).iter().any(is_roofed);
            if stays { 0 } else { Statement.distance(rest, cluster) }
        }
    }
    "cells-moved-top-down" => {
        fn loose(&self, cave: &Cave, _hit: Option<Cell>) -> Vec<Vec<Cell>> {
            as_one_piece(cave, floating(cave))
        }
        fn land(&self, rest: &mut Cave, cluster: &[Cell], rows: i32) -> Vec<Cell> {
            for &cell in cluster {
                rest[cell] = false;
                rest[cell.shifted(rows, 0)] = true;
            }
            lowered(cluster, rows).into_iter().filter(|&cell| rest[cell]).collect()
        }
    }
    "cells-fall-separately" => {
        fn land(&self, rest: &mut Cave, cluster: &[Cell], _rows: i32) -> Vec<Cell> {
            let bottom_up = minerals(&only(rest, cluster)).into_iter().rev();
            let fall = |cell| Statement.land(rest, &[cell], Statement.distance(rest, &[cell]));
            bottom_up.flat_map(fall).collect()
        }
    }
    "no-fall-on-empty-floor" => {
        fn loose(&self, cave: &Cave, hit: Option<Cell>) -> Vec<Vec<Cell>> {
            Statement.loose(cave, hit.filter(|_| cells_at(cave, 1).any(|cell| cave[cell])))
        }
    }
    "one-grounded-cluster" => {
        fn loose(&self, cave: &Cave, _hit: Option<Cell>) -> Vec<Vec<Cell>> {
            as_one_piece(cave, apart_from(cave, cells_at(cave, 1).find(|&cell| cave[cell])))
        }
    }
    "floor-searched-to-r" => {
        fn loose(&self, cave: &Cave, _hit: Option<Cell>) -> Vec<Vec<Cell>> {
            as_one_piece(cave, apart_from(cave, cells_at(cave, 1).take(cave.rows())))
        }
    }
    "rows-searched-to-c" => {
        fn loose(&self, cave: &Cave, _hit: Option<Cell>) -> Vec<Vec<Cell>> {
            let out_of_bounds = cave.columns() as i32..floor_row(cave);
            let mut unreached = minerals(cave);
            unreached.retain(|cell| out_of_bounds.contains(&cell.row));
            let mut searched = cave.clone();
            fill(&mut searched, &unreached, false);
            unreached.extend(floating(&searched));
            as_one_piece(cave, unreached)
        }
    }
    "empty-floor-cells-hold" => {
        fn loose(&self, cave: &Cave, _hit: Option<Cell>) -> Vec<Vec<Cell>> {
            let anchors = cells_at(cave, 1).flat_map(|cell| [cell, cell.shifted(-1, 0)]);
            as_one_piece(cave, apart_from(cave, anchors))
        }
    }
    "only-above-hit-falls" => {
        fn loose(&self, cave: &Cave, hit: Option<Cell>) -> Vec<Vec<Cell>> {
            loose_towards(cave, hit, &[(-1, 0)])
        }
    }
    "nothing-below-hit-falls" => {
        fn loose(&self, cave: &Cave, hit: Option<Cell>) -> Vec<Vec<Cell>> {
            loose_towards(cave, hit, &[(-1, 0), (0, -1), (0, 1)])
        }
    }
    "corners-connect" => {
        fn loose(&self, cave: &Cave, _hit: Option<Cell>) -> Vec<Vec<Cell>> {
            let corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
            let (mut rest, mut reached) = (cave.clone(), Vec::from_iter(cells_at(cave, 1)));
            while !reached.is_empty() {
                let around = |cell: Cell| corners.map(|(rows, columns)| cell.shifted(rows, columns));
                reached = dig(&mut rest, reached).flat_map(around).collect();
            }
            as_one_piece(cave, minerals(&rest))
        }
    }
    "gravity-only-at-end" => {
        fn loose(&self, _cave: &Cave, _hit: Option<Cell>) -> Vec<Vec<Cell>> {
            Vec::new()
        }
        fn loose_at_end(&self, cave: &Cave) -> Vec<Vec<Cell>> {
            as_one_piece(cave, floating(cave))
        }
    }
    "always-from-left" => {
        fn next_side(&self, side: Side, _hit: Option<Cell>) -> Side {
            side
        }
    }
    "starts-from-right" => {
        fn start(&self, input: &Input) -> Game {
            Game { side: Side::Right, ..Statement.start(input) }
        }
    }
    "miss-keeps-turn" => {
        fn next_side(&self, side: Side, hit: Option<Cell>) -> Side {
            if hit.is_some() { side.other() } else { side }
        }
    }
    "height-from-top" => {
        fn target(&self, game: &Game, height: usize) -> Option<Cell> {
            Statement.target(game, game.cave.rows() + 1 - height)
        }
    }
    "stick-misses-first-column" => {
        fn target(&self, game: &Game, height: usize) -> Option<Cell> {
            Statement.target(game, height).filter(|cell| game.side == Side::Left || cell.column > 0)
        }
    }
    "stick-limited-to-r-columns" => {
        fn target(&self, game: &Game, height: usize) -> Option<Cell> {
            let mut flight = game.flight(height).into_iter();
            flight.find(|&cell| game.cave[cell] && cell.column <= floor_row(&game.cave))
        }
    }
    "stick-breaks-whole-row" => {
        fn shatter(&self, cave: &mut Cave, hit: Cell) {
            (0..cave.columns() as i32).for_each(|column| cave[Cell { column, ..hit }] = false);
        }
        fn loose(&self, cave: &Cave, _hit: Option<Cell>) -> Vec<Vec<Cell>> {
            as_one_piece(cave, floating(cave))
        }
    }
}
