//! Marble Escape (13460, 구슬 탈출 2): how few tilts get the red marble out, but not the blue one?

mod pitfalls;
mod rules;

use std::time::Duration;

use gridfuzz_kit::{Cells, Draw, Form, Grid, Read, Role, Scene, Tile, msg, problem};

use rules::Game;

problem! {
    name: "marble-escape",
    number: 13460,
    title: "구슬 탈출 2",
    time_limit: Duration::from_secs(2),
    large_per_thousand: (300, 200),
    step_budget: 200_000,
}

fn input(form: &mut Form) -> Read<Grid<char>> {
    form.sides(["N", "M"], 3..=10)?;
    let cells = Cells::symbols(".#ORB").promise("walled", |board| board.fill(board.rim(), '#'));
    form.grid(cells.once('O').once('R').once('B'))
}

impl Draw for Game<'_> {
    fn draw(&self) -> Scene {
        let mut board = self.board.map(|symbol| match symbol {
            '#' => Tile::new(Role::Solid, '#'),
            'O' => Tile::new(Role::Neutral, 'O'),
            _ => Tile::default(),
        });
        board[self.blue].add(Role::Piece, 'B');
        board[self.red].add(Role::Actor, 'R');
        (board, msg!("status", tilts = self.tilts))
    }
}
