//! The naive reference: a row for each disc, and a look at every neighbour after each spin.

use std::cmp::Ordering;

use gridfuzz_kit::{Cell, Grid, Heading, Log, Play, step, waste, work};

/// No number ever falls this low.
pub const ERASED: usize = 0;

pub struct Input {
    pub numbers: Grid<usize>,
    pub spins: Vec<Spin>,
}

#[derive(Clone, Copy)]
pub struct Spin {
    pub every: usize,
    pub is_clockwise: bool,
    pub places: usize,
}

pub struct Game {
    /// The innermost disc is the first row, and clockwise is to the right.
    pub numbers: Grid<usize>,
    pub spins: usize,
}

impl Game {
    pub fn sum(&self) -> usize {
        self.numbers.values().iter().sum()
    }

    pub fn remaining(&self) -> Vec<Cell> {
        self.numbers.find(|it| it != ERASED)
    }
}

pub trait Rules: Sync {
    /// After each spin equal neighbours are erased, or else the numbers move towards their mean.
    fn play(&self, input: &Input, log: &mut Log) -> Play<String> {
        let mut game = Game {
            numbers: input.numbers.clone(),
            spins: 0,
        };
        step!(log, game, "started");
        for &spin in &input.spins {
            game.spins += 1;
            self.spin(&mut game, spin, log)?;
            work!(
                log,
                "places looked at",
                game.numbers.values().len() + 4 * game.remaining().len()
            );
            if game.sum() == 0 {
                step!(log, game, "nothing-left");
            } else if !self.erase(&mut game, log)? {
                self.level(&mut game, log)?;
            }
        }
        Ok(format!("{}\n", game.sum()))
    }

    /// Each disc turns by itself, and takes its erased places along.
    fn spin(&self, game: &mut Game, spin: Spin, log: &mut Log) -> Play<()> {
        let (discs, length) = (
            self.discs(spin.every, game.numbers.rows()),
            game.numbers.columns(),
        );
        waste!(
            log,
            "numbers moved place by place",
            discs.len() * length * spin.places
        );
        for disc in &discs {
            let row = &mut game.numbers.values_mut()[(disc - 1) * length..][..length];
            match spin.is_clockwise {
                true => row.rotate_right(spin.places),
                false => row.rotate_left(spin.places),
            }
        }
        let id = if spin.is_clockwise {
            "spun-clockwise"
        } else {
            "spun-back"
        };
        step!(log, game, id, every = spin.every, places = spin.places, discs = discs.len();
            Focus discs.iter().flat_map(|disc| game.numbers.row(disc - 1)));
        Ok(())
    }

    /// The discs that turn, counted from 1, are the multiples of x.
    fn discs(&self, every: usize, count: usize) -> Vec<usize> {
        Vec::from_iter((every..=count).step_by(every))
    }

    /// Every number with an equal neighbour goes, all at once. Says whether there was any.
    fn erase(&self, game: &mut Game, log: &mut Log) -> Play<bool> {
        let mut equal = game.remaining();
        equal.retain(|&cell| self.twin(game, cell).is_some());
        if equal.is_empty() {
            return Ok(false);
        }
        let is_at_seam = |&&cell: &&Cell| {
            self.twin(game, cell)
                .is_some_and(|it| it.distance(cell) > 1)
        };
        step!(log, game, "erased", erased = equal.len(),
            at_seam = equal.iter().filter(is_at_seam).count(); Hit &equal);
        game.numbers.fill(equal, ERASED);
        Ok(true)
    }

    /// A neighbour that holds the same number.
    fn twin(&self, game: &Game, cell: Cell) -> Option<Cell> {
        let mut around = Heading::SIDES
            .into_iter()
            .map(|way| self.neighbour(game, cell, way));
        around.find(|&it| game.numbers.get(it) == Some(game.numbers[cell]))
    }

    /// A disc's last place is beside its first. The last disc is not beside the first.
    fn neighbour(&self, game: &Game, cell: Cell, way: Heading) -> Cell {
        let mut next = cell.step(way);
        next.column = next.column.rem_euclid(game.numbers.columns() as i32);
        next
    }

    /// A number above the mean loses 1, and one below it gains 1.
    fn level(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        let (cells, sum, mut at_mean) = (game.remaining(), game.sum(), 0);
        for &cell in &cells {
            match self.compare(game.numbers[cell], sum, cells.len()) {
                Ordering::Greater => game.numbers[cell] -= 1,
                Ordering::Less => game.numbers[cell] += 1,
                Ordering::Equal => at_mean += 1,
            }
        }
        step!(
            log,
            game,
            "levelled",
            sum = sum,
            count = cells.len(),
            at_mean = at_mean
        );
        Ok(())
    }

    /// How a number compares with the exact mean of `count` numbers.
    fn compare(&self, number: usize, sum: usize, count: usize) -> Ordering {
        (number * count).cmp(&sum)
    }
}

pub struct Statement;

impl Rules for Statement {}
