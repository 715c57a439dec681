//! The corners of the problem, measured on the reference's steps.

use super::cave::{Cave, WaysDown, cells_at, dig, floor_row, minerals};
use super::input::{Input, MOST_THROWS, SIDE};
use super::rules::Side;
use super::tally::{Fall, Likeness, Tally};
use crate::Measure;

pub fn measure(input: &Input) -> Vec<Measure> {
    measures(input, &Tally::of(input))
}

pub fn measures(input: &Input, game: &Tally) -> Vec<Measure> {
    let situations = cave_situations(input, game)
        .into_iter()
        .chain(fall_situations(game));
    let situations = situations.map(|(name, happens)| Measure::situation(name, happens));
    situations.chain(records(input, game)).collect()
}

fn cave_situations(input: &Input, game: &Tally) -> Vec<(&'static str, bool)> {
    let ((rows, columns), longest) = (input.sides(), *SIDE.end());
    let (mineral, hits) = (
        minerals(&input.cave).len(),
        game.hits.iter().flatten().count(),
    );
    let falls = !game.falls.is_empty();
    let hits_after_miss = game
        .hits
        .windows(2)
        .any(|pair| pair[0].is_none() && pair[1].is_some());
    let falls_again = game.falls.windows(2).any(|pair| {
        let moved = pair[0].cells[0].shifted(pair[0].rows, 0);
        pair[1].piece[moved] && pair[1].cells.len() > pair[0].cells.len()
    });
    let twin_falls_otherwise = game.ends_with(|last| {
        game.falls.iter().any(|fall| {
            let aside = last.cells[0].column - fall.cells[0].column;
            let moved = fall.cells.iter().map(|cell| cell.shifted(0, aside));
            fall.rows != last.rows && moved.eq(last.cells.iter().copied())
        })
    });
    let is_largest = (rows, columns) == (longest, longest);
    vec![
        ("one cell", rows * columns == 1 && hits == 1),
        ("one row", rows == 1 && hits > 1 && mineral > hits),
        ("one column", columns == 1 && falls),
        ("empty cave", mineral == 0),
        (
            "cave is emptied",
            mineral == hits && game.hits.last() == Some(&None) && falls,
        ),
        ("hit after a miss", hits_after_miss && mineral > hits),
        (
            "fall in a tall narrow cave",
            rows == longest && columns < 10 && falls,
        ),
        (
            "fall in a low wide cave",
            columns == longest && rows < 10 && falls,
        ),
        (
            "stick crosses 100 columns from the left",
            game.crosses_from.contains(&Side::Left),
        ),
        (
            "stick crosses 100 columns from the right",
            game.crosses_from.contains(&Side::Right),
        ),
        (
            "same shape falls another distance from the same rows",
            twin_falls_otherwise,
        ),
        ("fallen cluster falls again with more", falls_again),
        (
            "every limit at once",
            is_largest && game.ends_with(|fall| fall.throw == MOST_THROWS),
        ),
    ]
}

fn fall_situations(game: &Tally) -> Vec<(&'static str, bool)> {
    let last = *SIDE.end() as i32 - 1;
    let on_mineral_in = |fall: &Fall, column| {
        fall.underside.len() > 1
            && !fall.reaches_floor()
            && fall.caught_only(|it| it.column == column)
    };
    let stands_only_in = |fall: &Fall, column| {
        let feet = cells_at(&fall.rest, 1).filter(|&cell| fall.rest[cell]);
        feet.map(|cell| cell.column).eq([column])
    };
    let on_ledge = |fall: &Fall| fall.caught_only(|cell| cell.row < fall.bottom());
    let situations: [(_, Likeness); _] = [
        ("cluster above the hit", &|fall| fall.hung_only(-1, 0)),
        ("cluster below the hit", &|fall| fall.hung_only(1, 0)),
        ("cluster left of the hit", &|fall| fall.hung_only(0, -1)),
        ("cluster right of the hit", &|fall| fall.hung_only(0, 1)),
        ("cluster on two sides of the hit", &|fall| {
            fall.holds().count() > 1
        }),
        ("cluster below a hit from the right", &|fall| {
            fall.hung_only(1, 0) && fall.side == Side::Right
        }),
        ("hit at height 100", &|fall| {
            fall.hit.row == 0 && floor_row(&fall.rest) == last
        }),
        ("hit empties the floor", &|fall| {
            minerals(&fall.rest).is_empty()
        }),
        ("hit on the floor beside other mineral", &|fall| {
            fall.hit.row == floor_row(&fall.rest) && !minerals(&fall.rest).is_empty()
        }),
        ("ground stands in the first column only", &|fall| {
            stands_only_in(fall, 0)
        }),
        ("ground stands in column 100 only", &|fall| {
            stands_only_in(fall, last)
        }),
        ("several grounded clusters", &|fall| {
            clusters(&fall.rest) > 2
        }),
        ("long fall to the floor", &|fall| {
            fall.reaches_floor() && fall.rows > 9
        }),
        ("long fall onto mineral", &|fall| {
            !fall.reaches_floor() && fall.rows > 64
        }),
        ("fall longer than the width", &|fall| {
            fall.rows as usize > fall.rest.columns()
        }),
        ("floor and mineral stop it together", &|fall| {
            fall.reaches_floor() && !fall.caught_only(|cell| cell.row == fall.bottom())
        }),
        ("floor stops it just above a ledge", &|fall| {
            fall.reaches_floor()
                && fall.caught_only(|cell| cell.row == fall.bottom())
                && fall.has_mineral_at(fall.rows + 2, 0)
        }),
        ("stopped by mineral on the floor", &|fall| {
            fall.caught_only(|cell| cell.row + fall.rows + 1 == floor_row(&fall.rest))
        }),
        ("stopped by an upper cell", &on_ledge),
        ("stopped by a cell of the top row", &|fall| {
            on_ledge(fall) && fall.caught_only(|cell| cell.row == 0)
        }),
        ("stopped by a cell 10 rows above its lowest", &|fall| {
            fall.caught_only(|cell| cell.row + 10 <= fall.bottom())
        }),
        ("stopped in the first column", &|fall| {
            on_mineral_in(fall, 0)
        }),
        ("stopped in the last column", &|fall| {
            on_mineral_in(fall, fall.rest.columns() as i32 - 1)
        }),
        ("stopped in column 100", &|fall| on_mineral_in(fall, last)),
        ("stopped in a middle column", &|fall| {
            let ends = [fall.underside[0], fall.underside[fall.underside.len() - 1]];
            fall.caught_only(|cell| ends.iter().all(|end| end.column != cell.column))
        }),
        ("stopped where the hit was", &|fall| {
            fall.caught_only(|cell| cell.shifted(fall.rows, 0) == fall.hit)
        }),
        ("stopped under a gap in itself", &|fall| {
            fall.caught_only(|cell| fall.arms_beyond(cell, -1) > 0)
        }),
        ("slides past mineral on its left", &|fall| {
            fall.slides_past(-1)
        }),
        ("slides past mineral on its right", &|fall| {
            fall.slides_past(1)
        }),
        ("falls clear of both sides", &|fall| {
            fall.rows > 2 && !fall.slides_past(-1) && !fall.slides_past(1)
        }),
        ("falls round a ledge in its gap", &|fall| {
            !fall.hooks
                && fall
                    .underside
                    .iter()
                    .any(|&it| fall.has_ledge_in_gap_above(it))
        }),
        ("pillar hangs from the hit", &|fall| {
            fall.run_from_hit(1, 0) >= 5
        }),
        ("long pillar hangs from the hit", &|fall| {
            fall.run_from_hit(1, 0) > 32
        }),
        ("beam hangs from the hit", &|fall| {
            fall.run_from_hit(0, 1).max(fall.run_from_hit(0, -1)) >= 5
        }),
        ("falls under a roof", &Fall::is_under_roof),
        (
            "falls further than a gap in itself",
            &Fall::outfalls_own_gap,
        ),
        ("large cluster falls far", &|fall| {
            fall.cells.len() > 1_000 && fall.rows > 20
        }),
    ];
    situations
        .map(|(name, is_like)| (name, game.ends_with(is_like)))
        .into()
}

fn records(input: &Input, game: &Tally) -> [Measure; 8] {
    let cave = &input.cave;
    let moved = game.falls.iter().map(|fall| fall.cells.len()).sum();
    let swept = |fall: &Fall| fall.cells.len() * fall.rows as usize;
    [
        Measure::extreme("rows of one fall", game.most(|fall| fall.rows as usize), 99),
        Measure::extreme(
            "cells of one fall",
            game.most(|fall| fall.cells.len()),
            9_900,
        ),
        Measure::extreme("cells times rows of one fall", game.most(swept), 247_500),
        Measure::extreme("falls", game.falls.len(), MOST_THROWS),
        Measure::extreme(
            "clusters beside a fall",
            game.falls.last().map_or(0, |fall| clusters(&fall.rest)),
            50,
        ),
        Measure::extreme(
            "longest way to the floor",
            WaysDown::through(cave).longest().len(),
            5_050,
        ),
        Measure::work("mineral over all throws", game.mineral_searched, 995_050),
        Measure::work("cells moved", moved, 250_000),
    ]
}

fn clusters(cave: &Cave) -> usize {
    let mut rest = cave.clone();
    cells_at(cave, 1)
        .filter(|&foot| dig(&mut rest, [foot]).count() > 0)
        .count()
}
