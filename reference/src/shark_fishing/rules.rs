//! The naive reference: every shark swims one cell at a time.

use gridfuzz_kit::{Cell, Heading, Log, Play, step, work};
use itertools::Itertools;

#[derive(Clone, Copy)]
pub struct Shark {
    pub cell: Cell,
    pub speed: usize,
    pub heading: Heading,
    pub size: usize,
}

#[derive(Clone)]
pub struct Game {
    pub sides: (usize, usize),
    /// In reading order, once the game is under way.
    pub sharks: Vec<Shark>,
    /// In second t the angler stands over column t, counted from 1.
    pub time: usize,
    pub total: usize,
}

pub trait Rules: Sync {
    /// In each second the angler steps right and catches, and then the sharks move.
    fn play(&self, start: &Game, log: &mut Log) -> Play<String> {
        let mut game = start.clone();
        game.sharks.sort_by_key(|shark| shark.cell);
        step!(log, game, "started", sharks = game.sharks.len());
        for _ in 0..self.seconds(&game) {
            game.time += 1;
            self.catch(&mut game, log)?;
            self.move_sharks(&mut game, log)?;
        }
        Ok(format!("{}\n", game.total))
    }

    /// One for each column.
    fn seconds(&self, game: &Game) -> usize {
        game.sides.1
    }

    /// The angler takes the topmost shark of the column.
    fn catch(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        let in_column = |it: &&Shark| it.cell.column as usize + 1 == game.time;
        let column = Vec::from_iter(game.sharks.iter().filter(in_column).map(|it| it.cell));
        let Some(&cell) = column.iter().min() else {
            step!(log, game, "missed");
            return Ok(());
        };
        let caught = game.sharks.extract_if(.., |it| it.cell == cell);
        let size = caught.map(|it| it.size).sum::<usize>();
        game.total += size;
        step!(log, game, "caught" at cell, size = size, in_column = column.len(); Option &column, Hit [cell]);
        Ok(())
    }

    /// All the sharks swim, and only then does any eat another.
    fn move_sharks(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        let mut most_turns = 0;
        for shark in &mut game.sharks {
            work!(log, "cells swum", shark.speed);
            most_turns = most_turns.max(self.swim(shark, game.sides));
        }
        let faces_out = |it: &&Shark| !it.cell.step(it.heading).is_within(game.sides);
        let speeds = || game.sharks.iter().map(|it| it.speed);
        if !game.sharks.is_empty() {
            step!(
                log,
                game,
                "swam",
                sharks = game.sharks.len(),
                turns = most_turns,
                fastest = speeds().max().unwrap_or(0),
                still = speeds().filter(|&it| it == 0).count(),
                facing_out = game.sharks.iter().filter(faces_out).count()
            );
        }

        game.sharks.sort_by_key(|shark| shark.cell);
        let arrivals = std::mem::take(&mut game.sharks);
        let crowds = || arrivals.chunk_by(|one, other| one.cell == other.cell);
        game.sharks = crowds().map(|crowd| self.survivor(crowd)).collect();
        if game.sharks.len() < arrivals.len() {
            step!(log, game, "met", eaten = arrivals.len() - game.sharks.len(),
                crowd = crowds().map(<[_]>::len).max().unwrap_or(0);
                Hit arrivals.iter().map(|it| it.cell).duplicates());
        }
        Ok(())
    }

    /// A shark that would leave the water turns round, at no cost. Gives how often it turned.
    fn swim(&self, shark: &mut Shark, sides: (usize, usize)) -> usize {
        let mut turns = 0;
        for _ in 0..shark.speed {
            if !shark.cell.step(shark.heading).is_within(sides) {
                shark.heading = shark.heading.opposite();
                turns += 1;
            }
            shark.cell = shark.cell.step(shark.heading);
        }
        turns
    }

    /// The largest shark on a cell eats all the others.
    fn survivor(&self, crowd: &[Shark]) -> Shark {
        *crowd
            .iter()
            .max_by_key(|shark| shark.size)
            .expect("a shark")
    }
}

pub struct Statement;

impl Rules for Statement {}
