//! Tornado (20057, 마법사 상어와 토네이도): how much sand does a tornado blow off the board?

mod pitfalls;
pub(super) mod rules;

use gridfuzz_kit::{Cells, Draw, Form, Grid, Read, Role, Scene, Tile, msg, problem};

use rules::{Game, centre};

problem! {
    name: "tornado",
    number: 20057,
    title: "마법사 상어와 토네이도",
    large_per_thousand: (20, 1),
    quiet_steps: &["passed"],
}

fn input(form: &mut Form) -> Read<Grid<u32>> {
    let side = form.board("N", 3..=499, 2, |side| (side, side))?;
    form.grid(Cells::numbers(0..=1000).promise("bare-centre", |sand| sand[centre(side)] = 0))
}

impl Draw for Game {
    fn draw(&self) -> Scene {
        let mut board = self.sand.map(|sand| Tile::amount(Role::Neutral, sand));
        board[self.tornado].add(Role::Actor, 'T');
        (
            board,
            msg!("status", moves = self.moves, lost = self.lost as usize),
        )
    }
}
