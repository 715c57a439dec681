//! Known mistakes, each as the rules with a method replaced.

use gridfuzz_kit::{Cell, Flood, Grid, Heading, Log, Play, pitfalls};

use super::rules::{Game, Rules, Statement};

/// A union by a search that takes whichever steps it `leads` along.
fn union_by(start: Cell, seen: &mut Grid<bool>, leads: impl Fn(Cell, Cell) -> bool) -> Vec<Cell> {
    let flood = Flood::along(&Heading::SIDES, seen, [start], |from, to| {
        !seen[to] && leads(from, to)
    });
    seen.fill(flood.cells(), true);
    flood.cells().to_vec()
}

pitfalls! {
    "gap-of-l-closed" => {
        fn is_open(&self, game: &Game, from: Cell, to: Cell) -> bool {
            let gap = game.people[from].abs_diff(game.people[to]);
            *game.gaps.start() < gap && gap <= *game.gaps.end()
        }
    }
    "gap-of-r-closed" => {
        fn is_open(&self, game: &Game, from: Cell, to: Cell) -> bool {
            let gap = game.people[from].abs_diff(game.people[to]);
            *game.gaps.start() <= gap && gap < *game.gaps.end()
        }
    }
    "right-and-down-only" => {
        fn is_open(&self, game: &Game, from: Cell, to: Cell) -> bool {
            from < to && Statement.is_open(game, from, to)
        }
    }
    "empty-country-skipped" => {
        fn is_open(&self, game: &Game, from: Cell, to: Cell) -> bool {
            game.people[from] > 0 && game.people[to] > 0 && Statement.is_open(game, from, to)
        }
    }
    "compared-with-first-country" => {
        fn union(&self, game: &Game, start: Cell, seen: &mut Grid<bool>) -> Vec<Cell> {
            union_by(start, seen, |_, to| self.is_open(game, start, to))
        }
    }
    "touching-unions-merge" => {
        // Every country with an open border is flagged, and then the flags are searched.
        fn union(&self, game: &Game, start: Cell, seen: &mut Grid<bool>) -> Vec<Cell> {
            let is_flagged = |cell| game.people.neighbours(cell).any(|it| self.is_open(game, cell, it));
            union_by(start, seen, |from, to| is_flagged(from) && is_flagged(to))
        }
    }
    "one-mean-for-all" => {
        fn pass_day(&self, game: &mut Game, unions: &[Vec<Cell>], log: &mut Log) -> Play<()> {
            Statement.pass_day(game, &[unions.concat()], log)
        }
    }
    "one-union-a-day" => {
        fn pass_day(&self, game: &mut Game, unions: &[Vec<Cell>], log: &mut Log) -> Play<()> {
            Statement.pass_day(game, &unions[..1], log)
        }
    }
    "unions-counted" => {
        fn pass_day(&self, game: &mut Game, unions: &[Vec<Cell>], log: &mut Log) -> Play<()> {
            game.days += unions.len() - 1;
            Statement.pass_day(game, unions, log)
        }
    }
    "mean-rounded-to-nearest" => {
        fn share(&self, total: usize, countries: usize) -> usize {
            (total + countries / 2) / countries
        }
    }
}
