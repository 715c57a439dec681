//! Writes an input while steering its snake, so that a generator can see what lies ahead.

use super::input::{Hand, Input, LATEST_TURN, MOST_APPLES, MOST_TURNS, START, Turn};
use crate::Choices;
use crate::toolkit::{Cell, Grid, Heading};

pub struct Pilot {
    input: Input,
    head: Cell,
    heading: Heading,
    time: usize,
    alive: bool,
    /// The last second in which the head was on each cell.
    entered: Grid<Option<u16>>,
    /// The cells visited so far. An apple put anywhere else cannot change what has happened.
    trail: Vec<Cell>,
    /// How many more apples to put in the snake's way.
    pub hunger: usize,
    /// The chance, in percent, that a new cell gets one of them.
    pub appetite: usize,
}

impl Pilot {
    pub fn new(side: usize) -> Self {
        let mut entered = Grid::filled(side, side, None);
        entered[START] = Some(0);
        Self {
            input: Input {
                side,
                apples: Vec::new(),
                turns: Vec::new(),
            },
            head: START,
            heading: Heading::Right,
            time: 0,
            alive: true,
            entered,
            trail: vec![START],
            hunger: 0,
            appetite: 100,
        }
    }

    pub fn side(&self) -> usize {
        self.input.side
    }

    pub fn length(&self) -> usize {
        self.input.apples.len() + 1
    }

    pub fn turns_taken(&self) -> usize {
        self.input.turns.len()
    }

    pub fn is_alive(&self) -> bool {
        self.alive
    }

    /// Goes straight on for some seconds, or until the snake dies.
    pub fn crawl(&mut self, seconds: usize, choices: &mut Choices) {
        for _ in 0..seconds {
            if !self.alive {
                return;
            }
            (self.head, self.time) = (self.head.step(self.heading), self.time + 1);
            self.alive = self.is_safe(self.head, self.time);
            if self.alive && self.entered[self.head].replace(self.time as u16).is_none() {
                self.trail.push(self.head);
                let has_room = self.input.apples.len() < MOST_APPLES;
                if self.hunger > 0 && has_room && choices.percent(self.appetite) {
                    self.hunger -= 1;
                    self.input.apples.push(self.head);
                }
            }
        }
    }

    /// Whether the input can list a turn for this second.
    pub fn can_turn(&self) -> bool {
        self.alive && self.turns_taken() < MOST_TURNS && self.time > self.last_turn_time()
    }

    fn last_turn_time(&self) -> usize {
        self.input.turns.last().map_or(0, |turn| turn.time)
    }

    /// Turns, if it can.
    pub fn turn(&mut self, hand: Hand) {
        if self.can_turn() {
            self.input.turns.push(Turn {
                time: self.time,
                hand,
            });
            self.heading = hand.turned(self.heading);
        }
    }

    /// How many of the next `most` cells are safe, straight on or after a turn.
    pub fn room(&self, turn: Option<Hand>, most: usize) -> usize {
        self.safe_seconds([(turn, most)])
    }

    /// For how long a route is clear of the walls and of the present body. Each leg is a turn, if
    /// any, and the seconds that follow it.
    pub fn safe_seconds(&self, legs: impl IntoIterator<Item = (Option<Hand>, usize)>) -> usize {
        let (mut cell, mut heading, mut seconds) = (self.head, self.heading, 0);
        for (turn, length) in legs {
            heading = turn.map_or(heading, |hand| hand.turned(heading));
            for _ in 0..length {
                cell = cell.step(heading);
                if !self.is_safe(cell, self.time + seconds + 1) {
                    return seconds;
                }
                seconds += 1;
            }
        }
        seconds
    }

    fn is_safe(&self, cell: Cell, time: usize) -> bool {
        let is_vacated = |entered| time - usize::from(entered) > self.length();
        self.entered
            .get(cell)
            .is_some_and(|entered| entered.is_none_or(is_vacated))
    }

    /// Lets the snake die, then adds apples that it never meets and turns that it never takes.
    pub fn finish(mut self, choices: &mut Choices) -> Input {
        self.crawl(self.side(), choices);
        // Full lists are rarer on small boards, where they mostly cost time.
        let is_full = choices.percent(5 + self.side() / 4);
        let most = MOST_APPLES.min(self.side() * self.side());
        if is_full {
            self.add_decoys(most, choices);
        } else if choices.percent(40) {
            self.add_decoys(choices.edgy(0..=most), choices);
        }
        match choices.index(4) {
            0 => {}
            1 => self.input.apples.reverse(),
            _ => choices.shuffle(&mut self.input.apples),
        }
        let unused = if is_full {
            MOST_TURNS
        } else {
            choices.pick(&[0, 0, 1, 3])
        };
        self.add_echo(choices);
        self.add_unused_turns(unused, choices);
        self.input
    }

    /// Most decoys are where a slip in reading or storing them would put them in the snake's way.
    fn add_decoys(&mut self, total: usize, choices: &mut Choices) {
        for _ in 0..4 * total {
            if self.input.apples.len() >= total {
                return;
            }
            let seen = choices.pick(&self.trail);
            let cell = match choices.index(4) {
                0 => seen.transposed(),
                1 => seen.shifted(
                    choices.pick(&[-1, 0, 1]),
                    choices.pick(&[-1, 0, 1, -10, 10]),
                ),
                _ => self.entered.any_cell(choices),
            };
            if self.entered.get(cell) == Some(None) {
                self.entered[cell] = Some(0);
                self.input.apples.push(cell);
            }
        }
    }

    /// Sometimes adds an unused turn that falls in the last leg if its time loses a digit or a bit.
    fn add_echo(&mut self, choices: &mut Choices) {
        let leg = self.last_turn_time() + 1..=self.time;
        let round = [1000, 100].into_iter().find(|second| leg.contains(second));
        if leg.is_empty() || !choices.percent(if round.is_some() { 80 } else { 25 }) {
            return;
        }
        let second = choices.low(leg);
        let echo = choices.pick(&[10 * second, second + 256, second + 1000, second + 8192]);
        let time = round.map_or(echo, |second| 10 * second);
        if (self.time..=LATEST_TURN).contains(&time) && self.turns_taken() < MOST_TURNS {
            let hand = choices.pick(&Hand::BOTH);
            self.input.turns.push(Turn { time, hand });
        }
    }

    fn add_unused_turns(&mut self, wanted: usize, choices: &mut Choices) {
        let least = usize::from(self.input.turns.is_empty());
        let unused = wanted.clamp(least, MOST_TURNS - self.turns_taken());
        let reach = choices.pick(&[2, self.side(), 200, LATEST_TURN]);
        let mut earliest = self.time.max(self.last_turn_time() + 1);
        for later in (0..unused).rev() {
            let latest = (earliest + reach).min(LATEST_TURN - later);
            if earliest <= latest {
                let (time, hand) = (choices.edgy(earliest..=latest), choices.pick(&Hand::BOTH));
                self.input.turns.push(Turn { time, hand });
                earliest = time + 1;
            }
        }
    }
}
