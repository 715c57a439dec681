//! Shapes that uniform noise never makes. Each is one connected figure, drawn in `true`.

use super::{Cell, Grid, Heading};
use crate::Choices;

/// A line that runs along every other row, down at alternate ends, from the top left.
pub fn serpentine(rows: usize, columns: usize) -> Grid<bool> {
    Grid::from_fn(rows, columns, |cell| match cell.row % 4 {
        1 => cell.column as usize == columns - 1,
        3 => cell.column == 0,
        _ => true,
    })
}

/// A line that winds clockwise from the top left to the middle, never touching itself.
pub fn spiral(rows: usize, columns: usize) -> Grid<bool> {
    let mut drawn = Grid::filled(rows, columns, false);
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

/// The corridors of a maze without loops, dug depth first from `start`.
pub fn maze(rows: usize, columns: usize, start: Cell, choices: &mut Choices) -> Grid<bool> {
    let mut drawn = Grid::filled(rows, columns, false);
    drawn[start] = true;
    let mut trail = vec![start];
    while let Some(&pen) = trail.last() {
        let mut ways = Heading::ALL;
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
