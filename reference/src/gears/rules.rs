//! The naive reference: each gear is a list of teeth, which really moves round.

use gridfuzz_kit::{Cell, Heading, Log, Play, step, work};

/// The places of the teeth that touch a neighbour.
pub const RIGHT: usize = 2;
pub const LEFT: usize = 6;

/// The teeth, clockwise from the top. True is a south pole.
pub type Gear = Vec<bool>;

/// A gear from 0, and its way: 1 is clockwise, and -1 counter-clockwise.
pub type Turn = (usize, i32);

pub struct Input {
    pub gears: Vec<Gear>,
    pub commands: Vec<Turn>,
}

pub struct Game {
    pub gears: Vec<Gear>,
    pub commands: usize,
}

/// Where a replay draws the middle of a gear.
pub fn axle(gear: usize) -> Cell {
    Cell::at(1, 1 + 4 * gear)
}

/// Where it draws a tooth.
pub fn tooth(gear: usize, place: usize) -> Cell {
    axle(gear).step(Heading::ALL[place])
}

pub trait Rules: Sync {
    fn play(&self, input: &Input, log: &mut Log) -> Play<String> {
        let mut game = Game {
            gears: input.gears.clone(),
            commands: 0,
        };
        step!(log, game, "started");
        for &command in &input.commands {
            game.commands += 1;
            self.obey(&mut game, command, log)?;
        }
        let score = self.score(&game);
        step!(log, game, "scored", score = score; Focus (0..4).map(|gear| tooth(gear, 0)));
        Ok(format!("{score}\n"))
    }

    /// Which gears turn is settled before any of them does.
    fn obey(&self, game: &mut Game, command: Turn, log: &mut Log) -> Play<()> {
        let turns = self.turns(game, command);
        let (gear, way) = command;
        let to_left = turns.iter().filter(|it| it.0 < gear).count();
        step!(log, game, "ordered", gear = gear + 1, way = way, turning = turns.len(), to_left = to_left,
            to_right = turns.len() - 1 - to_left; Focus turns.iter().map(|it| axle(it.0)),
            Option (0..3).flat_map(|gear| [tooth(gear, RIGHT), tooth(gear + 1, LEFT)]));
        for (gear, way) in turns {
            self.rotate(&mut game.gears[gear], way);
            work!(log, "teeth moved", 8);
            step!(log, game, "turned", gear = gear + 1, way = way; Focus [axle(gear)]);
        }
        Ok(())
    }

    /// The turn passes on to each side, reversed at each gear, until one is not driven.
    fn turns(&self, game: &Game, (gear, way): Turn) -> Vec<Turn> {
        let leftwards = (0..gear).rev().take_while(|&it| self.meshes(game, it));
        let rightwards = (gear + 1..4).take_while(|&it| self.meshes(game, it - 1));
        let gears = [gear].into_iter().chain(leftwards).chain(rightwards);
        gears
            .map(|it| (it, self.way_at(it.abs_diff(gear), way)))
            .collect()
    }

    /// A gear and its right neighbour drive each other if their touching teeth differ.
    fn meshes(&self, game: &Game, gear: usize) -> bool {
        game.gears[gear][RIGHT] != game.gears[gear + 1][LEFT]
    }

    /// The way of a gear that is this far from the first one to turn.
    fn way_at(&self, distance: usize, way: i32) -> i32 {
        if distance.is_multiple_of(2) {
            way
        } else {
            -way
        }
    }

    /// Clockwise, each tooth moves on to the next place.
    fn rotate(&self, gear: &mut Gear, way: i32) {
        if way == 1 {
            gear.rotate_right(1)
        } else {
            gear.rotate_left(1)
        }
    }

    /// A south pole on top is worth 1, 2, 4 and 8, from left to right.
    fn score(&self, game: &Game) -> usize {
        (0..4)
            .filter(|&gear| game.gears[gear][0])
            .map(|gear| 1 << gear)
            .sum()
    }
}

pub struct Statement;

impl Rules for Statement {}
