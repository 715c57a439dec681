//! The naive reference: the game, one second at a time.

use std::collections::VecDeque;

use gridfuzz_kit::{Cell, Grid, Heading, Log, Play, step, waste};

pub const START: Cell = Cell::at(0, 0);

#[derive(Clone)]
pub struct Input {
    pub side: usize,
    pub apples: Vec<Cell>,
    pub turns: Vec<Turn>,
}

#[derive(Clone, Copy)]
pub struct Turn {
    pub time: usize,
    /// `L` for left, `D` for right.
    pub hand: char,
}

pub struct Game {
    pub time: usize,
    pub heading: Heading,
    /// The head is at the front.
    pub body: VecDeque<Cell>,
    pub on_snake: Grid<bool>,
    pub apples: Grid<bool>,
    /// Those still to come.
    pub turns: VecDeque<Turn>,
}

impl Game {
    pub fn head(&self) -> Cell {
        self.body[0]
    }

    pub fn tail(&self) -> Cell {
        self.body[self.body.len() - 1]
    }
}

pub trait Rules: Sync {
    /// Only death ends the game, and the fatal second counts.
    fn play(&self, input: &Input, log: &mut Log) -> Play<String> {
        let mut game = self.start(input);
        step!(log, game, "started");
        while self.crawl(&mut game, log)? {
            self.turn(&mut game, log)?;
        }
        Ok(format!("{}\n", game.time))
    }

    /// The snake is one cell in the top left corner, heading right.
    fn start(&self, input: &Input) -> Game {
        let mut on_snake = Grid::filled((input.side, input.side), false);
        let mut apples = on_snake.clone();
        on_snake[START] = true;
        apples.fill(&input.apples, true);
        Game {
            time: 0,
            heading: Heading::Right,
            body: [START].into(),
            on_snake,
            apples,
            turns: input.turns.clone().into(),
        }
    }

    /// One second: the head moves, and the tail follows unless there was an apple. Says whether
    /// the snake lives.
    fn crawl(&self, game: &mut Game, log: &mut Log) -> Play<bool> {
        game.time += 1;
        let (next, time, length) = (game.head().step(game.heading), game.time, game.body.len());
        waste!(log, "body cells over all seconds", length);
        if self.is_wall(game, next) {
            step!(log, game, "hit-wall", cell = next, heading = game.heading, time = time,
                length = length, turns_left = game.turns.len(); Hit [game.head()]);
            return Ok(false);
        }
        if self.bites(game, next) {
            let id = if next == game.tail() {
                "bit-tail"
            } else {
                "bit-body"
            };
            let segment = game.body.iter().take_while(|&&cell| cell != next).count();
            step!(log, game, id at next, time = time, length = length, segment = segment,
                turns_left = game.turns.len(); Hit [next]);
            return Ok(false);
        }
        game.body.push_front(next);
        game.on_snake[next] = true;
        if self.eats(game, next) {
            step!(log, game, "ate" at next, time = time, length = length + 1);
        } else {
            self.free_tail(game);
            step!(log, game, "crawled", cell = next);
        }
        Ok(true)
    }

    fn is_wall(&self, game: &Game, next: Cell) -> bool {
        !game.on_snake.contains(next)
    }

    /// The tail counts: it has not moved yet.
    fn bites(&self, game: &Game, next: Cell) -> bool {
        game.on_snake[next]
    }

    /// An apple can be eaten once.
    fn eats(&self, game: &mut Game, cell: Cell) -> bool {
        std::mem::take(&mut game.apples[cell])
    }

    fn free_tail(&self, game: &mut Game) {
        let tail = game.tail();
        game.on_snake[tail] = false;
        game.body.pop_back();
    }

    /// A turn comes at the end of its second, whatever the move was.
    fn turn(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        let time = game.time;
        if let Some(Turn { hand, .. }) = game.turns.pop_front_if(|turn| turn.time == time) {
            game.heading = self.turned(game.heading, hand);
            step!(log, game, "turned" at game.head(), time = time, hand = hand, heading = game.heading);
        }
        Ok(())
    }

    fn turned(&self, heading: Heading, hand: char) -> Heading {
        match hand {
            'L' => heading.counter_clockwise(),
            _ => heading.clockwise(),
        }
    }
}

pub struct Statement;

impl Rules for Statement {}
