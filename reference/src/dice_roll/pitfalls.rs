//! Known mistakes, each as the rules with a method replaced.

use gridfuzz_kit::{Die, Heading, Log, Play, pitfalls};

use super::rules::{Game, Input, Rules, Statement};

pitfalls! {
    "x-is-the-column" => {
        fn play(&self, input: &Input, log: &mut Log) -> Play<String> {
            Statement.play(&Input { start: input.start.transposed(), ..input.clone() }, log)
        }
    }
    "ignored-command-turns-the-die" => {
        fn ignore(&self, game: &mut Game, way: Heading) {
            game.die = self.rolled(game.die, way);
        }
    }
    "die-leaves-the-map" => {
        fn ignore(&self, game: &mut Game, way: Heading) {
            game.place = game.place.step(way);
        }
    }
    "cell-keeps-its-number" => {
        fn trade(&self, number: usize, bottom: usize) -> (usize, usize) {
            if number == 0 { (bottom, bottom) } else { (number, number) }
        }
    }
    "stamp-clears-the-bottom" => {
        fn trade(&self, number: usize, bottom: usize) -> (usize, usize) {
            if number == 0 { (bottom, 0) } else { (0, number) }
        }
    }
    "stamp-taken-back" => {
        fn trade(&self, number: usize, bottom: usize) -> (usize, usize) {
            (0, if number == 0 { bottom } else { number })
        }
    }
    "south-rolls-like-north" => {
        fn rolled(&self, die: Die, way: Heading) -> Die {
            Statement.rolled(die, if way == Heading::Down { Heading::Up } else { way })
        }
    }
    "top-overwritten-too-soon" => {
        fn rolled(&self, die: Die, way: Heading) -> Die {
            let mut new = Statement.rolled(die, way);
            match way {
                Heading::Right => new.east = new.top,
                Heading::Left => new.west = new.top,
                Heading::Up => new.north = new.top,
                _ => new.south = new.top,
            }
            new
        }
    }
}
