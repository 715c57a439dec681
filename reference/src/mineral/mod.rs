//! Mineral (2933, 미네랄): what is left of a cave after sticks have broken it and clusters fallen?

pub(super) mod pitfalls;
pub(super) mod rules;

use gridfuzz_kit::{Cells, Draw, Form, Grid, Read, Role, Scene, Tile, msg, problem};

use rules::{Game, Input, floating};

problem! {
    name: "mineral",
    number: 2933,
    title: "미네랄",
    memory_limit: 128,
    large_per_thousand: (100, 4),
    step_budget: 1_000,
    checks_by_play: true,
    quiet_steps: &["missed"],
}

pub(super) fn input(form: &mut Form) -> Read<Input> {
    let minerals = |picture: &Grid<char>| picture.map(|it| it == 'x');
    let ground = |picture: &mut Grid<char>| picture.fill(floating(&minerals(picture)), '.');
    form.sides(["R", "C"], 1..=100)?;
    let cave = minerals(&form.grid(Cells::symbols(".x").promise("nothing-floats", ground))?);
    let count = form.count("N", 1..=100)?;
    form.end_line();
    let heights = form.list(count, |form, _| form.height())?;
    Ok(Input {
        cave,
        heights,
        may_hook: false,
    })
}

impl Draw for Game {
    fn draw(&self) -> Scene {
        let mineral = Tile::new(Role::Solid, 'x');
        let mut board = self
            .cave
            .map(|is_mineral| if is_mineral { mineral } else { Tile::default() });
        board.fill(&self.cluster, Tile::new(Role::Piece, 'o'));
        (board, msg!("status", throw = self.throws))
    }
}
