//! The naive reference: before each meal, a search of the whole board.

use gridfuzz_kit::{Cell, Flood, Grid, Log, Play, step, waste, work};

pub const EMPTY: u8 = 0;
pub const SHARK: u8 = 9;

pub struct Game {
    /// Each cell is [`EMPTY`] or a fish's size.
    pub water: Grid<u8>,
    pub shark: Cell,
    pub size: u8,
    /// The meals since the shark last grew.
    pub meals: u8,
    pub time: usize,
}

/// A fish that the shark can reach and eat.
#[derive(Clone, Copy, PartialEq)]
pub struct Prey {
    pub cell: Cell,
    pub distance: usize,
}

pub trait Rules: Sync {
    /// The shark eats for as long as it can reach food.
    fn play(&self, board: &Grid<u8>, log: &mut Log) -> Play<String> {
        let mut game = self.start(board);
        step!(log, game, "started" at game.shark, size = game.size);
        while let Some(prey) = self.decide(&game, log)? {
            let (fish, size) = (game.water[prey.cell], game.size);
            self.swim_and_eat(&mut game, prey);
            self.digest(&mut game);
            let id = if game.size > size { "grew" } else { "ate" };
            step!(log, game, id at prey.cell, fish = fish, size = game.size);
        }
        Ok(format!("{}\n", game.time))
    }

    /// The 9 only marks where the shark is: that cell is empty.
    fn start(&self, board: &Grid<u8>) -> Game {
        let (mut water, shark) = (board.clone(), board.find(|it| it == SHARK)[0]);
        water[shark] = EMPTY;
        Game {
            water,
            shark,
            size: 2,
            meals: 0,
            time: 0,
        }
    }

    /// The next meal, among all the food within reach.
    fn decide(&self, game: &Game, log: &mut Log) -> Play<Option<Prey>> {
        let reach = self.search(game);
        let edible = reach
            .reached()
            .filter(|&(cell, _)| self.can_eat(game, cell));
        let food = Vec::from_iter(edible.map(|(cell, distance)| Prey { cell, distance }));
        work!(log, "cells searched", reach.cells().len());
        waste!(
            log,
            "cells searched with a search per fish",
            food.len() * reach.cells().len()
        );

        let Some(prey @ Prey { cell, distance }) = self.choose(game, &food) else {
            let smaller = game.water.find(|fish| fish != EMPTY && fish < game.size);
            let id = if smaller.is_empty() {
                "stopped"
            } else {
                "stopped-cut-off"
            };
            step!(log, game, id, time = game.time, size = game.size; Option &smaller);
            return Ok(None);
        };
        let tied = Vec::from_iter(
            food.iter()
                .filter(|it| it.distance == distance)
                .map(|it| it.cell),
        );
        let detour = distance - cell.distance(game.shark);
        let id = match tied.len() {
            _ if Statement.choose(game, &food) != Some(prey) => "chose-otherwise",
            1 if detour > 0 => "chose-by-detour",
            1 => "chose-nearest",
            _ => "broke-tie",
        };
        step!(log, game, id at cell, distance = distance, detour = detour, food = food.len(),
            tied = tied.len(), in_row = tied.iter().filter(|it| it.row == cell.row).count(),
            met_before = tied.iter().take_while(|&&it| it != cell).count();
            Trail reach.way_back(cell).take(distance), Option &tied);
        Ok(Some(prey))
    }

    fn search(&self, game: &Game) -> Flood {
        Flood::new(&game.water, [game.shark], |cell| self.can_cross(game, cell))
    }

    /// Only a larger fish is in the way.
    fn can_cross(&self, game: &Game, cell: Cell) -> bool {
        game.water[cell] <= game.size
    }

    /// Only a smaller fish is food.
    fn can_eat(&self, game: &Game, cell: Cell) -> bool {
        game.water[cell] != EMPTY && game.water[cell] < game.size
    }

    /// The nearest, then the topmost, then the leftmost. `food` is in the order of the search.
    fn choose(&self, _game: &Game, food: &[Prey]) -> Option<Prey> {
        best(food, |prey| {
            (prey.distance, prey.cell.row, prey.cell.column)
        })
    }

    /// Each step takes a second, and eating takes no time.
    fn swim_and_eat(&self, game: &mut Game, prey: Prey) {
        game.time += prey.distance;
        game.shark = prey.cell;
        game.water[prey.cell] = EMPTY;
    }

    /// After as many meals as its size the shark grows, and the count starts again.
    fn digest(&self, game: &mut Game) {
        game.meals += 1;
        if game.meals == game.size {
            game.size += 1;
            game.meals = 0;
        }
    }
}

/// The first fish with the lowest `rank`.
pub fn best<Rank: Ord>(food: &[Prey], rank: impl FnMut(&Prey) -> Rank) -> Option<Prey> {
    food.iter().copied().min_by_key(rank)
}

pub struct Statement;

impl Rules for Statement {}
