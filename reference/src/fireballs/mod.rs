//! Fireballs (20056, 마법사 상어와 파이어볼): how much mass is left of fireballs that merge and split?

mod pitfalls;
mod rules;

use gridfuzz_kit::{Draw, Form, Grid, Heading, Read, Role, Scene, Tile, msg, problem};

use rules::{Ball, Game};

problem! {
    name: "fireballs",
    number: 20056,
    title: "마법사 상어와 파이어볼",
    large_per_thousand: (30, 1),
    quiet_steps: &["flew"],
}

fn input(form: &mut Form) -> Read<(Game, usize)> {
    let side = form.side("N", 4..=50)?;
    let count = form.count("M", 0..=side * side)?;
    let moves = form.number("K", 1..=1000)?;
    let balls = form.lines(count, |form, _| {
        Ok(Ball {
            cell: form.distinct(|form| form.cell(1))?,
            mass: form.number("m", 1..=1000)?,
            speed: form.number("s", 1..=1000)?,
            heading: form.coded("d", 0, &Heading::ALL)?,
        })
    })?;
    Ok((
        Game {
            side,
            balls,
            moves: 0,
        },
        moves,
    ))
}

impl Draw for Game {
    fn draw(&self) -> Scene {
        let mut board = Grid::filled((self.side, self.side), Tile::default());
        for crowd in self.balls.chunk_by(|one, other| {
            (one.cell, one.mass, one.speed) == (other.cell, other.mass, other.speed)
        }) {
            let arrows = String::from_iter(crowd.iter().map(|it| it.heading.arrow()));
            board[crowd[0].cell].add(
                Role::Prey,
                format_args!("{}{arrows}{}", crowd[0].mass, crowd[0].speed),
            );
        }
        (
            board,
            msg!("status", moves = self.moves, total = self.total()),
        )
    }
}
