//! Legal inputs. On a random board the shark mostly starves at once or after a few meals, and no
//! line can be planned, because every fish moves every turn. So a board is bred: changed at random,
//! and kept whenever its game gets no worse. The size says for how long.

use super::Definition;
use super::input::{Direction, FISH, Input, SIDE};
use super::rules::{Game, Rules, Statement, Step, start};
use crate::toolkit::Cell;
use crate::{Choices, Problem, Size};

/// The directions in which the shark can leave its corner.
const INWARDS: [Direction; 3] = [Direction(5), Direction(6), Direction(7)];

pub fn generate(choices: &mut Choices, size: Size) -> Input {
    let mut input = Input::plain(Direction::UP);
    number(&mut input, choices);
    direct(&mut input, choices);
    if size != Size::Small || choices.index(40) > 0 {
        input.fish[0].direction = choices.pick(&INWARDS);
    }
    let meals = match size {
        _ if choices.is_fuzzed() => 0,
        Size::Small => choices.pick(&[0, 0, 30]),
        Size::Medium => 500,
        Size::Max => 5_000,
    };
    breed(input, meals, choices)
}

pub fn tweak(input: &mut Input, choices: &mut Choices) {
    let (one, other) = (choices.index(FISH), choices.index(FISH));
    match choices.index(6) {
        0..=2 => {
            let fish = &mut input.fish[one];
            fish.direction = fish.direction.turned(choices.within(1..=7) as u8);
        }
        3 => input.swap_numbers(one, other),
        4 => input.fish.swap(one, other),
        _ => {
            // Fish that move one after the other can often swap numbers without changing any move.
            let next = input.fish[one].number % FISH as u8 + 1;
            let other = input.fish.iter().position(|fish| fish.number == next);
            input.swap_numbers(one, other.expect("every number is there"));
        }
    }
}

/// Shuffled or in order, and often with the smallest or largest fish as the first meal.
fn number(input: &mut Input, choices: &mut Choices) {
    match choices.index(12) {
        0 => {}
        1 => input.fish.reverse(),
        _ => choices.shuffle(&mut input.fish),
    }
    if choices.percent(15) {
        let number = choices.pick(&[1, FISH as u8]);
        let index = input.fish.iter().position(|fish| fish.number == number);
        input.swap_numbers(0, index.expect("every number is there"));
    }
}

/// Any way, only a few ways, towards open water, or into the walls.
fn direct(input: &mut Input, choices: &mut Choices) {
    let any = |choices: &mut Choices| Direction::UP.turned(choices.index(8) as u8);
    let style = choices.index(8);
    let few = [any(choices), any(choices)];
    for (index, fish) in input.fish.iter_mut().enumerate() {
        let room = |direction: &Direction| {
            let cells =
                (1..4).map(|steps| direction.leads(Cell::at(index / SIDE, index % SIDE), steps));
            cells
                .filter(|cell| {
                    [cell.row, cell.column]
                        .iter()
                        .all(|it| (0..SIDE as i32).contains(it))
                })
                .count()
        };
        let mut tries = [any(choices), any(choices), any(choices)];
        fish.direction = match style {
            0 => choices.pick(&few),
            1 | 2 => {
                tries.sort_by_key(room);
                tries[if style == 1 { 0 } else { 2 }]
            }
            _ => tries[0],
        };
    }
}

/// What a board may be bred for, judged by the end of its best line and the size of its search.
const WISHES: [fn(&Game, usize) -> usize; 7] = [
    |end, _| end.meals.len(),
    |end, _| Statement.total(end),
    |_, meals_tried| meals_tried,
    // Long jumps, the diagonal ones above all.
    |end, _| {
        let jumps = end.meals.windows(2).map(|two| two[0].0.distance(two[1].0));
        jumps.map(|jump| jump.pow(2)).sum()
    },
    // To come back to the same cells.
    |end, _| {
        let visits = |meal: &(Cell, u8)| end.meals.iter().filter(|it| it.0 == meal.0).count();
        end.meals.iter().map(visits).sum()
    },
    // Small fish first and large ones last, which misleads a program that prunes.
    |end, _| {
        let (early, late) = end.meals.split_at(end.meals.len() / 2);
        let lean = early.iter().map(|meal| FISH - usize::from(meal.1));
        lean.chain(late.iter().map(|meal| meal.1.into())).sum()
    },
    // A short line that beats a large search.
    |end, meals_tried| 10 * meals_tried / end.meals.len(),
];

/// The hardest wish to grant, so it is made more often: to starve with open water ahead.
fn starves_in_the_open(end: &Game, _meals_tried: usize) -> usize {
    end.meals.len() + 2 * end.ahead().count().pow(2)
}

/// Climbs towards one wish until the searches have tried this many `meals` in all.
fn breed(mut input: Input, meals: usize, choices: &mut Choices) -> Input {
    let wish = if choices.percent(30) {
        starves_in_the_open
    } else {
        choices.pick(&WISHES)
    };
    let (mut spent, mut record) = (0, 0);
    let mut child = input.clone();
    while spent < meals {
        let (mut tried, mut best) = (0, (0, start(&child)));
        Definition::watch(&child, &Statement, |step| match step {
            Step::Ate(_) => tried += 1,
            Step::Ended(game, total) if total > best.0 => best = (total, game.clone()),
            _ => {}
        });
        spent += tried;
        let fitness = wish(&best.1, tried);
        if fitness >= record {
            (input, record) = (child, fitness);
        }
        child = input.clone();
        tweak(&mut child, choices);
    }
    input
}
