//! Heaters (23289, 온풍기 안녕!): how many rounds do heaters need to warm some cells of a walled house?

mod pitfalls;
mod rules;

use std::time::Duration;

use gridfuzz_kit::Heading::{self, Down, Left, Right, Up};
use gridfuzz_kit::{Cells, Draw, Form, Grid, Read, Role, Scene, Tile, msg, problem};

use rules::{Game, House};

problem! {
    name: "heaters",
    number: 23289,
    title: "온풍기 안녕!",
    time_limit: Duration::from_secs(2),
    memory_limit: 1024,
    large_per_thousand: (50, 3),
    quiet_steps: &["heated", "mixed", "cooled"],
}

/// The heaters that a cell gives as 1 to 4.
const HEATERS: [Heading; 4] = [Right, Left, Up, Down];
const WATCHED: usize = 5;

fn input(form: &mut Form) -> Read<House> {
    let sides = form.sides(["R", "C"], 2..=20)?;
    let goal = form.number("K", 1..=1000)?;
    let cells = Cells::numbers(0..=WATCHED).promise("faces-inwards", turn_inwards);
    let plan = form.grid(
        cells
            .count(1..=4, 1..=usize::MAX)
            .count(WATCHED..=WATCHED, 1..=usize::MAX),
    )?;
    let heaters = plan.map(heater);
    let count = form.count("W", 0..=sides.0 * sides.1)?;
    let walls = form.lines(count, |form, _| {
        let (cell, side) =
            form.distinct(|form| Ok((form.cell(1)?, form.coded("t", 0, &[Up, Right])?)))?;
        let beyond = cell.step(side);
        form.require(plan.contains(beyond), "wall-inside")?;
        let is_clear = heaters[cell] != Some(side) && heaters[beyond] != Some(side.opposite());
        form.require(is_clear, "front-open")?;
        Ok((cell, side))
    })?;
    let mut house = House {
        heaters,
        watched: plan.find(|it| it == WATCHED),
        walls: plan.map(|_| Vec::new()),
        goal,
    };
    for (cell, side) in walls {
        house.walls[cell].push(side);
        house.walls[cell.step(side)].push(side.opposite());
    }
    Ok(house)
}

fn heater(code: usize) -> Option<Heading> {
    HEATERS.get(code.checked_sub(1)?).copied()
}

fn turn_inwards(plan: &mut Grid<usize>) {
    for cell in plan.cells() {
        if heater(plan[cell]).is_some_and(|heading| !plan.contains(cell.step(heading))) {
            plan[cell] = [2, 1, 4, 3][plan[cell] - 1];
        }
    }
}

impl Draw for Game<'_> {
    fn draw(&self) -> Scene {
        let house = self.house;
        let board = Grid::from_fn(self.heat.sides(), |cell| {
            let wall = |side, sign| {
                if house.walls[cell].contains(&side) {
                    sign
                } else {
                    ""
                }
            };
            let label = format!("{}{}{}", self.heat[cell], wall(Down, "_"), wall(Right, "|"));
            match house.heaters[cell] {
                Some(heading) => Tile::new(Role::Actor, format_args!("{}{label}", heading.arrow())),
                None if house.watched.contains(&cell) => {
                    Tile::new(Role::Prey, format_args!("?{label}"))
                }
                None if label == "0" => Tile::default(),
                None => Tile::new(Role::Neutral, label),
            }
        });
        (
            board,
            msg!("status", chocolates = self.chocolates, goal = house.goal),
        )
    }
}
