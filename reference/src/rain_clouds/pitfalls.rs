//! Known mistakes, each as the rules with a method replaced.

use gridfuzz_kit::{Cell, Grid, Heading, Log, Play, pitfalls, step};

use super::rules::{Game, Rules, Statement};

pitfalls! {
    "directions-off-by-one" => {
        fn drift(&self, game: &mut Game, heading: Heading, distance: i32, log: &mut Log) -> Play<()> {
            Statement.drift(game, heading.turned(1), distance, log)
        }
    }
    "negative-place-mirrored" => {
        fn drift(&self, game: &mut Game, heading: Heading, distance: i32, log: &mut Log) -> Play<()> {
            let ((down, right), side) = (heading.offset(), game.water.rows() as i32);
            for cloud in &mut game.clouds {
                let far = cloud.shifted(side + down * distance, side + right * distance);
                *cloud = Cell { row: far.row.abs() % side, column: far.column.abs() % side };
            }
            step!(log, game, "drifted", heading = heading, distance = distance);
            Ok(())
        }
    }
    "copied-before-all-rain" => {
        fn rain(&self, game: &mut Game, cells: &[Cell], log: &mut Log) -> Play<()> {
            for &cell in cells {
                game.water[cell] += 1 + self.copied(&game.water, cell);
            }
            step!(log, game, "copied"; Focus cells);
            Ok(())
        }
    }
    "copying-wraps" => {
        fn copied(&self, water: &Grid<usize>, cell: Cell) -> usize {
            let corners = Heading::CORNERS.map(|way| cell.step(way).wrapped(water.sides()));
            corners.iter().filter(|&&it| water[it] > 0).count()
        }
    }
    "dry-baskets-copied" => {
        fn copied(&self, water: &Grid<usize>, cell: Cell) -> usize {
            Heading::CORNERS.iter().filter(|&&way| water.contains(cell.step(way))).count()
        }
    }
    "clouds-form-where-it-rained" => {
        fn form_clouds(&self, game: &mut Game, _rained: &[Cell], log: &mut Log) -> Play<()> {
            Statement.form_clouds(game, &[], log)
        }
    }
    "cells-before-drift-barred" => {
        fn obey(&self, game: &mut Game, heading: Heading, distance: i32, log: &mut Log) -> Play<()> {
            let before = game.clouds.clone();
            self.drift(game, heading, distance, log)?;
            let rained = std::mem::take(&mut game.clouds);
            self.rain(game, &rained, log)?;
            self.form_clouds(game, &before, log)
        }
    }
    "cloud-needs-three" => {
        fn is_enough(&self, water: usize) -> bool {
            water > 2
        }
    }
}
