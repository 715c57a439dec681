//! Fine Dust (17144, 미세먼지 안녕!): how much dust is left after it has spread and been blown round?

mod pitfalls;
mod rules;

use gridfuzz_kit::{Cell, Cells, Draw, Form, Grid, Read, Role, Scene, Tile, msg, problem};

use rules::Game;

problem! {
    name: "fine-dust",
    number: 17144,
    title: "미세먼지 안녕!",
    large_per_thousand: (15, 1),
    quiet_steps: &["settled", "blew"],
}

const PURIFIER: i32 = -1;
const MOST_DUST: i32 = 1000;

fn input(form: &mut Form) -> Read<(Game, usize)> {
    form.sides(["R", "C"], 6..=50)?;
    let seconds = form.number("T", 1..=1000)?;
    let room =
        form.grid(Cells::numbers(PURIFIER..=MOST_DUST).promise("one-purifier", place_purifier))?;
    let upper = room.find(|it| it == PURIFIER)[0];
    let game = Game {
        dust: room.map(|it| it.max(0)),
        purifier: [upper, upper.shifted(1, 0)],
        time: 0,
    };
    Ok((game, seconds))
}

/// Puts it as near as may be to the first -1 of the first column. Without one, the dust picks a row.
fn place_purifier(room: &mut Grid<i32>) {
    let any = 2 + room.values().iter().sum::<i32>().unsigned_abs() as usize % (room.rows() - 5);
    let row = room
        .column(0)
        .position(|cell| room[cell] == PURIFIER)
        .unwrap_or(any);
    let upper = Cell::at(row.clamp(2, room.rows() - 4), 0);
    room.fill(room.find(|it| it == PURIFIER), MOST_DUST);
    room.fill([upper, upper.shifted(1, 0)], PURIFIER);
}

impl Draw for Game {
    fn draw(&self) -> Scene {
        let mut board = self.dust.map(|dust| Tile::amount(Role::Neutral, dust));
        board.fill(self.purifier, Tile::new(Role::Actor, 'P'));
        (
            board,
            msg!("status", time = self.time, total = self.total()),
        )
    }
}
