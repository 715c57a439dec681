//! Draws the reference's steps for one placement: the best.

use std::cmp::Reverse;

use gridfuzz_messages::{Message, msg};

use super::arrows::{Arrow, volley};
use super::input::Input;
use super::measure::{best, scores};
use super::rules::{Game, Placement, Rules, Statement, Step, Targets};
use super::{Definition, MESSAGES};
use crate::toolkit::Grid;
use crate::{Frame, Mark, Problem, Role, Tile};

const NAMES: [&str; 3] = ["A", "B", "C"];

pub fn replay(
    input: &Input,
    rules: &(dyn Rules + 'static),
    show: &mut dyn FnMut(Frame),
) -> Option<String> {
    replay_placement(input, rules, placement_to_show(input, rules), show)
}

/// An answer that is too high comes from some placement, which the right rules then play too.
pub fn replay_beside(
    input: &Input,
    mistaken: &(dyn Rules + 'static),
    show: &mut dyn FnMut(Frame),
) -> Option<String> {
    let right = scores(input, &Statement);
    let is_legal = |shown: &Placement| right.iter().any(|it| it.0 == *shown);
    let (winner, answer) = best(&right).expect("three columns or more");
    let is_too_high = best(&scores(input, mistaken)).is_some_and(|it| it.1 > answer);
    let same = placement_to_show(input, mistaken).filter(|it| is_too_high && is_legal(it));
    let shown = same.or(Some(winner));
    replay_placement(input, &Statement, shown, show)
}

fn replay_placement(
    input: &Input,
    rules: &(dyn Rules + 'static),
    shown: Option<Placement>,
    show: &mut dyn FnMut(Frame),
) -> Option<String> {
    let Some((shown, (winner, most))) = shown.zip(best(&scores(input, rules))) else {
        let game = Statement.start(input, [0, 1, 2]);
        show(frame(&game, field(&game), msg!("no-placement"), true));
        return Definition::watch(input, rules, |_| {});
    };
    let mut standing = 0;
    Definition::watch(input, rules, |step| {
        let game = step.game();
        if game.placement != shown {
            return;
        }
        let mut board = draw(game);
        let before = std::mem::replace(&mut standing, game.enemies.len());
        let (caption, eventful) = match step {
            Step::Placed(_) => {
                let columns = listed(shown);
                (msg!("placed", columns = columns, range = game.range), true)
            }
            Step::Aimed(_, [None, None, None]) => (msg!("nobody-aims"), false),
            Step::Aimed(_, targets) => {
                mark_targets(&mut board, game, targets);
                let arrows = volley(game, targets);
                let [a, b, c] = [0, 1, 2].map(|index| aim(NAMES[index], &arrows[index]));
                (msg!("aimed", a = a, b = b, c = c), true)
            }
            Step::Shot(_, [None, None, None]) => return,
            Step::Shot(_, targets) => {
                for &target in targets.iter().flatten() {
                    board[target] = Tile::new(Role::Prey, 'x');
                    board[target].mark = Mark::Hit;
                }
                let (arrows, fallen) = (targets.iter().flatten().count(), before - standing);
                let id = if arrows > fallen { "shared" } else { "shot" };
                (msg!(id, arrows = arrows, fallen = fallen), true)
            }
            Step::Advanced(_) if standing < before => {
                (msg!("escaped", count = before - standing), true)
            }
            Step::Advanced(_) if standing == 0 => return,
            Step::Advanced(_) => (msg!("advanced"), false),
            Step::Ended(_) if game.kills == most => (msg!("ended", kills = most), true),
            Step::Ended(_) => {
                let (kills, columns) = (game.kills, listed(winner));
                let caption = msg!("outdone", kills = kills, most = most, columns = columns);
                (caption, true)
            }
        };
        show(frame(game, board, caption, eventful));
    })
}

/// Mistaken rules keep to the placement that is really best, so that the two replays part at the
/// mistake. Only an answer that is too high has to be shown where it comes from.
fn placement_to_show(input: &Input, rules: &(dyn Rules + 'static)) -> Option<Placement> {
    let mistaken = scores(input, rules);
    let (_, most) = best(&mistaken)?;
    let (right, answer) = best(&scores(input, &Statement)).expect("three columns or more");
    let showable = mistaken.iter().filter(|it| most <= answer || it.1 == most);
    let shown = showable.min_by_key(|&&(placement, kills)| (placement != right, Reverse(kills)));
    shown.map(|it| it.0)
}

fn listed(placement: Placement) -> String {
    placement.map(|column| (column + 1).to_string()).join(", ")
}

fn frame(game: &Game, board: Grid<Tile>, caption: Message, eventful: bool) -> Frame {
    Frame {
        board,
        caption,
        status: msg!("status", round = game.round, kills = game.kills),
        eventful,
    }
}

/// The enemies above the castle's row, which mistaken rules may make wider than the field.
fn field(game: &Game) -> Grid<Tile> {
    let columns = game.columns.max(game.placement[2] + 1);
    Grid::from_fn(game.rows + 1, columns, |cell| {
        if game.enemies.contains(&cell) {
            Tile::new(Role::Prey, 'e')
        } else if game.is_on_field(cell) {
            Tile::default()
        } else {
            Tile::new(Role::Solid, '#')
        }
    })
}

fn draw(game: &Game) -> Grid<Tile> {
    let mut board = field(game);
    for (archer, name) in game.archers().into_iter().zip(NAMES) {
        board[archer] = Tile::new(Role::Actor, name);
    }
    board
}

/// Names each target after its archers, and marks the enemies that lost a tie.
fn mark_targets(board: &mut Grid<Tile>, game: &Game, targets: Targets) {
    for rival in volley(game, targets)
        .iter()
        .flatten()
        .flat_map(Arrow::rivals)
    {
        board[rival].mark = Mark::Option;
    }
    for &target in targets.iter().flatten() {
        let archers = (0..3).filter(|&index| targets[index] == Some(target));
        let names: String = archers.map(|index| NAMES[index]).collect();
        board[target] = Tile::new(Role::Prey, names.to_lowercase());
        board[target].mark = Mark::Focus;
    }
}

fn aim(name: &str, arrow: &Option<Arrow>) -> Message {
    let Some(arrow) = arrow else {
        return msg!("holds-fire", archer = name);
    };
    let target = arrow.target;
    let id = if !arrow.breaks_tie() {
        "aims"
    } else if arrow.rivals().all(|rival| rival.column > target.column) {
        "aims-leftmost"
    } else {
        "aims-past-leftmost"
    };
    msg!(
        id,
        archer = name,
        row = target.row + 1,
        column = target.column + 1,
        distance = arrow.length(),
        tied = arrow.rivals().count() + 1,
    )
}
