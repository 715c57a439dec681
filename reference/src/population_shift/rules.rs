//! The naive reference: every day, a search from every country.

use std::ops::RangeInclusive;

use gridfuzz_kit::{Cell, Grid, Log, Play, promise, step, waste, work};

#[derive(Clone)]
pub struct Game {
    pub people: Grid<usize>,
    /// From L to R.
    pub gaps: RangeInclusive<usize>,
    pub days: usize,
}

pub trait Rules: Sync {
    /// People move until a day comes on which no border opens. That day does not count.
    fn play(&self, start: &Game, log: &mut Log) -> Play<String> {
        let mut game = start.clone();
        step!(log, game, "started");
        loop {
            work!(log, "borders looked at", 4 * game.people.values().len());
            let unions = self.unions(&game);
            if unions.is_empty() {
                step!(log, game, "settled", days = game.days);
                return Ok(format!("{}\n", game.days));
            }
            self.pass_day(&mut game, &unions, log)?;
            promise!(log, game.days <= 2000, "too-many-days");
        }
    }

    /// Every set of two or more countries that open borders join.
    fn unions(&self, game: &Game) -> Vec<Vec<Cell>> {
        let mut seen = game.people.map(|_| false);
        let mut unions = Vec::new();
        for start in game.people.cells() {
            if !seen[start] {
                let union = self.union(game, start, &mut seen);
                unions.extend((union.len() > 1).then_some(union));
            }
        }
        unions
    }

    /// The countries that can be reached from `start`.
    fn union(&self, game: &Game, start: Cell, seen: &mut Grid<bool>) -> Vec<Cell> {
        let (mut union, mut done) = (vec![start], 0);
        seen[start] = true;
        while let Some(&cell) = union.get(done) {
            done += 1;
            for next in game.people.neighbours(cell) {
                if !seen[next] && self.is_open(game, cell, next) {
                    seen[next] = true;
                    union.push(next);
                }
            }
        }
        union
    }

    /// A border opens if the two populations differ by L to R, both included.
    fn is_open(&self, game: &Game, from: Cell, to: Cell) -> bool {
        game.gaps
            .contains(&game.people[from].abs_diff(game.people[to]))
    }

    /// All the unions even out on the same day, each by itself.
    fn pass_day(&self, game: &mut Game, unions: &[Vec<Cell>], log: &mut Log) -> Play<()> {
        let sizes = || unions.iter().map(Vec::len);
        waste!(
            log,
            "cells for each union",
            unions.len() * game.people.values().len()
        );
        work!(log, "countries in unions", sizes().sum());
        step!(log, game, "opened", unions = unions.len(), largest = sizes().max().unwrap_or(0);
            Option unions.concat());
        game.days += 1;
        for union in unions {
            let total = union.iter().map(|&cell| game.people[cell]).sum();
            game.people.fill(union, self.share(total, union.len()));
        }
        step!(log, game, "moved"; Focus unions.concat());
        Ok(())
    }

    /// The mean, rounded down.
    fn share(&self, total: usize, countries: usize) -> usize {
        total / countries
    }
}

pub struct Statement;

impl Rules for Statement {}
