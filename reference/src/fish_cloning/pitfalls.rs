//! Known mistakes, each as the rules with a method replaced.

use gridfuzz_kit::Heading::{self, Down, Left, Right, Up};
use gridfuzz_kit::{Cell, pitfalls};

use super::rules::{Game, Rules, Statement, Way};

pitfalls! {
    "fish-turn-clockwise" => {
        fn swim(&self, game: &Game, cell: Cell, heading: Heading) -> (Cell, Heading) {
            let mut options = (0..8).map(|turns| heading.turned(turns)).map(|way| (cell.step(way), way));
            options.find(|it| self.is_free(game, it.0)).unwrap_or((cell, heading))
        }
    }
    "fish-swim-to-shark" => {
        fn is_free(&self, game: &Game, cell: Cell) -> bool {
            game.smell.get(cell) == Some(0)
        }
    }
    "shark-never-turns-back" => {
        fn ways(&self, game: &Game) -> Vec<Way> {
            Statement.ways(game).into_iter().filter(|way| way[2] != way[0]).collect()
        }
    }
    "shark-avoids-its-start" => {
        fn ways(&self, game: &Game) -> Vec<Way> {
            Statement.ways(game).into_iter().filter(|way| way[1] != game.shark).collect()
        }
    }
    "fish-counted-twice" => {
        fn prey(&self, game: &Game, way: &Way) -> usize {
            way.iter().map(|&cell| game.fish_on(cell)).sum()
        }
    }
    "last-of-equal-ways" => {
        fn ways(&self, game: &Game) -> Vec<Way> {
            game.ways([Right, Down, Left, Up])
        }
    }
    "down-before-left" => {
        fn ways(&self, game: &Game) -> Vec<Way> {
            game.ways([Up, Down, Left, Right])
        }
    }
    "empty-cells-smell" => {
        fn enter(&self, game: &mut Game, cell: Cell) {
            (game.fish[cell], game.smell[cell]) = ([0; 8], 3);
        }
    }
    "smell-not-renewed" => {
        fn enter(&self, game: &mut Game, cell: Cell) {
            let old = game.smell[cell];
            Statement.enter(game, cell);
            if old > 0 {
                game.smell[cell] = old;
            }
        }
    }
    "smell-fades-early" => {
        fn fade(&self, game: &mut Game) {
            game.smell = game.smell.map(|it| if it == 3 { 1 } else { 0 });
        }
    }
}
