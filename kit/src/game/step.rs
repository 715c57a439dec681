//! One step of a game: at once a caption, marks on the board and features for the search.

use gridfuzz_messages::{Argument, Catalog, Message};

use super::frame::{Draw, Mark};
use crate::MESSAGES;
use crate::board::{Cell, Heading};

/// What [`step!`](crate::step) reports. Its facts and marks are worked out only if asked for.
pub struct Step<'a> {
    /// The branch of the rules that was taken, and the id of its caption.
    pub id: &'static str,
    /// The game after the step.
    pub game: &'a dyn Draw,
    /// Gives each fact by name. They are the caption's variables.
    pub facts: &'a Source<'a, &'static str, Fact>,
    /// Gives each marked cell.
    pub marks: &'a Source<'a, Mark, Cell>,
}

type Source<'a, Key, Value> = dyn Fn(&mut dyn FnMut(Key, Value)) + 'a;

/// Something about a step that a caption may say and a wrong program may depend on.
#[derive(Clone, Copy, Debug)]
pub enum Fact {
    /// A count or a measure. False is 0 and true is 1.
    Number(i64),
    /// Said as "(row, column)", counted from 1.
    Cell(Cell),
    /// Said as a word.
    Heading(Heading),
    /// Said as it is.
    Symbol(char),
}

macro_rules! facts {
    ($($variant:ident($($kind:ty),*) as $stored:ty;)*) => {$($(
        impl From<$kind> for Fact {
            fn from(value: $kind) -> Self {
                Self::$variant(value as $stored)
            }
        }
    )*)*};
}
facts! {
    Number(bool, u8, u32, u64, usize, i32, i64) as i64;
    Cell(Cell) as Cell;
    Heading(Heading) as Heading;
    Symbol(char) as char;
}

impl Step<'_> {
    pub(crate) fn caption(&self, messages: &'static Catalog) -> Message {
        let mut facts = Vec::new();
        (self.facts)(&mut |name, fact| facts.push((name, fact)));
        sentence(messages, self.id, &facts)
    }
}

impl Fact {
    /// As a message says it.
    pub fn argument(self) -> Argument {
        match self {
            Self::Number(number) => number.into(),
            Self::Cell(cell) => cell.to_string().into(),
            Self::Heading(heading) => {
                Message::new(&MESSAGES, format!("{heading:?}"), vec![]).into()
            }
            Self::Symbol(symbol) => symbol.to_string().into(),
        }
    }
}

/// The message `id`, with `facts` for its variables.
pub fn sentence(
    messages: &'static Catalog,
    id: &'static str,
    facts: &[(&'static str, Fact)],
) -> Message {
    Message::new(
        messages,
        id,
        facts
            .iter()
            .map(|&(name, fact)| (name, fact.argument()))
            .collect(),
    )
}

/// Reports a step of `game` to `log`, and leaves the function if the game has gone on too long.
///
/// ```text
/// step!(log, game, "started");
/// step!(log, game, "ate" at head, length = game.body.len());
/// step!(log, game, "chose" at prey, distance = far; Option &rivals, Trail path());
/// ```
///
/// `at` puts the focus on a cell and makes it the fact `cell`. After the semicolon come further
/// [`Mark`]s, each with its cells; the more important one shows.
#[macro_export]
macro_rules! step {
    (
        $log:ident, $game:expr, $id:tt $(at $cell:expr)?
        $(, $name:ident = $fact:expr)* $(; $($mark:ident $cells:expr),+)?
    ) => {
        $log.step(&$crate::Step {
            id: $id,
            game: &$game,
            facts: &|_note| {
                $(_note("cell", $cell.into());)?
                $(_note(stringify!($name), $fact.into());)*
            },
            marks: &|_mark| {
                $($(for cell in $cells {
                    _mark($crate::Mark::$mark, *::std::borrow::Borrow::borrow(&cell));
                })+)?
                $(_mark($crate::Mark::Focus, $cell);)?
            },
        })?
    };
}

/// Counts work that any plain program does here, the reference too. With the steps, it tells what
/// an input costs. The inputs with the highest total of each name are stored as the slowest.
#[macro_export]
macro_rules! work {
    ($log:ident, $name:literal, $amount:expr) => {
        $log.work($name, $amount)?
    };
}

/// The same for work that only a careless program does, which adds nothing to the cost.
#[macro_export]
macro_rules! waste {
    ($log:ident, $name:literal, $amount:expr) => {
        $log.waste($name, || $amount)
    };
}

/// A guarantee that only play can check. If it does not hold the input is illegal, for the reason
/// that the message `id` gives with these facts. `for` blames a record of the input's last list, by
/// its index. Mistaken rules are never held to it.
///
/// ```text
/// promise!(log, loose.len() <= 1, "clusters-fall" for throw, count = loose.len());
/// ```
#[macro_export]
macro_rules! promise {
    ($log:ident, $holds:expr, $id:literal $(for $record:expr)? $(, $name:ident = $fact:expr)*) => {
        if $log.is_checking() && !$holds {
            return Err($crate::Stop::Refused {
                id: $id,
                record: None$(.or(Some($record)))?,
                facts: vec![$((stringify!($name), $fact.into())),*],
            });
        }
    };
}
