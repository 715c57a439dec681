//! Legal inputs. On uniform noise most sharks starve where they start, so these boards get a
//! terrain first, and then food that makes the shark grow, choose between equals or swim far.

use super::input::{EMPTY, Input, LARGEST_FISH, SHARK, SIDE, is_fish};
use super::rivals::{distant_tie, mirage, opposites, pincers, row_ends, school, ties};
use super::rules::FIRST_SIZE;
use super::terrain;
use crate::toolkit::{Cell, Flood, Grid, Heading};
use crate::{Choices, Size};

type Shape = fn(usize, &mut Choices) -> Grid<u8>;

pub fn generate(choices: &mut Choices, size: Size) -> Input {
    let side = size.side(choices, SIDE);
    // Long swims and wide ties are what large boards are for.
    #[rustfmt::skip]
    let shapes: &[Shape] = match size {
        Size::Small => &[
            diamond, shoal, shoal, shoal, feast, feast, ladder, ladder, ladder, ties, ties, ties,
            ties, shuttle, mirage, mirage, opposites, pincers, school, school,
        ],
        _ => &[
            shoal, shoal, feast, feast, ladder, ladder, ties, ties, ties, diamond, diamond, diamond,
            shuttle, shuttle, shuttle, mirage, mirage, opposites, opposites, pincers, pincers,
            row_ends, school, distant_tie, distant_tie, distant_tie, distant_tie,
        ],
    };
    let board = choices.pick(shapes)(side, choices);
    Input { board }
}

pub fn tweak(input: &mut Input, choices: &mut Choices) {
    let board = &mut input.board;
    let cell = board.any_cell(choices);
    match choices.index(6) {
        0 => swap(board, cell, cell.step(choices.pick(&Heading::ALL))),
        1 => swap(board, cell, board.any_cell(choices)),
        2 => {
            let shark = input.shark();
            let near = shark.step(choices.pick(&Heading::ALL));
            swap(&mut input.board, shark, choices.pick(&[near, cell]));
        }
        3 => board[cell] = choices.pick(&[EMPTY, 1, LARGEST_FISH]),
        _ => board[cell] = fish_up_to(LARGEST_FISH, choices),
    }
}

/// Exchanges two cells, unless the second is off the board.
pub fn swap(board: &mut Grid<u8>, one: Cell, other: Cell) {
    if board.contains(other) {
        (board[one], board[other]) = (board[other], board[one]);
    }
}

fn fish_up_to(largest: u8, choices: &mut Choices) -> u8 {
    choices.within(1..=largest.into()) as u8
}

/// A board with only walls. Small walls open as the shark grows.
fn walled(open: &Grid<bool>, choices: &mut Choices) -> Grid<u8> {
    let (least, most) = choices.pick(&[(6, 6), (6, 6), (3, 3), (4, 4), (5, 5), (3, 6), (2, 3)]);
    open.map(|is_open| match is_open {
        true => EMPTY,
        false if least == most => least as u8,
        false => choices.within(least..=most) as u8,
    })
}

/// Some terrain with the shark in it, and the shark's cell.
pub fn habitat(side: usize, choices: &mut Choices) -> (Grid<u8>, Cell) {
    let shark = Cell::edgy(side, side, choices);
    let mut board = walled(&terrain::any(side, choices), choices);
    board[shark] = SHARK;
    (board, shark)
}

/// Puts a fish on some empty cell, if a few tries find one.
pub fn release(board: &mut Grid<u8>, fish: u8, choices: &mut Choices) {
    for _ in 0..4 {
        let cell = board.any_cell(choices);
        if board[cell] == EMPTY {
            board[cell] = fish;
            return;
        }
    }
}

/// Fish at any density, the small ones more common.
fn shoal(side: usize, choices: &mut Choices) -> Grid<u8> {
    let largest = choices.pick(&[1, 2, 3, 4, 6, 6]);
    let density = choices.edgy(0..=3) + choices.pick(&[0, 0, 10, 20, 30, 45, 60, 80, 100]);
    let (board, _) = habitat(side, choices);
    board.map(|value| match value {
        EMPTY if choices.percent(density) => choices.low(1..=largest) as u8,
        _ => value,
    })
}

/// A board that is full or nearly, with enough small fish near the shark to get it all eaten.
fn feast(side: usize, choices: &mut Choices) -> Grid<u8> {
    let shark = Cell::edgy(side, side, choices);
    let largest = choices.pick(&[1, 2, 6, 6]);
    let (gaps, nursery) = (choices.pick(&[0, 0, 5, 25]), choices.within(0..=2));
    Grid::from_fn(side, side, |cell| match cell.distance(shark) {
        0 => SHARK,
        _ if gaps > 0 && choices.percent(gaps) => EMPTY,
        distance => {
            let digestible = distance.saturating_sub(nursery).clamp(1, largest);
            fish_up_to(digestible as u8, choices)
        }
    })
}

/// Just enough food of each size to grow into the next, or one fish too few or too many.
fn ladder(side: usize, choices: &mut Choices) -> Grid<u8> {
    let top = choices.edgy(2..=(side + 3).min(12)) as u8;
    let is_strict = choices.percent(70);
    let (mut board, _) = habitat(side, choices);
    for size in FIRST_SIZE..=top {
        let largest = (size - 1).min(LARGEST_FISH);
        let meals = match size == top {
            true => choices.edgy(1..=size.into()),
            false => usize::from(size) + choices.pick(&[1, 1, 1, 1, 1, 1, 2, 0]) - 1,
        };
        for _ in 0..meals {
            let fish = match is_strict {
                true => largest,
                false => fish_up_to(largest, choices),
            };
            release(&mut board, fish, choices);
        }
    }
    board
}

/// In open water, from the middle: the widest ties, and ties between opposite edges.
fn diamond(side: usize, choices: &mut Choices) -> Grid<u8> {
    let mut middle = || (side - choices.index(2)) / 2;
    let shark = Cell::at(middle(), middle());
    let radius = side / 2 + choices.pick(&[0, 0, 1, side / 4]);
    let mut board = Grid::filled(side, side, EMPTY);
    let mut ring: Vec<Cell> = board
        .cells()
        .filter(|it| it.distance(shark) == radius)
        .collect();
    let widest = ring
        .windows(2)
        .min_by_key(|pair| pair[1].column - pair[0].column);
    match choices.index(4) {
        0 => ring = widest.unwrap_or_default().to_vec(),
        1 => drop(ring.drain(..ring.len().saturating_sub(2))),
        // A search meets all of the lower left before the winner, which is due right.
        2 => ring.retain(|&it| it > shark),
        _ => {}
    }
    ring.into_iter().for_each(|cell| board[cell] = 1);
    board[shark] = SHARK;
    release(&mut board, 2, choices);
    board
}

/// Each size's food at the far end from the one before, so that the shark swims to and fro.
fn shuttle(side: usize, choices: &mut Choices) -> Grid<u8> {
    let open = match choices.percent(75) {
        true => terrain::corridors(side, choices),
        false => terrain::any(side, choices),
    };
    let top = choices.pick(&[2, 2, 3, 4, 5, 6, 6, 6]).min(side as u8 + 1);
    let wall = choices.pick(&[LARGEST_FISH, LARGEST_FISH, (top + 1).min(LARGEST_FISH)]);
    let mut board = open.map(|is_open| if is_open { EMPTY } else { wall });
    let any = board.any_cell(choices);
    let mut end = Flood::new(&open, any, |cell| open[cell]).farthest().0;
    // The last meals go down first, and so deepest: a larger fish in front would block the way.
    for size in (FIRST_SIZE..=top).rev() {
        let meals = if size == top {
            choices.pick(&[1, size])
        } else {
            size
        };
        let reach = Flood::new(&open, end, |cell| open[cell]);
        let mut far_first = reach.reached().rev();
        for _ in 0..meals {
            if let Some((cell, _)) = far_first.find(|&(cell, _)| !is_fish(board[cell])) {
                (board[cell], end) = (size - 1, cell);
            }
        }
    }
    let reach = Flood::new(&board, end, |cell| board[cell] <= FIRST_SIZE);
    let start = reach.reached().rfind(|&(cell, _)| board[cell] == EMPTY);
    board[start.map_or(end, |(cell, _)| cell)] = SHARK;
    board
}
