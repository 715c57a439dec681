//! The input: its type, limits, parser and canonical text.

use std::fmt;
use std::ops::RangeInclusive;

use gridfuzz_messages::{Message, msg};

use super::MESSAGES;
use super::cave::{self, Cave};
use super::guarantees::{Breach, Hooks, preview};
use super::rules::Game;
use crate::Reader;

pub const SIDE: RangeInclusive<usize> = 1..=100;
pub const MOST_THROWS: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    pub cave: Cave,
    pub heights: Vec<usize>,
}

impl Input {
    pub fn sides(&self) -> (usize, usize) {
        (self.cave.rows(), self.cave.columns())
    }
}

pub fn read(reader: &mut Reader) -> Result<Input, Message> {
    read_with(reader, Hooks::Forbidden)
}

pub fn read_with(reader: &mut Reader, hooks: Hooks) -> Result<Input, Message> {
    let cave = read_cave(reader)?;
    let mut game = Game::new(cave.clone());
    let mut heights = Vec::new();
    for throw in 1..=reader.number(1..=MOST_THROWS, || msg!("throw-count"))? {
        let height = reader.number(1..=cave.rows(), || msg!("throw-height", throw = throw))?;
        heights.push(height);
        if reader.is_trusting() {
            continue;
        }
        let outcome = preview(&game, height, hooks).map_err(|breach| {
            reader.refuse(match breach {
                Breach::Clusters(count) => {
                    msg!(
                        "clusters-fall",
                        throw = throw,
                        height = height,
                        count = count
                    )
                }
                Breach::Hook => msg!("cluster-hooks", throw = throw, height = height),
            })
        })?;
        outcome.happen(&mut game);
    }
    Ok(Input { cave, heights })
}

fn read_cave(reader: &mut Reader) -> Result<Cave, Message> {
    let rows = reader.number(SIDE, || msg!("rows"))?;
    let columns = reader.number(SIDE, || msg!("columns"))?;
    let (mut values, mut lines) = (Vec::new(), Vec::new());
    for row in 1..=rows {
        let symbols = reader.symbols(columns, ['.', 'x'], || msg!("cave-row", row = row))?;
        values.extend(symbols.into_iter().map(|symbol| symbol == 'x'));
        lines.push(reader.line());
    }
    let cave = Cave::from_values(rows, columns, values);
    if !reader.is_trusting()
        && let Some(cell) = cave::floating(&cave).first()
    {
        let reason = msg!("floats-at-start", column = cell.column + 1);
        return Err(Reader::refuse_line(lines[cell.row as usize], reason));
    }
    Ok(cave)
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (rows, columns) = self.sides();
        let heights: Vec<_> = self.heights.iter().map(usize::to_string).collect();
        write!(out, "{rows} {columns}\n{}", cave::text(&self.cave))?;
        writeln!(out, "{}\n{}", heights.len(), heights.join(" "))
    }
}
