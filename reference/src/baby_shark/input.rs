//! The input: its type, limits, parser and canonical text.

use std::fmt;
use std::ops::RangeInclusive;

use gridfuzz_messages::{Message, msg};

use super::MESSAGES;
use crate::Reader;
use crate::toolkit::{Cell, Grid};

pub const SIDE: RangeInclusive<usize> = 2..=20;
pub const EMPTY: u8 = 0;
pub const LARGEST_FISH: u8 = 6;
pub const SHARK: u8 = 9;

#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    /// Each cell is [`EMPTY`], a fish's size or [`SHARK`].
    pub board: Grid<u8>,
}

pub fn is_fish(value: u8) -> bool {
    (1..=LARGEST_FISH).contains(&value)
}

impl Input {
    pub fn sides(&self) -> (usize, usize) {
        (self.board.rows(), self.board.columns())
    }

    pub fn shark(&self) -> Cell {
        let shark = self.board.cells().find(|&cell| self.board[cell] == SHARK);
        shark.expect("a legal board has a shark")
    }

    /// The cells of the fish, in reading order.
    pub fn fish(&self) -> Vec<Cell> {
        let cells = self.board.cells();
        cells.filter(|&cell| is_fish(self.board[cell])).collect()
    }
}

pub fn read(reader: &mut Reader) -> Result<Input, Message> {
    let side = reader.number(SIDE, || msg!("side"))?;
    let mut board = Grid::filled(side, side, EMPTY);
    let mut has_shark = false;
    for cell in board.cells() {
        let what = || msg!("cell", row = cell.row + 1, column = cell.column + 1);
        board[cell] = match reader.number(0..=SHARK.into(), what)? as u8 {
            SHARK if has_shark => return Err(reader.refuse(msg!("second-shark", what = what()))),
            value @ (EMPTY..=LARGEST_FISH | SHARK) => value,
            size => return Err(reader.refuse(msg!("fish-too-large", what = what(), size = size))),
        };
        has_shark |= board[cell] == SHARK;
    }
    if !has_shark {
        return Err(reader.refuse(msg!("no-shark")));
    }
    Ok(Input { board })
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // Formatting cell by cell would cost more than generating and solving together.
        let mut text = String::with_capacity(2 * self.board.values().len());
        for line in self.board.lines() {
            let mut separator = '\n';
            for &value in line {
                text.extend([separator, char::from(b'0' + value)]);
                separator = ' ';
            }
        }
        writeln!(out, "{}{text}", self.board.rows())
    }
}
