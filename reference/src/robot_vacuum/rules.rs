//! The naive reference: the robot looks round, and turns a quarter at a time.

use gridfuzz_kit::{Cell, Grid, Heading, Log, Play, step};

#[derive(Clone, Copy, PartialEq)]
pub enum Floor {
    Dirty,
    Clean,
    Wall,
}

#[derive(Clone)]
pub struct Game {
    pub room: Grid<Floor>,
    pub robot: Cell,
    pub heading: Heading,
    pub cleaned: usize,
}

impl Game {
    pub fn is_dirty(&self, way: Heading) -> bool {
        self.room[self.robot.step(way)] == Floor::Dirty
    }

    pub fn behind(&self) -> Cell {
        self.robot.step(self.heading.opposite())
    }
}

pub trait Rules: Sync {
    /// The robot cleans, and then goes on to a dirty neighbour, or else backs up, or else stops.
    fn play(&self, start: &Game, log: &mut Log) -> Play<String> {
        let (mut game, mut reversals) = (start.clone(), 0);
        step!(log, game, "started" at game.robot, heading = game.heading);
        loop {
            self.clean(&mut game, log)?;
            let from = game.robot;
            if let Some((heading, turns)) = self.look_round(&game) {
                let dirty = Heading::SIDES
                    .into_iter()
                    .filter(|&it| game.is_dirty(it))
                    .count();
                (game.robot, game.heading, reversals) = (from.step(heading), heading, 0);
                step!(log, game, "advanced" at game.robot, heading = heading, turns = turns, dirty = dirty; Trail [from]);
            } else if self.can_reverse(&game) {
                self.reverse(&mut game);
                reversals += 1;
                step!(log, game, "reversed" at game.robot, heading = game.heading, reversals = reversals; Trail [from]);
            } else {
                step!(log, game, "stopped" at from, heading = game.heading, reversals = reversals,
                    left = game.room.find(|it| it == Floor::Dirty).len(); Hit [game.behind()]);
                return Ok(format!("{}\n", game.cleaned));
            }
        }
    }

    /// A cell is cleaned only once.
    fn clean(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        if game.room[game.robot] == Floor::Dirty {
            game.room[game.robot] = Floor::Clean;
            game.cleaned += 1;
            step!(log, game, "cleaned" at game.robot);
        }
        Ok(())
    }

    /// The robot turns before each look, so the cell ahead comes last. Gives the heading of the
    /// first dirty neighbour, and the number of turns.
    fn look_round(&self, game: &Game) -> Option<(Heading, usize)> {
        let mut heading = game.heading;
        (1..=4).find_map(|turns| {
            heading = self.turned(heading);
            game.is_dirty(heading).then_some((heading, turns))
        })
    }

    /// A quarter turn to the left.
    fn turned(&self, heading: Heading) -> Heading {
        heading.counter_clockwise()
    }

    /// Only a wall is in the way.
    fn can_reverse(&self, game: &Game) -> bool {
        game.room[game.behind()] != Floor::Wall
    }

    /// The robot keeps its heading.
    fn reverse(&self, game: &mut Game) {
        game.robot = game.behind();
    }
}

pub struct Statement;

impl Rules for Statement {}
