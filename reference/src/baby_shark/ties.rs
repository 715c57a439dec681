//! The kinds of tie between the nearest fish, and which of them decide an input's answer.

use super::Definition;
use super::glances::GLANCES;
use super::input::{Input, SIDE};
use super::rules::{Game, Prey, Rules, Statement, Step, best};
use crate::toolkit::Cell;
use crate::{Measure, Problem};

/// Each kind of tie that occurs costs another game, which is too dear for games of more meals.
const MOST_MEALS: usize = 64;

/// The winner of a tie and the runner-up.
struct Tie<'a> {
    game: &'a Game,
    winner: Cell,
    loser: Prey,
    /// Whether a search that goes up, left, right and down meets the loser first.
    is_upset: bool,
}

type Kind = fn(&Tie) -> bool;

const KINDS: [(&str, Kind); 22] = [
    ("tie of left and right neighbour", |tie| {
        tie.loser.distance == 1 && tie.in_one_row()
    }),
    ("tie of right and lower neighbour", |tie| {
        tie.loser.distance == 1 && tie.lead() == (1, -1)
    }),
    ("tie within a column", |tie| tie.lead().1 == 0),
    ("tie within a row above", |tie| {
        tie.in_one_row() && tie.winner.row < tie.game.shark.row
    }),
    ("tie within a row below", |tie| {
        tie.in_one_row() && tie.winner.row > tie.game.shark.row
    }),
    ("tie within the last row", |tie| {
        tie.winner.row as usize == SIDE.end() - 1
    }),
    ("tie within a row against the search order", |tie| {
        tie.in_one_row() && tie.is_upset
    }),
    ("tie within a row above against the search order", |tie| {
        tie.in_one_row() && tie.is_upset && tie.winner.row < tie.game.shark.row
    }),
    ("tie against the search order far away", |tie| {
        tie.is_upset && tie.loser.distance > 10
    }),
    ("tie between the ends of two rows", |tie| {
        tie.lead() == (1, 1 - *SIDE.end() as i32) && !tie.is_upset
    }),
    (
        "tie between the ends of two upper rows against the search order",
        |tie| tie.lead() == (1, 1 - *SIDE.end() as i32) && tie.is_upset && tie.winner.row < 10,
    ),
    ("tie between the top row and the last", |tie| {
        tie.lead().0 as usize == SIDE.end() - 1
    }),
    ("tie between rows of one and two digits", |tie| {
        straddles(tie.winner.row, tie.loser.cell.row)
    }),
    ("tie between columns of one and two digits", |tie| {
        tie.in_one_row() && straddles(tie.winner.column, tie.loser.cell.column)
    }),
    ("tie won by the fish that looks farther", |tie| {
        tie.looks(tie.winner) > tie.looks(tie.loser.cell)
    }),
    ("tie won by the smaller fish", |tie| {
        tie.game.water[tie.winner] < tie.game.water[tie.loser.cell]
    }),
    ("tie won by the larger fish", |tie| {
        tie.game.water[tie.winner] > tie.game.water[tie.loser.cell]
    }),
    ("tie farther than twice the side", |tie| {
        tie.loser.distance > 2 * tie.game.water.rows()
    }),
    ("tie against the search order beyond 127", |tie| {
        tie.is_upset && tie.loser.distance > 127
    }),
    (
        "tie within a row against the search order beyond 127",
        |tie| tie.is_upset && tie.in_one_row() && tie.loser.distance > 127,
    ),
    ("tie in the search order beyond 127", |tie| {
        !tie.is_upset && tie.loser.distance > 127
    }),
    ("tie against the search order from size 7", |tie| {
        tie.is_upset && tie.game.size >= 7
    }),
];

/// Whether two indices sort the other way as text, counted from 0 or from 1.
fn straddles(low: i32, high: i32) -> bool {
    (2..9).contains(&low) && high >= 10
}

impl<'a> Tie<'a> {
    fn among(game: &'a Game, food: &[Prey]) -> Option<Self> {
        let winner = Statement.choose(game, food)?;
        let nearest = &food[..food.partition_point(|it| it.distance == winner.distance)];
        let loser = best(nearest, |it| (*it == winner, it.cell)).filter(|&it| it != winner)?;
        Some(Self {
            game,
            winner: winner.cell,
            loser,
            is_upset: nearest[0] == loser,
        })
    }

    /// How many rows above the loser the winner is, and how many columns to its left.
    fn lead(&self) -> (i32, i32) {
        let (winner, loser) = (self.winner, self.loser.cell);
        (loser.row - winner.row, loser.column - winner.column)
    }

    fn in_one_row(&self) -> bool {
        self.lead().0 == 0
    }

    fn looks(&self, cell: Cell) -> usize {
        cell.distance(self.game.shark)
    }
}

/// The rules, except that the shark takes this rival whenever there is one.
pub struct Contrary<Rival>(pub Rival);

impl<Rival: Fn(&Game, &[Prey]) -> Option<Prey> + Sync> Rules for Contrary<Rival> {
    fn choose(&self, game: &Game, food: &[Prey]) -> Option<Prey> {
        self.0(game, food).or_else(|| Statement.choose(game, food))
    }
}

/// For each kind of tie and each glance, whether choosing the other way changes the answer.
pub fn deciding(input: &Input, meals: usize) -> Vec<Measure> {
    let (mut occurs, mut misleads) = ([false; KINDS.len()], [false; GLANCES.len()]);
    let mut answer = None;
    if meals <= MOST_MEALS {
        answer = Definition::watch(input, &Statement, |step| {
            if let Step::Chose(game, view, prey) = step {
                if let Some(tie) = Tie::among(game, &view.food) {
                    occurs = std::array::from_fn(|kind| occurs[kind] || KINDS[kind].1(&tie));
                }
                for (misleads, (_, glance)) in misleads.iter_mut().zip(GLANCES) {
                    *misleads = *misleads || glance(game, &view.food).is_some_and(|it| it != prey);
                }
            }
        });
    }
    let differs = |rules: &(dyn Rules + 'static)| Definition::watch(input, rules, |_| {}) != answer;
    let ties = KINDS.into_iter().zip(occurs).map(|((name, kind), occurs)| {
        let loser =
            move |game: &Game, food: &[Prey]| Some(Tie::among(game, food).filter(kind)?.loser);
        Measure::situation(name, occurs && differs(&Contrary(loser)))
    });
    let glances = GLANCES
        .into_iter()
        .zip(misleads)
        .map(|((name, glance), misleads)| {
            Measure::situation(name, misleads && differs(&Contrary(glance)))
        });
    ties.chain(glances).collect()
}
