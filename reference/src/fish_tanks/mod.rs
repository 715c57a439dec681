//! Fish Tanks (23291, 어항 정리): how often must tanks be stacked and evened out until they are level?

mod pitfalls;
mod rules;

use std::time::Duration;

use gridfuzz_kit::{Cell, Cells, Draw, Form, Grid, Read, Role, Scene, Tile, msg, problem};

use rules::{Game, spread};

problem! {
    name: "fish-tanks",
    number: 23291,
    title: "어항 정리",
    time_limit: Duration::from_secs(2),
    memory_limit: 1024,
    large_per_thousand: (300, 15),
    step_budget: 5_000,
    quiet_steps: &["lined-up"],
}

fn input(form: &mut Form) -> Read<Game> {
    form.board("N", 4..=100, 4, |tanks| (1, tanks))?;
    let goal = form.number("K", 0..=10)?;
    let row = form.grid(Cells::numbers(1..=10_000).promise("not-yet-level", |row| {
        let fish = row.values_mut();
        if spread(fish) <= goal {
            fish[0] = if fish[1] > goal + 1 {
                fish[1] - goal - 1
            } else {
                fish[1] + goal + 1
            };
        }
    }))?;
    let stacks = row.values().iter().map(|&fish| vec![fish]).collect();
    Ok(Game {
        stacks,
        goal,
        rounds: 0,
    })
}

impl Draw for Game {
    fn draw(&self) -> Scene {
        let fish = self.stacks.concat();
        let rows = (fish.len().isqrt() + 1).max(4);
        let mut board = Grid::filled((rows, fish.len()), Tile::default());
        for (column, stack) in self.stacks.iter().enumerate() {
            for (row, &fish) in (0..rows).rev().zip(stack) {
                board[Cell::at(row, column)] = Tile::new(Role::Piece, fish);
            }
        }
        (
            board,
            msg!("status", round = self.rounds, spread = spread(&fish)),
        )
    }
}
