//! The corners of the problem, measured on the reference's steps.
//!
//! A slip in one game is hidden when another placement scores as much, so most situations count
//! only in the game of a placement that beats all the others.

use std::cmp::Reverse;

use super::Definition;
use super::input::{Input, RANGE, SIDE};
use super::rules::{Game, Placement, Rules, Statement, Step};
use crate::toolkit::Cell;
use crate::{Measure, Problem};

/// The kills of each placement that `rules` try.
pub fn scores(input: &Input, rules: &(dyn Rules + 'static)) -> Vec<(Placement, usize)> {
    let mut scores = Vec::new();
    Definition::watch(input, rules, |step| {
        if let Step::Ended(game) = step {
            scores.push((game.placement, game.kills));
        }
    });
    scores
}

/// The first of the highest scores.
pub fn best(scores: &[(Placement, usize)]) -> Option<(Placement, usize)> {
    scores.iter().copied().min_by_key(|it| Reverse(it.1))
}

/// The other enemies in reach that are exactly as near as `target`.
pub fn rivals(
    game: &Game,
    archer: Cell,
    target: Cell,
    rules: &dyn Rules,
) -> impl Iterator<Item = Cell> {
    game.enemies.iter().copied().filter(move |&enemy| {
        enemy != target
            && archer.distance(enemy) == archer.distance(target)
            && rules.reaches(archer, enemy, game.range)
    })
}

/// The right rules for a single placement.
pub struct Only(pub Placement);

impl Rules for Only {
    fn placements(&self, _input: &Input) -> Vec<Placement> {
        vec![self.0]
    }
}

struct Arrow {
    round: usize,
    archer: Cell,
    target: Cell,
    rivals: Vec<Cell>,
    /// How many archers hit this target.
    hits: usize,
}

impl Arrow {
    fn length(&self) -> usize {
        self.archer.distance(self.target)
    }

    /// How far to the right it flies.
    fn aside(&self) -> i32 {
        self.target.column - self.archer.column
    }

    /// Where its target stood in the input.
    fn origin(&self) -> Cell {
        self.target.shifted(1 - self.round as i32, 0)
    }
}

fn arrows(input: &Input, placement: Placement) -> Vec<Arrow> {
    let mut arrows = Vec::new();
    Definition::watch(input, &Only(placement), |step| {
        let Step::Aimed(game, targets) = step else {
            return;
        };
        for (archer, target) in game.archers().into_iter().zip(targets) {
            arrows.extend(target.map(|target| Arrow {
                round: game.round,
                archer,
                target,
                rivals: rivals(game, archer, target, &Statement).collect(),
                hits: targets.iter().filter(|&&it| it == Some(target)).count(),
            }));
        }
    });
    arrows
}

pub fn measure(input: &Input) -> Vec<Measure> {
    let (mut scores, mut scanned, mut searched, mut rounds) = (Vec::new(), 0, 0, 0);
    Definition::watch(input, &Statement, |step| match step {
        Step::Aimed(game, targets) => {
            rounds += 1;
            scanned += 3 * game.enemies.len();
            for (archer, target) in game.archers().into_iter().zip(targets) {
                searched += target.map_or(game.range, |it| archer.distance(it)).pow(2);
            }
        }
        Step::Ended(game) => scores.push((game.placement, game.kills)),
        _ => {}
    });
    let (placement, kills) = best(&scores).expect("three columns or more");
    let is_unique = scores.iter().filter(|it| it.1 == kills).count() == 1;
    let arrows = arrows(input, placement);

    let shapes = of_the_input(input, kills).map(|(name, is)| Measure::situation(name, is));
    let decisive = of_the_placement(input, placement).into_iter();
    let decisive = decisive.chain(of_the_arrows(input, &arrows));
    let decisive = decisive.map(|(name, is)| Measure::situation(name, is && is_unique));
    let if_unique =
        |name, value, goal| Measure::extreme(name, value * usize::from(is_unique), goal);
    let count = |is: fn(&Arrow) -> bool| arrows.iter().filter(|it| is(it)).count();
    let widest_tie = arrows.iter().map(|it| it.rivals.len() + 1).max();
    let choice = usize::from(scores.len() > 100);
    let extremes = [
        if_unique("kills of one best placement in many", kills * choice, 45),
        if_unique("shared arrows", count(|it| it.hits > 1), 30),
        if_unique("ties", count(|it| !it.rivals.is_empty()), 30),
        if_unique("enemies in one tie", widest_tie.unwrap_or(0), 10),
        if_unique("arrows of length 10", count(|it| it.length() == 10), 15),
        Measure::work("enemies looked at", scanned, 2_000_000),
        Measure::work("cells searched outwards", searched, 1_200_000),
        Measure::work("rounds by range", rounds * input.range, 68_250),
    ];
    shapes.into_iter().chain(decisive).chain(extremes).collect()
}

fn of_the_input(input: &Input, kills: usize) -> [(&'static str, bool); 8] {
    let (sides, enemies) = (input.sides(), input.enemies().len());
    let (shortest, longest) = SIDE.into_inner();
    let is_largest = sides == (longest, longest);
    let has_longest_range = input.range == *RANGE.end();
    let is_close = kills < enemies && kills < 3 * sides.0;
    [
        ("no enemies", enemies == 0),
        (
            "one enemy in the top row",
            enemies == 1 && input.enemies()[0].row == 0,
        ),
        ("smallest field", sides == (shortest, shortest) && is_close),
        (
            "tallest thin field",
            sides == (longest, shortest) && is_close,
        ),
        (
            "widest flat field",
            sides == (shortest, longest) && is_close,
        ),
        (
            "range beyond the whole field",
            input.range >= sides.0 + sides.1 && is_close,
        ),
        (
            "every limit at once",
            is_largest && has_longest_range && enemies == longest * longest,
        ),
        (
            "largest field at range 1",
            is_largest && input.range == 1 && is_close,
        ),
    ]
}

fn of_the_placement(input: &Input, [left, middle, right]: Placement) -> [(&'static str, bool); 8] {
    let (rows, columns) = input.sides();
    let (last, is_widest) = (columns - 1, columns == *SIDE.end());
    [
        ("the first placement wins", right == 2 && last > 3),
        ("the last placement wins", left == last - 2 && last > 3),
        (
            "the last of 455 placements wins",
            left == last - 2 && is_widest,
        ),
        (
            "archers on both edges",
            left == 0 && right == last && is_widest,
        ),
        (
            "three neighbours in the middle",
            left > 0 && right == left + 2 && right < last,
        ),
        (
            "two neighbours and a loner",
            middle == left + 1 && right > middle + 3,
        ),
        (
            "a loner and two neighbours",
            middle > left + 3 && right == middle + 1,
        ),
        ("archers beyond column N", middle >= rows),
    ]
}

fn of_the_arrows(input: &Input, arrows: &[Arrow]) -> [(&'static str, bool); 20] {
    let (rows, columns) = input.sides();
    let (range, longest) = (input.range, *SIDE.end());
    let any = |is: &dyn Fn(&Arrow) -> bool| arrows.iter().any(is);
    let tie = |is: &dyn Fn(&Arrow, Cell) -> bool| any(&|it| it.rivals.iter().any(|&at| is(it, at)));
    let kills_from = |row, column| any(&|it| it.origin() == Cell::at(row, column));
    let corners =
        [0, longest - 1].map(|row| [0, longest - 1].map(|column| kills_from(row, column)));
    let pause = arrows
        .windows(2)
        .map(|two| two[1].round - two[0].round)
        .max();
    let is_full = |it: &Arrow| range > 2 && it.length() == range;
    [
        ("all four far corners are killed", corners == [[true; 2]; 2]),
        ("kill in round 15", any(&|it| it.round == longest)),
        (
            "three kills in the last round",
            arrows
                .iter()
                .filter(|it| it.round == rows && it.hits == 1)
                .count()
                == 3,
        ),
        (
            "more rounds than columns",
            any(&|it| it.round > columns + 1),
        ),
        (
            "top row shot in the first round",
            any(&|it| it.target.row == 0),
        ),
        (
            "long wait for the first kill",
            arrows.first().is_some_and(|it| it.round > 10),
        ),
        ("long pause between kills", pause > Some(5)),
        (
            "full range straight up",
            any(&|it| is_full(it) && it.aside() == 0),
        ),
        (
            "ten cells straight up",
            any(&|it| it.length() == 10 && it.aside() == 0),
        ),
        ("nine columns to the left", any(&|it| it.aside() == -9)),
        ("nine columns to the right", any(&|it| it.aside() == 9)),
        ("three archers on one target", any(&|it| it.hits == 3)),
        (
            "shared target in a tie",
            any(&|it| it.hits == 2 && !it.rivals.is_empty()),
        ),
        (
            "tie within a row",
            tie(&|it, rival| rival.row == it.target.row),
        ),
        (
            "tie won by the higher enemy",
            tie(&|it, rival| rival.row > it.target.row),
        ),
        (
            "tie won by the lower enemy",
            tie(&|it, rival| rival.row < it.target.row),
        ),
        (
            "tie to the right of the archer",
            tie(&|it, _| it.aside() > 0),
        ),
        ("tie at full range", tie(&|it, _| is_full(it))),
        (
            "tie across column 10",
            tie(&|it, rival| it.target.column < 9 && rival.column > 9),
        ),
        (
            "tie with the last column",
            tie(&|_, rival| rival.column as usize == longest - 1),
        ),
    ]
}
