//! Known mistakes, each as the rules with a method replaced.

use std::cmp::Ordering;

use gridfuzz_kit::{Cell, Die, Flood, Grid, Heading, Log, Play, pitfalls};

use super::rules::{Game, Rules, Statement};

pitfalls! {
    "top-face-compared" => {
        fn compare(&self, die: Die, number: usize) -> Ordering {
            die.top.cmp(&number)
        }
    }
    "turns-swapped" => {
        fn compare(&self, die: Die, number: usize) -> Ordering {
            number.cmp(&die.bottom)
        }
    }
    "equal-face-turns" => {
        fn compare(&self, die: Die, number: usize) -> Ordering {
            Statement.compare(die, number).then(Ordering::Less)
        }
    }
    "north-and-south-swapped" => {
        fn tipped(&self, die: Die, heading: Heading) -> Die {
            let is_upright = matches!(heading, Heading::Up | Heading::Down);
            die.rolled(if is_upright { heading.opposite() } else { heading })
        }
    }
    "bounce-not-kept" => {
        fn roll(&self, game: &mut Game, log: &mut Log) -> Play<()> {
            let heading = game.heading;
            Statement.roll(game, log)?;
            game.heading = heading;
            Ok(())
        }
    }
    "tips-before-bounce" => {
        fn roll(&self, game: &mut Game, log: &mut Log) -> Play<()> {
            let die = game.die.rolled(game.heading);
            Statement.roll(game, log)?;
            game.die = die;
            Ok(())
        }
    }
    "lone-cell-scores-nothing" => {
        // The start is counted only when the search comes back to it.
        fn region(&self, map: &Grid<usize>, cell: Cell) -> Vec<Cell> {
            Some(Statement.region(map, cell)).filter(|it| it.len() > 1).unwrap_or_default()
        }
    }
    "start-counted-twice" => {
        fn region(&self, map: &Grid<usize>, cell: Cell) -> Vec<Cell> {
            let mut region = Statement.region(map, cell);
            region.extend((region.len() > 1).then_some(cell));
            region
        }
    }
    "depth-for-size" => {
        fn region(&self, map: &Grid<usize>, cell: Cell) -> Vec<Cell> {
            let flood = Flood::new(map, [cell], |it| map[it] == map[cell]);
            Vec::from_iter(flood.way_back(flood.cells()[flood.cells().len() - 1]))
        }
    }
}
