//! Blizzard (21611, 마법사 상어와 블리자드): how many marbles explode in a spiral that ice keeps striking?

mod pitfalls;
mod rules;

use gridfuzz_kit::Heading::{Down, Left, Right, Up};
use gridfuzz_kit::{Cell, Cells, Draw, Form, Grid, Read, Role, Scene, Tile, msg, problem};

use super::tornado::rules::{centre, spiral};
use rules::{Game, Input};

problem! {
    name: "blizzard",
    number: 21611,
    title: "마법사 상어와 블리자드",
    extra_time: false,
    memory_limit: 1024,
    large_per_thousand: (80, 3),
    quiet_steps: &["missed"],
}

fn input(form: &mut Form) -> Read<Input> {
    let side = form.board("N", 3..=49, 2, |side| (side, side))?;
    let count = form.count("M", 1..=100)?;
    let track = Vec::from_iter(spiral(side).scan(centre(side), |cell, heading| {
        *cell = cell.step(heading);
        Some(*cell)
    }));
    let cells = Cells::numbers(0..=3)
        .promise("shark-in-centre", |board| board[centre(side)] = 0)
        .promise("no-gaps", |board| close_gaps(board, &track))
        .promise("no-four-alike", |board| break_fours(board, &track))
        .promise("some-marble", |board| {
            board[track[0]] = board[track[0]].max(1)
        });
    let board = form.grid(cells)?;
    let spells = form.lines(count, |form, _| {
        Ok((
            form.coded("d", 1, &[Up, Down, Left, Right])?,
            form.number("s", 1..=side / 2)?,
        ))
    })?;
    let marbles = marbles(&board, &track);
    Ok(Input {
        side,
        track,
        marbles,
        spells,
    })
}

fn marbles(board: &Grid<usize>, track: &[Cell]) -> Vec<usize> {
    track
        .iter()
        .map(|&cell| board[cell])
        .filter(|&it| it > 0)
        .collect()
}

fn close_gaps(board: &mut Grid<usize>, track: &[Cell]) {
    let mut marbles = marbles(board, track).into_iter();
    track
        .iter()
        .for_each(|&cell| board[cell] = marbles.next().unwrap_or(0));
}

fn break_fours(board: &mut Grid<usize>, track: &[Cell]) {
    for four in track.windows(4) {
        let number = board[four[3]];
        if number > 0 && four.iter().all(|&cell| board[cell] == number) {
            board[four[3]] = number % 3 + 1;
        }
    }
}

impl Draw for Game<'_> {
    fn draw(&self) -> Scene {
        let side = self.input.side;
        let mut board = Grid::filled((side, side), Tile::default());
        board[centre(side)] = Tile::new(Role::Actor, 'S');
        for (&cell, &number) in self.input.track.iter().zip(&self.marbles) {
            board[cell] =
                Tile::amount([Role::Neutral, Role::Piece, Role::Prey][number % 3], number);
        }
        (
            board,
            msg!("status", spell = self.spells, score = self.score),
        )
    }
}
