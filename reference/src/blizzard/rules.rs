//! The naive reference: the marbles are one list, which is gone through again after each explosion.

use std::ops::Range;

use gridfuzz_kit::{Cell, Heading, Log, Play, step, work};

use crate::tornado::rules::centre;

/// A heading and a distance.
pub type Spell = (Heading, usize);

/// The places of neighbouring marbles with one number.
pub type Group = Range<usize>;

pub struct Input {
    pub side: usize,
    /// The cells of the spiral, from the shark outwards.
    pub track: Vec<Cell>,
    pub marbles: Vec<usize>,
    pub spells: Vec<Spell>,
}

pub struct Game<'a> {
    pub input: &'a Input,
    /// Along the track. 0 is a gap that has yet to close.
    pub marbles: Vec<usize>,
    pub spells: usize,
    pub score: usize,
}

pub fn groups(marbles: &[usize]) -> Vec<Group> {
    let mut end = 0;
    Vec::from_iter(marbles.chunk_by(|one, other| one == other).map(|group| {
        end += group.len();
        end - group.len()..end
    }))
}

pub trait Rules: Sync {
    fn play(&self, input: &Input, log: &mut Log) -> Play<String> {
        let mut game = Game {
            input,
            marbles: input.marbles.clone(),
            spells: 0,
            score: 0,
        };
        step!(log, game, "started", marbles = game.marbles.len());
        for &spell in &input.spells {
            game.spells += 1;
            work!(log, "cells passed", 4 * input.track.len());
            self.strike(&mut game, spell, log)?;
            self.explode_all(&mut game, log)?;
            self.regroup(&mut game, log)?;
        }
        Ok(format!("{}\n", game.score))
    }

    /// The ice destroys the marbles on a straight line from the shark. They score nothing.
    fn strike(&self, game: &mut Game, (heading, distance): Spell, log: &mut Log) -> Play<()> {
        let line = Vec::from_iter(centre(game.input.side).ray(heading).take(distance));
        let before = game.marbles.len();
        for (marble, cell) in game.marbles.iter_mut().zip(&game.input.track) {
            if line.contains(cell) {
                *marble = 0;
            }
        }
        let destroyed = game.marbles.iter().filter(|&&it| it == 0).count();
        if destroyed == 0 {
            step!(log, game, "missed", heading = heading, distance = distance; Trail &line);
        } else {
            step!(log, game, "struck", heading = heading, distance = distance, destroyed = destroyed,
                marbles = before; Hit &line);
        }
        game.marbles.retain(|&it| it > 0);
        Ok(())
    }

    /// Explosions go on, wave after wave, until there is nothing to explode.
    fn explode_all(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        let mut wave = 1;
        while self.explode(game, wave, log)? {
            wave += 1;
        }
        Ok(())
    }

    /// The groups of one wave explode at once, and then the gaps close. Gives whether any did.
    fn explode(&self, game: &mut Game, wave: usize, log: &mut Log) -> Play<bool> {
        let doomed = self.exploding(&game.marbles);
        let Some(last) = doomed.last() else {
            return Ok(false);
        };
        work!(log, "cells passed again", game.input.track.len());
        let places = || doomed.iter().cloned().flatten();
        game.score += places()
            .map(|it| self.worth(game.marbles[it]))
            .sum::<usize>();
        step!(log, game, "exploded", wave = wave, groups = doomed.len(),
            longest = doomed.iter().map(Range::len).max().unwrap_or(0), at_start = doomed[0].start == 0,
            at_end = last.end == game.marbles.len(); Hit places().filter_map(|it| game.input.track.get(it).copied()));
        places().for_each(|it| game.marbles[it] = 0);
        game.marbles.retain(|&it| it > 0);
        Ok(true)
    }

    /// Every group of four or more.
    fn exploding(&self, marbles: &[usize]) -> Vec<Group> {
        groups(marbles)
            .into_iter()
            .filter(|it| it.len() >= 4)
            .collect()
    }

    /// A marble that explodes scores its number.
    fn worth(&self, number: usize) -> usize {
        number
    }

    /// The marbles are replaced by their pairs, and those that do not fit are lost.
    fn regroup(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        game.marbles = self.pairs(&game.marbles);
        let (marbles, room) = (game.marbles.len(), game.input.track.len());
        game.marbles.truncate(room);
        match marbles {
            0 => step!(log, game, "emptied"),
            _ if marbles > room => step!(log, game, "overflowed", lost = marbles - room),
            _ => step!(
                log,
                game,
                "regrouped",
                marbles = marbles,
                is_full = marbles == room
            ),
        }
        Ok(())
    }

    /// Each group becomes two marbles: its length, and then its number.
    fn pairs(&self, marbles: &[usize]) -> Vec<usize> {
        groups(marbles)
            .into_iter()
            .flat_map(|it| [it.len(), marbles[it.start]])
            .collect()
    }
}

pub struct Statement;

impl Rules for Statement {}
