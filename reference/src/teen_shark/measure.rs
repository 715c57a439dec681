//! The corners of the problem, measured on the reference's steps.
//!
//! A slip on a losing line changes nothing, so most situations count only on a line that beats
//! all the others.

use super::Definition;
use super::input::{Direction, FISH, Input, SIDE, START};
use super::lines::{Line, best, deficit, is_transposed, lines};
use super::rules::{Game, Statement, Step, Swim};
use crate::toolkit::Cell;
use crate::{Measure, Problem};

/// The shark's turn, on the best line.
struct Turn {
    game: Game,
    /// The moves that led up to it, and whether each ended in a swap.
    swims: Vec<(Swim, bool)>,
    /// Where it eats next.
    next: Option<Cell>,
}

impl Turn {
    /// The numbers ahead of the shark, with 0 for an empty cell.
    fn ahead(&self) -> Vec<u8> {
        let number = |cell| self.game.board[cell].map_or(0, |fish| fish.number);
        self.game.ahead().map(number).collect()
    }

    fn steps(&self) -> usize {
        let index = self.game.ahead().position(|cell| Some(cell) == self.next);
        index.map_or(0, |index| index + 1)
    }

    fn eats_smallest(&self) -> bool {
        let (ahead, steps) = (self.ahead(), self.steps());
        steps > 0 && ahead.iter().filter(|&&it| it > ahead[steps - 1]).count() == 2
    }
}

/// The turns along `line`, and how many meals the whole search tries at each depth.
fn follow(input: &Input, line: &Line) -> (Vec<Turn>, [usize; FISH]) {
    let (mut turns, mut swims, mut tried) = (Vec::new(), Vec::new(), [0; FISH]);
    Definition::watch(input, &Statement, |step| match step {
        Step::Ate(game) => {
            tried[game.meals.len() - 1] += 1;
            swims.clear();
        }
        Step::Swam(game, swim) => swims.push((swim, game.has_fish(swim.from))),
        Step::Looked(game) if line.meals.starts_with(&game.meals) => turns.push(Turn {
            game: game.clone(),
            swims: swims.clone(),
            next: line.meals.get(game.meals.len()).map(|meal| meal.0),
        }),
        Step::Looked(_) | Step::Ended(..) => {}
    });
    (turns, tried)
}

pub fn measure(input: &Input) -> Vec<Measure> {
    let lines = lines(input, &Statement);
    let best = best(&lines);
    let is_unique = lines.iter().filter(|it| it.total == best.total).count() == 1;
    let (turns, tried) = follow(input, best);
    let situations = of_the_line(&lines, best).into_iter();
    let situations = situations.chain(of_the_turns(&turns));
    let situations = situations.map(|(name, is)| Measure::situation(name, is && is_unique));

    let if_unique =
        |name, value, goal| Measure::extreme(name, value * usize::from(is_unique), goal);
    let count = |is: fn(&Turn) -> bool| turns.iter().filter(|it| is(it)).count();
    let visits = |meal: &(Cell, u8)| best.meals.iter().filter(|it| it.0 == meal.0).count();
    let swims = turns.iter().flat_map(|turn| &turn.swims);
    let rotations = swims.map(|(swim, _)| swim.refused().count()).sum();
    let longest = lines.iter().map(|line| line.meals.len()).max().unwrap_or(0);
    let place = lines.iter().take_while(|it| it.total < best.total).count();
    let beaten = |lines: &[Line]| lines.iter().map(|it| it.total).max().unwrap_or(0);
    let extremes = [
        Measure::extreme("answer", best.total, 136),
        if_unique("three-step jumps", count(|it| it.steps() == 3), 8),
        if_unique(
            "jumps over an empty cell",
            count(|it| it.steps() > 1 && it.ahead()[0] == 0),
            5,
        ),
        if_unique(
            "meals on one cell",
            best.meals.iter().map(visits).max().unwrap_or(0),
            4,
        ),
        if_unique("turns of the fish", rotations, 125),
        if_unique("points behind before winning", deficit(&lines, best), 50),
        if_unique(
            "meals fewer than the longest line",
            longest - best.meals.len(),
            3,
        ),
        if_unique(
            "total of a losing line before the best",
            beaten(&lines[..place]),
            130,
        ),
        if_unique(
            "total of a losing line after the best",
            beaten(&lines[place + 1..]),
            130,
        ),
        if_unique("lines before the best", place, 70),
        if_unique("lines after the best", lines.len() - 1 - place, 100),
        Measure::work("meals tried", tried.iter().sum(), 250),
        Measure::work(
            "meals tried at one depth",
            tried.into_iter().max().unwrap_or(0),
            50,
        ),
    ];
    situations.chain(extremes).collect()
}

fn of_the_line(lines: &[Line], best: &Line) -> [(&'static str, bool); 13] {
    let (meals, last) = (&best.meals, best.meals[best.meals.len() - 1]);
    let (is_long, largest) = (meals.len() > 5, FISH as u8);
    let is_bushy = lines.len() > 6;
    let corners = [0, SIDE - 1].map(|row| [0, SIDE - 1].map(|column| Cell::at(row, column)));
    let visits = |cell: &Cell| meals[1..].iter().any(|meal| meal.0 == *cell);
    [
        ("answer 1", best.total == 1),
        (
            "only fish 16 is eaten",
            meals.len() == 1 && last.1 == largest,
        ),
        ("fish 1 first", is_long && meals[0].1 == 1),
        ("fish 16 first", is_long && meals[0].1 == largest),
        ("fish 1 last", is_long && last.1 == 1),
        ("fish 16 last", is_long && last.1 == largest),
        (
            "fish 16 survives",
            is_long && meals.iter().all(|meal| meal.1 != largest),
        ),
        ("last meal on the start cell", is_long && last.0 == START),
        (
            "meals in all four corners",
            corners.as_flattened().iter().all(visits),
        ),
        (
            "the first line wins",
            is_bushy && lines[0].total == best.total,
        ),
        (
            "the last line wins",
            is_bushy && lines[lines.len() - 1].total == best.total,
        ),
        (
            "wins by one",
            is_long && lines.iter().any(|line| line.total + 1 == best.total),
        ),
        (
            "same fish and cell as an earlier line",
            is_transposed(lines, best),
        ),
    ]
}

fn of_the_turns(turns: &[Turn]) -> [(&'static str, bool); 20] {
    let any = |is: &dyn Fn(&Turn) -> bool| turns.iter().any(is);
    let last = turns[turns.len() - 1].ahead();
    let leaps = |code| any(&|it| it.steps() == 3 && it.game.direction == Direction(code));
    // A move surely matters if its fish is eaten later on.
    let meals = &turns[turns.len() - 1].game.meals;
    let is_eaten = |swim: Swim| meals.iter().any(|meal| meal.1 == swim.fish.number);
    let swim = |is: &dyn Fn(&Game, Swim, bool) -> bool| {
        any(&|turn| {
            turn.swims
                .iter()
                .any(|&(it, swaps)| is_eaten(it) && is(&turn.game, it, swaps))
        })
    };
    let faces_shark = |game: &Game, it: Swim| it.fish.direction.leads(it.from, 1) == game.shark;
    let same_shark = |one: &Turn, other: &Turn| {
        let (one, other) = (&one.game, &other.game);
        one.meals.len() < other.meals.len()
            && (one.shark, one.direction) == (other.shark, other.direction)
    };
    [
        ("ends facing a wall", turns.len() > 3 && last.is_empty()),
        ("ends facing one empty cell", last.len() == 1),
        ("ends facing two empty cells", last.len() == 2),
        ("ends facing three empty cells", last.len() == 3),
        (
            "jumps two empty cells",
            any(&|it| matches!(it.ahead()[..], [0, 0, 1..=16])),
        ),
        (
            "jumps a fish and an empty cell",
            any(&|it| it.steps() == 3 && matches!(it.ahead()[..], [1..=16, 0, _])),
        ),
        ("eats the smallest of three", any(&Turn::eats_smallest)),
        (
            "passes over fish 16",
            any(&|it| it.steps() > 1 && it.ahead()[0] == FISH as u8),
        ),
        ("three steps up", leaps(1)),
        ("three steps up and left", leaps(2)),
        ("three steps left", leaps(3)),
        ("three steps down and left", leaps(4)),
        ("three steps up and right", leaps(8)),
        (
            "same cell and direction twice",
            any(&|one| one.next.is_some() && any(&|other| same_shark(other, one))),
        ),
        (
            "a fish turns six times",
            swim(&|_, it, _| it.refused().count() == 6),
        ),
        (
            "a fish turns from the shark and then a wall",
            swim(&|game, it, _| faces_shark(game, it) && it.refused().count() > 3),
        ),
        (
            "a fish turns from the shark past code 8",
            swim(&|game, it, _| faces_shark(game, it) && it.fish.direction == Direction(8)),
        ),
        (
            "a fish turns into an empty cell",
            swim(&|_, it, swaps| !swaps && it.refused().count() > 0),
        ),
        (
            "a fish enters the empty start cell",
            swim(&|_, it, swaps| !swaps && it.to() == START),
        ),
        (
            "a fish enters the cell that the shark left",
            swim(&|game, it, _| {
                game.meals
                    .iter()
                    .rev()
                    .nth(1)
                    .is_some_and(|meal| meal.0 == it.to())
            }),
        ),
    ]
}
