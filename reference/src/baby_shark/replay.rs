//! Draws the reference's steps: one frame for each choice, and one for each meal.

use gridfuzz_messages::{Message, msg};

use super::input::{EMPTY, Input};
use super::rules::{Game, Prey, Rules, Statement, Step, View};
use super::{Definition, MESSAGES};
use crate::toolkit::{Cell, Grid};
use crate::{Frame, Mark, Problem, Role, Tile};

pub fn replay(
    input: &Input,
    rules: &(dyn Rules + 'static),
    show: &mut dyn FnMut(Frame),
) -> Option<String> {
    let mut size_before = 0;
    Definition::watch(input, rules, |step| {
        let (Step::Started(game)
        | Step::Chose(game, ..)
        | Step::Ate(game)
        | Step::Stopped(game, _)) = step;
        let mut board = draw(game);
        let (caption, eventful) = match step {
            Step::Started(_) => (
                msg!("started", place = game.shark.label(), size = game.size),
                true,
            ),
            Step::Chose(_, view, prey) => {
                mark_choice(&mut board, view, prey);
                let is_plain = rivals(view, prey).next().is_none()
                    && prey.distance == prey.cell.distance(game.shark);
                (choice(game, view, prey), !is_plain)
            }
            Step::Ate(_) => {
                board[game.shark].mark = Mark::Focus;
                let grew = game.size > size_before;
                let id = if grew { "grew" } else { "ate" };
                (msg!(id, place = game.shark.label(), size = game.size), grew)
            }
            Step::Stopped(_, view) => (ending(game, view), true),
        };
        size_before = game.size;
        let status = msg!(
            "status",
            time = game.time,
            size = game.size,
            meals = game.meals
        );
        show(Frame {
            board,
            caption,
            status,
            eventful,
        });
    })
}

fn draw(game: &Game) -> Grid<Tile> {
    let mut board = game.water.map(|fish| match fish {
        EMPTY => Tile::default(),
        _ if fish < game.size => Tile::new(Role::Prey, fish),
        _ if fish == game.size => Tile::new(Role::Neutral, fish),
        _ => Tile::new(Role::Solid, fish),
    });
    board[game.shark] = Tile::new(Role::Actor, 'S');
    board
}

fn mark_choice(board: &mut Grid<Tile>, view: &View, prey: Prey) {
    for cell in view.reach.way_back(prey.cell) {
        if board[cell].role != Role::Actor {
            board[cell].mark = Mark::Trail;
        }
    }
    rivals(view, prey).for_each(|cell| board[cell].mark = Mark::Option);
    board[prey.cell].mark = Mark::Focus;
}

/// The other fish that are just as far away.
fn rivals(view: &View, prey: Prey) -> impl Iterator<Item = Cell> {
    let is_rival = move |it: &&Prey| it.distance == prey.distance && it.cell != prey.cell;
    view.food.iter().filter(is_rival).map(|it| it.cell)
}

fn choice(game: &Game, view: &View, prey: Prey) -> Message {
    let id = match rivals(view, prey).min() {
        _ if Statement.choose(game, &view.food) != Some(prey) => "chose-otherwise",
        Some(rival) if rival.row == prey.cell.row => "chose-leftmost",
        Some(_) => "chose-topmost",
        None if prey.distance > prey.cell.distance(game.shark) => "chose-by-detour",
        None => "chose-nearest",
    };
    let count = 1 + rivals(view, prey).count();
    msg!(
        id,
        place = prey.cell.label(),
        distance = prey.distance,
        count = count
    )
}

fn ending(game: &Game, view: &View) -> Message {
    let id = if !view.food.is_empty() {
        "stopped-early"
    } else if game.water.cells().any(|cell| Statement.can_eat(game, cell)) {
        "stopped-cut-off"
    } else {
        "stopped"
    };
    msg!(id, time = game.time)
}
