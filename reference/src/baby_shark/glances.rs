//! Short cuts in choosing a fish that go wrong without a tie, or only in a wide one.

use super::input::SIDE;
use super::rules::{Game, Prey, Rules, Statement, best};

const ACROSS: i32 = *SIDE.end() as i32 - 1;

/// The fish that a short cut takes, where it has an opinion.
pub type Glance = fn(&Game, &[Prey]) -> Option<Prey>;

#[rustfmt::skip]
pub const GLANCES: [(&str, Glance); 7] = [
    ("tie won by the fourth fish met or later", |game, food| among_first(3, game, food)),
    ("tie won by the ninth fish met or later", |game, food| among_first(8, game, food)),
    ("twelve fish look nearer than the meal", |game, food| among_nearest_looking(12, game, food)),
    ("a step nearer beats six rows higher", |_, food| a_step_farther(food, |rows, _| rows >= 6)),
    ("a step nearer beats the top row from the last", |_, food| a_step_farther(food, |rows, _| rows == ACROSS)),
    ("a step nearer beats the first column from the last", |_, food| a_step_farther(food, |rows, columns| (rows, columns) == (0, ACROSS))),
    ("near fish beats one beyond 127", |_, food| food.last().copied().filter(|it| it.distance > 127 && food[0].distance < 100)),
];

fn among_first(count: usize, game: &Game, food: &[Prey]) -> Option<Prey> {
    Statement.choose(game, food.get(..count)?)
}

fn among_nearest_looking(count: usize, game: &Game, food: &[Prey]) -> Option<Prey> {
    let mut food = (food.len() > count).then(|| food.to_vec())?;
    food.sort_by_key(|it| it.cell.distance(game.shark));
    among_first(count, game, &food)
}

/// A fish one step farther than the nearest, that `leads` it by some rows and columns.
fn a_step_farther(food: &[Prey], leads: fn(i32, i32) -> bool) -> Option<Prey> {
    let winner = best(food, |it| (it.distance, it.cell))?;
    let mut next_ring = food
        .iter()
        .copied()
        .filter(|it| it.distance == winner.distance + 1);
    next_ring.find(|it| {
        leads(
            winner.cell.row - it.cell.row,
            winner.cell.column - it.cell.column,
        )
    })
}
