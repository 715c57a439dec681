//! Legal inputs. On a crowded field every archer kills in every round, and on a bare one every
//! enemy dies, whatever the archers choose. So most fields here hold about three enemies a round:
//! then no arrow can be spared, and one wrong choice of target shows in the answer.

use super::input::{Input, RANGE, SIDE};
use super::rules::{Rules, Statement};
use super::shapes::{
    any_placement, camps, crowd, files, flanks, fringes, outposts, pattern, raid, scatter, siege,
    stragglers, waves,
};
use crate::toolkit::{Cell, Grid, Heading};
use crate::{Choices, Size};

/// The more often a shape decides an answer, the more often it is listed.
#[rustfmt::skip]
const SHAPES: &[fn(&mut Input, &mut Choices)] = &[
    scatter, scatter, scatter, scatter,
    raid, raid, raid, raid, raid,
    siege, siege, siege, siege,
    flanks, flanks, flanks, flanks,
    stage, stage, files, files, outposts, outposts, camps, camps, camps,
    waves, fringes, pattern, crowd, stragglers,
];

pub fn generate(choices: &mut Choices, size: Size) -> Input {
    let (mut rows, mut columns) = size.sides(choices, SIDE);
    let mut range = match choices.index(8) {
        0..=3 => choices.within(2..=(rows.max(columns) / 2 + 1)),
        4 => choices.within(2..=(rows + columns - 2).min(*RANGE.end())),
        _ if size == Size::Small => choices.edgy(RANGE),
        _ => choices.pick(&[1, 6, 7, 8, 9, 10, 10, 10]),
    };
    // A flat field is quick to play, and has all that depends on wide ones.
    if size != Size::Max && choices.percent(if size == Size::Small { 12 } else { 40 }) {
        columns = match size {
            Size::Small => choices.pick(&[7, 8, 8]),
            _ => choices.pick(&[11, 12, 13, 14, 15, 15, 15]),
        };
        rows = choices.low(3..=columns / 2);
        range = range.max(choices.within(1..=*RANGE.end()));
    }
    let is_outposts = size == Size::Medium && choices.percent(12);
    if is_outposts {
        columns = *SIDE.end();
    }
    let mut input = Input {
        field: Grid::filled(rows, columns, false),
        range,
    };
    if is_outposts {
        outposts(&mut input, choices);
        return input;
    }
    choices.pick(SHAPES)(&mut input, choices);
    if choices.percent(15) {
        reflect(&mut input.field);
    }
    input
}

/// Makes the field symmetric. The game is not, as ties go to the left.
fn reflect(field: &mut Grid<bool>) {
    let mirrored = field.mirrored();
    for cell in field.cells() {
        if cell.column as usize >= field.columns() / 2 {
            field[cell] = mirrored[cell];
        }
    }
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
            *field = match choices.index(2) {
                0 => field.with_row_doubled(cell.row as usize),
                _ => field.with_column_doubled(cell.column as usize),
            }
        }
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
