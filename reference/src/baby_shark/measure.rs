//! The corners of the problem, measured on the reference's steps.

use std::collections::BTreeSet;

use super::input::{EMPTY, Input, LARGEST_FISH, SHARK, SIDE};
use super::rules::{FIRST_SIZE, Game, Prey, Statement, Step, View};
use super::{Definition, leftovers, ties};
use crate::toolkit::{Cell, Flood, Grid};
use crate::{Measure, Problem};

const LAST: i32 = *SIDE.end() as i32 - 1;
const AREA: usize = *SIDE.end() * *SIDE.end();

/// One choice of food, and the way there.
struct Meal {
    from: Cell,
    prey: Prey,
    fish: u8,
    size: u8,
    /// How many fish were in reach, and how many of them were the nearest.
    food: usize,
    nearest: usize,
    /// How many of them would be nearer than the meal if there were no walls.
    look_nearer: usize,
    crosses_equal: bool,
    crosses_start: bool,
    /// The cell that every shortest path enters from one of two opposite sides, and one such side.
    head_on: Option<(Cell, Cell)>,
    /// Whether a smaller fish is left that the shark cannot reach yet.
    leaves_food_shut_in: bool,
}

/// What one game came to.
#[derive(Default)]
struct Tally {
    meals: Vec<Meal>,
    time: usize,
    size: u8,
    is_one_meal_short: bool,
    ends_cut_off: bool,
    ends_beside_equal: bool,
    widest_ring: usize,
    cells_searched: usize,
    cells_searched_per_fish: usize,
    paths_walked: usize,
}

fn tally(input: &Input) -> Tally {
    let mut tally = Tally::default();
    Definition::watch(input, &Statement, |step| match step {
        Step::Started(_) | Step::Ate(_) => {}
        Step::Chose(game, view, prey) => {
            tally.count_work(game, view, prey);
            let way = || view.reach.way_back(prey.cell);
            let looks = |it: &Prey| it.cell.distance(game.shark);
            tally.meals.push(Meal {
                from: game.shark,
                prey,
                fish: game.water[prey.cell],
                size: game.size,
                food: view.food.len(),
                nearest: view.food.partition_point(|it| it.distance == prey.distance),
                look_nearer: view
                    .food
                    .iter()
                    .filter(|it| looks(it) < looks(&prey))
                    .count(),
                crosses_equal: way().any(|cell| game.water[cell] == game.size),
                crosses_start: game.shark != game.start && way().any(|cell| cell == game.start),
                head_on: head_on(&view.reach, prey.cell),
                leaves_food_shut_in: smaller_fish(game) > view.food.len(),
            });
        }
        Step::Stopped(game, view) => {
            (tally.time, tally.size) = (game.time, game.size);
            tally.is_one_meal_short = game.meals + 1 == game.size;
            tally.ends_cut_off = smaller_fish(game) > 0;
            tally.ends_beside_equal = view
                .reach
                .reached()
                .any(|(cell, _)| game.water[cell] == game.size);
        }
    });
    tally
}

fn head_on(reach: &Flood, meal: Cell) -> Option<(Cell, Cell)> {
    let fork = reach
        .way_back(meal)
        .find(|&it| reach.before(it).count() > 1)?;
    match reach.before(fork).collect::<Vec<_>>()[..] {
        [one, other] if one.row == other.row || one.column == other.column => Some((fork, one)),
        _ => None,
    }
}

fn smaller_fish(game: &Game) -> usize {
    let values = game.water.values().iter();
    values
        .filter(|&&fish| fish != EMPTY && fish < game.size)
        .count()
}

impl Tally {
    fn count_work(&mut self, game: &Game, view: &View, prey: Prey) {
        self.cells_searched += view.reach.reached().len();
        for (earlier, (cell, _)) in view.reach.reached().enumerate() {
            if game.water[cell] != EMPTY && game.water[cell] < game.size {
                self.cells_searched_per_fish += earlier;
            }
        }
        // A search that marks a cell when it leaves the queue visits it once for each shortest path.
        let mut paths = Grid::filled(game.water.rows(), game.water.columns(), 1_usize);
        let mut rings = vec![0; prey.distance + 1];
        for (cell, distance) in view
            .reach
            .reached()
            .skip(1)
            .take_while(|it| it.1 <= prey.distance)
        {
            paths[cell] = view.reach.before(cell).map(|it| paths[it]).sum();
            self.paths_walked += paths[cell];
            rings[distance] += 1;
            self.widest_ring = self.widest_ring.max(rings[distance]);
        }
    }

    fn any(&self, test: impl Fn(&Meal) -> bool) -> bool {
        self.meals.iter().any(test)
    }

    /// In how many rows, or columns, paths from the lines on both sides meet head-on.
    fn head_on_lines(&self, line: fn(Cell) -> i32) -> usize {
        let meetings = self.meals.iter().filter_map(|it| it.head_on);
        let across = meetings.filter(|&(fork, side)| line(fork) != line(side));
        across
            .map(|(fork, _)| line(fork))
            .collect::<BTreeSet<_>>()
            .len()
    }

    fn most(&self, value: impl Fn(&Meal) -> usize) -> usize {
        self.meals.iter().map(value).max().unwrap_or(0)
    }
}

impl Meal {
    fn is_detour(&self) -> bool {
        self.prey.distance > self.from.distance(self.prey.cell)
    }
}

pub fn measure(input: &Input) -> Vec<Measure> {
    let game = tally(input);
    let (side, fish, meals) = (input.board.rows(), input.fish().len(), game.meals.len());
    let ends_on = |row, column| {
        game.meals
            .last()
            .is_some_and(|it| it.prey.cell == Cell { row, column })
    };
    let starves_at = |size| game.size == size && game.is_one_meal_short && game.ends_beside_equal;
    let situations = [
        (
            "smallest board eaten bare",
            side == *SIDE.start() && meals == 3,
        ),
        ("no fish", side > 2 && fish == 0),
        ("walled in at the start", meals == 0 && game.ends_cut_off),
        (
            "only equal fish in reach",
            meals == 0 && game.ends_beside_equal,
        ),
        (
            "ends with food out of reach after growing",
            game.size > 3 && game.ends_cut_off,
        ),
        ("starves one meal short of size 3", starves_at(FIRST_SIZE)),
        ("starves one meal short of size 7", starves_at(LARGEST_FISH)),
        (
            "growing opens a way to food",
            game.any(|it| it.leaves_food_shut_in) && !game.ends_cut_off,
        ),
        (
            "lone fish behind a wall",
            game.any(|it| it.food == 1 && it.is_detour()),
        ),
        (
            "detour round fish of size 6 at size 5",
            game.any(|it| it.size == 5 && it.is_detour()),
        ),
        (
            "crosses an equal fish at size 2",
            game.any(|it| it.crosses_equal && it.size == FIRST_SIZE),
        ),
        (
            "crosses an equal fish at size 6",
            game.any(|it| it.crosses_equal && it.size == LARGEST_FISH),
        ),
        (
            "crosses the start cell",
            game.any(|it| it.crosses_start && it.size < SHARK),
        ),
        (
            "crosses the start cell at size 9",
            game.any(|it| it.crosses_start && it.size == SHARK),
        ),
        (
            "crosses the start cell past size 9",
            game.any(|it| it.crosses_start && it.size > SHARK),
        ),
        (
            "paths meet head-on in five rows",
            game.head_on_lines(|it| it.row) >= 5,
        ),
        (
            "paths meet head-on in five columns",
            game.head_on_lines(|it| it.column) >= 5,
        ),
        (
            "eighty fish look nearer than the meal",
            game.any(|it| it.look_nearer >= 80),
        ),
        ("ends at size 9", game.size == SHARK),
        ("ends at size 10", game.size == SHARK + 1),
        (
            "eats a fish of size 1 past size 6",
            game.any(|it| it.fish == 1 && it.size > LARGEST_FISH),
        ),
        ("last meal in the first corner", side > 10 && ends_on(0, 0)),
        ("last meal in the far corner", ends_on(LAST, LAST)),
        (
            "starts in the far corner",
            meals > 0
                && input.shark()
                    == Cell {
                        row: LAST,
                        column: LAST,
                    },
        ),
        (
            "path longer than half the area",
            game.any(|it| it.prey.distance > side * side / 2 + side / 2),
        ),
        (
            "every size on a full board eaten bare",
            meals == AREA - 1 && game.any(|it| it.fish == LARGEST_FISH),
        ),
    ];
    let situations = situations.map(|(name, happens)| Measure::situation(name, happens));
    let extremes = [
        Measure::extreme("seconds", game.time, 1_250),
        Measure::extreme("longest swim", game.most(|it| it.prey.distance), 243),
        Measure::extreme(
            "longest swim with a choice",
            game.most(|it| it.prey.distance * usize::from(it.food > 1)),
            240,
        ),
        Measure::extreme(
            "longest swim to a tie",
            game.most(|it| it.prey.distance * usize::from(it.nearest > 1)),
            240,
        ),
        Measure::extreme("meals", meals, AREA - 1),
        Measure::extreme("fish in one tie", game.most(|it| it.nearest), 38),
        Measure::extreme("cells at one distance", game.widest_ring, 38),
        Measure::work("cells searched", game.cells_searched, AREA * (AREA - 1)),
        Measure::work(
            "cells searched with a search per fish",
            game.cells_searched_per_fish,
            15_000_000,
        ),
        Measure::work("shortest paths walked", game.paths_walked, 1_000_000_000),
    ];
    situations
        .into_iter()
        .chain(ties::deciding(input, meals))
        .chain(leftovers::deciding(input))
        .chain(extremes)
        .collect()
}
