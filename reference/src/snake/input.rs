//! The input: its type, limits, parser and canonical text.

use std::fmt;
use std::ops::RangeInclusive;

use gridfuzz_messages::{Message, msg};

use super::MESSAGES;
use crate::Reader;
use crate::toolkit::{Cell, Heading};

pub const SIDE: RangeInclusive<usize> = 2..=100;
pub const MOST_APPLES: usize = 100;
pub const MOST_TURNS: usize = 100;
pub const LATEST_TURN: usize = 10_000;
pub const START: Cell = Cell { row: 0, column: 0 };

#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    pub side: usize,
    pub apples: Vec<Cell>,
    pub turns: Vec<Turn>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub time: usize,
    pub hand: Hand,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hand {
    Right,
    Left,
}

impl Hand {
    pub const BOTH: [Self; 2] = [Self::Right, Self::Left];

    pub fn turned(self, heading: Heading) -> Heading {
        match self {
            Self::Right => heading.clockwise(),
            Self::Left => heading.counter_clockwise(),
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Right => Self::Left,
            Self::Left => Self::Right,
        }
    }

    pub fn letter(self) -> char {
        match self {
            Self::Right => 'D',
            Self::Left => 'L',
        }
    }
}

impl Input {
    pub fn sides(&self) -> (usize, usize) {
        (self.side, self.side)
    }
}

pub fn read(reader: &mut Reader) -> Result<Input, Message> {
    let side = reader.number(SIDE, || msg!("side"))?;

    let mut apples = Vec::new();
    for apple in 1..=reader.number(0..=MOST_APPLES, || msg!("apple-count"))? {
        let row = reader.number(1..=side, || msg!("apple-row", apple = apple))?;
        let column = reader.number(1..=side, || msg!("apple-column", apple = apple))?;
        let cell = Cell::at(row - 1, column - 1);
        if cell == START {
            return Err(reader.refuse(msg!("apple-on-start", apple = apple)));
        }
        if apples.contains(&cell) {
            let reason = msg!("apple-twice", apple = apple, row = row, column = column);
            return Err(reader.refuse(reason));
        }
        apples.push(cell);
    }

    let mut turns: Vec<Turn> = Vec::new();
    for turn in 1..=reader.number(1..=MOST_TURNS, || msg!("turn-count"))? {
        let time = reader.number(1..=LATEST_TURN, || msg!("turn-time", turn = turn))?;
        if let Some(last) = turns.last().filter(|last| last.time >= time) {
            let reason = msg!("turn-too-early", turn = turn, time = time, last = last.time);
            return Err(reader.refuse(reason));
        }
        let hand = match reader.symbols(1, ['L', 'D'], || msg!("turn-hand", turn = turn))?[0] {
            'L' => Hand::Left,
            _ => Hand::Right,
        };
        turns.push(Turn { time, hand });
    }
    Ok(Input {
        side,
        apples,
        turns,
    })
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}\n{}", self.side, self.apples.len())?;
        for apple in &self.apples {
            writeln!(out, "{} {}", apple.row + 1, apple.column + 1)?;
        }
        writeln!(out, "{}", self.turns.len())?;
        for turn in &self.turns {
            writeln!(out, "{} {}", turn.time, turn.hand.letter())?;
        }
        Ok(())
    }
}
