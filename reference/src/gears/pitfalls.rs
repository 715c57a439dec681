//! Known mistakes, each as the rules with a method replaced.

use gridfuzz_kit::{Log, Play, pitfalls, step};

use super::rules::{Game, Gear, LEFT, RIGHT, Rules, Statement, Turn, axle};

fn turns_where(game: &Game, command: Turn, is_kept: impl Fn(usize) -> bool) -> Vec<Turn> {
    let turns = Statement.turns(game, command).into_iter();
    turns
        .filter(|it| it.0 == command.0 || is_kept(it.0))
        .collect()
}

pitfalls! {
    "poles-read-after-turning" => {
        fn obey(&self, game: &mut Game, (first, way): Turn, log: &mut Log) -> Play<()> {
            for side in [vec![first], (0..first).rev().collect(), (first + 1..4).collect()] {
                for gear in side {
                    if gear != first && !self.meshes(game, if gear < first { gear } else { gear - 1 }) {
                        break;
                    }
                    let way = self.way_at(gear.abs_diff(first), way);
                    self.rotate(&mut game.gears[gear], way);
                    step!(log, game, "turned", gear = gear + 1, way = way; Focus [axle(gear)]);
                }
            }
            Ok(())
        }
    }
    "turn-passes-still-gear" => {
        fn turns(&self, game: &Game, (gear, way): Turn) -> Vec<Turn> {
            let is_driven = |&it: &usize| it == gear || self.meshes(game, if it < gear { it } else { it - 1 });
            (0..4).filter(is_driven).map(|it| (it, self.way_at(it.abs_diff(gear), way))).collect()
        }
    }
    "only-neighbours-turn" => {
        fn turns(&self, game: &Game, command: Turn) -> Vec<Turn> {
            turns_where(game, command, |gear| gear.abs_diff(command.0) == 1)
        }
    }
    "first-gear-never-driven" => {
        fn turns(&self, game: &Game, command: Turn) -> Vec<Turn> {
            turns_where(game, command, |gear| gear > 0)
        }
    }
    "way-not-reset-between-sides" => {
        // One variable is reversed at each gear, first leftwards and then rightwards.
        fn turns(&self, game: &Game, command: Turn) -> Vec<Turn> {
            let turns = Statement.turns(game, command).into_iter().enumerate();
            turns.map(|(rank, (gear, _))| (gear, self.way_at(rank, command.1))).collect()
        }
    }
    "way-reversed-once" => {
        fn way_at(&self, distance: usize, way: i32) -> i32 {
            if distance == 0 { way } else { -way }
        }
    }
    "equal-poles-drive" => {
        fn meshes(&self, game: &Game, gear: usize) -> bool {
            !Statement.meshes(game, gear)
        }
    }
    "far-teeth-compared" => {
        fn meshes(&self, game: &Game, gear: usize) -> bool {
            game.gears[gear][LEFT] != game.gears[gear + 1][RIGHT]
        }
    }
    "ways-swapped" => {
        fn rotate(&self, gear: &mut Gear, way: i32) {
            Statement.rotate(gear, -way);
        }
    }
    "scores-one-to-four" => {
        fn score(&self, game: &Game) -> usize {
            (0..4).filter(|&gear| game.gears[gear][0]).map(|gear| gear + 1).sum()
        }
    }
}
