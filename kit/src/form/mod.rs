//! One description of an input, which is run to read it, to draw it, or to mend an edited one.

mod cells;
mod lists;
mod sides;
mod values;

use std::ops::Range;

use gridfuzz_messages::{Argument, Catalog, Message, msg};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

pub use cells::Cells;
pub use lists::Count;
pub use values::Value;

use crate::MESSAGES;
use crate::choices::Choices;
use crate::layout::{Layout, Record, Style};
use crate::reader::Reader;
use crate::size::Size;

/// A value, or why the input is illegal.
pub type Read<T> = Result<T, Message>;

/// What a problem's `input` function asks for its values, in the order of the text.
///
/// A `name` is the statement's letter. The problem's messages may describe it under that id. A
/// `rule` is the id of a message that states a guarantee.
///
/// ```
/// use gridfuzz_kit::{Cell, Form, Read};
///
/// /// `N K`, then K different cells of an N × N board, each with a weight.
/// fn input(form: &mut Form) -> Read<Vec<(Cell, usize)>> {
///     let side = form.side("N", 2..=50)?;
///     let count = form.count("K", 1..=side * side)?;
///     form.lines(count, |form, _earlier| {
///         let cell = form.distinct(|form| form.cell(1))?;
///         Ok((cell, form.number("w", 1..=100)?))
///     })
/// }
/// ```
pub struct Form<'a, 'b> {
    source: Source<'a, 'b>,
    messages: &'static Catalog,
    /// The layout to follow where the values are not read. What it lacks is drawn.
    old: Option<&'a Layout>,
    /// The same for the record under way, which is `filled.layout.top` for the time being.
    old_record: Option<&'a Record>,
    /// That record's number in its list, from 1.
    item: Option<usize>,
    /// What [`Form::distinct`] has seen in that list.
    taken: IndexSet<(usize, u64), FxBuildHasher>,
    /// After a refusal values are drawn evenly, since their style may be what breaks the rule.
    is_retrying: bool,
    /// Counts in the text that came out lower than they were written.
    corrections: Vec<(Range<usize>, usize)>,
    filled: Filled,
}

pub(crate) enum Source<'a, 'b> {
    Text(&'a mut Reader<'b>),
    Choices(&'a mut Choices<'b>, Size),
}

/// What running a form leaves.
#[derive(Clone, Default)]
pub(crate) struct Filled {
    pub text: String,
    pub layout: Layout,
    /// The length and the limit of each side that the input gives.
    pub extent: Vec<(usize, usize)>,
    pub fields: Vec<Field>,
    /// The line that each record of the last list was read on.
    pub record_lines: Vec<usize>,
}

/// How far the values of one name went in an input.
#[derive(Clone, Debug)]
pub struct Field {
    /// The name that the form was given.
    pub name: &'static str,
    /// Whether one was at its lower limit, and whether one was at its upper limit.
    pub at_limits: [bool; 2],
    /// Whether they stand for an amount or a position, and not for a word, a code or a cell.
    pub is_number: bool,
    /// Whether they belong to records. If not, there is only one.
    pub is_listed: bool,
    /// Whether it is a side of the board.
    pub is_side: bool,
    /// The lowest of them.
    pub lowest: i32,
    /// The highest of them.
    pub highest: i32,
    style: Option<Style>,
}

impl<'a, 'b> Form<'a, 'b> {
    pub(crate) fn new(
        source: Source<'a, 'b>,
        old: Option<&'a Layout>,
        messages: &'static Catalog,
    ) -> Self {
        Self {
            source,
            messages,
            old,
            old_record: old.map(|it| &it.top),
            item: None,
            taken: IndexSet::default(),
            is_retrying: false,
            corrections: Vec::new(),
            filled: Filled::default(),
        }
    }

    pub(crate) fn finish(mut self) -> Filled {
        self.end_line();
        self.corrections.sort_by_key(|(place, _)| place.start);
        for (place, count) in self.corrections.into_iter().rev() {
            self.filled.text.replace_range(place, &count.to_string());
        }
        self.filled
    }

    /// What follows goes on a new line. Grids and [`Form::lines`] need no such call.
    pub fn end_line(&mut self) {
        if !self.is_at_line_start() {
            self.filled.text.push('\n');
        }
    }

    /// A guarantee about the values so far. A drawn record that breaks it is drawn again.
    pub fn require(&self, holds: bool, rule: &'static str) -> Read<()> {
        if holds {
            return Ok(());
        }
        let line = self.filled.text.lines().next_back().unwrap_or_default();
        let (found, rule) = (Reader::quote(line), self.said(rule));
        Err(self.refuse(msg!("breaks-rule", found = found, rule = rule)))
    }

    fn is_at_line_start(&self) -> bool {
        matches!(self.filled.text.as_bytes().last(), None | Some(b'\n'))
    }

    /// Adds a word to the text, and gives its place there.
    fn write(&mut self, word: &str) -> Range<usize> {
        if !self.is_at_line_start() {
            self.filled.text.push(' ');
        }
        self.filled.text.push_str(word);
        self.filled.text.len() - word.len()..self.filled.text.len()
    }

    /// The same for a number, which is noted in its field.
    fn write_number(&mut self, name: &'static str, value: i32, limits: [i32; 2]) -> Range<usize> {
        self.note(name, value, limits).is_number = true;
        self.write(itoa::Buffer::new().format(value))
    }

    fn note(&mut self, name: &'static str, value: i32, limits: [i32; 2]) -> &mut Field {
        let field = Field::named(&mut self.filled.fields, name);
        field.is_listed = self.item.is_some();
        (field.lowest, field.highest) = (field.lowest.min(value), field.highest.max(value));
        field.at_limits = [0, 1].map(|end| field.at_limits[end] || value == limits[end]);
        field
    }

    fn refuse(&self, reason: Message) -> Message {
        match &self.source {
            Source::Text(reader) => reader.refuse(reason),
            Source::Choices(..) => reason,
        }
    }

    fn choices(&mut self) -> &mut Choices<'b> {
        match &mut self.source {
            Source::Choices(choices, _) => choices,
            Source::Text(_) => unreachable!("nothing is drawn while text is read"),
        }
    }

    fn said(&self, id: &'static str) -> Message {
        Message::new(self.messages, id, Vec::new())
    }

    /// How an error names a value.
    fn what(&self, name: &'static str) -> impl Fn() -> Message + use<> {
        let (messages, item) = (self.messages, self.item);
        move || {
            msg!(
                "value",
                name = name_in(messages, name),
                item = item.unwrap_or(0)
            )
        }
    }
}

/// What the problem's `messages` or the kit's call a value, or else its bare name.
pub(crate) fn name_in(messages: &'static Catalog, name: &'static str) -> Argument {
    match [messages, &MESSAGES].into_iter().find(|it| it.has(name)) {
        Some(catalog) => Message::new(catalog, name, Vec::new()).into(),
        None => name.into(),
    }
}

impl Field {
    fn named<'f>(fields: &'f mut Vec<Self>, name: &'static str) -> &'f mut Self {
        let index = fields.iter().position(|it| it.name == name);
        let index = index.unwrap_or_else(|| {
            fields.push(Self {
                name,
                at_limits: [false; 2],
                is_number: false,
                is_listed: false,
                is_side: false,
                lowest: i32::MAX,
                highest: i32::MIN,
                style: None,
            });
            fields.len() - 1
        });
        &mut fields[index]
    }
}
