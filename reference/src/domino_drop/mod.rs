//! Domino Drop (20061, 모노미노도미노 2): what do blocks score that slide into two boards at once?

pub(super) mod pitfalls;
pub(super) mod rules;

use gridfuzz_kit::{Cell, Draw, Form, Grid, Read, Role, Scene, Tile, msg, problem};

use rules::{BLUE, EMPTY, GREEN, Game, Input, PALE_LINES, pictured};

problem! {
    name: "domino-drop",
    number: 20061,
    title: "모노미노도미노 2",
    extra_time: false,
    large_per_thousand: (100, 1),
    step_budget: 100_000,
    quiet_steps: &["dropped"],
}

pub(super) fn input(form: &mut Form) -> Read<Input> {
    let count = form.count("N", 1..=10_000)?;
    let blocks = form.lines(count, |form, _| {
        let (down, right) = form.coded("t", 1, &[(0, 0), (0, 1), (1, 0)])?;
        let first = Cell::at(
            form.number("x", 0..=3 - down)?,
            form.number("y", 0..=3 - right)?,
        );
        Ok([first, first.shifted(down as i32, right as i32)])
    })?;
    Ok(Input {
        blocks,
        has_gravity: false,
    })
}

impl Draw for Game {
    fn draw(&self) -> Scene {
        let mut board = Grid::from_fn((10, 10), |cell| match cell.row.min(cell.column) {
            ..4 => Tile::default(),
            _ => Tile::new(Role::Solid, '#'),
        });
        board.fill(self.block.iter().flatten(), Tile::new(Role::Actor, 'o'));
        for (side, role) in [(GREEN, Role::Piece), (BLUE, Role::Prey)] {
            for cell in self.boards[side].cells() {
                board[pictured(side, cell)] = match self.boards[side][cell] {
                    EMPTY if cell.row < PALE_LINES as i32 => Tile::new(Role::Neutral, '-'),
                    EMPTY => Tile::default(),
                    block => Tile::new(role, block % 100),
                };
            }
        }
        (
            board,
            msg!("status", blocks = self.blocks, score = self.score),
        )
    }
}
