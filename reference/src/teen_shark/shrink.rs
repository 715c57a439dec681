//! Shrink steps. The board cannot get smaller, so the aim is a short game on a plain board: numbers
//! in reading order, and fish that face up. Nearly any change gives another game altogether, so the
//! plainest boards are tried outright, before the input is edited.

use super::Definition;
use super::input::{Direction, FISH, Input};
use super::rules::{Statement, Step};
use crate::Problem;
use crate::toolkit::{Edits, spans};

pub fn weight(input: &Input) -> Vec<usize> {
    let mut longest = 0;
    Definition::watch(input, &Statement, |step| {
        if let Step::Ended(game, _) = step {
            longest = game.meals.len().max(longest);
        }
    });
    let shift = |index: usize| usize::from(input.fish[index].number).abs_diff(index + 1);
    let codes = input.fish.map(|fish| usize::from(fish.direction.0));
    let misplaced = (0..FISH).filter(|&index| shift(index) > 0).count();
    let turned = codes.iter().filter(|&&code| code > 1).count();
    vec![
        longest,
        misplaced + turned,
        (0..FISH).map(shift).sum(),
        codes.iter().sum(),
    ]
}

pub fn shrink(input: &Input, edits: &mut Edits<Input>) {
    edits.for_each(plainest(), |input, plain| *input = plain);
    edits.for_each(spans(FISH), |input, span| {
        for fish in &mut input.fish[span.start.max(1)..span.end] {
            fish.direction = Direction::UP;
        }
    });
    edits.for_each(spans(FISH), |input, span| {
        span.for_each(|index| send_home(input, index))
    });

    let turns = |index| Direction::all().map(move |direction| (index, direction));
    edits.for_each((0..FISH).flat_map(turns), |input, (index, direction)| {
        input.fish[index].direction = direction;
    });
    let pairs = || (0..FISH).flat_map(|one| (0..one).map(move |other| (one, other)));
    edits.for_each(pairs(), |input, (one, other)| {
        input.swap_numbers(one, other)
    });
    edits.for_each(pairs(), |input, (one, other)| input.fish.swap(one, other));

    // One fish made plain, and another turned to make up for it.
    for (odd, fish) in input.fish.iter().enumerate() {
        let others = || (0..FISH).filter(|&index| input.fish[index].direction != Direction::UP);
        if fish.direction != Direction::UP {
            edits.for_each(
                others().flat_map(turns),
                move |input, (index, direction)| {
                    input.fish[odd].direction = Direction::UP;
                    input.fish[index].direction = direction;
                },
            );
        }
    }
}

/// Puts on a cell the number that reading order gives it.
fn send_home(input: &mut Input, index: usize) {
    let mut numbers = input.fish.iter().map(|fish| usize::from(fish.number));
    let found = numbers.position(|number| number == index + 1);
    input.swap_numbers(index, found.expect("every number is there"));
}

/// The boards in reading order on which the shark can move, and at most one other fish is turned.
fn plainest() -> Vec<Input> {
    let mut boards = vec![Input::plain(Direction::UP)];
    for direction in Direction::all() {
        for index in 1..if direction == Direction::UP { 2 } else { FISH } {
            for shark in 5..=7 {
                let mut board = Input::plain(Direction::UP);
                board.fish[0].direction = Direction(shark);
                board.fish[index].direction = direction;
                boards.push(board);
            }
        }
    }
    boards
}
