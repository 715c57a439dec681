//! Dragon Curve (15685, 드래곤 커브): how many unit squares have all four corners on dragon curves?

mod pitfalls;
mod rules;

use gridfuzz_kit::Heading::{Down, Left, Right, Up};
use gridfuzz_kit::{Cell, Draw, Form, Grid, Read, Role, Scene, Tile, msg, problem};

use rules::{Curve, Game, POINTS, Rules, Statement};

problem! {
    name: "dragon-curve",
    number: 15685,
    title: "드래곤 커브",
    large_per_thousand: (300, 100),
}

fn input(form: &mut Form) -> Read<Vec<Curve>> {
    form.fixed_board(POINTS.0, POINTS.1);
    let count = form.count("N", 1..=20)?;
    form.lines(count, |form, _| {
        let (column, row) = (form.column(0)?, form.row(0)?);
        let curve = Curve {
            start: Cell { row, column },
            heading: form.coded("d", 0, &[Right, Up, Left, Down])?,
            generation: form.number("g", 0..=10)?,
        };
        let path = Statement.path(curve);
        form.require(path.iter().all(|it| it.is_within(POINTS)), "stays-inside")?;
        Ok(curve)
    })
}

impl Draw for Game {
    fn draw(&self) -> Scene {
        let mut board = Grid::filled(self.view, Tile::default());
        for (index, path) in self.paths.iter().enumerate() {
            let is_last = index + 1 == self.paths.len();
            let tile = Tile::new(if is_last { Role::Actor } else { Role::Piece }, 'o');
            board.fill(path.iter().filter(|it| it.is_within(self.view)), tile);
        }
        (board, msg!("status", curves = self.paths.len()))
    }
}
