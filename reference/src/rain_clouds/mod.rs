//! Rain Clouds (21610, 마법사 상어와 비바라기): how much water is left after clouds have rained and formed?

mod pitfalls;
mod rules;

use gridfuzz_kit::{Cells, Draw, Form, Heading, Read, Role, Scene, Tile, msg, problem};

use rules::{Game, Input};

problem! {
    name: "rain-clouds",
    number: 21610,
    title: "마법사 상어와 비바라기",
    extra_time: false,
    memory_limit: 1024,
    large_per_thousand: (60, 2),
}

fn input(form: &mut Form) -> Read<Input> {
    form.side("N", 2..=50)?;
    let count = form.count("M", 1..=100)?;
    let water = form.grid(Cells::numbers(0..=100))?;
    let from_left = Heading::ALL.map(Heading::counter_clockwise);
    let moves = form.lines(count, |form, _| {
        Ok((form.coded("d", 1, &from_left)?, form.number("s", 1..=50)?))
    })?;
    Ok(Input { water, moves })
}

impl Draw for Game {
    fn draw(&self) -> Scene {
        let mut board = self.water.map(|water| Tile::amount(Role::Neutral, water));
        for &cloud in &self.clouds {
            board[cloud] = Tile::new(Role::Actor, format_args!("~{}", self.water[cloud]));
        }
        (
            board,
            msg!("status", moves = self.moves, total = self.total()),
        )
    }
}
