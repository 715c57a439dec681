//! Known mistakes, each as the rules with a method replaced.

use gridfuzz_kit::{Cell, Heading, pitfalls};

use super::rules::{Game, Rules, Seen, Statement};

/// Where a marble comes to rest, if the `other` one stays where it is.
fn rest(game: &Game, marble: Cell, other: Cell, way: Heading) -> Cell {
    match Statement.roll(game, marble, other, way) {
        next if next == marble => marble,
        next => rest(game, next, other, way),
    }
}

pitfalls! {
    "eleven-tilts" => {
        fn most_tilts(&self) -> usize {
            11
        }
    }
    "nine-tilts" => {
        fn most_tilts(&self) -> usize {
            9
        }
    }
    "no-limit-on-tilts" => {
        fn most_tilts(&self) -> usize {
            usize::MAX
        }
    }
    "both-falling-wins" => {
        fn is_won(&self, game: Game) -> Option<bool> {
            if game.is_hole(game.red) { Some(true) } else { Statement.is_won(game) }
        }
    }
    "red-first-wins" => {
        fn roll(&self, game: &Game, marble: Cell, other: Cell, way: Heading) -> Cell {
            if game.is_hole(other) { marble } else { Statement.roll(game, marble, other, way) }
        }
    }
    "blue-may-fall" => {
        fn is_won(&self, game: Game) -> Option<bool> {
            game.is_hole(game.red).then_some(true)
        }
    }
    "marbles-share-a-cell" => {
        fn roll(&self, game: &Game, marble: Cell, _other: Cell, way: Heading) -> Cell {
            Statement.roll(game, marble, marble, way)
        }
    }
    "red-rolls-first" => {
        fn tilt(&self, game: &mut Game, way: Heading) {
            game.red = rest(game, game.red, game.blue, way);
            game.blue = rest(game, game.blue, game.red, way);
        }
    }
    "wrong-marble-steps-back" => {
        fn tilt(&self, game: &mut Game, way: Heading) {
            Statement.tilt(game, way);
            let touch = game.red.step(way) == game.blue || game.blue.step(way) == game.red;
            if touch && Statement.is_won(*game).is_none() {
                (game.red, game.blue) = (game.blue, game.red);
            }
        }
    }
    "only-red-remembered" => {
        fn is_new(&self, game: Game, seen: &mut Seen) -> bool {
            Statement.is_new(Game { blue: game.red, ..game }, seen)
        }
    }
}
