//! Fish that lose a tie and then lose again, which a program that reuses a search takes too soon.

use super::Definition;
use super::input::Input;
use super::rules::{Game, Prey, Statement, Step};
use super::ties::Contrary;
use crate::{Measure, Problem};

/// The shortest swim after which a new search might seem a waste.
const LONG_SWIM: usize = 5;

/// Takes the game, its next meal and the leftover.
type Kind = fn(&Game, Prey, Prey) -> bool;

#[rustfmt::skip]
const KINDS: [(&str, Kind); 3] = [
    ("leftover two cells to the right loses another tie", |game, meal, it| it.distance == 2 && meal.distance == 2 && it.cell.row == game.shark.row),
    ("leftover in a lower row loses another tie", |game, meal, it| it.distance == meal.distance && it.cell.row > game.shark.row),
    ("leftover is no longer the nearest", |_, meal, it| it.distance > meal.distance),
];

/// For each kind, whether taking the first such leftover changes the answer.
pub fn deciding(input: &Input) -> [Measure; 3] {
    let (mut firsts, mut tied) = ([None; KINDS.len()], Vec::new());
    let answer = Definition::watch(input, &Statement, |step| {
        let Step::Chose(game, view, meal) = step else {
            return;
        };
        let leftovers = view
            .food
            .iter()
            .filter(|it| game.meals > 0 && **it != meal && tied.contains(&it.cell));
        for &leftover in leftovers {
            for (first, (_, kind)) in firsts.iter_mut().zip(KINDS) {
                *first = first.or(kind(game, meal, leftover).then_some((game.time, leftover)));
            }
        }
        let nearest = view
            .food
            .iter()
            .take_while(|it| it.distance == meal.distance);
        tied = nearest
            .filter(|it| it.distance >= LONG_SWIM)
            .map(|it| it.cell)
            .collect();
    });
    std::array::from_fn(|kind| {
        let decides = firsts[kind].is_some_and(|(time, leftover)| {
            let rival = move |game: &Game, _: &[Prey]| (game.time == time).then_some(leftover);
            Definition::watch(input, &Contrary(rival), |_| {}) != answer
        });
        Measure::situation(KINDS[kind].0, decides)
    })
}
