//! Adult Shark (19237, 어른 상어): when has shark 1 driven out all the others that follow their noses?

mod pitfalls;
mod rules;

use gridfuzz_kit::{Cells, Draw, Form, Grid, Read, Role, Scene, Tile, msg, problem};

use rules::{Game, HEADINGS, Input, Shark};

problem! {
    name: "adult-shark",
    number: 19237,
    title: "어른 상어",
    large_per_thousand: (30, 2),
    step_budget: 5_000,
    quiet_steps: &["moved", "retreated"],
}

fn input(form: &mut Form) -> Read<Input> {
    let side = form.side("N", 2..=20)?;
    // With fewer than two empty cells, some shark would be beside none.
    let count = form.number("M", 2..=side * side - 2)?;
    let lifetime = form.number("k", 1..=1000)?;
    let cells = Cells::numbers(0..=count).count(1..=count, count..=count);
    let cells = cells.promise("each-shark-once", renumber(count));
    let board = form.grid(cells.promise("room-to-move", make_room))?;
    let headings = form.list(count, |form, _| form.coded("direction", 1, &HEADINGS))?;
    let priorities = form.lines(4 * count, |form, _| {
        form.list(4, |form, _| {
            form.distinct(|form| form.coded("priority", 1, &HEADINGS))
        })
    })?;
    let mut cells = board.find(|it| it > 0);
    cells.sort_by_key(|&cell| board[cell]);
    let sharks = cells
        .into_iter()
        .zip(headings)
        .map(|(cell, heading)| Shark {
            number: board[cell],
            cell,
            heading,
        });
    Ok(Input {
        side,
        lifetime,
        sharks: sharks.collect(),
        priorities,
    })
}

/// Gives each shark whose number is taken one of those that are missing.
fn renumber(count: usize) -> impl Fn(&mut Grid<usize>) {
    move |board| {
        let (mut seen, mut repeats) = (vec![false; count + 1], board.find(|it| it > 0));
        repeats.retain(|&cell| std::mem::replace(&mut seen[board[cell]], true));
        for (cell, number) in repeats.into_iter().zip((1..=count).filter(|&it| !seen[it])) {
            board[cell] = number;
        }
    }
}

/// Takes away the sharks that are hemmed in.
fn make_room(board: &mut Grid<usize>) {
    for cell in board.find(|it| it > 0) {
        if board.neighbours(cell).all(|it| board[it] > 0) {
            board[cell] = 0;
        }
    }
}

impl Draw for Game<'_> {
    fn draw(&self) -> Scene {
        let mut board = self.scents.map(|scent| match scent {
            Some(scent) => Tile::new(
                Role::Neutral,
                format_args!("{}:{}", scent.owner, scent.left),
            ),
            None => Tile::default(),
        });
        board.fill(self.sharks.iter().map(|it| it.cell), Tile::default());
        for shark in self.sharks.iter().rev() {
            let role = if shark.number == 1 {
                Role::Actor
            } else {
                Role::Prey
            };
            board[shark.cell].add(
                role,
                format_args!("{}{}", shark.number, shark.heading.arrow()),
            );
        }
        (
            board,
            msg!("status", time = self.time, sharks = self.sharks.len()),
        )
    }
}
