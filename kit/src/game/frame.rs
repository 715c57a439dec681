//! One picture of a replay, which says nothing of terminals or pages.

use std::fmt::Display;
use std::sync::{LazyLock, Mutex, MutexGuard};

use gridfuzz_messages::Message;
use indexmap::IndexSet;

use crate::board::Grid;

/// A game that a replay can show.
pub trait Draw {
    /// The game as it stands. The step adds its own marks.
    fn draw(&self) -> Scene;
}

impl<Game: Draw> Draw for &Game {
    fn draw(&self) -> Scene {
        Game::draw(self)
    }
}

impl<Game: Draw> Draw for &mut Game {
    fn draw(&self) -> Scene {
        Game::draw(self)
    }
}

/// What stands where, and a line of running totals such as the time and the score.
pub type Scene = (Grid<Tile>, Message);

/// The board after one step of the rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// What stands where.
    pub board: Grid<Tile>,
    /// What happened, and which rule decided it.
    pub caption: Message,
    /// The running totals, such as the time and the score.
    pub status: Message,
    /// False for a step that a long replay may fold away.
    pub eventful: bool,
}

/// One cell of a frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tile {
    /// Its place among the [`labels`]: a long game copies and compares a hundred million tiles.
    label: u32,
    /// What kind of thing it is.
    pub role: Role,
    /// What it has to do with this step.
    pub mark: Mark,
}

/// Every label so far, the empty one first.
fn labels() -> MutexGuard<'static, IndexSet<&'static str>> {
    static LABELS: LazyLock<Mutex<IndexSet<&str>>> = LazyLock::new(|| Mutex::new([""].into()));
    LABELS.lock().expect("nothing panics with the lock")
}

impl Tile {
    /// A tile with no mark. Its label is a few ASCII characters or arrows, which tell tiles apart
    /// without colour. [`Tile::default`] is an empty cell.
    pub fn new(role: Role, label: impl Display) -> Self {
        let (label, mut labels) = (label.to_string(), labels());
        let known = labels.get_index_of(label.as_str());
        Self {
            label: known.unwrap_or_else(|| labels.insert_full(label.leak()).0) as u32,
            role,
            mark: Mark::None,
        }
    }

    /// How much of something lies on the cell, which is empty if that is 0.
    pub fn amount<T: Display + Default + PartialEq>(role: Role, amount: T) -> Self {
        if amount == T::default() {
            Self::default()
        } else {
            Self::new(role, amount)
        }
    }

    /// Puts a further thing on the cell. Its colour shows, and its label if it is one of the first two.
    pub fn add(&mut self, role: Role, label: impl Display) {
        *self = match self.label() {
            "" => Self::new(role, label),
            crowd if crowd.ends_with("...") => Self::new(role, crowd),
            two if two.contains('+') => Self::new(role, format_args!("{two}...")),
            first => Self::new(role, format_args!("{first}+{label}")),
        };
    }

    /// What is written on the tile.
    pub fn label(&self) -> &'static str {
        labels()[self.label as usize]
    }
}

/// What kind of thing a tile shows. Each has a colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Role {
    /// Nothing.
    #[default]
    Empty,
    /// Who acts: a shark, an archer, a snake's head.
    Actor,
    /// What moves as one piece: a snake's body, a loose cluster.
    Piece,
    /// What is eaten or shot.
    Prey,
    /// What is merely there.
    Neutral,
    /// What stands in the way.
    Solid,
}

/// What a tile has to do with the step, the least important first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// Nothing.
    #[default]
    None,
    /// It was passed over or left.
    Trail,
    /// It could have been chosen.
    Option,
    /// It was chosen, or it changed.
    Focus,
    /// Something was destroyed there.
    Hit,
}
