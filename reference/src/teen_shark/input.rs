//! The input: its type, limits, parser and canonical text.

use std::fmt;

use gridfuzz_messages::{Message, msg};

use super::MESSAGES;
use crate::Reader;
use crate::toolkit::Cell;

pub const SIDE: usize = 4;
pub const FISH: usize = SIDE * SIDE;
pub const START: Cell = Cell { row: 0, column: 0 };

#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    /// In reading order.
    pub fish: [Fish; FISH],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fish {
    pub number: u8,
    pub direction: Direction,
}

/// The statement's code: 1 is up, and each next one lies 45° further counter-clockwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Direction(pub u8);

impl Direction {
    pub const UP: Self = Self(1);

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=8).map(Self)
    }

    /// After this many turns of 45° counter-clockwise.
    pub fn turned(self, turns: u8) -> Self {
        Self((self.0 - 1 + turns) % 8 + 1)
    }

    /// The cell this many steps from `cell`.
    pub fn leads(self, cell: Cell, steps: i32) -> Cell {
        const DOWN: [i32; 8] = [-1, -1, 0, 1, 1, 1, 0, -1];
        const RIGHT: [i32; 8] = [0, -1, -1, -1, 0, 1, 1, 1];
        let index = usize::from(self.0 - 1);
        cell.shifted(DOWN[index] * steps, RIGHT[index] * steps)
    }

    pub fn arrow(self) -> char {
        ['↑', '↖', '←', '↙', '↓', '↘', '→', '↗'][usize::from(self.0 - 1)]
    }
}

impl Input {
    /// The plainest board: numbers in reading order, and every fish facing one way.
    pub fn plain(direction: Direction) -> Self {
        let fish = std::array::from_fn(|index| Fish {
            number: index as u8 + 1,
            direction,
        });
        Self { fish }
    }

    pub fn sides(&self) -> (usize, usize) {
        (SIDE, SIDE)
    }

    /// Exchanges two numbers, and leaves the directions where they are.
    pub fn swap_numbers(&mut self, one: usize, other: usize) {
        let numbers = (self.fish[other].number, self.fish[one].number);
        (self.fish[one].number, self.fish[other].number) = numbers;
    }
}

pub fn read(reader: &mut Reader) -> Result<Input, Message> {
    let mut input = Input::plain(Direction::UP);
    for index in 0..FISH {
        let (row, column) = (index / SIDE + 1, index % SIDE + 1);
        let what = |id| move || msg!(id, row = row, column = column);
        let number = reader.number(1..=FISH, what("number"))? as u8;
        if input.fish[..index].iter().any(|it| it.number == number) {
            let reason = msg!("number-twice", number = number, row = row, column = column);
            return Err(reader.refuse(reason));
        }
        let direction = Direction(reader.number(1..=8, what("direction"))? as u8);
        input.fish[index] = Fish { number, direction };
    }
    Ok(input)
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (index, fish) in self.fish.iter().enumerate() {
            let end = if index % SIDE == SIDE - 1 { '\n' } else { ' ' };
            write!(out, "{} {}{end}", fish.number, fish.direction.0)?;
        }
        Ok(())
    }
}
