//! Shark Fishing (17143, 낚시왕): how much does an angler catch of sharks that swim to and fro?

mod pitfalls;
mod rules;

use gridfuzz_kit::Heading::{Down, Left, Right, Up};
use gridfuzz_kit::{Cell, Draw, Form, Grid, Read, Role, Scene, Tile, msg, problem};

use rules::{Game, Shark};

problem! {
    name: "shark-fishing",
    number: 17143,
    title: "낚시왕",
    // Above a full board of random sharks: thousands that never meet stop many plain solutions.
    judge_cost: Some(60_000_000),
    large_per_thousand: (60, 1),
    quiet_steps: &["missed", "swam"],
}

fn input(form: &mut Form) -> Read<Game> {
    let (rows, columns) = form.sides(["R", "C"], 2..=100)?;
    let count = form.count("M", 0..=rows * columns)?;
    let sharks = form.lines(count, |form, _| {
        Ok(Shark {
            cell: form.distinct(|form| form.cell(1))?,
            speed: form.number("s", 0..=1000)?,
            heading: form.coded("d", 1, &[Up, Down, Right, Left])?,
            size: form.distinct(|form| form.number("z", 1..=10_000))?,
        })
    })?;
    Ok(Game {
        sides: (rows, columns),
        sharks,
        time: 0,
        total: 0,
    })
}

impl Draw for Game {
    fn draw(&self) -> Scene {
        let mut board = Grid::filled(self.sides, Tile::default());
        for shark in &self.sharks {
            board[shark.cell].add(
                Role::Prey,
                format!("{}{}{}", shark.size, shark.heading.arrow(), shark.speed),
            );
        }
        if let Some(column) = self.time.checked_sub(1).filter(|&it| it < self.sides.1) {
            board[Cell::at(0, column)].add(Role::Actor, 'A');
        }
        (board, msg!("status", time = self.time, total = self.total))
    }
}
