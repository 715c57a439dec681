//! Dice Roll (14499, 주사위 굴리기): what does a die show as it rolls over a map and trades numbers with it?

mod pitfalls;
mod rules;

use std::time::Duration;

use gridfuzz_kit::Heading::{Down, Left, Right, Up};
use gridfuzz_kit::{Cells, Die, Draw, Form, Read, Role, Scene, Tile, msg, problem};

use rules::{Game, Input};

problem! {
    name: "dice-roll",
    number: 14499,
    title: "주사위 굴리기",
    time_limit: Duration::from_secs(2),
    large_per_thousand: (250, 50),
}

fn input(form: &mut Form) -> Read<Input> {
    form.sides(["N", "M"], 1..=20)?;
    let start = form.cell(0)?;
    let count = form.count("K", 1..=1000)?;
    let map = form.grid(Cells::numbers(0..=9).promise("start-is-zero", |map| map[start] = 0))?;
    let commands = form.list(count, |form, _| {
        form.coded("command", 1, &[Right, Left, Up, Down])
    })?;
    Ok(Input {
        map,
        start,
        commands,
    })
}

impl Draw for Game {
    fn draw(&self) -> Scene {
        let mut board = self.map.map(|number| match number {
            0 => Tile::default(),
            _ => Tile::new(Role::Prey, number),
        });
        if board.contains(self.place) {
            board[self.place].add(Role::Actor, 'D');
        }
        let Die {
            top,
            bottom,
            north,
            south,
            east,
            west,
        } = self.die;
        let faces = msg!(
            "faces",
            north = north,
            south = south,
            east = east,
            west = west
        );
        (
            board,
            msg!("status", top = top, bottom = bottom, faces = faces),
        )
    }
}
