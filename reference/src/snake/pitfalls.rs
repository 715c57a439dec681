//! Known mistakes, each as the rules with a method replaced.

use gridfuzz_kit::{Cell, Grid, Heading, Log, Play, pitfalls, step};

use super::rules::{Game, Input, Rules, START, Statement};

/// The start of a game, after a `slip` in setting it up.
fn start_but(input: &Input, slip: impl FnOnce(&mut Game)) -> Game {
    let mut game = Statement.start(input);
    slip(&mut game);
    game
}

/// The second of the snake's death, if it comes by the `last` one.
fn death_by(last: usize, input: &Input, log: &mut Log) -> Play<Option<usize>> {
    let mut game = Statement.start(input);
    step!(log, game, "started");
    while game.time < last {
        if !Statement.crawl(&mut game, log)? {
            return Ok(Some(game.time));
        }
        Statement.turn(&mut game, log)?;
    }
    step!(log, game, "cut-short");
    Ok(None)
}

fn last_turn(input: &Input) -> usize {
    input.turns[input.turns.len() - 1].time
}

fn printed(time: Option<usize>) -> String {
    time.map_or_else(String::new, |time| format!("{time}\n"))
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
            game.on_snake[next] && !game.turns.is_empty()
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
                game.apples = Grid::from_fn(game.apples.sides(), misplaced);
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
                if let Some(turn) = game.turns.pop_front_if(|turn| turn.time == 0) {
                    game.heading = Statement.turned(game.heading, turn.hand);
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
        fn eats(&self, game: &mut Game, cell: Cell) -> bool {
            let (time, eats) = (game.time, Statement.eats(game, cell));
            game.turns.pop_front_if(|turn| eats && turn.time == time);
            eats
        }
    }
    "left-and-right-swapped" => {
        fn turned(&self, heading: Heading, hand: char) -> Heading {
            Statement.turned(heading, if hand == 'L' { 'D' } else { 'L' })
        }
    }
    "negative-direction-index" => {
        // Index 0 is the first heading, and the absolute value of (0 - 1) % 4 is a right turn.
        fn turned(&self, heading: Heading, hand: char) -> Heading {
            Statement.turned(heading, if heading == Heading::Right { 'D' } else { hand })
        }
    }
    "stops-after-last-turn" => {
        fn play(&self, input: &Input, log: &mut Log) -> Play<String> {
            let last = last_turn(input);
            Ok(printed(death_by(last, input, log)?.or(Some(last))))
        }
    }
    "silent-after-last-turn" => {
        fn play(&self, input: &Input, log: &mut Log) -> Play<String> {
            Ok(printed(death_by(last_turn(input), input, log)?))
        }
    }
    "stops-at-n-squared" => {
        fn play(&self, input: &Input, log: &mut Log) -> Play<String> {
            let last = input.side.pow(2);
            Ok(printed(death_by(last, input, log)?.or(Some(last))))
        }
    }
    "last-leg-ends-at-n-squared" => {
        // A made-up turn at N × N + 1 stands for the run after the last real one.
        fn play(&self, input: &Input, log: &mut Log) -> Play<String> {
            Ok(printed(death_by(last_turn(input).max(input.side.pow(2) + 1), input, log)?))
        }
    }
    "fatal-second-not-counted" => {
        fn play(&self, input: &Input, log: &mut Log) -> Play<String> {
            Ok(printed(death_by(usize::MAX, input, log)?.map(|time| time - 1)))
        }
    }
}
