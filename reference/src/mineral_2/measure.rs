//! Mineral's corners, and those of hooks.

use crate::Measure;
use crate::mineral::input::{Input, SIDE};
use crate::mineral::measure::measures;
use crate::mineral::rules::Side;
use crate::mineral::tally::{Fall, Likeness, Tally};

pub fn measure(input: &Input) -> Vec<Measure> {
    let game = Tally::of(input);
    let opens = |fall: &Fall, columns| {
        fall.caught_only(|cell| fall.rest.get(cell.shifted(fall.rows + 1, columns)) == Some(true))
    };
    let hooks: [(_, Likeness); _] = [
        ("hook on a ledge from the left", &|fall| opens(fall, -1)),
        ("hook on a ledge from the right", &|fall| opens(fall, 1)),
        ("hook after a throw from the right", &|fall| {
            fall.side == Side::Right
        }),
        ("hook by the top row", &|fall| {
            fall.caught_only(|cell| cell.row == 0)
        }),
        ("hook by a middle arm", &|fall| {
            fall.caught_only(|cell| fall.arms_beyond(cell, -1) > 0)
        }),
        ("hook above several arms", &|fall| {
            fall.caught_only(|cell| fall.arms_beyond(cell, 1) > 2)
        }),
        ("hook by a thick arm", &|fall| {
            fall.caught_only(|cell| fall.piece.get(cell.shifted(-1, 0)) == Some(true))
        }),
        ("hook 50 rows above the lowest cell", &|fall| {
            fall.caught_only(|cell| cell.row + 50 <= fall.bottom())
        }),
        ("hook in the largest cave", &|fall| {
            fall.rest.values().len() == SIDE.end().pow(2)
        }),
    ];
    let hooks = hooks.map(|(name, is_like)| {
        Measure::situation(name, game.ends_with(|fall| fall.hooks && is_like(fall)))
    });
    let longest = game.most(|fall| if fall.hooks { fall.rows as usize } else { 0 });
    let mut all = measures(input, &game);
    all.extend(hooks);
    let is_stopped_below = |fall: &Fall| {
        !fall.reaches_floor() && fall.caught_only(|cell| fall.has_ledge_in_gap_above(cell))
    };
    all.push(Measure::situation(
        "stopped below a ledge that would hook it later",
        game.ends_with(is_stopped_below),
    ));
    all.push(Measure::extreme("rows of a fall onto a hook", longest, 40));
    all
}
