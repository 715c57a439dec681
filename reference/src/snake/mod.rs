//! Snake (3190, 뱀): in which second does a snake that follows a list of turns die?

mod pitfalls;
mod rules;

use gridfuzz_kit::{Draw, Form, Read, Role, Scene, Tile, msg, problem};

use rules::{Game, Input, START, Turn};

problem! {
    name: "snake",
    number: 3190,
    title: "뱀",
    memory_limit: 128,
    large_per_thousand: (250, 40),
    step_budget: 50_000,
    quiet_steps: &["crawled"],
}

fn input(form: &mut Form) -> Read<Input> {
    let side = form.side("N", 2..=100)?;
    form.end_line();
    let count = form.count("K", 0..=100)?;
    let apples = form.lines(count, |form, _| {
        let cell = form.distinct(|form| form.cell(1))?;
        form.require(cell != START, "no-apple-on-start")?;
        Ok(cell)
    })?;
    let count = form.count("L", 1..=100)?;
    let turns = form.lines(count, |form, earlier: &[Turn]| {
        let time = form.rising("X", 1..=10_000, earlier.last().map(|it| it.time))?;
        let hand = form.one_of("C", &[("D", 'D'), ("L", 'L')])?;
        Ok(Turn { time, hand })
    })?;
    Ok(Input {
        side,
        apples,
        turns,
    })
}

impl Draw for Game {
    fn draw(&self) -> Scene {
        let apple = Tile::new(Role::Prey, '@');
        let mut board = self
            .apples
            .map(|is_apple| if is_apple { apple } else { Tile::default() });
        board.fill(&self.body, Tile::new(Role::Piece, 'o'));
        board[self.tail()] = Tile::new(Role::Piece, 't');
        board[self.head()] = Tile::new(Role::Actor, self.heading.arrow());
        (
            board,
            msg!("status", time = self.time, length = self.body.len()),
        )
    }
}
