//! Known mistakes, each as the rules with a method replaced.

use gridfuzz_kit::{Cell, Heading, Log, Play, pitfalls};

use super::rules::{Fish, Game, Rules, START, Statement};

/// The total of a line, for a program that records it only `if_noticed`.
fn total_if(game: &Game, if_noticed: bool) -> usize {
    if if_noticed { Statement.total(game) } else { 0 }
}

pitfalls! {
    "at-most-two-steps" => {
        fn options(&self, game: &Game) -> Vec<Cell> {
            game.ahead().take(2).filter(|&cell| game.has_fish(cell)).collect()
        }
    }
    "stops-at-empty-cell" => {
        fn options(&self, game: &Game) -> Vec<Cell> {
            game.ahead().take_while(|&cell| game.has_fish(cell)).collect()
        }
    }
    "lands-on-empty-cell" => {
        fn options(&self, game: &Game) -> Vec<Cell> {
            game.ahead().collect()
        }
    }
    "nearest-fish-only" => {
        fn options(&self, game: &Game) -> Vec<Cell> {
            Statement.options(game).into_iter().take(1).collect()
        }
    }
    "greedy-choice" => {
        fn options(&self, game: &Game) -> Vec<Cell> {
            let number = |&cell: &Cell| game.board[cell].map(|fish| fish.number);
            Statement.options(game).into_iter().max_by_key(number).into_iter().collect()
        }
    }
    "shark-keeps-direction" => {
        fn eat(&self, game: &mut Game, cell: Cell) {
            let heading = game.heading;
            Statement.eat(game, cell);
            game.heading = heading;
        }
    }
    "turn-not-kept" => {
        fn swim(&self, game: &mut Game, from: Cell, fish: Fish, heading: Heading) {
            game.board[from] = game.board[from.step(heading)].replace(fish);
        }
    }
    "directions-not-swapped" => {
        fn swim(&self, game: &mut Game, from: Cell, fish: Fish, heading: Heading) {
            let Some(other) = game.board[from.step(heading)] else {
                return Statement.swim(game, from, fish, heading);
            };
            game.board[from] = Some(Fish { heading, ..other });
            game.board[from.step(heading)] = Some(Fish { number: fish.number, ..other });
        }
    }
    "turns-clockwise" => {
        fn turns(&self) -> &[i32] {
            &[0, 7, 6, 5, 4, 3, 2, 1]
        }
    }
    "turns-add-up" => {
        // d = (d + i) % 8, in a loop over i.
        fn turns(&self) -> &[i32] {
            &[0, 1, 3, 6, 2, 7, 5, 4]
        }
    }
    "at-most-five-turns" => {
        fn turns(&self) -> &[i32] {
            &[0, 1, 2, 3, 4, 5]
        }
    }
    "last-fish-never-moves" => {
        fn move_fish(&self, game: &mut Game, number: usize, log: &mut Log) -> Play<()> {
            if number < 16 { Statement.move_fish(game, number, log) } else { Ok(()) }
        }
    }
    "fish-avoid-empty-cells" => {
        // Then the empty cells are those that the shark has left, as if it still marked them.
        fn is_open(&self, game: &Game, cell: Cell) -> bool {
            game.has_fish(cell)
        }
    }
    "fish-ignore-shark" => {
        fn is_open(&self, game: &Game, cell: Cell) -> bool {
            game.board.contains(cell)
        }
    }
    "start-cell-stays-closed" => {
        fn is_open(&self, game: &Game, cell: Cell) -> bool {
            Statement.is_open(game, cell) && cell != START
        }
    }
    "eaten-fish-still-moves" => {
        fn eat(&self, game: &mut Game, cell: Cell) {
            let fish = game.board[cell];
            Statement.eat(game, cell);
            game.board[cell] = fish;
        }
        fn options(&self, game: &Game) -> Vec<Cell> {
            let lives = |fish: Fish| !game.meals.contains(&fish.number);
            game.ahead().filter(|&cell| game.board[cell].is_some_and(lives)).collect()
        }
    }
    "meal-not-undone" => {
        fn try_meal(&self, game: &mut Game, cell: Cell, log: &mut Log) -> Play<usize> {
            let total = self.hunt(&mut game.clone(), cell, log);
            game.board[cell] = None;
            total
        }
    }
    "moves-not-undone" => {
        fn try_meal(&self, game: &mut Game, cell: Cell, log: &mut Log) -> Play<usize> {
            let mut copy = game.clone();
            let total = self.hunt(&mut copy, cell, log);
            copy.board[cell] = game.board[cell];
            game.board = copy.board;
            total
        }
    }
    "turns-not-undone" => {
        // A shallow copy: the boards differ, but they share the fish.
        fn try_meal(&self, game: &mut Game, cell: Cell, log: &mut Log) -> Play<usize> {
            let mut copy = game.clone();
            let total = self.hunt(&mut copy, cell, log);
            let shared = |fish: Fish| copy.find(fish.number).map_or(fish, |found| found.1);
            game.board = game.board.map(|fish| fish.map(shared));
            total
        }
    }
    "first-meal-not-counted" => {
        fn total(&self, game: &Game) -> usize {
            game.meals[1..].iter().sum()
        }
    }
    "ends-only-facing-wall" => {
        fn total(&self, game: &Game) -> usize {
            total_if(game, game.ahead().count() == 0)
        }
    }
    "three-empty-cells-not-an-end" => {
        fn total(&self, game: &Game) -> usize {
            total_if(game, game.ahead().count() < 3)
        }
    }
}
