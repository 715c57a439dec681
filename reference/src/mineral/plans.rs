//! Falls worth building: the piece, the distance, and the very cells that stop it.

use super::cave::{Cave, floor_row, minerals, underside};
use super::shapes;
use crate::Choices;
use crate::toolkit::{Cell, Grid};

/// A fall to build.
pub struct Plan {
    /// The piece, alone in the cave.
    pub piece: Cave,
    pub rows: i32,
    /// The cells of the piece that land on mineral. With none, it needs the floor. A free
    /// cell under the piece stands for a ledge that is just missed.
    pub caught: Vec<Cell>,
}

/// Draws a fall for a cave of so many rows and columns. It may fail, and is then asked again.
pub type Planner = fn((usize, usize), &mut Choices) -> Option<Plan>;

/// The falls that keep Mineral's guarantees.
pub const PLANNERS: [Planner; 9] = [
    to_floor,
    onto_ledge,
    onto_ledge,
    by_upper_cell,
    by_upper_cell,
    along_wall,
    hollow,
    round_ledge,
    heavy,
];

fn to_floor(sides: (usize, usize), choices: &mut Choices) -> Option<Plan> {
    Some(Plan::to_floor(any_piece(sides, choices)?))
}

fn onto_ledge(sides: (usize, usize), choices: &mut Choices) -> Option<Plan> {
    let piece = any_piece(sides, choices)?;
    let lowest = underside(&piece, &minerals(&piece));
    Plan::caught_among(piece, &lowest, choices)
}

/// The piece slides down the far wall, and only its cell at the wall is stopped.
fn along_wall(sides: (usize, usize), choices: &mut Choices) -> Option<Plan> {
    let piece = any_piece(sides, choices)?;
    let last = *underside(&piece, &minerals(&piece)).last()?;
    let to_wall = sides.1 as i32 - 1 - last.column;
    let piece = placed(&piece, sides, 0, to_wall);
    Plan::caught_among(piece, &[last.shifted(0, to_wall)], choices)
}

/// A ledge stops the piece while its lowest row is still free.
fn by_upper_cell((rows, columns): (usize, usize), choices: &mut Choices) -> Option<Plan> {
    let (height, width) = (
        between(2, rows - 1, choices)?,
        between(2, columns, choices)?,
    );
    let figure = match choices.index(3) {
        0 => shapes::piece(height, width, choices),
        _ => shapes::icicles(height, width, choices),
    };
    let piece = hang(&figure, (rows, columns), 1, choices);
    let mut lowest = underside(&piece, &minerals(&piece));
    let bottom = lowest.iter().max()?.row;
    lowest.retain(|cell| cell.row < bottom);
    Plan::caught_among(piece, &lowest, choices)
}

/// The piece has gaps in its columns, and may fall further than they are high.
fn hollow((rows, columns): (usize, usize), choices: &mut Choices) -> Option<Plan> {
    let height = between(3, (rows * 2).div_ceil(3).min(rows - 1), choices)?;
    let figure = shapes::bracket(height, between(2, columns - 1, choices)?, choices);
    let piece = hang(
        &figure,
        (rows, columns),
        (rows - height).div_ceil(2),
        choices,
    );
    let lowest = underside(&piece, &minerals(&piece));
    Plan::caught_among(piece, &lowest, choices)
}

/// A ledge reaches into a gap of the piece, one row too low to hook it.
fn round_ledge((rows, columns): (usize, usize), choices: &mut Choices) -> Option<Plan> {
    let height = between(6, rows - 1, choices)?;
    let figure = shapes::bracket(
        height,
        between(3, columns.saturating_sub(2), choices)?,
        choices,
    );
    let piece = hang(&figure, (rows, columns), 1, choices);
    let mut arms = minerals(&piece);
    let lowest = underside(&piece, &arms);
    arms.retain(|&cell| gap_below(&piece, cell) > 3);
    let arm = arms[between(1, arms.len(), choices)? - 1];
    let foot = lowest.into_iter().find(|it| it.column == arm.column)?;
    let most = (gap_below(&piece, arm) - 3).min(room_below(&piece));
    Some(Plan {
        rows: choices.edgy(1..=most) as i32,
        caught: vec![arm.shifted(1, 0), foot],
        piece,
    })
}

/// Half the cave falls through the other half.
fn heavy((rows, columns): (usize, usize), choices: &mut Choices) -> Option<Plan> {
    let (height, width) = (rows / 2, columns - 1);
    let figure = (height * width > 0).then(|| shapes::piece(height, width, choices))?;
    Some(Plan::to_floor(hang(
        &figure,
        (rows, columns),
        rows - height,
        choices,
    )))
}

fn any_piece((rows, columns): (usize, usize), choices: &mut Choices) -> Option<Cave> {
    let (tallest, widest) = choices.pick(&[(rows, columns), (rows, columns), (4, 4), (1, columns)]);
    let height = between(1, tallest.min(rows - 1), choices)?;
    let figure = shapes::piece(height, between(1, widest.min(columns), choices)?, choices);
    Some(hang(&figure, (rows, columns), 1, choices))
}

/// A number from `least` to `most`, if there is one.
pub fn between(least: usize, most: usize, choices: &mut Choices) -> Option<usize> {
    (least <= most).then(|| choices.edgy(least..=most))
}

/// A cave of these sides that holds only `figure`, with at least `room` rows below it.
pub fn hang(figure: &Cave, sides: (usize, usize), room: usize, choices: &mut Choices) -> Cave {
    let lowest_top = choices.edgy(0..=sides.0 - room - figure.rows());
    let top = choices.edgy(0..=lowest_top) as i32;
    let left = choices.edgy(0..=sides.1 - figure.columns()) as i32;
    placed(figure, sides, top, left)
}

fn placed(figure: &Cave, sides: (usize, usize), top: i32, left: i32) -> Cave {
    Grid::from_fn(sides.0, sides.1, |cell| {
        figure.get(cell.shifted(-top, -left)) == Some(true)
    })
}

/// How far the piece is from the floor.
pub fn room_below(piece: &Cave) -> usize {
    let bottom = piece.cells().rfind(|&cell| piece[cell]);
    bottom.map_or(0, |cell| (floor_row(piece) - cell.row) as usize)
}

/// How many free cells lie between `cell` and more of the piece, or 0 if no more is below.
pub fn gap_below(piece: &Cave, cell: Cell) -> usize {
    let mut below = (1..).map_while(|rows| piece.get(cell.shifted(rows, 0)));
    below.position(|is_piece| is_piece).unwrap_or(0)
}

impl Plan {
    fn to_floor(piece: Cave) -> Self {
        let (rows, caught) = (room_below(&piece) as i32, Vec::new());
        Self {
            piece,
            rows,
            caught,
        }
    }

    /// One of `cells` stops the piece, or two at once. Now and then the floor ties with them.
    fn caught_among(piece: Cave, cells: &[Cell], choices: &mut Choices) -> Option<Self> {
        let mut caught = vec![cells[between(1, cells.len(), choices)? - 1]];
        if choices.percent(15) {
            caught.push(choices.pick(cells));
        }
        let most = room_below(&piece) - usize::from(choices.percent(90));
        let rows = between(1, most, choices)? as i32;
        Some(Self {
            piece,
            rows,
            caught,
        })
    }
}
