//! One picture of a replay, which says nothing of terminals or pages.

use std::fmt::Display;

use gridfuzz_messages::Message;
use ustr::Ustr;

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
    /// Interned: a long game copies and compares a hundred million tiles.
    label: Option<Ustr>,
    /// What kind of thing it is.
    pub role: Role,
    /// What it has to do with this step.
    pub mark: Mark,
}

impl Tile {
    /// A tile with no mark. Its label is a few ASCII characters or arrows, which tell tiles apart
    /// without colour. [`Tile::default`] is an empty cell.
    pub fn new(role: Role, label: impl Display) -> Self {
        Self {
            label: Some(Ustr::from(&label.to_string())),
            role,
            mark: Mark::None,
        }
    }

    /// Puts a further thing on the cell. Its colour shows, and its label if it is one of the first two.
    pub fn add(&mut self, role: Role, label: impl Display) {
        *self = match self.label {
            Some(crowd) if crowd.ends_with("...") => Self::new(role, crowd),
            Some(two) if two.contains('+') => Self::new(role, format_args!("{two}...")),
            Some(first) => Self::new(role, format_args!("{first}+{label}")),
            None => Self::new(role, label),
        };
    }

    /// What is written on the tile.
    pub fn label(&self) -> &'static str {
        self.label.map_or("", |it| it.as_str())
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
