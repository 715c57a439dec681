//! Known mistakes, each as the rules with a method replaced.

use gridfuzz_kit::{Cell, Flood, Heading, Log, Play, pitfalls, step};

use super::rules::{
    Cave, Game, Input, Rules, Statement, apart_from, floating, floor, held_by, picture, underside,
};

/// What a search from these `anchors` alone takes for loose.
fn not_held_by(cave: &Cave, anchors: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
    apart_from(cave, &held_by(cave, anchors))
}

/// The loose clusters that touch the broken cell on these sides.
fn loose_towards(cave: &Cave, hit: Option<Cell>, ways: &[Heading]) -> Vec<Cell> {
    let near = held_by(
        cave,
        hit.into_iter()
            .flat_map(|hit| ways.iter().map(move |&way| hit.step(way))),
    );
    floating(cave)
        .into_iter()
        .filter(|&cell| near.distance(cell).is_some())
        .collect()
}

pitfalls! {
    "fall-capped-at-width" => {
        fn distance(&self, rest: &Cave, cluster: &[Cell]) -> i32 {
            Statement.distance(rest, cluster).min(rest.columns() as i32)
        }
    }
    "falls-one-row" => {
        fn distance(&self, rest: &Cave, cluster: &[Cell]) -> i32 {
            Statement.distance(rest, cluster).min(1)
        }
    }
    "lowest-row-only" => {
        fn distance(&self, rest: &Cave, cluster: &[Cell]) -> i32 {
            let lowest = cluster.partition_point(|it| it.row < cluster[cluster.len() - 1].row);
            Statement.distance(rest, &cluster[lowest..])
        }
    }
    "falls-through-mineral" => {
        fn distance(&self, rest: &Cave, cluster: &[Cell]) -> i32 {
            Statement.distance(&rest.map(|_| false), cluster)
        }
    }
    "stopped-by-own-cells" => {
        fn distance(&self, rest: &Cave, cluster: &[Cell]) -> i32 {
            let mut cave = rest.clone();
            cave.fill(cluster, true);
            let mut over_gaps = cluster.to_vec();
            over_gaps.retain(|cell| !cave[cell.step(Heading::Down)]);
            Statement.distance(&cave, &over_gaps).min(Statement.distance(rest, cluster))
        }
    }
    "stops-at-side-contact" => {
        fn distance(&self, rest: &Cave, cluster: &[Cell]) -> i32 {
            let touches = |cell: Cell| rest.neighbours(cell).any(|next| rest[next]);
            let most = Statement.distance(rest, cluster);
            (1..most).find(|&rows| cluster.iter().any(|it| touches(it.shifted(rows, 0)))).unwrap_or(most)
        }
    }
    "lands-on-column-top" => {
        fn distance(&self, rest: &Cave, cluster: &[Cell]) -> i32 {
            let is_roofed = |cell: &Cell| rest.ray(*cell, Heading::Up).any(|above| rest[above]);
            if underside(cluster).iter().any(is_roofed) { 0 } else { Statement.distance(rest, cluster) }
        }
    }
    "cells-moved-top-down" => {
        fn land(&self, rest: &mut Cave, cluster: &[Cell], rows: i32) -> Vec<Cell> {
            for &cell in cluster {
                rest[cell] = false;
                rest[cell.shifted(rows, 0)] = true;
            }
            cluster.iter().map(|cell| cell.shifted(rows, 0)).filter(|&cell| rest[cell]).collect()
        }
    }
    "cells-fall-separately" => {
        fn land(&self, rest: &mut Cave, cluster: &[Cell], _rows: i32) -> Vec<Cell> {
            let fall = |&cell| Statement.land(rest, &[cell], Statement.distance(rest, &[cell]));
            cluster.iter().rev().flat_map(fall).collect()
        }
    }
    "no-fall-on-empty-floor" => {
        fn loose(&self, cave: &Cave, _hit: Option<Cell>) -> Vec<Cell> {
            if floor(cave).any(|cell| cave[cell]) { floating(cave) } else { Vec::new() }
        }
    }
    "one-grounded-cluster" => {
        fn loose(&self, cave: &Cave, _hit: Option<Cell>) -> Vec<Cell> {
            not_held_by(cave, floor(cave).find(|&cell| cave[cell]))
        }
    }
    "floor-searched-to-r" => {
        fn loose(&self, cave: &Cave, _hit: Option<Cell>) -> Vec<Cell> {
            not_held_by(cave, floor(cave).take(cave.rows()))
        }
    }
    "rows-searched-to-c" => {
        fn loose(&self, cave: &Cave, _hit: Option<Cell>) -> Vec<Cell> {
            let is_open = |cell: Cell| cave[cell] && (cell.row as usize) < cave.columns();
            apart_from(cave, &Flood::new(cave, floor(cave).filter(|&cell| cave[cell]), is_open))
        }
    }
    "empty-floor-cells-hold" => {
        fn loose(&self, cave: &Cave, _hit: Option<Cell>) -> Vec<Cell> {
            not_held_by(cave, floor(cave).flat_map(|cell| [cell, cell.step(Heading::Up)]))
        }
    }
    "only-above-hit-falls" => {
        fn loose(&self, cave: &Cave, hit: Option<Cell>) -> Vec<Cell> {
            loose_towards(cave, hit, &[Heading::Up])
        }
    }
    "nothing-below-hit-falls" => {
        fn loose(&self, cave: &Cave, hit: Option<Cell>) -> Vec<Cell> {
            loose_towards(cave, hit, &[Heading::Up, Heading::Left, Heading::Right])
        }
    }
    "corners-connect" => {
        fn loose(&self, cave: &Cave, _hit: Option<Cell>) -> Vec<Cell> {
            let grounded = floor(cave).filter(|&cell| cave[cell]);
            apart_from(cave, &Flood::along(&Heading::ALL, cave, grounded, |_, to| cave[to]))
        }
    }
    "gravity-only-at-end" => {
        fn play(&self, input: &Input, log: &mut Log) -> Play<String> {
            let mut game = self.start(input);
            step!(log, game, "started");
            input.heights.iter().try_for_each(|&height| self.throw(&mut game, height, log))?;
            game.cluster = floating(&game.cave);
            if !game.cluster.is_empty() {
                self.fall(&mut game, None, log)?;
            }
            Ok(picture(&game.cave))
        }
        fn loose(&self, _cave: &Cave, _hit: Option<Cell>) -> Vec<Cell> {
            Vec::new()
        }
    }
    "always-from-left" => {
        fn next_heading(&self, heading: Heading, _hit: Option<Cell>) -> Heading {
            heading
        }
    }
    "starts-from-right" => {
        fn start(&self, input: &Input) -> Game {
            Game { heading: Heading::Left, ..Statement.start(input) }
        }
    }
    "miss-keeps-turn" => {
        fn next_heading(&self, heading: Heading, hit: Option<Cell>) -> Heading {
            if hit.is_some() { heading.opposite() } else { heading }
        }
    }
    "height-from-top" => {
        fn throw(&self, game: &mut Game, height: usize, log: &mut Log) -> Play<()> {
            Statement.throw(game, game.cave.rows() + 1 - height, log)
        }
    }
    "stick-misses-first-column" => {
        fn target(&self, game: &Game, height: usize) -> Option<Cell> {
            Statement.target(game, height).filter(|cell| game.heading == Heading::Right || cell.column > 0)
        }
    }
    "stick-limited-to-r-columns" => {
        fn target(&self, game: &Game, height: usize) -> Option<Cell> {
            let mut flight = game.flight(height).into_iter();
            flight.find(|&cell| game.cave[cell] && (cell.column as usize) < game.cave.rows())
        }
    }
    "stick-breaks-whole-row" => {
        fn shatter(&self, cave: &mut Cave, hit: Cell) {
            cave.fill(cave.row(hit.row as usize), false);
        }
    }
}
