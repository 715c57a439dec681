//! Known mistakes, each as the rules with a step replaced.

use std::ops::RangeInclusive;

use super::input::{FISH, Fish, START};
use super::rules::{Game, Rules, Statement, Swim};
use crate::problem::pitfalls;
use crate::toolkit::Cell;

/// The total of a line, for a program that records it only `if_noticed`.
fn total_if(game: &Game, if_noticed: bool) -> usize {
    if if_noticed { Statement.total(game) } else { 0 }
}

pitfalls! {
    "at-most-two-steps" => {
        fn reach(&self, game: &Game) -> Vec<Cell> {
            game.ahead().take(2).collect()
        }
    }
    "stops-at-empty-cell" => {
        fn reach(&self, game: &Game) -> Vec<Cell> {
            game.ahead().take_while(|&cell| game.has_fish(cell)).collect()
        }
    }
    "lands-on-empty-cell" => {
        fn can_land(&self, _game: &Game, _cell: Cell) -> bool {
            true
        }
    }
    "nearest-fish-only" => {
        fn reach(&self, game: &Game) -> Vec<Cell> {
            game.ahead().filter(|&cell| game.has_fish(cell)).take(1).collect()
        }
    }
    "greedy-choice" => {
        fn reach(&self, game: &Game) -> Vec<Cell> {
            let number = |&cell: &Cell| game.board[cell].map(|fish| fish.number);
            game.ahead().max_by_key(number).into_iter().collect()
        }
    }
    "shark-keeps-direction" => {
        fn eat(&self, game: &mut Game, cell: Cell) {
            let direction = game.direction;
            Statement.eat(game, cell);
            game.direction = direction;
        }
    }
    "turn-not-kept" => {
        fn swim(&self, game: &mut Game, swim: Swim) {
            game.board[swim.from] = game.board[swim.to()].replace(swim.fish);
        }
    }
    "directions-not-swapped" => {
        fn swim(&self, game: &mut Game, swim: Swim) {
            let Some(other) = game.board[swim.to()] else {
                return Statement.swim(game, swim);
            };
            game.board[swim.from] = Some(Fish { direction: swim.direction, ..other });
            game.board[swim.to()] = Some(Fish { number: swim.fish.number, ..other });
        }
    }
    "turns-clockwise" => {
        fn turns(&self) -> &[u8] {
            &[0, 7, 6, 5, 4, 3, 2, 1]
        }
    }
    "turns-add-up" => {
        // d = (d + i) % 8, in a loop over i.
        fn turns(&self) -> &[u8] {
            &[0, 1, 3, 6, 2, 7, 5, 4]
        }
    }
    "at-most-five-turns" => {
        fn turns(&self) -> &[u8] {
            &[0, 1, 2, 3, 4, 5]
        }
    }
    "last-fish-never-moves" => {
        fn numbers(&self) -> RangeInclusive<u8> {
            1..=FISH as u8 - 1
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
        fn can_land(&self, game: &Game, cell: Cell) -> bool {
            game.board[cell].is_some_and(|fish| game.meals.iter().all(|meal| meal.1 != fish.number))
        }
    }
    "meal-not-undone" => {
        fn come_back(&self, game: &mut Game, meal: Cell, _copy: Game) {
            game.board[meal] = None;
        }
    }
    "moves-not-undone" => {
        fn come_back(&self, game: &mut Game, meal: Cell, mut copy: Game) {
            copy.board[meal] = game.board[meal];
            game.board = copy.board;
        }
    }
    "turns-not-undone" => {
        // A shallow copy: the boards differ, but they share the fish.
        fn come_back(&self, game: &mut Game, _meal: Cell, copy: Game) {
            let shared = |fish: Fish| copy.find(fish.number).map_or(fish, |found| found.1);
            game.board = game.board.map(|fish| fish.map(shared));
        }
    }
    "first-meal-not-counted" => {
        fn total(&self, game: &Game) -> usize {
            Statement.total(game) - usize::from(game.meals[0].1)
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
