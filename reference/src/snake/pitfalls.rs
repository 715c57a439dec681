//! Known mistakes, each as the rules with a step replaced.

use super::input::{Hand, Input, START};
use super::rules::{Game, Move, Rules, Statement};
use crate::problem::pitfalls;
use crate::toolkit::{Cell, Grid, Heading};

/// The start of a game, after a `slip` in setting it up.
fn start_but(input: &Input, slip: impl FnOnce(&mut Game)) -> Game {
    let mut game = Statement.start(input);
    slip(&mut game);
    game
}

fn last_turn_time(game: &Game) -> usize {
    game.turns.last().map_or(0, |turn| turn.time)
}

/// The answer of a program that prints only where it finds the snake dead.
fn time_of_death(game: &Game) -> Option<usize> {
    Statement.answer(game).filter(|_| !game.is_alive)
}

pitfalls! {
    "start-cell-not-body" => {
        fn start(&self, input: &Input) -> Game {
            start_but(input, |game| game.on_snake[START] = false)
        }
    }
    "tail-moves-first" => {
        fn bites(&self, game: &Game, next: Cell) -> bool {
            game.on_snake[next] && next != game.tail()
        }
        fn free_tail(&self, game: &mut Game) {
            Statement.free_tail(game);
            let head = game.head();
            game.on_snake[head] = true;
        }
    }
    "tail-moves-late" => {
        fn start(&self, input: &Input) -> Game {
            start_but(input, |game| game.body.push_back(START))
        }
    }
    "tail-never-moves" => {
        fn free_tail(&self, _game: &mut Game) {}
    }
    "never-bites" => {
        fn bites(&self, _game: &Game, _next: Cell) -> bool {
            false
        }
    }
    "no-bite-after-last-turn" => {
        fn bites(&self, game: &Game, next: Cell) -> bool {
            game.on_snake[next] && game.time <= last_turn_time(game)
        }
    }
    "start-cell-never-freed" => {
        fn bites(&self, game: &Game, next: Cell) -> bool {
            game.on_snake[next] || next == START
        }
    }
    "apple-stays" => {
        fn eats(&self, game: &mut Game, cell: Cell) -> bool {
            game.apples[cell]
        }
    }
    "eats-a-second-late" => {
        fn eats(&self, game: &mut Game, _cell: Cell) -> bool {
            let neck = game.body[1];
            Statement.eats(game, neck)
        }
    }
    "apples-transposed" => {
        fn start(&self, input: &Input) -> Game {
            start_but(input, |game| game.apples = game.apples.transposed())
        }
    }
    "apples-from-zero" => {
        fn start(&self, input: &Input) -> Game {
            start_but(input, |game| {
                let misplaced = |cell: Cell| input.apples.contains(&cell.shifted(-1, -1));
                game.apples = Grid::from_fn(input.side, input.side, misplaced);
            })
        }
    }
    "board-one-short" => {
        fn is_wall(&self, game: &Game, next: Cell) -> bool {
            Statement.is_wall(game, next) || Statement.is_wall(game, next.shifted(1, 1))
        }
    }
    "board-one-long" => {
        fn start(&self, input: &Input) -> Game {
            Statement.start(&Input { side: input.side + 1, ..input.clone() })
        }
    }
    "turns-before-moving" => {
        fn start(&self, input: &Input) -> Game {
            start_but(input, |game| {
                game.turns.iter_mut().for_each(|turn| turn.time -= 1);
                if let Some(hand) = Statement.turn_now(game, Move::Crawled) {
                    game.heading = Statement.turned(game.heading, hand);
                }
            })
        }
    }
    "turns-a-second-late" => {
        fn start(&self, input: &Input) -> Game {
            start_but(input, |game| game.turns.iter_mut().for_each(|turn| turn.time += 1))
        }
    }
    "times-as-gaps" => {
        fn start(&self, input: &Input) -> Game {
            start_but(input, |game| {
                for index in 1..game.turns.len() {
                    game.turns[index].time += game.turns[index - 1].time;
                }
            })
        }
    }
    "last-turn-ignored" => {
        fn start(&self, input: &Input) -> Game {
            start_but(input, |game| game.turns.truncate(input.turns.len() - 1))
        }
    }
    "no-turn-after-meal" => {
        fn turn_now(&self, game: &Game, after: Move) -> Option<Hand> {
            Statement.turn_now(game, after).filter(|_| after != Move::Ate)
        }
    }
    "left-and-right-swapped" => {
        fn turned(&self, heading: Heading, hand: Hand) -> Heading {
            Statement.turned(heading, hand.other())
        }
    }
    "negative-direction-index" => {
        // Index 0 is the first heading, and the absolute value of (0 - 1) % 4 is a right turn.
        fn turned(&self, heading: Heading, hand: Hand) -> Heading {
            Statement.turned(heading, if heading == Heading::Right { Hand::Right } else { hand })
        }
    }
    "stops-after-last-turn" => {
        fn goes_on(&self, game: &Game) -> bool {
            game.time < last_turn_time(game)
        }
    }
    "silent-after-last-turn" => {
        fn goes_on(&self, game: &Game) -> bool {
            game.time < last_turn_time(game)
        }
        fn answer(&self, game: &Game) -> Option<usize> {
            time_of_death(game)
        }
    }
    "stops-at-n-squared" => {
        fn goes_on(&self, game: &Game) -> bool {
            game.time < game.apples.values().len()
        }
    }
    "last-leg-ends-at-n-squared" => {
        // A made-up turn at N × N + 1 stands for the run after the last real one.
        fn goes_on(&self, game: &Game) -> bool {
            game.time < last_turn_time(game).max(game.apples.values().len() + 1)
        }
        fn answer(&self, game: &Game) -> Option<usize> {
            time_of_death(game)
        }
    }
    "fatal-second-not-counted" => {
        fn answer(&self, game: &Game) -> Option<usize> {
            Some(game.time - 1)
        }
    }
}
