//! Spinning Discs (17822, 원판 돌리기): what is left on discs that turn and lose equal neighbours?

mod pitfalls;
mod rules;

use gridfuzz_kit::{Cells, Draw, Form, Read, Role, Scene, Tile, msg, problem};

use rules::{ERASED, Game, Input, Spin};

problem! {
    name: "spinning-discs",
    number: 17822,
    title: "원판 돌리기",
    large_per_thousand: (80, 2),
    step_budget: 1_000,
}

fn input(form: &mut Form) -> Read<Input> {
    let (discs, places) = form.sides(["N", "M"], 2..=50)?;
    let count = form.count("T", 1..=50)?;
    let numbers = form.grid(Cells::numbers(1..=1000))?;
    let spins = form.lines(count, |form, _| {
        Ok(Spin {
            every: form.number("x", 2..=discs)?,
            is_clockwise: form.coded("d", 0, &[true, false])?,
            places: form.number("k", 1..=places - 1)?,
        })
    })?;
    Ok(Input { numbers, spins })
}

impl Draw for Game {
    fn draw(&self) -> Scene {
        let board = self.numbers.map(|number| match number {
            ERASED => Tile::default(),
            _ => Tile::new(Role::Neutral, number),
        });
        (board, msg!("status", spins = self.spins, sum = self.sum()))
    }
}
