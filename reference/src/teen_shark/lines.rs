//! The lines of the search, taken from the reference's steps, and how the best compares with the rest.

use std::cmp::Reverse;

use super::Definition;
use super::input::Input;
use super::rules::{Rules, Step};
use crate::Problem;
use crate::toolkit::Cell;

/// One way for the game to go, to its end.
#[derive(PartialEq)]
pub struct Line {
    pub meals: Vec<(Cell, u8)>,
    pub total: usize,
}

/// Every line that `rules` try, in the order of the search.
pub fn lines(input: &Input, rules: &(dyn Rules + 'static)) -> Vec<Line> {
    let mut lines = Vec::new();
    Definition::watch(input, rules, |step| {
        if let Step::Ended(game, total) = step {
            let meals = game.meals.clone();
            lines.push(Line { meals, total });
        }
    });
    lines
}

/// The first line with the highest total.
pub fn best(lines: &[Line]) -> &Line {
    let best = lines.iter().min_by_key(|line| Reverse(line.total));
    best.expect("every hunt ends somehow")
}

/// How far the best line falls behind another one with as many meals, before it wins.
pub fn deficit(lines: &[Line], best: &Line) -> usize {
    let behind = |line: &Line| {
        let leads = line
            .meals
            .iter()
            .zip(&best.meals)
            .scan(0, |lead, (other, own)| {
                *lead += i32::from(other.1) - i32::from(own.1);
                Some(*lead)
            });
        leads.max().unwrap_or(0) as usize
    };
    lines.iter().map(behind).max().unwrap_or(0)
}

/// Whether an earlier line has the shark on the same cell after the same fish, in another order.
pub fn is_transposed(lines: &[Line], best: &Line) -> bool {
    let set = |meals: &[(Cell, u8)]| meals.iter().map(|meal| 1u32 << meal.1).sum::<u32>();
    let mut earlier = lines.iter().take_while(|line| line.total < best.total);
    earlier.any(|line| {
        (1..line.meals.len().min(best.meals.len() - 1)).any(|last| {
            let (other, own) = (&line.meals[..=last], &best.meals[..=last]);
            other[last].0 == own[last].0 && other != own && set(other) == set(own)
        })
    })
}
