//! Ring Rotations (17406, 배열 돌리기 4): which order of rotations leaves the lowest sum of a row?

mod pitfalls;
mod rules;

use gridfuzz_kit::{Cells, Draw, Form, Read, Role, Scene, Tile, msg, problem};

use rules::{Game, Square};

problem! {
    name: "ring-rotations",
    number: 17406,
    title: "배열 돌리기 4",
    large_per_thousand: (60, 2),
    step_budget: 200_000,
}

fn input(form: &mut Form) -> Read<Game> {
    let (rows, columns) = form.sides(["N", "M"], 3..=50)?;
    let count = form.count("K", 1..=6)?;
    let array = form.grid(Cells::numbers(1..=100))?;
    let unused = form.lines(count, |form, _| {
        let centre = form.inner_cell(1)?;
        let (below, right) = (
            rows as i32 - 1 - centre.row,
            columns as i32 - 1 - centre.column,
        );
        let room = centre.row.min(centre.column).min(below).min(right);
        Ok(Square {
            centre,
            reach: form.number("s", 1..=room)?,
        })
    })?;
    Ok(Game { array, unused })
}

impl Draw for Game {
    fn draw(&self) -> Scene {
        let board = self.array.map(|number| Tile::new(Role::Neutral, number));
        (board, msg!("status", unused = self.unused.len()))
    }
}
