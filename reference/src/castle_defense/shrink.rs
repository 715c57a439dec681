//! Shrink steps. A counterexample is a delicate balance between placements, so once the field is
//! small, a cut that breaks it is also tried together with one change that may mend it.

use super::input::{Input, RANGE, SIDE};
use crate::toolkit::{Cell, Edits, Grid, Heading, spans};

/// Up to this many cells, changes are also tried in pairs.
const SMALL_AREA: usize = 30;
/// Up to this many enemies, they are also removed in pairs.
const FEW_ENEMIES: usize = 24;

pub fn weight(input: &Input) -> Vec<usize> {
    let (rows, columns) = input.sides();
    let enemies = input.enemies();
    let corner = Cell::at(rows - 1, 0);
    let places = enemies.iter().map(|enemy| enemy.distance(corner)).sum();
    vec![rows * columns, enemies.len(), input.range, rows, places]
}

pub fn shrink(input: &Input, edits: &mut Edits<Input>) {
    let (rows, columns) = input.sides();
    let enemies = input.enemies();
    let smaller = cuts(&input.field, spans);
    edits.for_each(smaller, |input, field| input.field = field);
    let groups = spans(enemies.len()).map(|span| enemies[span].to_vec());
    edits.for_each(groups, |input, group| toggle(input, &group));
    edits.for_each(*RANGE.start()..input.range, |input, range| {
        input.range = range
    });

    // A narrower field brings enemies nearer, which a shorter range makes up for.
    let one_less = cuts(&input.field, |length| (0..length).map(|at| at..at + 1));
    for range in [input.range, input.range - 1, input.range + 1] {
        edits.for_each(one_less.clone(), move |input, field| {
            *input = Input { field, range }
        });
    }
    for &enemy in &enemies {
        let ways = [
            enemy.step(Heading::Down),
            enemy.step(Heading::Left),
            enemy.shifted(1, -1),
        ];
        let free = ways
            .into_iter()
            .filter(|&to| input.field.get(to) == Some(false));
        edits.for_each(free, move |input, to| toggle(input, &[enemy, to]));
    }
    edits.add(|input| input.field = input.field.mirrored());
    if enemies.len() <= FEW_ENEMIES {
        edits.for_each(pairs(&enemies), |input, pair| toggle(input, &pair));
    }
    if rows * columns <= SMALL_AREA {
        mend(input, one_less, edits);
    }
}

/// Each simplification, together with one cell changed or one enemy moved.
fn mend(input: &Input, one_less: Vec<Grid<bool>>, edits: &mut Edits<Input>) {
    let cut = one_less.into_iter().map(|field| Input { field, ..*input });
    let shorter = (input.range > 1).then(|| Input {
        range: input.range - 1,
        ..input.clone()
    });
    let fewer = input.enemies().into_iter().map(|enemy| {
        let mut input = input.clone();
        input.field[enemy] = false;
        input
    });
    for simpler in cut.chain(shorter).chain(fewer).chain([input.clone()]) {
        let field = &simpler.field;
        let singles = field.cells().map(|cell| vec![cell]);
        let cells: Vec<Cell> = field.cells().collect();
        let moves = pairs(&cells).filter(|&[a, b]| field[a] != field[b] && a.distance(b) <= 2);
        let changes: Vec<Vec<Cell>> = singles.chain(moves.map(Vec::from)).collect();
        edits.for_each(changes, move |input, cells| {
            input.clone_from(&simpler);
            toggle(input, &cells);
        });
    }
}

/// The field without some stretch of its rows or of its columns.
fn cuts<Spans>(field: &Grid<bool>, spans: impl Fn(usize) -> Spans) -> Vec<Grid<bool>>
where
    Spans: Iterator<Item = std::ops::Range<usize>>,
{
    let legal =
        |length: usize| spans(length).filter(move |span| length - span.len() >= *SIDE.start());
    let shorter = legal(field.rows()).map(|span| field.without_rows(span));
    let narrower = legal(field.columns()).map(|span| field.without_columns(span));
    let mut fields: Vec<_> = shorter.chain(narrower).collect();
    fields.sort_by_key(|field| field.values().len());
    fields
}

fn pairs(cells: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    let firsts = cells.iter().enumerate();
    firsts.flat_map(|(index, &first)| cells[..index].iter().map(move |&second| [first, second]))
}

fn toggle(input: &mut Input, cells: &[Cell]) {
    for &cell in cells {
        input.field[cell] ^= true;
    }
}
