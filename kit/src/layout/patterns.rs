//! Shapes that uniform noise never makes. Each is one connected figure, drawn in `true`.

use crate::board::{Cell, Grid, Heading};
use crate::choices::Choices;

/// A line that runs along every other row, down at alternate ends, from the top left.
pub fn serpentine(sides: (usize, usize)) -> Grid<bool> {
    Grid::from_fn(sides, |cell| match cell.row % 4 {
        1 => cell.column as usize == sides.1 - 1,
        3 => cell.column == 0,
        _ => true,
    })
}

/// A line that winds clockwise from the top left to the middle, never touching itself.
pub fn spiral(sides: (usize, usize)) -> Grid<bool> {
    let mut drawn = Grid::filled(sides, false);
    let (mut pen, mut heading) = (Cell::default(), Heading::Right);
    loop {
        drawn[pen] = true;
        let mut ways = [heading, heading.clockwise()].into_iter();
        match ways.find(|&way| extends_line(&drawn, pen.step(way))) {
            Some(way) => (pen, heading) = (pen.step(way), way),
            None => return drawn,
        }
    }
}

/// The corridors of a maze without loops, dug depth first from the top left.
pub fn maze(sides: (usize, usize), choices: &mut Choices) -> Grid<bool> {
    let mut drawn = Grid::filled(sides, false);
    let start = Cell::default();
    drawn[start] = true;
    let mut trail = vec![start];
    while let Some(&pen) = trail.last() {
        let mut ways = Heading::SIDES;
        choices.shuffle(&mut ways);
        let mut around = ways.into_iter().map(|way| pen.step(way));
        if let Some(next) = around.find(|&next| extends_line(&drawn, next)) {
            drawn[next] = true;
            trail.push(next);
        } else {
            trail.pop();
        }
    }
    drawn
}

/// Straight strokes that branch off each other, from a cell of the bottom row. They keep clear of
/// each other or not.
pub fn branches(sides: (usize, usize), choices: &mut Choices) -> Grid<bool> {
    let mut drawn = Grid::filled(sides, false);
    let mut inked = vec![Cell::at(sides.0 - 1, choices.edgy(0..=sides.1 - 1))];
    drawn[inked[0]] = true;
    let (may_touch, longest) = (choices.percent(25), sides.0.max(sides.1));
    for _ in 0..choices.within(2..=2 * (sides.0 + sides.1)) {
        let from = inked[inked.len() - 1 - choices.any_scale(0..=inked.len() - 1)];
        let stroke = drawn.ray(from, choices.pick(&Heading::SIDES));
        for cell in stroke.take(choices.within(1..=longest)) {
            if !may_touch && !extends_line(&drawn, cell) {
                break;
            }
            drawn[cell] = true;
            inked.push(cell);
        }
    }
    drawn
}

/// The board turned or flipped at random, so that a figure starts from any corner.
pub fn reoriented<T: Copy>(mut grid: Grid<T>, choices: &mut Choices) -> Grid<T> {
    if choices.coin() {
        grid = grid.mirrored();
    }
    if choices.coin() {
        grid = grid.transposed().mirrored().transposed();
    }
    if grid.rows() == grid.columns() && choices.coin() {
        grid = grid.transposed();
    }
    grid
}

/// Whether `cell` is blank and touches the figure in one place only.
fn extends_line(drawn: &Grid<bool>, cell: Cell) -> bool {
    drawn.get(cell) == Some(false) && drawn.neighbours(cell).filter(|&it| drawn[it]).count() == 1
}
