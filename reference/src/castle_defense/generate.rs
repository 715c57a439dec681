//! Legal inputs. On a crowded field every archer kills in every round, and on a bare one every
//! enemy dies, whatever the archers choose. So most fields here hold about three enemies a row,
//! and many are written for one placement, which needs each of its arrows to stay the best.

use super::input::{Input, RANGE, SIDE};
use super::rules::{Placement, Rules, Statement};
use crate::toolkit::{Cell, Grid, Heading};
use crate::{Choices, Size};

pub fn generate(choices: &mut Choices, size: Size) -> Input {
    let (rows, columns) = size.sides(choices, SIDE);
    let range = match choices.index(8) {
        0..=3 => choices.within(2..=(rows.max(columns) / 2 + 1)),
        4 => choices.within(2..=(rows + columns - 2).min(*RANGE.end())),
        _ if size == Size::Small => choices.edgy(RANGE),
        _ => choices.pick(&[1, 6, 7, 8, 9, 10, 10, 10]),
    };
    let mut input = Input {
        field: Grid::filled(rows, columns, false),
        range,
    };
    match choices.index(16) {
        0..=4 => scatter(&mut input.field, choices),
        5..=10 => stage(&mut input, choices),
        11 | 12 => waves(&mut input.field, choices),
        13 => fringes(&mut input, choices),
        14 => pattern(&mut input.field, choices),
        _ => {
            for _ in 0..choices.within(0..=8) {
                let cell = edgy_cell(&input.field, choices);
                input.field[cell] = true;
            }
        }
    }
    input
}

pub fn tweak(input: &mut Input, choices: &mut Choices) {
    let field = &mut input.field;
    let cell = field.any_cell(choices);
    match choices.index(12) {
        0..=3 => field[cell] ^= true,
        4..=8 => {
            let enemies = input.enemies();
            if !enemies.is_empty() {
                let enemy = choices.pick(&enemies);
                let next = enemy.step(choices.pick(&Heading::ALL));
                input.field[enemy] = false;
                if input.field.contains(next) && choices.percent(70) {
                    input.field[next] = true;
                }
            }
        }
        9 => input.range = input.range + choices.pick(&[0, 2]) - 1,
        10 => *field = field.mirrored(),
        _ => {
            // A row or a column is doubled.
            let (down, right) = choices.pick(&[(1, 0), (0, 1)]);
            *field = Grid::from_fn(field.rows() + down, field.columns() + right, |at| {
                let up = down as i32 * i32::from(at.row > cell.row);
                let left = right as i32 * i32::from(at.column > cell.column);
                field[at.shifted(-up, -left)]
            });
        }
    }
}

fn edgy_cell(field: &Grid<bool>, choices: &mut Choices) -> Cell {
    let row = choices.edgy(0..=field.rows() - 1);
    Cell::at(row, choices.edgy(0..=field.columns() - 1))
}

/// The first and last of some neighbouring columns: often all, or those at one edge.
fn lane(columns: usize, choices: &mut Choices) -> (usize, usize) {
    let width = match choices.coin() {
        true => choices.within(3..=columns),
        false => columns,
    };
    let first = choices.edgy(0..=columns - width);
    (first, first + width - 1)
}

/// Noise within a lane, with about as many enemies as there are arrows.
fn scatter(field: &mut Grid<bool>, choices: &mut Choices) {
    let (first, last) = lane(field.columns(), choices);
    let density = match choices.index(6) {
        0 => choices.within(5..=95),
        _ => (choices.within(200..=400) / (last - first + 1)).min(choices.within(60..=85)),
    };
    for row in 0..field.rows() {
        for column in first..=last {
            field[Cell::at(row, column)] = choices.percent(density);
        }
    }
}

/// Crowded rows between empty ones: more come at once than can be shot, and arrows fly far.
fn waves(field: &mut Grid<bool>, choices: &mut Choices) {
    let mut row = choices.pick(&[0, 0, 0, 1, 2]);
    while row < field.rows() {
        let (first, last) = lane(field.columns(), choices);
        let density = choices.pick(&[40, 60, 80, 100]);
        let depth = choices.low(1..=4);
        for row in row..(row + depth).min(field.rows()) {
            for column in first..=last {
                field[Cell::at(row, column)] = choices.percent(density);
            }
        }
        row += depth + choices.low(1..=field.rows());
    }
}

/// Archers side by side, at the edges, or anywhere.
fn any_placement(columns: usize, choices: &mut Choices) -> Placement {
    let (first, last) = lane(columns, choices);
    match choices.index(3) {
        0 => [first, choices.edgy(first + 1..=last - 1), last],
        1 => {
            let left = choices.edgy(0..=columns - 3);
            [left, left + 1, left + 2]
        }
        _ => {
            let middle = choices.within(first + 1..=last - 1);
            let left = choices.within(first..=middle - 1);
            [left, middle, choices.within(middle + 1..=last)]
        }
    }
}

/// Enemies in the outermost columns that some archers reach, and just beyond.
fn fringes(input: &mut Input, choices: &mut Choices) {
    let reach = input.range as i32 - 1;
    let density = choices.pick(&[25, 50, 80]);
    for archer in any_placement(input.field.columns(), choices) {
        for row in 0..input.field.rows() {
            let aside = choices.pick(&[reach, reach, reach, reach + 1]) * choices.pick(&[1, -1]);
            let cell = Cell::at(row, archer).shifted(0, aside);
            if input.field.contains(cell) && choices.percent(density) {
                input.field[cell] = true;
            }
        }
    }
}

/// Full, striped, chequered or diagonal, with a few flaws.
fn pattern(field: &mut Grid<bool>, choices: &mut Choices) {
    let (down, across) = choices.pick(&[(1, 1), (1, -1), (1, 0), (0, 1), (1, 2), (2, 1)]);
    let period = choices.within(1..=5);
    let phase = choices.index(period) as i32;
    *field = Grid::from_fn(field.rows(), field.columns(), |cell| {
        (cell.row * down + cell.column * across).rem_euclid(period as i32) == phase
    });
    for _ in 0..choices.low(0..=6) {
        let cell = edgy_cell(field, choices);
        field[cell] ^= true;
    }
}

/// Writes the field while one placement plays it: each arrow gets an enemy at a chosen distance,
/// often with a rival just as near. A cell is settled only when an archer first looks at it.
fn stage(input: &mut Input, choices: &mut Choices) {
    let (rows, columns) = input.sides();
    let placement = any_placement(columns, choices);
    let range = input.range;
    let (nearest, farthest) = choices.pick(&[(1, range), (1, 3), (2, 4), (range - 1, range)]);
    let tie_chance = choices.pick(&[10, 30, 60]);
    let rest_chance = choices.pick(&[0, 0, 10, 30]);
    let mut standing: Grid<Option<bool>> = Grid::filled(rows, columns, None);
    // Instead of the enemies coming down, the archers go up.
    for row in (1..=rows).rev() {
        let targets = placement.map(|column| {
            let archer = Cell::at(row, column);
            let wish = choices.within(nearest..=farthest).min(row + 1);
            let rests = choices.percent(rest_chance);
            (1..=range).find_map(|distance| {
                let mut open: Vec<Cell> = ring(archer, distance)
                    .filter(|&cell| standing.get(cell) == Some(None))
                    .collect();
                let wanted = match distance >= wish && !rests {
                    true => 1 + usize::from(choices.percent(tie_chance)),
                    false => 0,
                };
                let is_alive = |standing: &Grid<_>, cell| standing.get(cell) == Some(Some(true));
                let present = ring(archer, distance).filter(|&it| is_alive(&standing, it));
                for _ in present.count()..wanted {
                    if !open.is_empty() {
                        let cell = open.swap_remove(choices.index(open.len()));
                        (standing[cell], input.field[cell]) = (Some(true), true);
                    }
                }
                open.iter().for_each(|&cell| standing[cell] = Some(false));
                ring(archer, distance)
                    .filter(|&cell| is_alive(&standing, cell))
                    .min_by_key(|&enemy| Statement.priority(archer, enemy))
            })
        });
        for target in targets.into_iter().flatten() {
            standing[target] = Some(false);
        }
    }
    // Enemies that these archers never look at tempt a program that aims wrongly.
    let density = choices.pick(&[0, 0, 5, 15]);
    for cell in standing.cells().filter(|&cell| standing[cell].is_none()) {
        input.field[cell] = choices.percent(density);
    }
}

/// The cells above an archer's row at exactly this distance.
fn ring(archer: Cell, distance: usize) -> impl Iterator<Item = Cell> {
    let distance = distance as i32;
    (1 - distance..distance).map(move |aside| archer.shifted(aside.abs() - distance, aside))
}
