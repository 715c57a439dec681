//! Figures to build caves from. Thin ones matter most: wherever they break, something falls.

use super::cave::{Cave, dig, fill, floor_row, minerals, only, remove_floating};
use crate::Choices;
use crate::toolkit::patterns::{maze, reoriented, serpentine, spiral};
use crate::toolkit::{Cell, Grid, Heading};

/// A cave in which nothing floats.
pub fn cave(rows: usize, columns: usize, choices: &mut Choices) -> Cave {
    let mut cave = match choices.index(10) {
        0..=3 => {
            let mut cave = Grid::filled(rows, columns, false);
            for _ in 0..choices.low(1..=columns.div_ceil(2)) {
                let root = Cell::at(rows - 1, choices.edgy(0..=columns - 1));
                cave[root] = true;
            }
            branch(&mut cave, choices);
            cave
        }
        4 => skyline(rows, columns, choices),
        5 | 6 => on_stalks(rows, columns, choices),
        _ => figure(rows, columns, choices),
    };
    remove_floating(&mut cave);
    cave
}

/// One connected figure, of at least one cell.
pub fn piece(rows: usize, columns: usize, choices: &mut Choices) -> Cave {
    let mut figure = figure(rows, columns, choices);
    let cells = minerals(&figure);
    let start = match cells.len() {
        0 => Cell::default(),
        _ => choices.pick(&cells),
    };
    figure[start] = true;
    let cluster: Vec<Cell> = dig(&mut figure, [start]).collect();
    only(&figure, &cluster)
}

/// An upright with a beam at each end and perhaps more between: a C, an E or an I.
pub fn bracket(rows: usize, columns: usize, choices: &mut Choices) -> Cave {
    let upright = choices.edgy(0..=columns - 1);
    let mut figure = Grid::from_fn(rows, columns, |cell| cell.column as usize == upright);
    let mut beams = vec![0, rows - 1];
    if choices.percent(10) {
        beams.extend((0..rows).step_by(choices.within(2..=5)));
    } else {
        beams.extend((0..choices.low(0..=rows.min(12) / 2)).map(|_| choices.index(rows)));
    }
    let ragged = choices.pick(&[0, 30, 100]);
    for row in beams {
        let (first, last) = if choices.percent(ragged) {
            (
                choices.within(0..=upright),
                choices.within(upright..=columns - 1),
            )
        } else {
            (0, columns - 1)
        };
        (first..=last).for_each(|column| figure[Cell::at(row, column)] = true);
    }
    figure
}

/// A beam with columns of any length hanging from it, one of them to the last row.
pub fn icicles(rows: usize, columns: usize, choices: &mut Choices) -> Cave {
    let longest = choices.edgy(1..=rows);
    let mut lengths: Vec<usize> = (0..columns).map(|_| choices.edgy(1..=longest)).collect();
    lengths[choices.edgy(0..=columns - 1)] = rows;
    Grid::from_fn(rows, columns, |cell| {
        (cell.row as usize) < lengths[cell.column as usize]
    })
}

/// Any figure, sometimes drawn smaller and stretched, which thickens its lines and widens its gaps.
fn figure(rows: usize, columns: usize, choices: &mut Choices) -> Cave {
    if choices.percent(70) {
        return pattern(rows, columns, choices);
    }
    let mut stretch = |side: usize| {
        let fewer = choices.low(side.min(3)..=side);
        let mut lines: Vec<usize> = (0..fewer).collect();
        lines.extend((fewer..side).map(|_| choices.index(fewer)));
        lines.sort_unstable();
        lines
    };
    let (down, across) = (stretch(rows), stretch(columns));
    let small = pattern(down[rows - 1] + 1, across[columns - 1] + 1, choices);
    Grid::from_fn(rows, columns, |cell| {
        small[Cell::at(down[cell.row as usize], across[cell.column as usize])]
    })
}

fn pattern(rows: usize, columns: usize, choices: &mut Choices) -> Cave {
    let blank = Grid::filled(rows, columns, false);
    let figure = match choices.index(14) {
        0 | 1 => blank.map(|_| true),
        2 | 3 => noise(rows, columns, choices),
        4 | 5 => bracket(rows, columns, choices),
        6 => bracket(columns, rows, choices).transposed(),
        7 => Grid::from_fn(rows, columns, |cell| blank.neighbours(cell).count() < 4),
        8 => serpentine(rows, columns),
        9 => serpentine(columns, rows).transposed(),
        10 => spiral(rows, columns),
        11 => maze(rows, columns, blank.any_cell(choices), choices),
        _ => {
            let mut figure = only(&blank, &[blank.any_cell(choices)]);
            branch(&mut figure, choices);
            figure
        }
    };
    reoriented(figure, choices)
}

pub fn noise(rows: usize, columns: usize, choices: &mut Choices) -> Cave {
    let density = choices.pick(&[50, 60, 65, 70, 80, 90, 97]);
    Grid::from_fn(rows, columns, |_| choices.percent(density))
}

/// Columns of any height, perhaps with every other one empty.
pub fn skyline(rows: usize, columns: usize, choices: &mut Choices) -> Cave {
    let (pitch, lowest_top) = (choices.within(1..=2), choices.edgy(0..=rows));
    let tops: Vec<usize> = (0..columns)
        .map(|_| choices.within(0..=lowest_top))
        .collect();
    Grid::from_fn(rows, columns, |cell| {
        let column = cell.column as usize;
        column.is_multiple_of(pitch) && cell.row as usize >= tops[column]
    })
}

/// A figure on a leg or two, so that it can fall again and again.
fn on_stalks(rows: usize, columns: usize, choices: &mut Choices) -> Cave {
    let any = choices.index(rows);
    let legs = choices.pick(&[1, rows / 2, any, any]).min(rows - 1);
    let cap = match choices.index(4) {
        0 => Grid::filled(rows - legs, columns, true),
        _ => piece(rows - legs, columns, choices),
    };
    let mut cave = Grid::from_fn(rows, columns, |cell| cap.get(cell) == Some(true));
    for _ in 0..choices.pick(&[1, 1, 1, 2]) {
        let foot = Cell::at(rows - 1, choices.edgy(0..=columns - 1));
        let upwards = (0..=floor_row(&cave)).map(|rows| foot.shifted(-rows, 0));
        let leg: Vec<Cell> = upwards.take_while(|&cell| !cave[cell]).collect();
        fill(&mut cave, &leg, true);
    }
    cave
}

/// Draws straight strokes from what is there already, each often from the end of the last.
fn branch(figure: &mut Cave, choices: &mut Choices) {
    let (rows, columns) = (figure.rows(), figure.columns());
    let mut drawn = minerals(figure);
    let loops = choices.pick(&[0, 0, 10, 50]);
    let reach = choices.pick(&[1, 1, 2, 4]);
    for stroke in 0..choices.within(3..=2 * (rows + columns)) {
        let mut pen = if choices.coin() {
            drawn[drawn.len() - 1]
        } else {
            choices.pick(&drawn)
        };
        let heading = match stroke {
            0 => Heading::Up,
            _ => choices.pick(&Heading::ALL),
        };
        let side = if matches!(heading, Heading::Up | Heading::Down) {
            rows
        } else {
            columns
        };
        let may_touch = choices.percent(loops);
        for _ in 0..choices.edgy(1..=side.div_ceil(reach)) {
            pen = pen.step(heading);
            let touches = figure.neighbours(pen).filter(|&next| figure[next]).count() > 1;
            if figure.get(pen) != Some(false) || touches && !may_touch {
                break;
            }
            figure[pen] = true;
            drawn.push(pen);
        }
    }
}
