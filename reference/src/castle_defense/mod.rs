//! Castle Defense (17135, 캐슬 디펜스): how many advancing enemies can three archers shoot?

mod pitfalls;
mod rules;

use gridfuzz_kit::{Cells, Draw, Form, Grid, Read, Role, Scene, Tile, msg, problem};

use rules::{ARCHERS, Game, Input};

problem! {
    name: "castle-defense",
    number: 17135,
    title: "캐슬 디펜스",
    step_budget: 200_000,
    quiet_steps: &["held-fire", "advanced"],
}

fn input(form: &mut Form) -> Read<Input> {
    let (rows, columns) = form.sides(["N", "M"], 3..=15)?;
    let range = form.number("D", 1..=10)?;
    let enemies = form.grid(Cells::numbers(0..=1))?.find(|it: u8| it == 1);
    Ok(Input {
        rows,
        columns,
        range,
        enemies,
    })
}

impl Draw for Game {
    fn draw(&self) -> Scene {
        // Mistaken rules may put an archer beside the field.
        let sides = (self.rows + 1, self.columns.max(self.placement[2] + 1));
        let mut board = Grid::filled(sides, Tile::default());
        board.fill(board.row(self.rows), Tile::new(Role::Solid, '#'));
        board.fill(self.targets.iter().flatten(), Tile::new(Role::Prey, 'x'));
        board.fill(&self.enemies, Tile::new(Role::Prey, 'e'));
        for (archer, name) in self.archers().into_iter().zip(ARCHERS) {
            board[archer] = Tile::new(Role::Actor, name);
        }
        (
            board,
            msg!("status", round = self.round, kills = self.kills),
        )
    }
}
