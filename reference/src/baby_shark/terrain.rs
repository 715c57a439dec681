//! Where the walls stand before any food is put down. `true` is open water.

use crate::Choices;
use crate::toolkit::patterns::{maze, reoriented, serpentine, spiral};
use crate::toolkit::{Cell, Grid};

/// Any terrain, most often a plain one.
pub fn any(side: usize, choices: &mut Choices) -> Grid<bool> {
    match choices.index(10) {
        0..=2 => Grid::filled(side, side, true),
        3..=5 => {
            let walls = choices.within(5..=45);
            Grid::from_fn(side, side, |_| !choices.percent(walls))
        }
        6 | 7 => fences(side, choices),
        8 => rings(side, choices),
        _ => corridors(side, choices),
    }
}

/// Long ways round, sometimes with short cuts that give two ways of much the same length.
pub fn corridors(side: usize, choices: &mut Choices) -> Grid<bool> {
    let open = match choices.index(4) {
        0 => serpentine(side, side),
        1 => spiral(side, side),
        2 => staircases(side, choices.index(3)),
        _ => maze(side, side, Cell::default(), choices),
    };
    let mut open = reoriented(open, choices);
    for _ in 0..choices.pick(&[0, 0, 1, side]) {
        let gap = open.any_cell(choices);
        open[gap] = true;
    }
    open
}

/// A diagonal wall needs only every third cell, so this corridor is longer than a serpentine.
pub fn staircases(side: usize, phase: usize) -> Grid<bool> {
    let last = side as i32 - 1;
    Grid::from_fn(side, side, |Cell { row, column }| {
        let diagonal = (row + column) as usize + phase;
        let is_door = match diagonal % 2 {
            0 => row == 0 || column == last,
            _ => column == 0 || row == last,
        };
        !diagonal.is_multiple_of(3) || is_door
    })
}

/// Straight walls across the board, most of them with one door.
pub fn fences(side: usize, choices: &mut Choices) -> Grid<bool> {
    let mut open = Grid::filled(side, side, true);
    for _ in 0..choices.low(1..=side / 2) {
        let (line, is_row) = (choices.index(side), choices.coin());
        let door = choices.percent(75).then(|| choices.edgy(0..=side - 1));
        for along in 0..side {
            let cell = Cell::at(line, along);
            open[if is_row { cell } else { cell.transposed() }] = door == Some(along);
        }
    }
    open
}

/// Diamonds round one cell: rooms that stay shut until the shark is as large as their walls.
fn rings(side: usize, choices: &mut Choices) -> Grid<bool> {
    let centre = Cell::edgy(side, side, choices);
    let (period, doors) = (choices.within(2..=side), choices.pick(&[0, 10, 25]));
    Grid::from_fn(side, side, |cell| {
        cell.distance(centre) % period != period - 1 || choices.percent(doors)
    })
}
