//! Robot Vacuum (14503, 로봇 청소기): how many cells does a robot that keeps turning left clean?

mod pitfalls;
mod rules;

use std::time::Duration;

use gridfuzz_kit::Heading::{Down, Left, Right, Up};
use gridfuzz_kit::{Cells, Draw, Form, Read, Role, Scene, Tile, msg, problem};

use rules::{Floor, Game};

problem! {
    name: "robot-vacuum",
    number: 14503,
    title: "로봇 청소기",
    time_limit: Duration::from_secs(2),
    large_per_thousand: (300, 30),
    step_budget: 120_000,
    quiet_steps: &["cleaned"],
}

fn input(form: &mut Form) -> Read<Game> {
    form.sides(["N", "M"], 3..=50)?;
    form.end_line();
    let robot = form.inner_cell(0)?;
    let heading = form.coded("d", 0, &[Up, Right, Down, Left])?;
    let cells = Cells::numbers(0..=1_usize)
        .promise("walled", |room| room.fill(room.rim(), 1))
        .promise("robot-on-floor", |room| room[robot] = 0);
    let room = form.grid(cells)?.map(|it| [Floor::Dirty, Floor::Wall][it]);
    Ok(Game {
        room,
        robot,
        heading,
        cleaned: 0,
    })
}

impl Draw for Game {
    fn draw(&self) -> Scene {
        let mut board = self.room.map(|floor| match floor {
            Floor::Wall => Tile::new(Role::Solid, '#'),
            Floor::Dirty => Tile::new(Role::Prey, '~'),
            Floor::Clean => Tile::default(),
        });
        board[self.robot] = Tile::new(Role::Actor, self.heading.arrow());
        (board, msg!("status", cleaned = self.cleaned))
    }
}
