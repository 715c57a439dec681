//! Ways to fill an empty field. Some choose the range that suits them, too.

use super::input::{Input, RANGE};
use super::rules::Placement;
use crate::Choices;
use crate::toolkit::{Cell, Grid};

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
pub fn scatter(Input { field, .. }: &mut Input, choices: &mut Choices) {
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

/// A crowd at the top, with about one enemy for each arrow: the longest shots come first, and none
/// can be spared.
pub fn siege(input: &mut Input, choices: &mut Choices) {
    let (rows, columns) = input.sides();
    let (first, last) = lane(columns, choices);
    let width = last - first + 1;
    let deepest_gap = rows - (5 * rows).div_ceil(2 * width);
    let gap = choices.edgy(0..=deepest_gap.min(*RANGE.end()));
    input.range = (gap + choices.within(0..=3)).clamp(2, *RANGE.end());
    let enemies = rows * choices.within(240..=330) / 100;
    let density = (100 * enemies / (width * (rows - gap))).min(90);
    for row in 0..rows - gap {
        for column in first..=last {
            input.field[Cell::at(row, column)] = choices.percent(density);
        }
    }
}

/// A narrow column of enemies ties the archers down near one edge, and its gaps leave them a round
/// for a few enemies far to the side.
pub fn raid(input: &mut Input, choices: &mut Choices) {
    let (rows, columns) = input.sides();
    let left = choices.pick(&[0, 0, 1]).min(columns - 3);
    let reach = choices.edgy(1..=(columns - 1).min(*RANGE.end() - 1));
    input.range = reach + 1;
    let width = choices.pick(&[3, 3, 4, 5]).min(columns - left);
    for row in 0..rows {
        let is_raid = choices.percent(30);
        for column in left..left + width {
            input.field[Cell::at(row, column)] =
                choices.percent(if is_raid { 20 } else { 300 / width });
        }
        for _ in 0..usize::from(is_raid) * choices.within(1..=2) {
            let column = (left + reach + choices.within(0..=3)).min(columns - 1);
            input.field[Cell::at(row, column)] = true;
        }
    }
    if choices.coin() {
        input.field = input.field.mirrored();
    }
}

/// Crowded rows between empty ones: more come at once than can be shot, and arrows fly far.
pub fn waves(Input { field, .. }: &mut Input, choices: &mut Choices) {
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
pub fn any_placement(columns: usize, choices: &mut Choices) -> Placement {
    let last = columns - 1;
    let anywhere = choices.within(1..=last - 1);
    let middle = choices.pick(&[1, last - 1, anywhere]);
    match choices.index(3) {
        0 => [0, middle, last],
        1 => [middle - 1, middle, middle + 1],
        _ => [
            choices.within(0..=middle - 1),
            middle,
            choices.within(middle + 1..=last),
        ],
    }
}

/// Enemies in single file above each archer of one placement, which no other can then match.
pub fn files(input: &mut Input, choices: &mut Choices) {
    files_above(
        any_placement(input.field.columns(), choices),
        input,
        choices,
    );
}

/// Files that need the widest gaps between archers, or all three at one edge.
pub fn outposts(input: &mut Input, choices: &mut Choices) {
    let last = input.field.columns() - 1;
    let placements = [
        [0, 1, last],
        [0, last - 1, last],
        [0, last / 2, last],
        [0, 1, 2],
        [last - 2, last - 1, last],
    ];
    files_above(choices.pick(&placements), input, choices);
}

fn files_above(placement: Placement, input: &mut Input, choices: &mut Choices) {
    input.range = choices.pick(&[1, 1, 1, 2, 2, input.range]);
    let (in_file, astray) = (choices.pick(&[60, 85, 100]), choices.pick(&[0, 5, 20, 70]));
    for cell in input.field.cells() {
        let is_file = placement.contains(&(cell.column as usize));
        input.field[cell] = choices.percent(if is_file { in_file } else { astray });
    }
}

/// Crowds of unequal strength with bare columns between, so that the score has several peaks.
pub fn camps(input: &mut Input, choices: &mut Choices) {
    let (rows, columns) = input.sides();
    input.range = choices.pick(&[2, 2, 3]);
    let mut first = 0;
    while first < columns {
        let (width, density) = (choices.within(1..=4), choices.within(40..=100));
        for column in first..(first + width).min(columns) {
            for row in 0..rows {
                input.field[Cell::at(row, column)] = choices.percent(density);
            }
        }
        first += width + choices.within(1..=2 * input.range + 1);
    }
}

/// Enemies in the outermost columns that some archers reach, and just beyond.
pub fn fringes(input: &mut Input, choices: &mut Choices) {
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
pub fn pattern(Input { field, .. }: &mut Input, choices: &mut Choices) {
    let (down, across) = choices.pick(&[(1, 1), (1, -1), (1, 0), (0, 1), (1, 2), (2, 1)]);
    let period = choices.within(1..=5);
    let phase = choices.index(period) as i32;
    *field = Grid::from_fn(field.rows(), field.columns(), |cell| {
        (cell.row * down + cell.column * across).rem_euclid(period as i32) == phase
    });
    for _ in 0..choices.low(0..=6) {
        let cell = Cell::edgy(field.rows(), field.columns(), choices);
        field[cell] ^= true;
    }
}

/// Enemies along both edges, so that an archer between them chooses among targets far apart.
pub fn flanks(input: &mut Input, choices: &mut Choices) {
    let (rows, columns) = input.sides();
    input.range = choices.within((columns / 2).max(2)..=*RANGE.end());
    let widths = [choices.within(1..=3), choices.within(1..=3)];
    let density = (choices.within(200..=360) / (widths[0] + widths[1])).min(85);
    for row in 0..rows {
        for column in (0..widths[0]).chain(columns - widths[1]..columns) {
            input.field[Cell::at(row, column)] = choices.percent(density);
        }
    }
}

/// Nearly full, mostly with a range so short that the holes decide.
pub fn crowd(input: &mut Input, choices: &mut Choices) {
    input.range = choices.pick(&[1, 1, 1, 2, input.range]);
    let holes = choices.pick(&[0, 5, 10, 20]);
    input.field = input.field.map(|_| !choices.percent(holes));
}

/// A handful of enemies or none, mostly at the edges.
pub fn stragglers(Input { field, .. }: &mut Input, choices: &mut Choices) {
    for _ in 0..choices.within(0..=8) {
        let cell = Cell::edgy(field.rows(), field.columns(), choices);
        field[cell] = true;
    }
}
