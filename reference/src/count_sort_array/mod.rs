//! Count-Sort Array (17140, 이차원 배열과 연산): when does a cell hold k, as lines are rewritten by their counts?

mod pitfalls;
mod rules;

use std::time::Duration;

use gridfuzz_kit::{Cell, Cells, Draw, Form, Read, Role, Scene, Tile, msg, problem};

use rules::Game;

problem! {
    name: "count-sort-array",
    number: 17140,
    title: "이차원 배열과 연산",
    time_limit: Duration::from_millis(500),
    extra_time: false,
    step_budget: 1000,
}

fn input(form: &mut Form) -> Read<Game> {
    let (row, column) = (form.number("r", 1..=100)?, form.number("c", 1..=100)?);
    let wanted = form.number("k", 1..=100)?;
    form.fixed_board(3, 3);
    Ok(Game {
        array: form.grid(Cells::numbers(1..=100))?,
        target: Cell { row, column }.shifted(-1, -1),
        wanted,
        time: 0,
    })
}

impl Draw for Game {
    fn draw(&self) -> Scene {
        let mut board = self.array.map(|number| match number {
            0 => Tile::default(),
            _ => Tile::new(Role::Neutral, number),
        });
        if let Some(number) = self.array.get(self.target) {
            board[self.target] = Tile::new(Role::Actor, number);
        }
        let target = self.target.to_string();
        (
            board,
            msg!(
                "status",
                time = self.time,
                target = target,
                wanted = self.wanted
            ),
        )
    }
}
