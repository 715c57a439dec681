//! The corners of the problem, measured on the reference's steps.

use super::Definition;
use super::input::{Hand, Input, LATEST_TURN, MOST_APPLES, MOST_TURNS, SIDE, START};
use super::rules::{Move, Statement, Step};
use crate::toolkit::{Cell, Grid, Heading};
use crate::{Measure, Problem};

/// What one game came to.
#[derive(Default)]
struct Tally {
    time: usize,
    length: usize,
    turns: usize,
    /// Right turns less left turns: now, and at its lowest and highest.
    winding: (i32, i32, i32),
    body_seconds: usize,
    last_turn_time: usize,
    last_meal_time: usize,
    meals: Vec<Cell>,
    passes_behind_tail: bool,
    meets_eaten_apple: bool,
    turns_on_meal: bool,
    bitten: Option<Cell>,
    bites_tail: bool,
    wall: Option<Heading>,
}

fn tally(input: &Input) -> Tally {
    let mut tally = Tally::default();
    let mut eaten = Grid::filled(input.side, input.side, false);
    let (mut tail, mut just_freed) = (START, START);
    Definition::watch(input, &Statement, |step| match step {
        Step::Started(_) => {}
        Step::Moved(game, outcome) => {
            (tally.time, tally.length) = (game.time, game.body.len());
            tally.body_seconds += game.body.len();
            match outcome {
                Move::Crawled => {
                    tally.passes_behind_tail |= game.head() == just_freed;
                    tally.meets_eaten_apple |= eaten[game.head()];
                    (just_freed, tail) = (tail, game.tail());
                }
                Move::Ate => {
                    eaten[game.head()] = true;
                    tally.meals.push(game.head());
                    tally.last_meal_time = game.time;
                }
                Move::HitWall => tally.wall = Some(game.heading),
                Move::BitItself => {
                    tally.bitten = Some(game.ahead());
                    tally.bites_tail = game.ahead() == game.tail();
                }
            }
        }
        Step::Turned(game, hand) => {
            let (now, lowest, highest) = tally.winding;
            let now = now + if hand == Hand::Right { 1 } else { -1 };
            tally.winding = (now, lowest.min(now), highest.max(now));
            tally.turns += 1;
            tally.last_turn_time = game.time;
            tally.turns_on_meal |= tally.last_meal_time == game.time;
        }
    });
    tally
}

pub fn measure(input: &Input) -> Vec<Measure> {
    let game = tally(input);
    let (side, last) = (input.side, input.side as i32 - 1);
    let is_largest = side == *SIDE.end();
    let bites = game.bitten.is_some();
    let if_bites = |value| if bites { value } else { 0 };
    let is_listed = |time| input.turns.iter().any(|turn| turn.time == time);
    let eats = |place: &dyn Fn(&Cell) -> bool| game.meals.iter().any(place);
    let start_is_tail = game.bitten == Some(START) && game.length == game.time;
    let situations = [
        ("smallest board", side == *SIDE.start() && game.turns > 0),
        ("no apples", input.apples.is_empty()),
        ("apples everywhere", input.apples.len() == side * side - 1),
        ("dies before any turn", game.turns == 0),
        ("turn listed for the fatal second", is_listed(game.time)),
        ("turn at the first second", is_listed(1)),
        ("turn at the latest time", is_listed(LATEST_TURN)),
        ("turn on a meal", game.turns_on_meal && bites),
        (
            "dies right after a meal",
            game.last_meal_time + 1 == game.time && bites,
        ),
        (
            "crosses the board after the last turn",
            is_largest && game.turns > 0 && game.time - game.last_turn_time == side,
        ),
        ("top wall", game.wall == Some(Heading::Up)),
        ("left wall", game.wall == Some(Heading::Left)),
        (
            "right wall of the largest board",
            is_largest && game.wall == Some(Heading::Right),
        ),
        (
            "bottom wall of the largest board",
            is_largest && game.wall == Some(Heading::Down),
        ),
        ("bites its tail", game.bites_tail && !start_is_tail),
        ("bites its tail on the start cell", start_is_tail),
        (
            "bites the start cell later",
            game.bitten == Some(START) && !start_is_tail,
        ),
        (
            "bites in the last row",
            game.bitten.is_some_and(|cell| cell.row == last),
        ),
        (
            "bites in the last column",
            game.bitten.is_some_and(|cell| cell.column == last),
        ),
        ("passes just behind its tail", game.passes_behind_tail),
        (
            "passes behind its tail over an eaten apple",
            game.passes_behind_tail && game.meets_eaten_apple,
        ),
        (
            "tail bite needs the far corner's apple",
            game.bites_tail && eats(&|&cell| cell == Cell::at(side - 1, side - 1)),
        ),
        (
            "tail bite needs an apple in row 100",
            game.bites_tail && eats(&|cell| cell.row == 99),
        ),
        (
            "tail bite needs an apple in column 100",
            game.bites_tail && eats(&|cell| cell.column == 99),
        ),
        ("outlives the board's area", game.time > 2 * side * side),
        (
            "every limit at once",
            is_largest && game.meals.len() == MOST_APPLES && game.turns == MOST_TURNS && bites,
        ),
    ];
    let situations = situations.map(|(name, happens)| Measure::situation(name, happens));
    let extremes = [
        Measure::extreme("seconds", game.time, 10_000),
        Measure::extreme("seconds before a bite", if_bites(game.time), 9_000),
        Measure::extreme("length at a bite", if_bites(game.length), MOST_APPLES + 1),
        Measure::extreme(
            "length at a tail bite",
            game.length * usize::from(game.bites_tail),
            MOST_APPLES,
        ),
        Measure::extreme("net right turns", game.winding.2 as usize, MOST_TURNS),
        Measure::extreme("net left turns", -game.winding.1 as usize, 80),
        Measure::work("body cells over all seconds", game.body_seconds, 1_000_000),
    ];
    situations.into_iter().chain(extremes).collect()
}
