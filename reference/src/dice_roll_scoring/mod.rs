//! Dice Roll with Scoring (23288, 주사위 굴리기 2): what does a die score that steers by its bottom face?

mod pitfalls;
mod rules;

use std::time::Duration;

use gridfuzz_kit::{Cells, Draw, Form, Read, Role, Scene, Tile, msg, problem};

use rules::{Game, Input};

problem! {
    name: "dice-roll-scoring",
    number: 23288,
    title: "주사위 굴리기 2",
    time_limit: Duration::from_secs(2),
    memory_limit: 1024,
    large_per_thousand: (100, 6),
    step_budget: 5_000,
}

fn input(form: &mut Form) -> Read<Input> {
    form.sides(["N", "M"], 2..=20)?;
    Ok(Input {
        moves: form.number("K", 1..=1000)?,
        map: form.grid(Cells::numbers(1..=9))?,
    })
}

impl Draw for Game<'_> {
    fn draw(&self) -> Scene {
        let mut board = self.map.map(|number| Tile::new(Role::Neutral, number));
        board[self.cell] = Tile::new(
            Role::Actor,
            format_args!("{}{}", self.map[self.cell], self.heading.arrow()),
        );
        let (bottom, east, south) = (self.die.bottom, self.die.east, self.die.south);
        (
            board,
            msg!(
                "status",
                moves = self.moves,
                score = self.score,
                bottom = bottom,
                east = east,
                south = south
            ),
        )
    }
}
