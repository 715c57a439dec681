//! Mineral's inputs, and hooks: a ledge reaches into a gap of the piece and catches the cell above.

use crate::mineral::cave::minerals;
pub use crate::mineral::generate::tweak;
use crate::mineral::generate::{generate_with, planner, sides};
use crate::mineral::guarantees::Hooks;
use crate::mineral::input::Input;
use crate::mineral::plans::{Plan, Planner, between, gap_below, hang, room_below};
use crate::mineral::shapes;
use crate::{Choices, Size};

/// A ledge needs a free cell above and below it, so the gap takes three rows and the piece five.
const LEAST_GAP: usize = 3;
/// The piece falls one row, and must still be clear of the floor.
const LEAST_ROOM: usize = 2;
const LEAST_ROWS: usize = LEAST_GAP + 2 + LEAST_ROOM;
/// The piece's upright, a free column and the ledge's tip.
const LEAST_WIDTH: usize = 3;
/// Beside the piece come a free column and the ledge's pillar.
const LEAST_COLUMNS: usize = LEAST_WIDTH + 2;

pub fn generate(choices: &mut Choices, size: Size) -> Input {
    let (mut rows, mut columns) = sides(choices, size);
    let planner = if choices.percent(30) {
        rows = rows.max(LEAST_ROWS + choices.index(2));
        columns = columns.max(LEAST_COLUMNS + choices.index(4));
        Some(hook as Planner)
    } else {
        planner(choices)
    };
    generate_with(choices, (rows, columns), planner, Hooks::Allowed)
}

fn hook((rows, columns): (usize, usize), choices: &mut Choices) -> Option<Plan> {
    let height = choices.edgy(LEAST_GAP + 2..=rows - LEAST_ROOM);
    let width = choices.edgy(LEAST_WIDTH..=columns - 2);
    let figure = if choices.percent(75) {
        shapes::bracket(height, width, choices)
    } else {
        shapes::piece(height, width, choices)
    };
    let piece = hang(&figure, (rows, columns), LEAST_ROOM, choices);
    let mut cells = minerals(&piece);
    cells.retain(|&cell| gap_below(&piece, cell) >= LEAST_GAP);
    let cell = cells[between(1, cells.len(), choices)? - 1];
    // A fall of all the room is a tie between the hook and the floor.
    let most =
        (gap_below(&piece, cell) - 2).min(room_below(&piece) - usize::from(choices.percent(90)));
    // Now and then the column's lowest cell lands first, whatever reaches into the gap.
    let lowest = minerals(&piece)
        .into_iter()
        .rfind(|it| it.column == cell.column)?;
    Some(Plan {
        rows: choices.edgy(1..=most) as i32,
        caught: vec![choices.pick(&[cell, cell, lowest])],
        piece,
    })
}
