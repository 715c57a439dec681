//! Fish Cloning (23290, 마법사 상어와 복제): how many fish are there after a shark has cloned and eaten them?

mod pitfalls;
mod rules;

use std::time::Duration;

use gridfuzz_kit::{Draw, Form, Grid, Heading, Read, Role, Scene, Tile, msg, problem};

use rules::{Game, SIDES};

problem! {
    name: "fish-cloning",
    number: 23290,
    title: "마법사 상어와 복제",
    time_limit: Duration::from_secs(2),
    memory_limit: 1024,
    large_per_thousand: (100, 30),
    checks_by_play: true,
}

fn input(form: &mut Form) -> Read<(Game, usize)> {
    form.fixed_board(SIDES.0, SIDES.1);
    let count = form.count("M", 1..=10)?;
    let rounds = form.number("S", 1..=100)?;
    let from_left = Heading::ALL.map(Heading::counter_clockwise);
    let mut fish = Grid::filled(SIDES, [0; 8]);
    for (cell, heading) in form.lines(count, |form, _| {
        Ok((form.cell(1)?, form.coded("d", 1, &from_left)?))
    })? {
        fish[cell][heading as usize] += 1;
    }
    let game = Game {
        fish,
        smell: Grid::filled(SIDES, 0),
        shark: form.cell(1)?,
        round: 0,
    };
    Ok((game, rounds))
}

impl Draw for Game {
    fn draw(&self) -> Scene {
        let board = Grid::from_fn(SIDES, |cell| {
            let schools = Heading::ALL
                .iter()
                .zip(self.fish[cell])
                .filter(|it| it.1 > 0);
            let arrows = String::from_iter(schools.map(|it| it.0.arrow()));
            let fish = match self.fish_on(cell) {
                0 | 1 => arrows,
                count => format!("{count}{arrows}"),
            };
            let smell = if self.smell[cell] > 0 { "~" } else { "" };
            match (cell == self.shark, fish.is_empty()) {
                (true, _) => Tile::new(Role::Actor, format_args!("S{smell}{fish}")),
                (_, false) => Tile::new(Role::Prey, format_args!("{smell}{fish}")),
                _ => Tile::amount(Role::Solid, smell),
            }
        });
        (
            board,
            msg!("status", round = self.round, total = self.total()),
        )
    }
}
