//! Teen Shark (19236, 청소년 상어): how much can a shark eat among sixteen fish that keep moving?

mod pitfalls;
mod rules;

use gridfuzz_kit::{Draw, Form, Grid, Heading, Read, Role, Scene, Tile, msg, problem};

use rules::{Fish, Game};

problem! {
    name: "teen-shark",
    number: 19236,
    title: "청소년 상어",
    extra_time: false,
    step_budget: 2_000_000,
    quiet_steps: &["swam"],
}

fn input(form: &mut Form) -> Read<Grid<Fish>> {
    let headings = [0, 1, 2, 3, 4, 5, 6, 7].map(|turns| Heading::Up.turned(-turns));
    form.fixed_board(4, 4);
    let fish = form.list(16, |form, earlier| {
        if earlier.len() % 4 == 0 {
            form.end_line();
        }
        let number = form.distinct(|form| form.number("a", 1..=16))?;
        let heading = form.coded("b", 1, &headings)?;
        Ok(Fish { number, heading })
    })?;
    Ok(Grid::from_values((4, 4), fish))
}

impl Draw for Game {
    fn draw(&self) -> Scene {
        let tile = |fish: Fish| {
            Tile::new(
                Role::Prey,
                format!("{}{}", fish.number, fish.heading.arrow()),
            )
        };
        let mut board = self.board.map(|fish| fish.map(tile).unwrap_or_default());
        board[self.shark].add(Role::Actor, format!("S{}", self.heading.arrow()));
        (
            board,
            msg!(
                "status",
                meals = self.meals.len(),
                sum = self.meals.iter().sum::<usize>()
            ),
        )
    }
}
