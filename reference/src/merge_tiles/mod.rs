//! Merge Tiles (12100, 2048 (Easy)): how large a tile can five moves of 2048 make?

mod pitfalls;
mod rules;

use gridfuzz_kit::{Cells, Draw, Form, Grid, Read, Role, Scene, Tile, msg, problem};

use rules::Game;

problem! {
    name: "merge-tiles",
    number: 12100,
    title: "2048 (Easy)",
    large_per_thousand: (15, 1),
    step_budget: 10_000,
}

fn input(form: &mut Form) -> Read<Grid<usize>> {
    form.side("N", 1..=20)?;
    let cells = Cells::among(&[0, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024]);
    form.grid(cells.count(2..=1024, 1..=400))
}

impl Draw for Game {
    fn draw(&self) -> Scene {
        let largest = self.largest();
        let board = self.board.map(|tile| match tile {
            0 => Tile::default(),
            _ if tile == largest => Tile::new(Role::Actor, tile),
            _ => Tile::new(Role::Piece, tile),
        });
        (board, msg!("status", moves = self.moves, largest = largest))
    }
}
