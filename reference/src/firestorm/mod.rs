//! Firestorm (20058, 마법사 상어와 파이어스톰): what is left of ice that is turned in blocks and melted?

mod pitfalls;
mod rules;

use gridfuzz_kit::{Cells, Draw, Form, Read, Role, Scene, Tile, msg, problem};

use rules::{Game, Input};

problem! {
    name: "firestorm",
    number: 20058,
    title: "마법사 상어와 파이어스톰",
    large_per_thousand: (30, 1),
    quiet_steps: &["held"],
}

fn input(form: &mut Form) -> Read<Input> {
    let power = form.board("N", 2..=6, 1, |power| (1 << power, 1 << power))?;
    let count = form.count("Q", 1..=1000)?;
    let ice = form.grid(Cells::numbers(0..=100))?;
    let levels = form.list(count, |form, _| form.number("L", 0..=power))?;
    Ok(Input { ice, levels })
}

impl Draw for Game {
    fn draw(&self) -> Scene {
        let board = self.ice.map(|ice| Tile::amount(Role::Piece, ice));
        (board, msg!("status", storm = self.storms))
    }
}
