//! Tree Farm (16235, 나무 재테크): how many trees are alive after K years of feeding, dying and seeding?

mod pitfalls;
mod rules;

use std::time::Duration;

use gridfuzz_kit::{Cells, Draw, Form, Read, Role, Scene, Tile, msg, problem};

use rules::{Game, Input};

const PYTHON_TIME: Duration = Duration::from_millis(1300);

problem! {
    name: "tree-farm",
    number: 16235,
    title: "나무 재테크",
    time_limit: Duration::from_millis(300),
    time_exceptions: &[("python", PYTHON_TIME), ("pypy", PYTHON_TIME)],
    // Every CPython solution that was tried times out on the dearest games.
    judge_cost: Some(2_000_000),
    large_per_thousand: (10, 2),
    quiet_steps: &["fertilized"],
}

fn input(form: &mut Form) -> Read<Input> {
    let side = form.side("N", 1..=10)?;
    let count = form.count("M", 1..=side * side)?;
    let years = form.number("K", 1..=1000)?;
    let supply = form.grid(Cells::numbers(1..=100))?;
    let trees = form.lines(count, |form, _| {
        Ok((
            form.distinct(|form| form.cell(1))?,
            form.number("z", 1..=10)?,
        ))
    })?;
    Ok(Input {
        supply,
        trees,
        years,
    })
}

impl Draw for Game {
    fn draw(&self) -> Scene {
        let board = self
            .land
            .map(|plot| match (plot.trees.len(), plot.trees.iter().max()) {
                (_, None) => Tile::new(Role::Empty, format!("/{}", plot.food)),
                (1, Some(age)) => Tile::new(Role::Piece, format!("{age}/{}", plot.food)),
                (count, Some(age)) => {
                    Tile::new(Role::Actor, format!("{age}+{}/{}", count - 1, plot.food))
                }
            });
        (
            board,
            msg!("status", year = self.year, trees = self.ages().count()),
        )
    }
}
