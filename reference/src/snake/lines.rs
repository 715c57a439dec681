//! Bites that a program misses if it keeps track of whole rows or columns of the body.

use super::Definition;
use super::input::{Input, START};
use super::rules::{Move, Statement, Step};
use crate::toolkit::Cell;
use crate::{Measure, Problem};

pub fn bites(input: &Input) -> [Measure; 2] {
    [
        Measure::situation(
            "bites in a row that its tail has left",
            bites_left_line(input, |it| it.row),
        ),
        Measure::situation(
            "bites in a column that its tail has left",
            bites_left_line(input, |it| it.column),
        ),
    ]
}

/// Whether the tail has left the bitten `line` since the head was last in it.
fn bites_left_line(input: &Input, line: fn(Cell) -> i32) -> bool {
    let (mut is_left, mut tail, mut bites) = (vec![false; input.side], START, false);
    Definition::watch(input, &Statement, |step| match step {
        Step::Moved(game, Move::BitItself) => bites = is_left[line(game.ahead()) as usize],
        Step::Moved(game, _) => {
            is_left[line(tail) as usize] |= line(tail) != line(game.tail());
            is_left[line(game.head()) as usize] = false;
            tail = game.tail();
        }
        _ => {}
    });
    bites
}
