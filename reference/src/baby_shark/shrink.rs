//! Shrink steps. Growth takes a set number of meals, so besides cutting and clearing, the steps
//! repack fish onto a smaller board and start the game at a later meal.

use std::ops::Range;
use std::sync::Arc;

use super::generate::swap;
use super::input::{EMPTY, Input, LARGEST_FISH, SHARK, is_fish};
use super::rules::{FIRST_SIZE, Statement, Step};
use super::{Definition, terrain};
use crate::Problem;
use crate::toolkit::{Cell, Edits, Flood, Grid, Heading, spans};

/// With at most this side and so many fish, it is cheap to try every piece on every cell.
const TINY_SIDE: usize = 5;
const FEW_FISH: usize = 6;

pub fn weight(input: &Input) -> Vec<usize> {
    let values = input.board.values();
    let fish = || values.iter().filter(|&&value| is_fish(value));
    let places = (0..values.len()).filter(|&place| values[place] != EMPTY);
    vec![
        input.board.rows(),
        fish().count(),
        fish().map(|&size| usize::from(size)).sum(),
        places.sum(),
    ]
}

pub fn shrink(input: &Input, edits: &mut Edits<Input>) {
    let fish: Arc<[Cell]> = input.fish().into();
    let meals: Arc<[Cell]> = meals_of(input).into();
    crop(input.board.rows(), edits);
    redraw(input.board.rows(), edits);
    skip_meals(&meals, edits);
    edits.for_each(1..=LARGEST_FISH, |input, size| replace(input, size, EMPTY));
    for cells in [meals, fish.clone()] {
        edits.for_each(spans(cells.len()), move |input, span| {
            cells[span]
                .iter()
                .for_each(|&cell| input.board[cell] = EMPTY);
        });
    }
    cut_lines(input.board.rows(), edits);
    lower(input, &fish, edits);
    rearrange(input, &fish, edits);
    if input.board.rows() <= TINY_SIDE && fish.len() <= FEW_FISH {
        trade(input, &fish, edits);
    }
}

/// The cells on which the shark eats, in order.
fn meals_of(input: &Input) -> Vec<Cell> {
    let mut meals = Vec::new();
    Definition::watch(input, &Statement, |step| {
        if let Step::Ate(game) = step {
            meals.push(game.shark);
        }
    });
    meals
}

fn replace(input: &mut Input, old: u8, new: u8) {
    input.board = input
        .board
        .map(|value| if value == old { new } else { value });
}

/// Keeps only a square round the shark, with the shark in its middle or at an edge.
fn crop(side: usize, edits: &mut Edits<Input>) {
    let sides = (2..side).filter(|&kept| kept <= 8 || kept % 3 == 0);
    let windows = sides.flat_map(|kept| (0..9).map(move |place| (kept, place / 3, place % 3)));
    edits.for_each(windows, move |input, (kept, halves_above, halves_left)| {
        let shark = input.shark();
        let first = |line: i32, halves: usize| {
            (line - ((kept - 1) * halves / 2) as i32).clamp(0, (side - kept) as i32)
        };
        let (top, left) = (
            first(shark.row, halves_above),
            first(shark.column, halves_left),
        );
        input.board = Grid::from_fn(kept, kept, |cell| input.board[cell.shifted(top, left)]);
    });
}

/// Swaps the board for the plainest one with many meals, a wide tie or a long swim. No small edit
/// keeps these while the board shrinks.
fn redraw(side: usize, edits: &mut Edits<Input>) {
    let plain = (2..=side).flat_map(|side| [full, ring, corridor].map(|draw| (side, draw)));
    edits.for_each(plain, |input, (side, draw)| input.board = draw(side));
}

fn full(side: usize) -> Grid<u8> {
    Grid::from_fn(
        side,
        side,
        |cell| if cell == Cell::default() { SHARK } else { 1 },
    )
}

fn ring(side: usize) -> Grid<u8> {
    let middle = Cell::at(side / 2, side / 2);
    Grid::from_fn(side, side, |cell| match cell.distance(middle) {
        0 => SHARK,
        distance => u8::from(distance == side / 2),
    })
}

fn corridor(side: usize) -> Grid<u8> {
    let (open, start) = (terrain::staircases(side, 1), Cell::default());
    let mut board = open.map(|is_open| if is_open { EMPTY } else { FIRST_SIZE + 1 });
    board[Flood::new(&open, start, |cell| open[cell]).farthest().0] = 1;
    board[start] = SHARK;
    board
}

/// Starts the shark where it has eaten some of its meals.
fn skip_meals(meals: &Arc<[Cell]>, edits: &mut Edits<Input>) {
    let meals = meals.clone();
    edits.for_each((0..meals.len()).rev(), move |input, last| {
        replace(input, SHARK, EMPTY);
        meals[..last]
            .iter()
            .for_each(|&cell| input.board[cell] = EMPTY);
        input.board[meals[last]] = SHARK;
    });
}

/// Cuts out a row and a column, and drops what stood there or moves it to the free cells.
fn cut_lines(side: usize, edits: &mut Edits<Input>) {
    let pairs = move || {
        (0..side * side)
            .rev()
            .map(move |pair| (pair / side, pair % side))
    };
    edits.for_each(pairs(), |input, (row, column)| {
        input.board = without(&input.board, row..row + 1, column..column + 1);
    });
    edits.for_each(pairs(), |input, (row, column)| {
        let is_cut = |cell: &Cell| cell.row == row as i32 || cell.column == column as i32;
        let lost = input
            .board
            .cells()
            .filter(is_cut)
            .map(|cell| input.board[cell]);
        let mut lost: Vec<u8> = lost.filter(|&value| value != EMPTY).collect();
        // The shark finds a place first, and then the fish that it needs first.
        lost.sort_unstable_by_key(|&value| (value == SHARK, LARGEST_FISH.saturating_sub(value)));
        let rest = without(&input.board, row..row + 1, column..column + 1);
        input.board = rest.map(|value| match value {
            EMPTY => lost.pop().unwrap_or(EMPTY),
            _ => value,
        });
    });
}

fn without(board: &Grid<u8>, rows: Range<usize>, columns: Range<usize>) -> Grid<u8> {
    board.without_rows(rows).without_columns(columns)
}

/// Makes fish smaller: all of them, all of one size, or one.
fn lower(input: &Input, fish: &[Cell], edits: &mut Edits<Input>) {
    let smaller = |size: u8| (1..size).map(move |to| (size, to));
    edits.for_each((2..=LARGEST_FISH).flat_map(smaller), |input, (size, to)| {
        replace(input, size, to);
    });
    edits.for_each([1, 2], |input, least| {
        let shrunk = |value| value - u8::from(is_fish(value) && value > least);
        input.board = input.board.map(shrunk);
    });
    for &cell in fish {
        edits.for_each(1..input.board[cell].min(4), move |input, to| {
            input.board[cell] = to
        });
        if input.board[cell] > 4 {
            edits.add(move |input| input.board[cell] -= 1);
        }
    }
}

/// Moves pieces towards the top left, which frees the last row and column.
fn rearrange(input: &Input, fish: &[Cell], edits: &mut Edits<Input>) {
    edits.add(|input| input.board = input.board.transposed());
    edits.add(|input| input.board = input.board.mirrored());
    edits.add(|input| input.board = input.board.transposed().mirrored().transposed());
    let side = input.board.rows();
    edits.for_each([(1, 0), (0, 1)], move |input, (rows, columns)| {
        let moved = |cell: Cell| input.board.get(cell.shifted(rows, columns));
        input.board = Grid::from_fn(side, side, |cell| moved(cell).unwrap_or(EMPTY));
    });
    for piece in fish.iter().copied().chain([input.shark()]) {
        edits.for_each([Heading::Up, Heading::Left], move |input, heading| {
            swap(&mut input.board, piece, piece.step(heading));
        });
    }
}

/// Moves one piece anywhere, alone or to make up for a lost fish or a lost edge.
fn trade(input: &Input, fish: &[Cell], edits: &mut Edits<Input>) {
    let (board, last) = (&input.board, input.board.rows() - 1);
    let pieces = || fish.iter().copied().chain([input.shark()]);
    let moves: Vec<_> = pieces()
        .flat_map(|piece| board.cells().map(move |to| (piece, to)))
        .collect();
    for (row, column) in [(last, last), (last, 0), (0, last), (0, 0)] {
        edits.for_each(moves.iter().copied(), move |input, (piece, to)| {
            swap(&mut input.board, piece, to);
            input.board = without(&input.board, row..row + 1, column..column + 1);
        });
    }
    for lost in fish.iter().copied().map(Some).chain([None]) {
        edits.for_each(moves.iter().copied(), move |input, (piece, to)| {
            lost.into_iter().for_each(|cell| input.board[cell] = EMPTY);
            swap(&mut input.board, piece, to);
        });
    }
}
