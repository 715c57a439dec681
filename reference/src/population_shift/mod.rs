//! Population Shift (16234, 인구 이동): for how many days do neighbouring countries even out?

mod pitfalls;
mod rules;

use std::time::Duration;

use gridfuzz_kit::{Cells, Draw, Form, Read, Role, Scene, Tile, msg, problem};

use rules::Game;

problem! {
    name: "population-shift",
    number: 16234,
    title: "인구 이동",
    time_limit: Duration::from_secs(2),
    large_per_thousand: (40, 1),
    step_budget: 5_000,
    checks_by_play: true,
}

fn input(form: &mut Form) -> Read<Game> {
    form.side("N", 1..=50)?;
    let least = form.number("L", 1..=100)?;
    let most = form.number("R", least..=100)?;
    Ok(Game {
        people: form.grid(Cells::numbers(0..=100))?,
        gaps: least..=most,
        days: 0,
    })
}

impl Draw for Game {
    fn draw(&self) -> Scene {
        let board = self.people.map(|people| Tile::new(Role::Neutral, people));
        let (least, most) = self.gaps.clone().into_inner();
        (
            board,
            msg!("status", days = self.days, least = least, most = most),
        )
    }
}
