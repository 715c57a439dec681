//! Lists of records, their counts, and values that must differ within one.

use std::mem::take;
use std::ops::{Range, RangeInclusive};

use gridfuzz_messages::msg;

use super::values::codes;
use super::{Form, Read, Source};
use crate::MESSAGES;
use crate::layout::{List, Record, Shape};
use crate::reader::Reader;

/// How often a record is drawn again, if the list could end without it and if not.
const RETRIES: (usize, usize) = (6, 300);

/// The length of a list: what [`Form::count`] gave, or any fixed number.
pub struct Count {
    wanted: usize,
    least: usize,
    /// Where the text gives it.
    place: Option<Range<usize>>,
}

impl From<usize> for Count {
    fn from(length: usize) -> Self {
        Self {
            wanted: length,
            least: length,
            place: None,
        }
    }
}

impl<'a> Form<'a, '_> {
    /// The length of the next list. Where anything else depends on it, use [`Form::number`].
    pub fn count(&mut self, name: &'static str, limits: RangeInclusive<usize>) -> Read<Count> {
        let (what, (least, most)) = (self.what(name), limits.clone().into_inner());
        let (old, layout) = (self.old_list(), &self.filled.layout);
        let is_extent = layout.shape == Shape::Fixed && self.filled.extent.is_empty();
        let wanted = match (&mut self.source, old) {
            (Source::Text(reader), _) => reader.number(least as i32..=most as i32, what)? as usize,
            (_, Some(old)) => old.records.len().clamp(least, most),
            (Source::Choices(choices, size), _) if is_extent => size.side(least..=most, choices),
            (Source::Choices(choices, size), _) => {
                let area = layout.sides.0 * layout.sides.1;
                let top = choices.pick(&[3, 6, 12, area / 4, area / 2, area, 2 * area, most]);
                if size.is_full(choices) {
                    most
                } else {
                    choices.edgy(least..=top.clamp(least, most))
                }
            }
        };
        if is_extent {
            self.filled.extent.push((wanted, most));
        }
        let place = Some(self.write_number(name, wanted as i32, codes(limits)));
        Ok(Count {
            wanted,
            least,
            place,
        })
    }

    /// Records that each take a line. `record` is given the earlier ones.
    pub fn lines<T>(
        &mut self,
        count: impl Into<Count>,
        record: impl Fn(&mut Self, &[T]) -> Read<T>,
    ) -> Read<Vec<T>> {
        self.end_line();
        self.list(count, |form, earlier| {
            record(form, earlier).inspect(|_| form.end_line())
        })
    }

    /// Records that all go on the line under way.
    pub fn list<T>(
        &mut self,
        count: impl Into<Count>,
        record: impl Fn(&mut Self, &[T]) -> Read<T>,
    ) -> Read<Vec<T>> {
        let (count, old) = (count.into(), self.old_list());
        let outer = (take(&mut self.filled.layout.top), take(&mut self.taken));
        let scope = (self.old_record, self.item, self.is_retrying);
        let records = self.records(&count, old.map_or(&[], |it| &it.records), record);
        (self.filled.layout.top, self.taken) = outer;
        (self.old_record, self.item, self.is_retrying) = scope;

        let (items, records) = records?;
        let is_counted = count.place.is_some();
        self.filled.layout.top.lists.push(List {
            records,
            is_counted,
        });
        let place = count.place.filter(|_| items.len() != count.wanted);
        self.corrections.extend(place.map(|it| (it, items.len())));
        Ok(items)
    }

    /// Values that no earlier record of the list has in the same place. With as many records as
    /// there are values, they make a permutation.
    pub fn distinct<T>(&mut self, values: impl Fn(&mut Self) -> Read<T>) -> Read<T> {
        let (start, first) = (self.filled.text.len(), self.filled.layout.top.slots.len());
        let (was_retrying, mut tries) = (self.is_retrying, 0);
        loop {
            let read = values(self)?;
            let slots = &self.filled.layout.top.slots[first..];
            let (key, keys) = slots.iter().fold((0, 1), |(key, keys), slot| {
                (key + keys * slot.at as u64, keys * (slot.most as u64 + 1))
            });
            if self.taken.insert((first, key)) {
                self.is_retrying = was_retrying;
                return Ok(read);
            }
            tries += 1;
            let is_full = self.item.is_some_and(|item| item as u64 > keys);
            if matches!(self.source, Source::Text(_)) || is_full || tries > 20 * keys {
                let found = Reader::quote(self.filled.text[start..].trim());
                let item = self.item.unwrap_or(0);
                return Err(self.refuse(msg!("not-distinct", found = found, item = item)));
            }
            self.filled.text.truncate(start);
            self.filled.layout.top.slots.truncate(first);
            self.is_retrying = true;
        }
    }

    fn old_list(&self) -> Option<&'a List> {
        self.old_record?
            .lists
            .get(self.filled.layout.top.lists.len())
    }

    /// In text, a record that breaks a rule is an error. Otherwise it is dropped if it is old and
    /// the list may be shorter, and else drawn again.
    fn records<T>(
        &mut self,
        count: &Count,
        old: &'a [Record],
        record: impl Fn(&mut Self, &[T]) -> Read<T>,
    ) -> Read<(Vec<T>, Vec<Record>)> {
        let (mut wanted, mut old, mut failures) = (count.wanted, old.iter(), 0);
        let (mut items, mut records) = (Vec::with_capacity(wanted), Vec::with_capacity(wanted));
        let mut lines = Vec::new();
        while items.len() < wanted {
            self.old_record = if failures == 0 { old.next() } else { None };
            (self.item, self.is_retrying) = (Some(items.len() + 1), failures > 0);
            let before = (
                self.filled.text.len(),
                self.taken.len(),
                self.corrections.len(),
            );
            let read = record(self, &items);
            let seen = take(&mut self.filled.layout.top);
            let error = match (read, &self.source) {
                (Ok(item), source) => {
                    if let Source::Text(reader) = source {
                        lines.push(reader.line());
                    }
                    items.push(item);
                    records.push(seen);
                    failures = 0;
                    continue;
                }
                (Err(error), Source::Text(_)) => return Err(error),
                (Err(error), _) => error,
            };
            self.filled.text.truncate(before.0);
            self.taken.truncate(before.1);
            self.corrections.truncate(before.2);
            let is_old = self.old_record.is_some_and(|it| !it.slots.is_empty());
            match failures {
                _ if is_old && wanted > count.least => wanted -= 1,
                _ if failures >= RETRIES.0 && items.len() >= count.least => break,
                _ if failures >= RETRIES.1 => return Err(error),
                _ => failures += 1,
            }
        }
        self.filled.record_lines = lines;
        Ok((items, records))
    }
}
