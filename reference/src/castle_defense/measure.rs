//! The corners of the problem, measured on the reference's steps.
//!
//! A slip in one game is hidden when another placement scores as much, or when the enemy is shot
//! later anyway. So a placement counts only if it beats all the others, and a kind of arrow only
//! if the score of every best placement changes without it.

use std::cmp::Reverse;

use super::Definition;
use super::arrows::{Arrow, Kind, each_arrow, kills_without};
use super::input::{Input, SIDE};
use super::landscape::{Played, deceptions};
use super::rules::{Placement, Rules, Statement, Step};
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

/// The placements that reach the answer.
struct Winners<'a> {
    input: &'a Input,
    scores: Vec<(Placement, usize)>,
}

impl Winners<'_> {
    fn need(&self, kind: impl Kind) -> bool {
        let mut scores = self.scores.iter();
        scores.all(|&(placement, kills)| kills_without(self.input, placement, kind) != kills)
    }

    /// The highest `size` such that they need the arrows of that size or more.
    fn need_up_to(&self, size: fn(&Arrow) -> i32) -> usize {
        let needs = |&least: &i32| self.need(move |it: &Arrow| size(it) >= least);
        (1..*SIDE.end() as i32).rfind(needs).unwrap_or(0) as usize
    }
}

type NamedKind = (&'static str, fn(&Arrow) -> bool);

#[rustfmt::skip]
const ARROWS: &[NamedKind] = &[
    ("top left corner of 15 rows", |it| it.origin() == (0, 0) && it.game.rows == 15),
    ("top right corner of 15 columns", |it| it.origin() == (0, 14)),
    ("kill in round 15", |it| it.game.round == 15),
    ("more rounds than columns", |it| it.game.round > it.game.columns + 1),
    ("top row in the first round", |it| it.target.row == 0),
    ("ten cells straight up", |it| it.length() == 10 && it.aside() == 0),
    ("three archers on one target", |it| it.hits() == 3 && it.game.columns > 4),
    ("shared target beyond column 10", |it| it.target.column > 9 && it.hits() == 2),
    ("shared target at a distance", |it| it.length() > 5 && it.hits() > 1),
    ("targets ten columns apart", |it| Statement.aim(it.game).contains(&Some(it.target.shifted(1, -10)))),
    ("shared target in a tie", |it| it.breaks_tie() && it.hits() == 2),
    ("tie within a row", |it| it.rivals().any(|at| at.row == it.target.row)),
    ("tie won by the higher enemy", |it| it.rivals().any(|at| at.row > it.target.row)),
    ("tie won by the lower enemy", |it| it.rivals().any(|at| at.row < it.target.row)),
    ("tie won straight up", |it| it.aside() == 0 && it.breaks_tie()),
    ("tie to the right of the archer", |it| it.aside() > 0 && it.breaks_tie()),
    ("tie to the left of the archer", |it| it.rivals().any(|at| at.column < it.archer.column)),
    ("tie at full range", |it| it.length() > 3 && it.is_full_length() && it.breaks_tie()),
    ("tie won in the first column", |it| it.target.column == 0 && it.breaks_tie()),
    ("tie across column 10", |it| it.target.column < 9 && it.rivals().any(|at| at.column > 9)),
    ("tie beyond column 10", |it| it.target.column > 9 && it.breaks_tie()),
    ("tie with column 15", |it| it.rivals().any(|at| at.column == 14)),
    ("tie across row 10", |it| it.rivals().any(|at| (at.row > 9) != (it.target.row > 9))),
    ("tie in the last rounds of many", |it| it.game.round > 11 && it.breaks_tie()),
];

pub fn measure(input: &Input) -> Vec<Measure> {
    let (mut games, mut victims, mut scanned, mut searched) = (Vec::new(), Vec::new(), 0, 0);
    Definition::watch(input, &Statement, |step| match step {
        Step::Aimed(game, mut targets) => {
            for (archer, target) in game.archers().into_iter().zip(targets) {
                let near = |enemy: &&Cell| Statement.reaches(archer, **enemy, game.range);
                scanned += game.enemies.iter().filter(near).count();
                searched += target.map_or(game.range, |it| archer.distance(it)).pow(2);
            }
            targets.sort();
            victims.push(targets);
        }
        Step::Ended(game) => games.push(Played {
            placement: game.placement,
            kills: game.kills,
            victims: std::mem::take(&mut victims),
        }),
        _ => {}
    });
    let mut scores: Vec<_> = games.iter().map(|it| (it.placement, it.kills)).collect();
    let (placement, kills) = best(&scores).expect("three columns or more");
    scores.retain(|it| it.1 == kills);
    let is_unique = scores.len() == 1;
    let winners = Winners { input, scores };
    let farthest = |name, size, goal| Measure::extreme(name, winners.need_up_to(size), goal);
    let (mut pause, mut last_round) = (0, 0);
    each_arrow(input, placement, |arrow| {
        if last_round > 0 {
            pause = pause.max(arrow.game.round - last_round);
        }
        last_round = arrow.game.round;
    });

    let placements = of_the_placement(input, placement).map(|(name, is)| (name, is && is_unique));
    let arrows = ARROWS
        .iter()
        .map(|&(name, kind)| (name, winners.need(kind)));
    let situations = of_the_input(input, kills)
        .into_iter()
        .chain(placements)
        .chain(of_all_winners(&winners))
        .chain(arrows);
    let situations = situations.map(|(name, happens)| Measure::situation(name, happens));
    let is_one_in_455 = is_unique && input.field.columns() == *SIDE.end();
    let crowd = |kind: fn(&Arrow) -> bool| input.enemies().len() * usize::from(winners.need(kind));
    let extremes = [
        Measure::extreme(
            "kills of one best placement in 455",
            kills * usize::from(is_one_in_455),
            45,
        ),
        farthest("columns to the left", |it| -it.aside(), 9),
        farthest("columns to the right", |it| it.aside(), 8),
        farthest(
            "rows and columns on a slant",
            |it| it.aside().abs().min(it.archer.row - it.target.row),
            3,
        ),
        farthest(
            "distance of a tie",
            |it| it.length() as i32 * i32::from(it.breaks_tie()),
            10,
        ),
        farthest(
            "columns to a runner-up on the left",
            |it| -it.close_call(),
            12,
        ),
        farthest(
            "columns to a runner-up on the right",
            |it| it.close_call(),
            12,
        ),
        Measure::extreme(
            "enemies when the last cell counts",
            crowd(|it| it.origin() == (14, 14)),
            213,
        ),
        Measure::extreme(
            "enemies when the last row counts",
            crowd(|it| it.origin().0 == 14),
            225,
        ),
        farthest("enemies in one tie", |it| it.rivals().count() as i32 + 1, 6),
        farthest(
            "arrow length beyond N",
            |it| it.length() as i32 - it.game.rows as i32,
            7,
        ),
        farthest(
            "arrow length beyond M",
            |it| it.length() as i32 - it.game.columns as i32,
            2,
        ),
        Measure::extreme("rounds between two kills", pause, 14),
        Measure::work("enemies in range", scanned, 1_200_000),
        Measure::work("cells searched outwards", searched, 1_600_000),
    ];
    situations
        .chain(extremes)
        .chain(deceptions(input, &games))
        .collect()
}

#[rustfmt::skip]
fn of_the_input(input: &Input, kills: usize) -> [(&'static str, bool); 7] {
    let (sides, enemies) = (input.sides(), input.enemies());
    let (shortest, longest) = SIDE.into_inner();
    let is_largest = sides == (longest, longest);
    // Neither every enemy nor every arrow makes a kill, so the answer has to be worked out.
    let is_close = kills < enemies.len() && kills < 3 * sides.0;
    [
        ("no enemies", enemies.is_empty()),
        ("one enemy in the top row", enemies.len() == 1 && enemies[0].row == 0),
        ("smallest field", sides == (shortest, shortest) && kills > 4),
        ("tallest thin field", sides == (longest, shortest) && kills > longest),
        ("widest flat field", sides == (shortest, longest) && is_close),
        ("range beyond the whole field", input.range >= sides.0 + sides.1 && kills > 3),
        ("largest field at range 1", is_largest && input.range == 1 && is_close),
    ]
}

/// What a search loses if it skips placements that look needless.
#[rustfmt::skip]
fn of_all_winners(Winners { input, scores }: &Winners) -> [(&'static str, bool); 9] {
    let all = |test: &dyn Fn(Placement) -> bool| scores.iter().all(|it| test(it.0));
    let (last, range) = (input.field.columns() - 1, input.range);
    let is_symmetric = input.field.values() == input.field.mirrored().values();
    let enemies_in = |column: usize| input.field.lines().filter(|line| line[column]).count();
    let fullest = (0..=last).map(enemies_in).max().unwrap_or(0);
    let apart = |left: usize, right: usize| right - left > 2 * range + 3;
    [
        ("symmetric field won only on the right", is_symmetric && all(&|[a, b, c]| 2 * b > last && 2 * (a + b + c) > 3 * last)),
        ("symmetric field won only on the left", is_symmetric && all(&|[a, b, c]| 2 * b < last && 2 * (a + b + c) < 3 * last)),
        ("symmetric field won only by lopsided archers", is_symmetric && all(&|[a, _, c]| a + c != last)),
        ("unwatched columns after the first archer", all(&|[a, b, _]| apart(a, b))),
        ("unwatched columns before the last archer", all(&|[_, b, c]| apart(b, c))),
        ("unwatched columns on both sides of the middle archer", all(&|[a, b, c]| apart(a, b) && apart(b, c))),
        ("widest gap after the first archer", all(&|[a, b, _]| b - a == SIDE.end() - 2)),
        ("widest gap before the last archer", all(&|[_, b, c]| c - b == SIDE.end() - 2)),
        ("no archer under a fullest column", all(&|it| it.into_iter().all(|it| enemies_in(it) < fullest))),
    ]
}

#[rustfmt::skip]
fn of_the_placement(input: &Input, placement: Placement) -> [(&'static str, bool); 12] {
    let ([left, middle, right], (rows, columns)) = (placement, input.sides());
    let (last, is_widest) = (columns - 1, columns == *SIDE.end());
    let is_bare = |column: usize| input.field.lines().all(|line| !line[column]);
    let is_far = input.range > 3;
    [
        ("the first placement wins", right == 2 && last > 3),
        ("the last placement wins", left == last - 2 && last > 3 && input.range > 1),
        ("the last of 455 placements wins", left == last - 2 && is_widest),
        ("archers on both edges", left == 0 && right == last && is_widest),
        ("far-sighted archer in the first column", left == 0 && last > 7 && is_far),
        ("far-sighted archer in the last column", right == last && last > 7 && is_far),
        ("three neighbours in the middle", left > 0 && right == left + 2 && right < last),
        ("two neighbours and a loner", middle == left + 1 && right > middle + 6),
        ("a loner and two neighbours", middle > left + 6 && right == middle + 1),
        ("archers beyond column N", middle >= rows),
        ("archer under a bare column", placement.into_iter().any(is_bare) && last > 3),
        ("all archers under bare columns", placement.into_iter().all(is_bare)),
    ]
}
