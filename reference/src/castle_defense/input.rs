//! The input: its type, limits, parser and canonical text.

use std::fmt;
use std::ops::RangeInclusive;

use gridfuzz_messages::{Message, msg};

use super::MESSAGES;
use crate::Reader;
use crate::toolkit::{Cell, Grid};

pub const SIDE: RangeInclusive<usize> = 3..=15;
pub const RANGE: RangeInclusive<usize> = 1..=10;

#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    /// True where an enemy stands.
    pub field: Grid<bool>,
    pub range: usize,
}

impl Input {
    pub fn sides(&self) -> (usize, usize) {
        (self.field.rows(), self.field.columns())
    }

    /// In reading order.
    pub fn enemies(&self) -> Vec<Cell> {
        let cells = self.field.cells();
        cells.filter(|&cell| self.field[cell]).collect()
    }
}

pub fn read(reader: &mut Reader) -> Result<Input, Message> {
    let rows = reader.number(SIDE, || msg!("rows"))?;
    let columns = reader.number(SIDE, || msg!("columns"))?;
    let range = reader.number(RANGE, || msg!("range"))?;
    let mut field = Grid::filled(rows, columns, false);
    for cell in field.cells() {
        let what = || msg!("cell", row = cell.row + 1, column = cell.column + 1);
        field[cell] = reader.number(0..=1, what)? == 1;
    }
    Ok(Input { field, range })
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (rows, columns) = self.sides();
        writeln!(out, "{rows} {columns} {}", self.range)?;
        for line in self.field.lines() {
            let digits = line.iter().map(|&enemy| if enemy { "1" } else { "0" });
            writeln!(out, "{}", digits.collect::<Vec<_>>().join(" "))?;
        }
        Ok(())
    }
}
