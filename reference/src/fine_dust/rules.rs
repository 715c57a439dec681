//! The naive reference: each cell hands out its shares, and each wind is a list of cells.

use gridfuzz_kit::Heading::{self, Down, Left, Right, Up};
use gridfuzz_kit::{Cell, Grid, Log, Play, step, work};

#[derive(Clone)]
pub struct Game {
    pub dust: Grid<i32>,
    /// Its upper and its lower cell, which never hold dust.
    pub purifier: [Cell; 2],
    pub time: usize,
}

impl Game {
    pub fn total(&self) -> i32 {
        self.dust.values().iter().sum()
    }

    /// The cells of the wind that leaves `start` to the right, and turns to `away` at the far wall.
    pub fn circuit(&self, start: Cell, away: Heading) -> Vec<Cell> {
        let mut cells = Vec::new();
        for heading in [Right, away, Left, away.opposite()] {
            let from = cells.last().copied().unwrap_or(start);
            cells.extend(self.dust.ray(from, heading).take_while(|&it| it != start));
        }
        cells
    }
}

pub trait Rules: Sync {
    fn play(&self, (start, seconds): &(Game, usize), log: &mut Log) -> Play<String> {
        let mut game = start.clone();
        step!(log, game, "started" at game.purifier[0], rows_below = game.dust.rows() as i32 - 1 - game.purifier[1].row);
        for _ in 0..*seconds {
            game.time += 1;
            work!(log, "cells spread", 5 * game.dust.values().len());
            self.second(&mut game, log)?;
        }
        Ok(format!("{}\n", self.answer(&game)))
    }

    /// The dust spreads, and then the purifier blows.
    fn second(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        self.spread(game, log)?;
        self.blow(game, log)
    }

    /// All the cells spread at once.
    fn spread(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        let (before, mut spreading) = (game.dust.clone(), 0);
        for cell in before.cells() {
            let share = self.share(before[cell]);
            if share > 0 {
                self.hand_out(game, cell, share);
                spreading += 1;
            }
        }
        if spreading == 0 {
            step!(log, game, "settled");
        } else {
            step!(
                log,
                game,
                "spread",
                spreading = spreading,
                thickest = *game.dust.values().iter().max().unwrap_or(&0)
            );
        }
        Ok(())
    }

    /// A fifth, rounded down.
    fn share(&self, dust: i32) -> i32 {
        dust / 5
    }

    /// A share goes to each neighbour on the board but the purifier, and only those are taken off.
    fn hand_out(&self, game: &mut Game, cell: Cell, share: i32) {
        for next in game
            .dust
            .neighbours(cell)
            .filter(|it| !game.purifier.contains(it))
        {
            game.dust[next] += share;
            game.dust[cell] -= share;
        }
    }

    fn blow(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        let (winds, before) = (self.winds(game), game.dust.clone());
        winds
            .iter()
            .for_each(|wind| self.shift(&mut game.dust, wind));
        let [upper, lower] = winds.each_ref().map(|wind| before[wind[wind.len() - 1]]);
        if upper + lower == 0 {
            step!(log, game, "blew"; Trail winds.concat());
        } else {
            step!(log, game, "purified", upper = upper, lower = lower; Trail winds.concat(), Hit game.purifier);
        }
        Ok(())
    }

    /// The upper wind goes counter-clockwise, and the lower one clockwise.
    fn winds(&self, game: &Game) -> [Vec<Cell>; 2] {
        [
            game.circuit(game.purifier[0], Up),
            game.circuit(game.purifier[1], Down),
        ]
    }

    /// Dust moves on one cell. Clean air comes in, and what was on the last cell is gone.
    fn shift(&self, dust: &mut Grid<i32>, wind: &[Cell]) {
        wind.iter().fold(0, |carried, &cell| {
            std::mem::replace(&mut dust[cell], carried)
        });
    }

    /// The purifier's own cells count for nothing.
    fn answer(&self, game: &Game) -> i32 {
        game.total()
    }
}

pub struct Statement;

impl Rules for Statement {}
