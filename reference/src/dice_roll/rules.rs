//! The naive reference: the die has six named faces, whose numbers move at each roll.

use gridfuzz_kit::{Cell, Die, Grid, Heading, Log, Play, step};

#[derive(Clone)]
pub struct Input {
    pub map: Grid<usize>,
    pub start: Cell,
    pub commands: Vec<Heading>,
}

pub struct Game {
    pub map: Grid<usize>,
    pub place: Cell,
    pub die: Die,
    pub printed: String,
}

pub trait Rules: Sync {
    /// The die starts with 0 on every face.
    fn play(&self, input: &Input, log: &mut Log) -> Play<String> {
        let mut game = Game {
            map: input.map.clone(),
            place: input.start,
            die: Die::default(),
            printed: String::new(),
        };
        step!(log, game, "started" at game.place);
        for &way in &input.commands {
            if game.map.contains(game.place.step(way)) {
                self.advance(&mut game, way, log)?;
            } else {
                self.ignore(&mut game, way);
                step!(log, game, "ignored" at game.place, heading = way);
            }
        }
        Ok(game.printed)
    }

    /// A command that would leave the map changes nothing, and prints nothing.
    fn ignore(&self, _game: &mut Game, _way: Heading) {}

    /// The die rolls onto the next cell and trades with it, and then its top is printed.
    fn advance(&self, game: &mut Game, way: Heading, log: &mut Log) -> Play<()> {
        let from = game.place;
        (game.place, game.die) = (from.step(way), self.rolled(game.die, way));
        let (number, bottom) = (game.map[game.place], game.die.bottom);
        (game.map[game.place], game.die.bottom) = self.trade(number, bottom);
        game.printed += &format!("{}\n", game.die.top);
        let id = match (number, bottom) {
            (0, 0) => "rolled",
            (0, _) => "stamped",
            (_, 0) => "picked-up",
            _ => "overwritten",
        };
        step!(log, game, id at game.place, heading = way, number = number, bottom = bottom, top = game.die.top; Trail [from]);
        Ok(())
    }

    /// The top goes to the side that the die rolls towards, and that side goes underneath.
    fn rolled(&self, die: Die, way: Heading) -> Die {
        die.rolled(way)
    }

    /// A cell with 0 gets a copy of the bottom face. Any other hands its number over, and becomes 0.
    /// Gives the new cell and the new bottom.
    fn trade(&self, number: usize, bottom: usize) -> (usize, usize) {
        if number == 0 {
            (bottom, bottom)
        } else {
            (0, number)
        }
    }
}

pub struct Statement;

impl Rules for Statement {}
