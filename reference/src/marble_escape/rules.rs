//! The naive reference: every series of tilts, with the marbles rolling one cell at a time.

use std::collections::BTreeMap;

use gridfuzz_kit::{Cell, Grid, Heading, Log, Play, step, work};

#[derive(Clone, Copy)]
pub struct Game<'a> {
    /// Only its walls and its hole count.
    pub board: &'a Grid<char>,
    pub red: Cell,
    pub blue: Cell,
    pub tilts: usize,
}

impl Game<'_> {
    pub fn is_hole(&self, cell: Cell) -> bool {
        self.board[cell] == 'O'
    }
}

/// The fewest tilts after which each position has been met.
pub type Seen = BTreeMap<(Cell, Cell), usize>;

pub trait Rules: Sync {
    fn play(&self, board: &Grid<char>, log: &mut Log) -> Play<String> {
        let [red, blue] = ['R', 'B'].map(|marble| board.find(|it| it == marble)[0]);
        let game = Game {
            board,
            red,
            blue,
            tilts: 0,
        };
        step!(log, game, "started");
        let fewest = self.escape(game, &mut Seen::new(), log)?;
        Ok(fewest.map_or("-1\n".into(), |tilts| format!("{tilts}\n")))
    }

    /// The fewest tilts in all with which the game can be won from here.
    fn escape(&self, game: Game, seen: &mut Seen, log: &mut Log) -> Play<Option<usize>> {
        if game.tilts == self.most_tilts() || !self.is_new(game, seen) {
            return Ok(None);
        }
        log.least(Heading::SIDES, |way, log| {
            let (before, mut game) = (game, Game { tilts: game.tilts + 1, ..game });
            self.tilt(&mut game, way);
            let rolls = [before.red.distance(game.red), before.blue.distance(game.blue)];
            work!(log, "cells rolled", rolls[0] + rolls[1]);
            let id = match (game.is_hole(game.red), game.is_hole(game.blue)) {
                _ if rolls == [0, 0] => return Ok(None),
                (true, true) => "both-fell",
                (false, true) => "blue-fell",
                (true, false) => "red-fell",
                _ if game.red.step(way) == game.blue || game.blue.step(way) == game.red => "touched",
                _ => "rolled",
            };
            step!(log, game, id at game.red, heading = way, tilts = game.tilts, red = rolls[0], blue = rolls[1];
                Trail before.red.ray(way).take(rolls[0]), Trail before.blue.ray(way).take(rolls[1]));
            match self.is_won(game) {
                Some(is_won) => Ok(is_won.then_some(game.tilts)),
                None => self.escape(game, seen, log),
            }
        })
    }

    /// The tenth tilt still counts.
    fn most_tilts(&self) -> usize {
        10
    }

    /// A position that was met as early before has nothing more to give.
    fn is_new(&self, game: Game, seen: &mut Seen) -> bool {
        let earlier = seen.entry((game.red, game.blue)).or_insert(usize::MAX);
        let is_new = game.tilts < *earlier;
        *earlier = game.tilts.min(*earlier);
        is_new
    }

    /// Both marbles roll at once, until neither moves.
    fn tilt(&self, game: &mut Game, way: Heading) {
        loop {
            let before = (game.red, game.blue);
            game.red = self.roll(game, game.red, game.blue, way);
            game.blue = self.roll(game, game.blue, game.red, way);
            if (game.red, game.blue) == before {
                return;
            }
        }
    }

    /// A marble rolls a cell, unless it has fallen or a wall or the `other` is in its way. A marble
    /// in the hole is in nobody's way.
    fn roll(&self, game: &Game, marble: Cell, other: Cell, way: Heading) -> Cell {
        let next = marble.step(way);
        let is_blocked = game.board[next] == '#' || next == other && !game.is_hole(other);
        if is_blocked || game.is_hole(marble) {
            marble
        } else {
            next
        }
    }

    /// The blue marble's fall loses, even together with the red one's. Nothing, if the game goes on.
    fn is_won(&self, game: Game) -> Option<bool> {
        if game.is_hole(game.blue) {
            Some(false)
        } else {
            game.is_hole(game.red).then_some(true)
        }
    }
}

pub struct Statement;

impl Rules for Statement {}
