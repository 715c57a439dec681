//! Classroom Seats (21608, 상어 초등학교): how content are pupils who are seated one by one near friends?

mod pitfalls;
mod rules;

use gridfuzz_kit::{Draw, Form, Read, Role, Scene, Tile, msg, problem};

use rules::{Game, Input, Pupil};

problem! {
    name: "classroom-seats",
    number: 21608,
    title: "상어 초등학교",
    extra_time: false,
    memory_limit: 1024,
    large_per_thousand: (40, 3),
    step_budget: 2_000,
}

fn input(form: &mut Form) -> Read<Input> {
    let side = form.side("N", 3..=20)?;
    let pupils = form.lines(side * side, |form, _| {
        let number = form.distinct(|form| form.number("pupil", 1..=side * side))?;
        let likes = form.list(4, |form, _| {
            let liked = form.distinct(|form| form.number("liked", 1..=side * side))?;
            form.require(liked != number, "likes-others")?;
            Ok(liked)
        })?;
        Ok(Pupil { number, likes })
    })?;
    Ok(Input { side, pupils })
}

impl Draw for Game<'_> {
    fn draw(&self) -> Scene {
        let board = self
            .seats
            .map(|seat| seat.map_or_else(Tile::default, |it| Tile::new(Role::Piece, it.number)));
        (board, msg!("status", total = self.total))
    }
}
