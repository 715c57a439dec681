//! The naive reference: the game, one second at a time.

use std::collections::VecDeque;

use super::Definition;
use super::input::{Hand, Input, START, Turn};
use crate::toolkit::{Cell, Grid, Heading};
use crate::{Endless, Watcher};

pub struct Game {
    pub time: usize,
    pub is_alive: bool,
    pub heading: Heading,
    /// The head is at the front.
    pub body: VecDeque<Cell>,
    pub on_snake: Grid<bool>,
    pub apples: Grid<bool>,
    pub turns: Vec<Turn>,
}

impl Game {
    pub fn head(&self) -> Cell {
        self.body[0]
    }

    pub fn tail(&self) -> Cell {
        self.body[self.body.len() - 1]
    }

    pub fn ahead(&self) -> Cell {
        self.head().step(self.heading)
    }
}

/// What one second brought.
#[derive(Clone, Copy, PartialEq)]
pub enum Move {
    Crawled,
    Ate,
    HitWall,
    BitItself,
}

pub enum Step<'a> {
    Started(&'a Game),
    Moved(&'a Game, Move),
    Turned(&'a Game, Hand),
    Ended(&'a Game, Option<usize>),
}

pub fn play(
    input: &Input,
    rules: &dyn Rules,
    watcher: &mut Watcher<Definition>,
) -> Result<String, Endless> {
    let mut game = rules.start(input);
    watcher.see(Step::Started(&game))?;
    while game.is_alive && rules.goes_on(&game) {
        let outcome = move_once(&mut game, rules);
        watcher.see(Step::Moved(&game, outcome))?;
        game.is_alive = matches!(outcome, Move::Crawled | Move::Ate);
        if game.is_alive
            && let Some(hand) = rules.turn_now(&game, outcome)
        {
            game.heading = rules.turned(game.heading, hand);
            watcher.see(Step::Turned(&game, hand))?;
        }
    }
    let answer = rules.answer(&game);
    watcher.see(Step::Ended(&game, answer))?;
    Ok(answer.map_or_else(String::new, |time| format!("{time}\n")))
}

fn move_once(game: &mut Game, rules: &dyn Rules) -> Move {
    game.time += 1;
    let next = game.ahead();
    if rules.is_wall(game, next) {
        return Move::HitWall;
    }
    if rules.bites(game, next) {
        return Move::BitItself;
    }
    game.body.push_front(next);
    game.on_snake[next] = true;
    if rules.eats(game, next) {
        Move::Ate
    } else {
        rules.free_tail(game);
        Move::Crawled
    }
}

pub trait Rules: Sync {
    /// The snake is one cell in the top left corner, heading right.
    fn start(&self, input: &Input) -> Game {
        let mut on_snake = Grid::filled(input.side, input.side, false);
        let mut apples = on_snake.clone();
        on_snake[START] = true;
        for &apple in &input.apples {
            apples[apple] = true;
        }
        Game {
            time: 0,
            is_alive: true,
            heading: Heading::Right,
            body: VecDeque::from([START]),
            on_snake,
            apples,
            turns: input.turns.clone(),
        }
    }

    /// Only death ends the game.
    fn goes_on(&self, _game: &Game) -> bool {
        true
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
    fn turn_now(&self, game: &Game, _after: Move) -> Option<Hand> {
        let turn = game.turns.iter().find(|turn| turn.time == game.time);
        turn.map(|turn| turn.hand)
    }

    fn turned(&self, heading: Heading, hand: Hand) -> Heading {
        hand.turned(heading)
    }

    /// What is printed: the fatal second itself.
    fn answer(&self, game: &Game) -> Option<usize> {
        Some(game.time)
    }
}

pub struct Statement;

impl Rules for Statement {}
