//! Shrink steps. Dropping one throw changes the side of every later one, and dropping one cell can
//! leave others floating, so each step puts that right.

use std::ops::Range;

use super::cave::{Cave, WaysDown, fill, lowered, minerals, only, remove_floating};
use super::guarantees::{Hooks, each_throw, preview, supported};
use super::input::Input;
use super::rules::{Game, Side};
use crate::toolkit::{Cell, Edits, Grid, Heading, spans};

/// The most stretches of mineral that are tried in one order.
const MOST_SPANS: usize = 600;
/// The largest cave in which steps are also tried in pairs.
const SMALL_AREA: usize = 64;

pub fn weight(input: &Input) -> Vec<usize> {
    let (rows, columns) = input.sides();
    let cells = minerals(&input.cave);
    let corner = Cell::at(rows - 1, 0);
    vec![
        rows * columns,
        input.heights.len(),
        cells.len(),
        rows,
        input.heights.iter().sum(),
        cells.iter().map(|cell| cell.distance(corner)).sum(),
    ]
}

pub fn shrink(input: &Input, edits: &mut Edits<Input>) {
    let (rows, columns) = input.sides();
    let throws = input.heights.len();
    let mut falls = Vec::new();
    each_throw(input, |_, outcome| falls.push(outcome.rows as usize));

    let longest = falls.iter().copied().max().unwrap_or(0);
    edits.for_each(
        (1..=longest).filter(|&rows| rows <= 4 || rows == longest),
        bare_fall,
    );
    // The falls first: one of them is usually all that it takes.
    let mut alone: Vec<usize> = (0..throws).collect();
    alone.sort_by_key(|&throw| falls[throw] == 0);
    edits.for_each(alone, |input, throw| {
        input.heights.truncate(throw + 1);
        play_first(input, throw);
    });
    edits.for_each(spans(throws), drop_throws);
    edits.add(keep_what_matters);
    edits.for_each(spans(rows), drop_rows);
    edits.for_each(spans(columns), drop_columns);
    edits.for_each(1..throws, |input, throw| {
        drop_throws(input, throw - 1..throw + 1)
    });
    edits.for_each((1..throws).rev(), play_first);
    edits.for_each(1..rows, merge_row);
    edits.for_each(1..columns, merge_column);
    clear_mineral(input, edits);
    if rows * columns <= SMALL_AREA {
        rearrange(input, edits);
    }
}

/// The simplest cave in which one cell falls this far.
fn bare_fall(input: &mut Input, rows: usize) {
    input.cave = Grid::from_fn(rows + 1, 2, |cell| cell.row == 0 || cell.column == 0);
    input.heights = vec![rows + 1];
}

/// Starts from the cave that the first throws leave, mirrored if the next comes from the right.
fn play_first(input: &mut Input, throws: usize) {
    let mut game = Game::new(input.cave.clone());
    for height in input.heights.drain(..throws) {
        if let Ok(outcome) = preview(&game, height, Hooks::Allowed) {
            outcome.happen(&mut game);
        }
    }
    input.cave = match game.side {
        Side::Left => game.cave,
        Side::Right => game.cave.mirrored(),
    };
}

fn drop_throws(input: &mut Input, throws: Range<usize>) {
    if throws.start == 0 && throws.len() % 2 == 1 {
        input.cave = input.cave.mirrored();
    }
    input.heights.drain(throws);
}

/// Keeps what is hit, what falls and what it lands on, each with a shortest way to the floor.
fn keep_what_matters(input: &mut Input) {
    let mut needed = Vec::new();
    each_throw(input, |game, outcome| {
        let mut rest = game.cave.clone();
        fill(&mut rest, &outcome.cluster, false);
        let resting = supported(&rest, &lowered(&outcome.cluster, outcome.rows));
        needed.extend(lowered(&resting, 1).first());
        needed.extend(outcome.hit.into_iter().chain(outcome.cluster));
    });
    let ways = WaysDown::through(&input.cave);
    let mut kept = only(&input.cave, &[]);
    for cell in needed {
        if kept.get(cell) == Some(false) {
            fill(&mut kept, &ways.from(cell), true);
        }
    }
    input.cave = kept;
}

/// A throw at a dropped row moves to the row above it, or to the top.
fn drop_rows(input: &mut Input, rows: Range<usize>) {
    let heights = input.cave.rows() + 1 - rows.end..input.cave.rows() + 1 - rows.start;
    input.cave = input.cave.without_rows(rows);
    for height in &mut input.heights {
        *height -= heights.clone().filter(|dropped| dropped < height).count();
        *height = input.cave.rows().min(*height);
    }
    settle(&mut input.cave);
}

fn drop_columns(input: &mut Input, columns: Range<usize>) {
    input.cave = input.cave.without_columns(columns);
    settle(&mut input.cave);
}

/// Drops a row and gives its mineral to the one above, which keeps clusters connected.
fn merge_row(input: &mut Input, row: usize) {
    for column in 0..input.cave.columns() {
        input.cave[Cell::at(row - 1, column)] |= input.cave[Cell::at(row, column)];
    }
    drop_rows(input, row..row + 1);
}

fn merge_column(input: &mut Input, column: usize) {
    for row in 0..input.cave.rows() {
        input.cave[Cell::at(row, column - 1)] |= input.cave[Cell::at(row, column)];
    }
    drop_columns(input, column..column + 1);
}

/// Removes what floats, unless no rows are left to have a floor.
fn settle(cave: &mut Cave) {
    if cave.rows() > 0 {
        remove_floating(cave);
    }
}

/// Clears stretches of the mineral, taken row by row and then column by column.
fn clear_mineral(input: &Input, edits: &mut Edits<Input>) {
    let count = minerals(&input.cave).len();
    let stretches = spans(count).take(MOST_SPANS);
    let stretches = stretches.flat_map(|span| [(span.clone(), false), (span, true)]);
    edits.for_each(stretches, |input, (span, by_column)| {
        let mut cells = minerals(&input.cave);
        if by_column {
            cells.sort_by_key(|cell| cell.column);
        }
        fill(&mut input.cave, &cells[span], false);
        settle(&mut input.cave);
    });
}

/// Steps that only pay in pairs, and moves of one cell or throw.
fn rearrange(input: &Input, edits: &mut Edits<Input>) {
    let rows = input.cave.rows();
    edits.for_each(input.cave.cells(), |input, cell| {
        let (row, column) = (cell.row as usize, cell.column as usize);
        drop_rows(input, row..row + 1);
        drop_columns(input, column..column + 1);
    });
    edits.for_each(1..=rows, |input, height| input.heights = vec![height]);
    edits.for_each(0..input.heights.len(), |input, throw| {
        input.heights[throw] -= 1
    });
    edits.add(|input| input.cave = input.cave.mirrored());
    for cell in minerals(&input.cave) {
        let moves = Heading::ALL.map(|heading| cell.step(heading));
        let corners = [-1, 1].map(|columns| cell.shifted(1, columns));
        let free = moves
            .into_iter()
            .chain(corners)
            .filter(|&to| input.cave.get(to) == Some(false));
        edits.for_each(free, move |input, to| {
            (input.cave[cell], input.cave[to]) = (false, true);
            settle(&mut input.cave);
        });
    }
}
