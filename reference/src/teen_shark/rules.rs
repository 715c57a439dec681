//! The naive reference: every line of meals, each on its own copy of the board.

use gridfuzz_kit::{Cell, Grid, Heading, Log, Play, step, work};

pub const START: Cell = Cell::at(0, 0);

#[derive(Clone, Copy)]
pub struct Fish {
    pub number: usize,
    pub heading: Heading,
}

#[derive(Clone)]
pub struct Game {
    pub board: Grid<Option<Fish>>,
    pub shark: Cell,
    pub heading: Heading,
    /// The numbers of the fish that it has eaten.
    pub meals: Vec<usize>,
}

impl Game {
    pub fn find(&self, number: usize) -> Option<(Cell, Fish)> {
        let mut fish = self
            .board
            .cells()
            .filter_map(|cell| Some((cell, self.board[cell]?)));
        fish.find(|(_, fish)| fish.number == number)
    }

    pub fn has_fish(&self, cell: Cell) -> bool {
        self.board.get(cell).flatten().is_some()
    }

    /// The cells of the board along the shark's heading, the nearest first.
    pub fn ahead(&self) -> impl Iterator<Item = Cell> + use<> {
        self.board.ray(self.shark, self.heading)
    }
}

pub trait Rules: Sync {
    /// The shark enters at the top left.
    fn play(&self, fish: &Grid<Fish>, log: &mut Log) -> Play<String> {
        let mut game = Game {
            board: fish.map(Some),
            shark: START,
            heading: fish[START].heading,
            meals: Vec::new(),
        };
        Ok(format!("{}\n", self.hunt(&mut game, START, log)?))
    }

    /// The best total of the lines that go on with a meal on `cell`.
    fn hunt(&self, game: &mut Game, cell: Cell, log: &mut Log) -> Play<usize> {
        let (steps, number) = (
            cell.distance(game.shark),
            game.board[cell].map_or(0, |it| it.number),
        );
        self.eat(game, cell);
        step!(log, game, "ate" at cell, number = number, heading = game.heading, steps = steps,
            meals = game.meals.len());
        work!(log, "cells scanned for a fish", 16 * 16);
        for number in 1..=16 {
            self.move_fish(game, number, log)?;
        }

        let options = self.options(game);
        let id = match game.ahead().count() {
            0 => "faces-wall",
            _ if options.is_empty() => "nowhere-to-land",
            _ => "looked",
        };
        step!(log, game, id, options = options.len(), ahead = game.ahead().count(),
            meals = game.meals.len(); Option &options);
        let best = log.most(options, |cell, log| {
            self.try_meal(game, cell, log).map(Some)
        })?;
        Ok(best.unwrap_or_else(|| self.total(game)))
    }

    /// Trying a meal leaves no trace on the board.
    fn try_meal(&self, game: &mut Game, cell: Cell, log: &mut Log) -> Play<usize> {
        self.hunt(&mut game.clone(), cell, log)
    }

    /// The shark takes the fish's cell and its heading.
    fn eat(&self, game: &mut Game, cell: Cell) {
        let fish = game.board[cell].take();
        game.shark = cell;
        game.heading = fish.map_or(game.heading, |fish| fish.heading);
        game.meals.push(fish.map_or(0, |fish| fish.number));
    }

    /// A living fish turns until it faces an open cell, and goes there.
    fn move_fish(&self, game: &mut Game, number: usize, log: &mut Log) -> Play<()> {
        let Some((from, fish)) = game.find(number) else {
            return Ok(());
        };
        let mut ways = self
            .turns()
            .iter()
            .map(|&turns| (turns, fish.heading.turned(-turns)));
        if let Some((turns, heading)) = ways.find(|&(_, way)| self.is_open(game, from.step(way))) {
            let (to, faced) = (from.step(heading), from.step(fish.heading));
            let id = match turns {
                0 => "swam",
                _ if faced == game.shark => "turned-from-shark",
                _ => "turned",
            };
            let other = game.board[to].map_or(0, |it| it.number);
            self.swim(game, from, fish, heading);
            step!(log, game, id at to, number = number, faced = fish.heading, heading = heading,
                turns = turns, other = other; Trail [from]);
        }
        Ok(())
    }

    /// How far a fish has turned counter-clockwise at each try, in eighths.
    fn turns(&self) -> &[i32] {
        &[0, 1, 2, 3, 4, 5, 6, 7]
    }

    fn is_open(&self, game: &Game, cell: Cell) -> bool {
        game.board.contains(cell) && cell != game.shark
    }

    /// The fish keeps its new heading, and swaps places with whatever it finds.
    fn swim(&self, game: &mut Game, from: Cell, fish: Fish, heading: Heading) {
        game.board[from] = game.board[from.step(heading)].replace(Fish { heading, ..fish });
    }

    /// The shark passes over anything, and lands on a fish.
    fn options(&self, game: &Game) -> Vec<Cell> {
        game.ahead().filter(|&cell| game.has_fish(cell)).collect()
    }

    fn total(&self, game: &Game) -> usize {
        game.meals.iter().sum()
    }
}

pub struct Statement;

impl Rules for Statement {}
