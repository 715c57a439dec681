//! What differs on the step where two games part, in words that need no rule of any game.

use gridfuzz_kit::{Cell, Tile};
use gridfuzz_messages::{Message, msg};

use super::MESSAGES;
use super::recording::Player;
use crate::terminal::say;

/// How many cells are spelled out.
const NAMED_CELLS: usize = 2;

#[derive(Default)]
pub struct Differences {
    /// The cells whose labels differ.
    pub cells: Vec<Cell>,
    /// Each says what the mistaken game has in place of the right one's.
    pub sentences: Vec<Message>,
}

impl Differences {
    pub fn between(right: &Player, mistaken: &Player) -> Self {
        let statuses = [right, mistaken].map(|it| say(&it.step().status));
        let totals = statuses[0].split(", ").zip(statuses[1].split(", "));
        let mut sentences: Vec<_> = totals
            .filter(|(right, mistaken)| right != mistaken)
            .map(|(right, mistaken)| msg!("total-differs", right = right, mistaken = mistaken))
            .collect();

        let (right, mistaken) = (&right.board, &mistaken.board);
        let mut cells = Vec::new();
        if right.sides() == mistaken.sides() {
            cells.extend(
                right
                    .cells()
                    .filter(|&it| right[it].label() != mistaken[it].label()),
            );
        } else {
            let [right, mistaken] =
                [right, mistaken].map(|it| format!("{}x{}", it.rows(), it.columns()));
            sentences.push(msg!("size-differs", right = right, mistaken = mistaken));
        }
        sentences.extend(cells.iter().take(NAMED_CELLS).map(|&cell| {
            msg!(
                "cell-differs",
                cell = cell.to_string(),
                right = content(right[cell]),
                mistaken = content(mistaken[cell])
            )
        }));
        if cells.len() > NAMED_CELLS {
            sentences.push(msg!("more-cells-differ", count = cells.len() - NAMED_CELLS));
        }
        Self { cells, sentences }
    }

    pub fn text(&self) -> String {
        Vec::from_iter(self.sentences.iter().map(say)).join(" ")
    }
}

fn content(tile: Tile) -> Message {
    match tile.label() {
        "" => msg!("no-label"),
        label => msg!("label", label = label),
    }
}
