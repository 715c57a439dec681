//! Legal inputs. Random turns kill a snake in seconds, so most snakes here are steered: kept alive,
//! fed along the way, and then coiled so that they bite themselves or just miss.

use super::input::{Hand, Input, LATEST_TURN, MOST_APPLES, MOST_TURNS, SIDE, START, Turn};
use super::rules::{Game, Rules, Statement, move_once};
use crate::toolkit::{Cell, Grid, Heading};
use crate::{Choices, Size};

const HANDS: [Hand; 2] = [Hand::Right, Hand::Left];

pub fn generate(choices: &mut Choices, size: Size) -> Input {
    let side = size.side(choices, SIDE);
    let mut pilot = Pilot::new(side, choices, size);
    match choices.index(12) {
        0 => pilot.turn_blindly(choices),
        1 => pilot.coil_round_start(choices),
        _ => {
            for _ in 0..choices.low(1..=4) {
                pilot.cruise(choices);
                if choices.percent(70) {
                    pilot.coil(choices);
                }
            }
        }
    }
    pilot.finish(choices)
}

pub fn tweak(input: &mut Input, choices: &mut Choices) {
    let cell = Cell::at(
        choices.edgy(0..=input.side - 1),
        choices.edgy(0..=input.side - 1),
    );
    let apple = choices.index(input.apples.len().max(1));
    let turn = choices.index(input.turns.len());
    match choices.index(7) {
        0 => input.apples.push(cell),
        1 if !input.apples.is_empty() => drop(input.apples.remove(apple)),
        2 => input.turns[turn].hand = input.turns[turn].hand.other(),
        3 => input.turns[turn..].iter_mut().for_each(|it| it.time += 1),
        4 => input.turns[turn..].iter_mut().for_each(|it| it.time -= 1),
        5 => input.turns.truncate(turn + 1),
        _ => input.side = input.side + choices.pick(&[0, 2]) - 1,
    }
}

/// Writes an input while playing it.
struct Pilot {
    input: Input,
    game: Game,
    alive: bool,
    /// An apple put where the snake has never been cannot change what has happened so far.
    visited: Grid<bool>,
    apple_quota: usize,
    turn_quota: usize,
    /// The chance, in percent, that a new cell holds an apple.
    appetite: usize,
}

impl Pilot {
    fn new(side: usize, choices: &mut Choices, size: Size) -> Self {
        let input = Input {
            side,
            apples: Vec::new(),
            turns: Vec::new(),
        };
        let game = Statement.start(&input);
        let turn_quota = match size {
            Size::Small if choices.percent(80) => choices.within(1..=16),
            Size::Max if choices.coin() => MOST_TURNS,
            _ => choices.edgy(4..=MOST_TURNS),
        };
        Self {
            turn_quota,
            apple_quota: choices.edgy(0..=MOST_APPLES.min(side * side - 1)),
            appetite: choices.pick(&[0, 3, 10, 25, 25, 50, 50, 80, 100, 100]),
            visited: game.on_snake.clone(),
            alive: true,
            input,
            game,
        }
    }

    fn crawl(&mut self, seconds: usize, choices: &mut Choices) {
        for _ in 0..seconds {
            if !self.alive {
                return;
            }
            let next = self.game.ahead();
            if self.visited.get(next) == Some(false) {
                self.visited[next] = true;
                if self.input.apples.len() < self.apple_quota && choices.percent(self.appetite) {
                    self.input.apples.push(next);
                    self.game.apples[next] = true;
                }
            }
            self.alive = !move_once(&mut self.game, &Statement).is_fatal();
        }
    }

    fn turns_left(&self) -> usize {
        self.turn_quota.saturating_sub(self.input.turns.len())
    }

    fn turn(&mut self, hand: Hand) {
        let time = self.game.time;
        let last_time = self.input.turns.last().map_or(0, |turn| turn.time);
        if self.alive && self.turns_left() > 0 && time > last_time {
            self.input.turns.push(Turn { time, hand });
            self.game.heading = Statement.turned(self.game.heading, hand);
        }
    }

    /// How many cells along `heading` are safe, given that the tail moves on unless it is fed.
    fn room(&self, heading: Heading) -> usize {
        let (mut cell, mut room) = (self.game.head().step(heading), 0);
        while let Some(on_snake) = self.game.on_snake.get(cell) {
            let stays = |cell| self.game.body.iter().rev().skip(room).any(|&it| it == cell);
            if on_snake && stays(cell) {
                break;
            }
            (cell, room) = (cell.step(heading), room + 1);
        }
        room
    }

    fn room_to(&self, hand: Hand) -> usize {
        self.room(Statement.turned(self.game.heading, hand))
    }

    fn turn_blindly(&mut self, choices: &mut Choices) {
        while self.alive && self.turns_left() > 0 {
            self.crawl(choices.low(1..=self.input.side), choices);
            self.turn(choices.pick(&HANDS));
        }
    }

    /// Stays alive for some turns: laps, sweeps, staircases or wandering.
    fn cruise(&mut self, choices: &mut Choices) {
        use Hand::{Left, Right};
        let side = self.input.side;
        let rhythms: [&[Hand]; 5] = [
            &[],
            &[Right],
            &[Left],
            &[Right, Left],
            &[Right, Right, Left, Left],
        ];
        let rhythm = choices.pick(&rhythms);
        let (shortest, longest) =
            choices.pick(&[(1, side), (side, side), (side, side), (1, 3), (1, 1)]);
        let sweeps = choices.percent(20);
        // Four turns are enough for a last coil.
        let spare = choices.pick(&[0, 3, 4]);
        for leg in 0..choices.edgy(1..=MOST_TURNS) {
            let wish = if sweeps && leg % 2 == 1 {
                1
            } else {
                choices.within(shortest..=longest)
            };
            self.crawl(wish.min(self.room(self.game.heading)).max(1), choices);
            if !self.alive || self.turns_left() <= spare {
                return;
            }
            let hand = match rhythm {
                [] => choices.pick(&HANDS),
                _ => rhythm[leg % rhythm.len()],
            };
            self.turn(if self.room_to(hand) > 0 {
                hand
            } else {
                hand.other()
            });
        }
        self.crawl(1, choices);
    }

    /// Runs round a rectangle about as long as the body, to bite the tail or pass just behind it.
    fn coil(&mut self, choices: &mut Choices) {
        let length = self.game.body.len();
        let half = match choices.index(4) {
            0 => choices.within(2..=length.max(2)),
            _ => (length + choices.within(0..=2)).max(4) / 2,
        };
        let hand = if self.room_to(Hand::Left) > self.room_to(Hand::Right) {
            Hand::Left
        } else {
            Hand::Right
        };
        let widest = (half - 1).min(self.room_to(hand)).max(1);
        let narrowest = half.saturating_sub(self.input.side - 1).clamp(1, widest);
        let across = choices.edgy(narrowest..=widest);
        if choices.percent(70) {
            self.appetite = 0;
        }
        for leg in 0..choices.pick(&[3, 3, 4, 4, 5, 8, 12]) {
            self.turn(hand);
            self.crawl(if leg % 2 == 0 { across } else { half - across }, choices);
        }
        self.appetite = choices.pick(&[0, 25, 100]);
    }

    /// Comes back to the start cell with the tail still on it, or only just gone.
    fn coil_round_start(&mut self, choices: &mut Choices) {
        let longest = (self.input.side - 1).min(MOST_APPLES / 4);
        let legs = [choices.edgy(1..=longest), choices.edgy(1..=longest)];
        self.appetite = 100;
        self.apple_quota = 2 * (legs[0] + legs[1]) - choices.pick(&[1, 1, 2, 3]);
        self.turn_quota = self.turn_quota.max(3);
        for leg in 0..choices.within(4..=9) {
            if leg > 0 {
                self.turn(Hand::Right);
            }
            self.crawl(legs[leg % 2], choices);
        }
    }

    /// Lets the snake die, then adds apples that it never meets and turns that it never takes.
    fn finish(mut self, choices: &mut Choices) -> Input {
        self.crawl(self.input.side, choices);
        if choices.coin() {
            for _ in self.input.apples.len()..self.apple_quota {
                let cell = self.visited.any_cell(choices);
                if cell != START && !std::mem::replace(&mut self.visited[cell], true) {
                    self.input.apples.push(cell);
                }
            }
        }
        if choices.coin() {
            choices.shuffle(&mut self.input.apples);
        }
        let unused = choices
            .pick(&[0, 0, 1, self.turns_left()])
            .min(self.turns_left());
        let unused = unused.max(self.input.turns.is_empty().into());
        let mut earliest = self.game.time;
        let reach = choices.pick(&[2, self.input.side, 200, LATEST_TURN]);
        for later in (0..unused).rev() {
            let latest = (earliest + reach).min(LATEST_TURN - later);
            if earliest <= latest {
                let (time, hand) = (choices.edgy(earliest..=latest), choices.pick(&HANDS));
                self.input.turns.push(Turn { time, hand });
                earliest = time + 1;
            }
        }
        self.input
    }
}
