//! The naive reference: a search for the region after every move.

use std::cmp::Ordering;

use gridfuzz_kit::{Cell, Die, Flood, Grid, Heading, Log, Play, step, work};

const DIE: Die = Die {
    top: 1,
    north: 2,
    east: 3,
    west: 4,
    south: 5,
    bottom: 6,
};

pub struct Input {
    pub moves: usize,
    pub map: Grid<usize>,
}

pub struct Game<'a> {
    pub map: &'a Grid<usize>,
    pub die: Die,
    pub cell: Cell,
    pub heading: Heading,
    pub moves: usize,
    pub score: usize,
}

pub trait Rules: Sync {
    /// The die starts in the top left corner, heading east. In each move it rolls, scores and steers.
    fn play(&self, input: &Input, log: &mut Log) -> Play<String> {
        let mut game = Game {
            map: &input.map,
            die: DIE,
            cell: Cell::at(0, 0),
            heading: Heading::Right,
            moves: 0,
            score: 0,
        };
        step!(log, game, "started", moves = input.moves);
        while game.moves < input.moves {
            game.moves += 1;
            self.roll(&mut game, log)?;
            self.score(&mut game, log)?;
            self.steer(&mut game, log)?;
        }
        Ok(format!("{}\n", game.score))
    }

    /// A die that would leave the map turns round first, and rolls that way.
    fn roll(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        let (from, bounces) = (game.cell, !game.map.contains(game.cell.step(game.heading)));
        if bounces {
            game.heading = game.heading.opposite();
        }
        (game.cell, game.die) = (from.step(game.heading), self.tipped(game.die, game.heading));
        let id = if bounces { "bounced" } else { "rolled" };
        step!(log, game, id at game.cell, heading = game.heading; Trail [from]);
        Ok(())
    }

    /// The face in front goes to the bottom.
    fn tipped(&self, die: Die, heading: Heading) -> Die {
        die.rolled(heading)
    }

    /// The cell's number times the size of its region, on every visit.
    fn score(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        let (number, region) = (game.map[game.cell], self.region(game.map, game.cell));
        work!(log, "cells searched", 10 + 4 * region.len());
        game.score += number * region.len();
        step!(log, game, "scored", number = number, size = region.len(), score = game.score; Option &region);
        Ok(())
    }

    /// The cells of the same number that side steps lead to, and the cell itself.
    fn region(&self, map: &Grid<usize>, cell: Cell) -> Vec<Cell> {
        Flood::new(map, [cell], |it| map[it] == map[cell])
            .cells()
            .to_vec()
    }

    /// Clockwise if the bottom face is greater than the cell's number, and the other way if it is less.
    fn steer(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        let (face, number) = (game.die.bottom, game.map[game.cell]);
        let (id, heading) = match self.compare(game.die, number) {
            Ordering::Greater => ("turned-clockwise", game.heading.clockwise()),
            Ordering::Less => ("turned-back", game.heading.counter_clockwise()),
            Ordering::Equal => ("kept-on", game.heading),
        };
        game.heading = heading;
        step!(
            log,
            game,
            id,
            face = face,
            number = number,
            heading = heading
        );
        Ok(())
    }

    fn compare(&self, die: Die, number: usize) -> Ordering {
        die.bottom.cmp(&number)
    }
}

pub struct Statement;

impl Rules for Statement {}
