//! Known mistakes, each as the rules with a method replaced.

use gridfuzz_kit::{Cell, Flood, Grid, Heading, pitfalls};

use super::rules::{EMPTY, Game, Prey, Rules, SHARK, Statement, best};

fn start_with_marker(board: &Grid<u8>) -> Game {
    Game {
        water: board.clone(),
        ..Statement.start(board)
    }
}

/// The same fish, each at its distance across an empty board.
fn in_open_water(game: &Game, food: &[Prey]) -> Vec<Prey> {
    let direct = |&Prey { cell, .. }: &Prey| Prey {
        cell,
        distance: cell.distance(game.shark),
    };
    food.iter().map(direct).collect()
}

pitfalls! {
    "marker-is-wall" => {
        fn start(&self, board: &Grid<u8>) -> Game {
            start_with_marker(board)
        }
    }
    "marker-eaten" => {
        fn start(&self, board: &Grid<u8>) -> Game {
            start_with_marker(board)
        }
        fn can_cross(&self, game: &Game, cell: Cell) -> bool {
            Statement.can_cross(game, cell) || game.water[cell] == SHARK
        }
    }
    "eats-itself" => {
        // The 9 moves with the shark, so from size 10 there is always food at distance 0.
        fn can_eat(&self, game: &Game, cell: Cell) -> bool {
            Statement.can_eat(game, cell) || cell == game.shark && SHARK < game.size
        }
    }
    "first-fish-found" => {
        fn choose(&self, _game: &Game, food: &[Prey]) -> Option<Prey> {
            food.first().copied()
        }
    }
    "first-fish-counter-clockwise" => {
        fn search(&self, game: &Game) -> Flood {
            let ways = [Heading::Up, Heading::Left, Heading::Down, Heading::Right];
            Flood::along(&ways, &game.water, [game.shark], |_, to| self.can_cross(game, to))
        }
        fn choose(&self, _game: &Game, food: &[Prey]) -> Option<Prey> {
            food.first().copied()
        }
    }
    "left-before-top" => {
        fn choose(&self, _game: &Game, food: &[Prey]) -> Option<Prey> {
            best(food, |prey| (prey.distance, prey.cell.column, prey.cell.row))
        }
    }
    "bottom-before-top" => {
        fn choose(&self, _game: &Game, food: &[Prey]) -> Option<Prey> {
            best(food, |prey| (prey.distance, -prey.cell.row, prey.cell.column))
        }
    }
    "right-before-left" => {
        fn choose(&self, _game: &Game, food: &[Prey]) -> Option<Prey> {
            best(food, |prey| (prey.distance, prey.cell.row, -prey.cell.column))
        }
    }
    "column-not-compared" => {
        fn choose(&self, _game: &Game, food: &[Prey]) -> Option<Prey> {
            best(food, |prey| (prey.distance, prey.cell.row))
        }
    }
    "tie-key-times-ten" => {
        fn choose(&self, _game: &Game, food: &[Prey]) -> Option<Prey> {
            best(food, |prey| (prey.distance, prey.cell.row * 10 + prey.cell.column))
        }
    }
    "position-before-distance" => {
        fn choose(&self, _game: &Game, food: &[Prey]) -> Option<Prey> {
            best(food, |prey| prey.cell)
        }
    }
    "distance-ignores-walls" => {
        fn choose(&self, game: &Game, food: &[Prey]) -> Option<Prey> {
            Statement.choose(game, &in_open_water(game, food))
        }
    }
    "choice-ignores-walls" => {
        fn choose(&self, game: &Game, food: &[Prey]) -> Option<Prey> {
            best(food, |prey| (prey.cell.distance(game.shark), prey.cell))
        }
    }
    "larger-fish-crossed" => {
        fn can_cross(&self, _game: &Game, _cell: Cell) -> bool {
            true
        }
    }
    "unreachable-fish-ends-game" => {
        fn choose(&self, game: &Game, food: &[Prey]) -> Option<Prey> {
            let smaller = game.water.cells().filter(|&cell| Statement.can_eat(game, cell));
            Statement.choose(game, food).filter(|_| smaller.count() == food.len())
        }
    }
    "equal-fish-block" => {
        fn can_cross(&self, game: &Game, cell: Cell) -> bool {
            game.water[cell] < game.size
        }
    }
    "equal-fish-eaten" => {
        fn can_eat(&self, game: &Game, cell: Cell) -> bool {
            game.water[cell] != EMPTY && game.water[cell] <= game.size
        }
    }
    "never-eats" => {
        fn start(&self, board: &Grid<u8>) -> Game {
            Game { size: 1, ..Statement.start(board) }
        }
    }
    "meal-count-not-reset" => {
        fn digest(&self, game: &mut Game) {
            // Once the count has caught up with the size, every meal brings it level again.
            game.meals = game.meals.saturating_add(1);
            if game.meals == game.size {
                game.size = game.size.saturating_add(1);
            }
        }
    }
    "grows-a-meal-late" => {
        fn digest(&self, game: &mut Game) {
            if game.meals == game.size {
                (game.size, game.meals) = (game.size + 1, 0);
            } else {
                game.meals += 1;
            }
        }
    }
    "size-stops-at-six" => {
        fn digest(&self, game: &mut Game) {
            Statement.digest(game);
            game.size = game.size.min(6);
        }
    }
}
