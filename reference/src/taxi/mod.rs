//! Taxi (19238, 스타트 택시): how much fuel is left when the nearest passenger is always served first?

mod pitfalls;
mod rules;

use gridfuzz_kit::{Cells, Draw, Form, Read, Role, Scene, Tile, msg, problem};

use rules::{Game, Passenger, ROAD, WALL};

problem! {
    name: "taxi",
    number: 19238,
    title: "스타트 택시",
    extra_time: false,
    large_per_thousand: (100, 4),
    step_budget: 2_000,
}

fn input(form: &mut Form) -> Read<Game> {
    let side = form.side("N", 2..=20)?;
    let count = form.count("M", 1..=side * side)?;
    let fuel = form.number("fuel", 1..=500_000)?;
    let map = form.grid(Cells::numbers(ROAD..=WALL))?;
    let road = |form: &mut Form| -> Read<_> {
        let cell = form.cell(1)?;
        form.require(map[cell] == ROAD, "on-the-road")?;
        Ok(cell)
    };
    let taxi = road(form)?;
    let waiting = form.lines(count, |form, earlier: &[Passenger]| {
        let (number, from, to) = (earlier.len() + 1, form.distinct(road)?, road(form)?);
        form.require(from != to, "goes-somewhere")?;
        Ok(Passenger { number, from, to })
    })?;
    Ok(Game {
        map,
        taxi,
        fuel,
        waiting,
        rider: None,
    })
}

impl Draw for Game {
    fn draw(&self) -> Scene {
        let mut board = self.map.map(|cell| match cell {
            WALL => Tile::new(Role::Solid, '#'),
            _ => Tile::default(),
        });
        for passenger in &self.waiting {
            board[passenger.from] = Tile::new(Role::Prey, passenger.number);
        }
        if let Some(rider) = self.rider {
            board[rider.to].add(Role::Piece, 'X');
        }
        board[self.taxi].add(Role::Actor, 'T');
        (
            board,
            msg!("status", fuel = self.fuel, waiting = self.waiting.len()),
        )
    }
}
