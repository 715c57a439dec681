//! The board's sides. Grids and positions are on the board that was given last.

use std::ops::RangeInclusive;

use gridfuzz_messages::msg;

use super::values::codes;
use super::{Field, Form, Read, Source};
use crate::MESSAGES;
use crate::layout::Shape;

impl Form<'_, '_> {
    /// The side of a square board.
    pub fn side(&mut self, name: &'static str, limits: RangeInclusive<usize>) -> Read<usize> {
        self.board(name, limits, 1, |side| (side, side))
    }

    /// The rows and then the columns of a board, within the same limits.
    pub fn sides(
        &mut self,
        [rows, columns]: [&'static str; 2],
        limits: RangeInclusive<usize>,
    ) -> Read<(usize, usize)> {
        Ok((
            self.rows(rows, limits.clone())?,
            self.columns(columns, limits)?,
        ))
    }

    /// The number of rows alone.
    pub fn rows(&mut self, name: &'static str, limits: RangeInclusive<usize>) -> Read<usize> {
        let rows = self.extent(name, limits, 1, |it| it, self.old.map(|it| it.sides.0))?;
        (self.filled.layout.sides.0, self.filled.layout.shape) = (rows, Shape::Rectangle);
        Ok(rows)
    }

    /// The number of columns alone.
    pub fn columns(&mut self, name: &'static str, limits: RangeInclusive<usize>) -> Read<usize> {
        let columns = self.extent(name, limits, 1, |it| it, self.old.map(|it| it.sides.1))?;
        (self.filled.layout.sides.1, self.filled.layout.shape) = (columns, Shape::Rectangle);
        Ok(columns)
    }

    /// A number that goes up from its lower limit in steps of `step`, and decides the `sides` of a
    /// square or of a single row: an odd N × N, 2^N × 2^N, 1 × 2N.
    pub fn board(
        &mut self,
        name: &'static str,
        limits: RangeInclusive<usize>,
        step: usize,
        sides: fn(usize) -> (usize, usize),
    ) -> Read<usize> {
        let is_row = sides(*limits.end()).0 == 1;
        let old = self.old.map(|it| it.sides.1);
        let number = self.extent(name, limits, step, |it| sides(it).1, old)?;
        self.filled.layout.sides = sides(number);
        self.filled.layout.shape = if is_row { Shape::Row } else { Shape::Square };
        Ok(number)
    }

    /// A board whose sides the input does not give.
    pub fn fixed_board(&mut self, rows: usize, columns: usize) {
        self.filled.layout.sides = (rows, columns);
    }

    /// A number that makes a `side`, which is to be no longer than the `old` one if it can.
    fn extent(
        &mut self,
        name: &'static str,
        limits: RangeInclusive<usize>,
        step: usize,
        side: impl Fn(usize) -> usize,
        old: Option<usize>,
    ) -> Read<usize> {
        let (what, (least, most)) = (self.what(name), limits.clone().into_inner());
        let number = match &mut self.source {
            Source::Text(reader) => reader.number(least as i32..=most as i32, &what)? as usize,
            Source::Choices(choices, size) => {
                let wanted = old.unwrap_or_else(|| size.side(side(least)..=side(most), choices));
                let mut downwards = (0..=(most.min(wanted).max(least) - least) / step).rev();
                let steps = downwards.find(|steps| side(least + steps * step) <= wanted);
                least + steps.unwrap_or(0) * step
            }
        };
        if (number - least) % step > 0 {
            let options = format!("{least}, {}, ..., {most}", least + step);
            let reason = msg!(
                "not-an-option",
                what = what(),
                found = number,
                options = options
            );
            return Err(self.refuse(reason));
        }
        self.filled.extent.push((side(number), side(most)));
        self.write_number(name, number as i32, codes(limits));
        Field::named(&mut self.filled.fields, name).is_side = side(number) == number;
        Ok(number)
    }
}
