//! The naive reference: every second, each scent on the board is counted down.

use gridfuzz_kit::Heading::{Down, Left, Right, Up};
use gridfuzz_kit::{Cell, Grid, Heading, Log, Play, step, work};
use itertools::Itertools;

/// In the order of their codes.
pub const HEADINGS: [Heading; 4] = [Up, Down, Left, Right];

pub struct Input {
    pub side: usize,
    pub lifetime: usize,
    /// In the order of their numbers.
    pub sharks: Vec<Shark>,
    /// For each shark in turn, a line for each of the `HEADINGS`.
    pub priorities: Vec<Vec<Heading>>,
}

#[derive(Clone, Copy)]
pub struct Shark {
    pub number: usize,
    pub cell: Cell,
    pub heading: Heading,
}

#[derive(Clone, Copy)]
pub struct Scent {
    pub owner: usize,
    /// The moves until it is gone.
    pub left: usize,
}

pub struct Game<'a> {
    pub input: &'a Input,
    pub sharks: Vec<Shark>,
    pub scents: Grid<Option<Scent>>,
    pub time: usize,
}

impl Game<'_> {
    /// A shark's four ways as it is heading now, the favourite first.
    pub fn priority(&self, shark: Shark) -> &[Heading] {
        let line = HEADINGS
            .iter()
            .take_while(|&&it| it != shark.heading)
            .count();
        &self.input.priorities[4 * (shark.number - 1) + line]
    }

    /// The first of `ways` to a cell with the scent of this `owner`, or of nobody.
    pub fn first_way(&self, from: Cell, ways: &[Heading], owner: Option<usize>) -> Option<Heading> {
        let owner_at = |way| Some(self.scents.get(from.step(way))?.map(|it| it.owner));
        ways.iter()
            .copied()
            .find(|&way| owner_at(way) == Some(owner))
    }
}

pub trait Rules: Sync {
    /// The game is over when one shark is left, and gives -1 if that takes too long.
    fn play(&self, input: &Input, log: &mut Log) -> Play<String> {
        let scents = Grid::filled((input.side, input.side), None);
        let mut game = Game {
            input,
            sharks: input.sharks.clone(),
            scents,
            time: 0,
        };
        self.spray(&mut game);
        step!(
            log,
            game,
            "started",
            sharks = game.sharks.len(),
            lifetime = input.lifetime
        );
        while game.time < self.last_second() {
            game.time += 1;
            work!(
                log,
                "cells and sharks",
                input.side.pow(2) + 8 * game.sharks.len()
            );
            self.move_sharks(&mut game, log)?;
            self.drive_out(&mut game, log)?;
            self.fade(&mut game);
            self.spray(&mut game);
            if game.sharks.len() == 1 {
                step!(log, game, "alone", time = game.time);
                return Ok(format!("{}\n", game.time));
            }
        }
        step!(log, game, "gave-up", sharks = game.sharks.len());
        Ok("-1\n".into())
    }

    /// Second 1,000 still counts.
    fn last_second(&self) -> usize {
        1000
    }

    /// All the sharks choose by the scents of the second before.
    fn move_sharks(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        game.sharks = Vec::from_iter(game.sharks.iter().map(|&shark| self.moved(game, shark)));
        let cells = game.sharks.iter().map(|it| it.cell);
        let scented = Vec::from_iter(cells.filter(|&it| game.scents[it].is_some()));
        match scented.len() {
            0 => step!(log, game, "moved"),
            count => step!(log, game, "retreated", retreating = count; Focus &scented),
        }
        Ok(())
    }

    /// A shark goes to a cell with no scent, or else to one with its own, and then heads that way.
    fn moved(&self, game: &Game, shark: Shark) -> Shark {
        let fresh = game.first_way(shark.cell, game.priority(shark), None);
        match fresh.or_else(|| self.retreat(game, shark)) {
            Some(heading) => Shark {
                cell: shark.cell.step(heading),
                heading,
                ..shark
            },
            None => shark,
        }
    }

    /// Among the cells with its own scent, too, a shark keeps to its priority.
    fn retreat(&self, game: &Game, shark: Shark) -> Option<Heading> {
        game.first_way(shark.cell, game.priority(shark), Some(shark.number))
    }

    /// Of the sharks on one cell, only that with the lowest number stays.
    fn drive_out(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        let mut crowds = game.scents.map(|_| 0_usize);
        let mut staying = game.sharks.clone();
        staying.retain(|shark| {
            crowds[shark.cell] += 1;
            crowds[shark.cell] == 1
        });
        if staying.len() < game.sharks.len() {
            step!(log, game, "met", driven_out = game.sharks.len() - staying.len(),
                crowd = crowds.values().iter().copied().max().unwrap_or(0);
                Hit game.sharks.iter().map(|it| it.cell).duplicates());
        }
        game.sharks = staying;
        Ok(())
    }

    /// A scent is gone after k moves, whether or not its shark is still there.
    fn fade(&self, game: &mut Game) {
        for scent in game.scents.values_mut() {
            *scent = scent.filter(|it| it.left > 1).map(|it| Scent {
                left: it.left - 1,
                ..it
            });
        }
    }

    /// Each shark leaves a fresh scent on its cell.
    fn spray(&self, game: &mut Game) {
        for shark in &game.sharks {
            game.scents[shark.cell] = Some(Scent {
                owner: shark.number,
                left: game.input.lifetime,
            });
        }
    }
}

pub struct Statement;

impl Rules for Statement {}
