//! Baby Shark (16236, 아기 상어): how long does a shark swim, always to the nearest smaller fish?

mod pitfalls;
mod rules;

use std::time::Duration;

use gridfuzz_kit::{Cells, Draw, Form, Grid, Read, Role, Scene, Tile, msg, problem};

use rules::{EMPTY, Game, SHARK};

problem! {
    name: "baby-shark",
    number: 16236,
    title: "아기 상어",
    time_limit: Duration::from_secs(2),
    large_per_thousand: (60, 12),
    step_budget: 1_000,
    quiet_steps: &["chose-nearest", "ate"],
}

fn input(form: &mut Form) -> Read<Grid<u8>> {
    form.side("N", 2..=20)?;
    form.grid(Cells::among(&[EMPTY, 1, 2, 3, 4, 5, 6, SHARK]).once(SHARK))
}

impl Draw for Game {
    fn draw(&self) -> Scene {
        let mut board = self.water.map(|fish| match fish {
            EMPTY => Tile::default(),
            _ if fish < self.size => Tile::new(Role::Prey, fish),
            _ if fish == self.size => Tile::new(Role::Neutral, fish),
            _ => Tile::new(Role::Solid, fish),
        });
        board[self.shark] = Tile::new(Role::Actor, 'S');
        (
            board,
            msg!(
                "status",
                time = self.time,
                size = self.size,
                meals = self.meals
            ),
        )
    }
}
