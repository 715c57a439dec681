//! Draws the reference's steps along one line: the best.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gridfuzz_messages::{Message, msg};

use super::input::Input;
use super::lines::{Line, best, lines};
use super::rules::{Game, Rules, Statement, Step, Swim, start};
use super::{Definition, MESSAGES};
use crate::toolkit::{Cell, Grid};
use crate::{Frame, Mark, Problem, Role, Tile};

pub fn replay(
    input: &Input,
    rules: &(dyn Rules + 'static),
    show: &mut dyn FnMut(Frame),
) -> Option<String> {
    let (right, lines) = (lines(input, &Statement), lines(input, rules));
    let shown = line_to_show(&right, &lines);
    replay_line(input, rules, &lines, shown, lines == right, show)
}

/// An answer that is too high comes from some line, which the right rules then follow as they can.
pub fn replay_beside(
    input: &Input,
    mistaken: &(dyn Rules + 'static),
    show: &mut dyn FnMut(Frame),
) -> Option<String> {
    let (right, mistaken) = (lines(input, &Statement), lines(input, mistaken));
    let shown = match line_to_show(&right, &mistaken) {
        other if other.total > best(&right).total => nearest(right.iter(), other),
        _ => best(&right),
    };
    replay_line(input, &Statement, &right, shown, mistaken == right, show)
}

/// The best sum after each option would part two replays long before the mistake is made, so
/// `with_sums` is only for rules whose lines are all right.
fn replay_line(
    input: &Input,
    rules: &(dyn Rules + 'static),
    lines: &[Line],
    shown: &Line,
    with_sums: bool,
    show: &mut dyn FnMut(Frame),
) -> Option<String> {
    let mut frame = |game: &Game, board, caption, eventful| {
        let (meals, sum) = (game.meals.len(), Statement.total(game));
        show(Frame {
            board,
            caption,
            status: msg!("status", meals = meals, sum = sum),
            eventful,
        });
    };
    let first = start(input);
    frame(&first, draw(&first), msg!("started"), true);
    Definition::watch(input, rules, |step| {
        let (Step::Ate(game) | Step::Swam(game, _) | Step::Looked(game) | Step::Ended(game, _)) =
            step;
        if !shown.meals.starts_with(&game.meals) {
            return;
        }
        let mut board = draw(game);
        let (caption, eventful) = match step {
            Step::Ate(_) => (ate(game, &mut board), true),
            Step::Swam(_, swim) => (swam(game, swim, &mut board), swim.refused().count() > 0),
            Step::Looked(_) => (looked(game, lines, shown, with_sums, &mut board), true),
            Step::Ended(_, total) => {
                let most = best(lines).total;
                let id = match total {
                    _ if total != Statement.total(game) => "miscounted",
                    _ if total == most => "ended",
                    _ => "outdone",
                };
                (msg!(id, total = total, most = most), true)
            }
        };
        frame(game, board, caption, eventful);
    })
}

/// Mistaken rules keep to the line that is really best for as long as they can, so that the two
/// replays part at the mistake. Only an answer that is too high has to be shown where it comes from.
fn line_to_show<'a>(right: &[Line], mistaken: &'a [Line]) -> &'a Line {
    let (right, most) = (best(right), best(mistaken).total);
    let showable = mistaken
        .iter()
        .filter(|line| most <= right.total || line.total == most);
    nearest(showable, right)
}

/// The best of the lines that keep to `other` the longest.
fn nearest<'a>(lines: impl Iterator<Item = &'a Line>, other: &Line) -> &'a Line {
    let shared = |line: &Line| {
        let meals = line.meals.iter().zip(&other.meals);
        meals.take_while(|(one, other)| one == other).count()
    };
    let nearest = lines.min_by_key(|line| Reverse((shared(line), line.total)));
    nearest.expect("a line to choose")
}

fn draw(game: &Game) -> Grid<Tile> {
    let mut board = game.board.map(|fish| match fish {
        Some(fish) => Tile::new(
            Role::Prey,
            format_args!("{}{}", fish.number, fish.direction.arrow()),
        ),
        None => Tile::default(),
    });
    if !game.meals.is_empty() {
        board[game.shark] = Tile::new(Role::Actor, format_args!("S{}", game.direction.arrow()));
    }
    board
}

fn ate(game: &Game, board: &mut Grid<Tile>) -> Message {
    let mut latest = game.meals.iter().rev();
    let number = latest.next().map_or(0, |meal| meal.1);
    if let Some(&(left, _)) = latest.next() {
        board[left].mark = Mark::Trail;
    }
    board[game.shark].mark = Mark::Focus;
    let arrow = game.direction.arrow().to_string();
    msg!(
        "ate",
        number = number,
        cell = game.shark.label(),
        arrow = arrow
    )
}

fn swam(game: &Game, swim: Swim, board: &mut Grid<Tile>) -> Message {
    board[swim.from].mark = Mark::Trail;
    board[swim.to()].mark = Mark::Focus;
    let faced = swim.fish.direction.leads(swim.from, 1);
    let id = if faced == swim.to() {
        "swam-straight"
    } else if faced == game.shark {
        "swam-from-shark"
    } else if game.board.contains(faced) {
        "swam-turning"
    } else {
        "swam-from-wall"
    };
    let arrival = match game.board[swim.from] {
        Some(other) => msg!("swaps", other = other.number, cell = swim.to().label()),
        None if swim.to() == game.shark => msg!("joins-shark", cell = swim.to().label()),
        None => msg!("moves", cell = swim.to().label()),
    };
    msg!(
        id,
        number = swim.fish.number,
        faced = swim.fish.direction.arrow().to_string(),
        arrow = swim.direction.arrow().to_string(),
        arrival = arrival,
    )
}

/// Marks the cells where the search goes on from here.
fn looked(
    game: &Game,
    lines: &[Line],
    shown: &Line,
    with_sums: bool,
    board: &mut Grid<Tile>,
) -> Message {
    let eaten = game.meals.len();
    let onwards = lines
        .iter()
        .filter(|line| line.meals.starts_with(&game.meals));
    let mut options = BTreeMap::new();
    for (cell, total) in onwards.filter_map(|line| Some((line.meals.get(eaten)?.0, line.total))) {
        let most = options.entry(cell).or_insert(total);
        *most = total.max(*most);
    }
    for cell in game.ahead() {
        let is_option = options.contains_key(&cell);
        board[cell].mark = if is_option { Mark::Option } else { Mark::Trail };
    }
    let Some(&(cell, _)) = shown.meals.get(eaten) else {
        return match game.ahead().next() {
            Some(_) => msg!("nowhere-to-land"),
            None => msg!("faces-wall"),
        };
    };
    board[cell].mark = Mark::Focus;
    let id = if with_sums {
        "option-with-sum"
    } else {
        "option"
    };
    let option = |(&cell, &most): (&Cell, &usize)| msg!(id, cell = cell.label(), most = most);
    let listed = |earlier: Message, last: Message| msg!("options", earlier = earlier, last = last);
    msg!(
        "looked",
        count = options.len(),
        options = options
            .iter()
            .map(option)
            .reduce(listed)
            .expect("the shown line"),
        cell = cell.label()
    )
}
