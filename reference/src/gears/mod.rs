//! Gears (14891, 톱니바퀴): which poles are on top after four magnetic gears have turned each other?

mod pitfalls;
mod rules;

use std::time::Duration;

use gridfuzz_kit::{Cells, Draw, Form, Grid, Read, Role, Scene, Tile, msg, problem};

use rules::{Game, Input, axle, tooth};

problem! {
    name: "gears",
    number: 14891,
    title: "톱니바퀴",
    time_limit: Duration::from_secs(2),
    large_per_thousand: (300, 100),
}

fn input(form: &mut Form) -> Read<Input> {
    form.fixed_board(4, 8);
    let teeth = form.grid(Cells::symbols("01"))?;
    let count = form.count("K", 1..=100)?;
    let commands = form.lines(count, |form, _| {
        Ok((
            form.coded("gear", 1, &[0, 1, 2, 3])?,
            form.one_of("way", &[("1", 1), ("-1", -1)])?,
        ))
    })?;
    let gears = teeth
        .lines()
        .map(|line| line.iter().map(|&it| it == '1').collect());
    Ok(Input {
        gears: gears.collect(),
        commands,
    })
}

impl Draw for Game {
    fn draw(&self) -> Scene {
        let mut board = Grid::filled((3, 15), Tile::default());
        let poles = [Tile::new(Role::Piece, 'N'), Tile::new(Role::Prey, 'S')];
        for (gear, teeth) in self.gears.iter().enumerate() {
            board[axle(gear)] = Tile::new(Role::Solid, gear + 1);
            for (place, &is_south) in teeth.iter().enumerate() {
                board[tooth(gear, place)] = poles[usize::from(is_south)];
            }
        }
        (board, msg!("status", command = self.commands))
    }
}
