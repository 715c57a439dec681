//! One picture of a replay, which says nothing of terminals or pages.

use std::fmt::Display;

use gridfuzz_messages::Message;

use crate::toolkit::Grid;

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
    /// UTF-16, padded with zeros: a long game copies and compares a hundred million tiles.
    label: [u16; 3],
    /// What kind of thing it is.
    pub role: Role,
    /// What it has to do with this step.
    pub mark: Mark,
}

impl Tile {
    /// A tile with no mark. Its label is up to three ASCII characters or arrows, which tell tiles
    /// apart without colour. [`Tile::default`] is an empty cell.
    pub fn new(role: Role, label: impl Display) -> Self {
        let mut tile = Self {
            role,
            ..Self::default()
        };
        for (index, unit) in label.to_string().encode_utf16().enumerate() {
            tile.label[index] = unit;
        }
        tile
    }

    /// What is written on the tile.
    pub fn label(&self) -> String {
        String::from_utf16_lossy(&self.label).replace('\0', "")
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
