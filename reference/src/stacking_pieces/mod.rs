//! Stacking Pieces (17837, 새로운 게임 2): in which turn do four pieces first stand on one cell?

mod pitfalls;
mod rules;

use std::time::Duration;

use gridfuzz_kit::Heading::{Down, Left, Right, Up};
use gridfuzz_kit::{Cells, Draw, Form, Read, Role, Scene, Tile, msg, problem};
use itertools::Itertools;

use rules::{BLUE, Game, Piece, RED};

problem! {
    name: "stacking-pieces",
    number: 17837,
    title: "새로운 게임 2",
    time_limit: Duration::from_millis(500),
    large_per_thousand: (60, 10),
    step_budget: 20_000,
    quiet_steps: &["moved", "stuck"],
}

fn input(form: &mut Form) -> Read<Game> {
    form.side("N", 4..=12)?;
    let count = form.count("K", 4..=10)?;
    let colours = form.grid(Cells::numbers(0..=BLUE))?;
    let pieces = form.lines(count, |form, _| {
        Ok(Piece {
            cell: form.distinct(|form| form.cell(1))?,
            heading: form.coded("direction", 1, &[Right, Left, Up, Down])?,
        })
    })?;
    let mut stacks = colours.map(|_| Vec::new());
    for (index, piece) in pieces.iter().enumerate() {
        stacks[piece.cell].push(index);
    }
    Ok(Game {
        colours,
        stacks,
        pieces,
        turn: 0,
    })
}

impl Draw for Game {
    fn draw(&self) -> Scene {
        let mut board = self.colours.map(|colour| match colour {
            RED => Tile::new(Role::Prey, 'R'),
            BLUE => Tile::new(Role::Solid, 'B'),
            _ => Tile::default(),
        });
        for cell in self.pieces.iter().map(|it| it.cell).unique() {
            let label =
                |&index: &usize| format!("{}{}", index + 1, self.pieces[index].heading.arrow());
            let stack = self.stacks[cell].iter().map(label).join("");
            board[cell] = Tile::new(Role::Actor, format!("{}{stack}", board[cell].label()));
        }
        (board, msg!("status", turn = self.turn))
    }
}
