//! Block Groups (21609, 상어 중학교): what does it score to remove the largest group again and again?

mod pitfalls;
mod rules;

use gridfuzz_kit::{Cells, Draw, Form, Read, Role, Scene, Tile, msg, problem};

use rules::{BLACK, EMPTY, Game, RAINBOW};

problem! {
    name: "block-groups",
    number: 21609,
    title: "상어 중학교",
    extra_time: false,
    memory_limit: 1024,
    large_per_thousand: (80, 5),
    step_budget: 2_000,
}

fn input(form: &mut Form) -> Read<Game> {
    form.side("N", 1..=20)?;
    let colours = form.number("M", 1..=5)?;
    // Black comes first, since it is the plainest block: it does nothing.
    let blocks = form.grid(Cells::among(&Vec::from_iter(BLACK..=colours)))?;
    Ok(Game { blocks, score: 0 })
}

impl Draw for Game {
    fn draw(&self) -> Scene {
        let board = self.blocks.map(|block| match block {
            EMPTY => Tile::default(),
            BLACK => Tile::new(Role::Solid, '#'),
            RAINBOW => Tile::new(Role::Prey, '*'),
            colour => Tile::new(Role::Piece, colour),
        });
        (board, msg!("status", score = self.score))
    }
}
