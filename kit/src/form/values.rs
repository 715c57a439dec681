//! Single values: numbers, words and positions.

use std::ops::RangeInclusive;

use gridfuzz_messages::msg;

use super::{Field, Form, Read, Source};
use crate::MESSAGES;
use crate::board::Cell;
use crate::layout::{Axis, Slot, Style};

/// A type that a value of an input can have.
pub trait Value: Copy + PartialEq {
    /// The value that is written as this number, or as the character with this code.
    fn from_code(code: i32) -> Self;
    /// The reverse.
    fn code(self) -> i32;
}

macro_rules! values {
    ($($number:ty),*) => {$(
        impl Value for $number {
            fn from_code(code: i32) -> Self {
                code as Self
            }

            fn code(self) -> i32 {
                self as i32
            }
        }
    )*};
}
values!(u8, u32, u64, usize, i32, i64);

impl Value for char {
    fn from_code(code: i32) -> Self {
        Self::from(code as u8)
    }

    fn code(self) -> i32 {
        self as i32
    }
}

pub(super) fn codes<T: Value>(range: RangeInclusive<T>) -> [i32; 2] {
    [range.start().code(), range.end().code()]
}

impl Form<'_, '_> {
    /// A whole number.
    pub fn number<T: Value>(&mut self, name: &'static str, limits: RangeInclusive<T>) -> Read<T> {
        self.rising(name, limits, None)
    }

    /// A number that is greater than the `previous` one, if there is one.
    pub fn rising<T: Value>(
        &mut self,
        name: &'static str,
        limits: RangeInclusive<T>,
        previous: Option<T>,
    ) -> Read<T> {
        let number = self.ranged(name, codes(limits), previous.map(T::code), None)?;
        Ok(T::from_code(number))
    }

    /// A number from `first` up, as the one of `meanings` that it stands for.
    pub fn coded<T: Copy>(&mut self, name: &'static str, first: usize, meanings: &[T]) -> Read<T> {
        let code = self.number(name, first..=first + meanings.len() - 1)?;
        Field::named(&mut self.filled.fields, name).is_number = false;
        Ok(meanings[code - first])
    }

    /// One of some words or numbers, as what it means. The first is the plainest.
    pub fn one_of<T: Copy>(&mut self, name: &'static str, options: &[(&str, T)]) -> Read<T> {
        let (what, most) = (self.what(name), options.len() - 1);
        let at = match &mut self.source {
            Source::Text(reader) => reader.one_of(options.iter().map(|it| it.0), what)?,
            Source::Choices(..) => self.follow_or_draw(name, most),
        };
        let axis = None;
        self.filled.layout.top.slots.push(Slot { at, most, axis });
        self.note(name, at as i32, [0, most as i32]);
        self.write(options[at].0);
        Ok(options[at].1)
    }

    /// A row and then a column of the board, which the input counts from `first`.
    pub fn cell(&mut self, first: i32) -> Read<Cell> {
        let row = self.row(first)?;
        let column = self.column(first)?;
        Ok(Cell { row, column })
    }

    /// The same for a cell that is not on the board's rim.
    pub fn inner_cell(&mut self, first: i32) -> Read<Cell> {
        let (rows, columns) = self.filled.layout.sides;
        let row = self.inner_position("row", Axis::Row, first, rows)?;
        let column = self.inner_position("column", Axis::Column, first, columns)?;
        Ok(Cell::at(row, column))
    }

    /// A row that the input counts from `first`, as counted from 0.
    pub fn row(&mut self, first: i32) -> Read<i32> {
        self.position("row", Axis::Row, first, self.filled.layout.sides.0)
    }

    /// The same for a column.
    pub fn column(&mut self, first: i32) -> Read<i32> {
        self.position("column", Axis::Column, first, self.filled.layout.sides.1)
    }

    /// A row as its height, which is 1 at the bottom.
    pub fn height(&mut self) -> Read<usize> {
        let above_bottom = self.position("height", Axis::Height, 1, self.filled.layout.sides.0)?;
        Ok(above_bottom as usize + 1)
    }

    fn position(&mut self, name: &'static str, axis: Axis, first: i32, side: usize) -> Read<i32> {
        let limits = [first, first + side as i32 - 1];
        Ok(self.ranged(name, limits, None, Some(axis))? - first)
    }

    /// Its slot counts the rim too, so that it moves with its line as any position does.
    fn inner_position(
        &mut self,
        name: &'static str,
        axis: Axis,
        first: i32,
        side: usize,
    ) -> Read<usize> {
        let (what, most) = (self.what(name), side - 1);
        let limits = [first + 1, first + most as i32 - 1];
        let at = match &mut self.source {
            Source::Text(reader) => (reader.number(limits[0]..=limits[1], &what)? - first) as usize,
            Source::Choices(..) => self.follow_or_draw(name, most).clamp(1, most - 1),
        };
        let axis = Some(axis);
        self.filled.layout.top.slots.push(Slot { at, most, axis });
        self.write_number(name, first + at as i32, limits);
        Ok(at)
    }

    fn ranged(
        &mut self,
        name: &'static str,
        limits: [i32; 2],
        previous: Option<i32>,
        axis: Option<Axis>,
    ) -> Read<i32> {
        let (what, least) = (self.what(name), previous.map_or(limits[0], |it| it + 1));
        let most = usize::try_from(limits[1] - least);
        let value = match (&mut self.source, most) {
            (Source::Text(reader), _) => reader.number(limits[0]..=limits[1], &what)?,
            (Source::Choices(..), Ok(most)) => least + self.follow_or_draw(name, most) as i32,
            (Source::Choices(..), Err(_)) => limits[1],
        };
        let (Ok(at), Ok(most)) = (usize::try_from(value - least), most) else {
            let reason = msg!(
                "not-rising",
                what = what(),
                found = value,
                previous = least - 1
            );
            return Err(self.refuse(reason));
        };
        self.filled.layout.top.slots.push(Slot { at, most, axis });
        self.write_number(name, value, limits);
        Ok(value)
    }

    /// The next slot of the old record, or a fresh one.
    fn follow_or_draw(&mut self, name: &'static str, most: usize) -> usize {
        let layout = &self.filled.layout;
        let (index, side) = (layout.top.slots.len(), layout.sides.0.max(layout.sides.1));
        match self.old_record.and_then(|it| it.slots.get(index)) {
            _ if self.is_retrying => self.choices().within(0..=most),
            Some(slot) => slot.at.min(most),
            None => {
                // A number that is in no list is often a count of rounds.
                if let (None, Source::Choices(choices, size)) = (self.item, &mut self.source)
                    && size.is_full(choices)
                {
                    return most;
                }
                let style = Field::named(&mut self.filled.fields, name).style;
                let style = style.unwrap_or_else(|| Style::new(most, side, self.choices()));
                Field::named(&mut self.filled.fields, name).style = Some(style);
                style.draw(most, self.choices())
            }
        }
    }
}
