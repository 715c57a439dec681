//! Draws the reference's steps.

use gridfuzz_messages::{Message, msg};

use super::cave::{Cave, fill, floor_row, height_of, underside};
use super::guarantees::supported;
use super::input::Input;
use super::rules::{Event, Game, Rules, Side};
use super::{Definition, MESSAGES};
use crate::toolkit::{Cell, Grid};
use crate::{Frame, Mark, Problem, Role, Tile};

/// With more throws than this, those that only chip the cave may be folded.
const FEW_THROWS: usize = 10;

pub fn replay(
    input: &Input,
    rules: &(dyn Rules + 'static),
    show: &mut dyn FnMut(Frame),
) -> Option<String> {
    let (mut throw, mut loose) = (0, Vec::new());
    // Each frame waits for the next, which says whether a throw has brought something down.
    let (mut waiting, mut cave) = (None::<Frame>, input.cave.clone());
    let answer = Definition::watch(input, rules, |(game, event)| {
        cave.clone_from(&game.cave);
        let mut board = draw(&cave);
        let caption = match event {
            Event::Started => msg!("started"),
            Event::Threw(height, hit) => {
                throw += 1;
                draw_throw(&mut board, game, height, hit)
            }
            Event::Loosened(cluster) => {
                loose = cluster.to_vec();
                draw_cluster(&mut board, cluster);
                msg!("loosened", cells = cluster.len())
            }
            Event::Landed(landed) => draw_landing(&mut board, &game.cave, &loose, landed),
        };
        let frame = Frame {
            board,
            caption,
            status: msg!("status", throw = throw, throws = input.heights.len()),
            eventful: !matches!(event, Event::Threw(..)) || input.heights.len() <= FEW_THROWS,
        };
        if let Some(mut earlier) = waiting.replace(frame) {
            earlier.eventful |= matches!(event, Event::Loosened(_));
            show(earlier);
        }
    });
    let last = waiting?;
    let status = last.status.clone();
    show(last);
    show(Frame {
        board: draw(&cave),
        caption: msg!("ended"),
        status,
        eventful: true,
    });
    answer
}

fn draw(cave: &Cave) -> Grid<Tile> {
    let mineral = Tile::new(Role::Solid, 'x');
    cave.map(|is_mineral| if is_mineral { mineral } else { Tile::default() })
}

fn draw_throw(board: &mut Grid<Tile>, game: &Game, height: usize, hit: Option<Cell>) -> Message {
    let (side, arrow) = match game.side {
        Side::Left => ("left", '→'),
        Side::Right => ("right", '←'),
    };
    let height = hit.map_or(height, |cell| height_of(&game.cave, cell));
    let flown = game
        .flight(height)
        .into_iter()
        .take_while(|&cell| Some(cell) != hit);
    for cell in flown.filter(|&cell| !game.cave[cell]) {
        board[cell] = Tile::new(Role::Actor, arrow);
        board[cell].mark = Mark::Trail;
    }
    let Some(cell) = hit else {
        return msg!("missed", side = side, height = height);
    };
    board[cell] = Tile::new(Role::Prey, '*');
    board[cell].mark = Mark::Hit;
    msg!(
        "broke",
        side = side,
        height = height,
        row = cell.row + 1,
        column = cell.column + 1
    )
}

fn draw_cluster(board: &mut Grid<Tile>, cluster: &[Cell]) {
    for &cell in cluster {
        board[cell] = Tile::new(Role::Piece, 'o');
    }
}

fn draw_landing(board: &mut Grid<Tile>, cave: &Cave, loose: &[Cell], landed: &[Cell]) -> Message {
    for &cell in loose.iter().filter(|&&cell| !cave[cell]) {
        board[cell].mark = Mark::Trail;
    }
    draw_cluster(board, landed);
    let mut rest = cave.clone();
    fill(&mut rest, landed, false);
    let resting = supported(&rest, landed);
    for &cell in &resting {
        board[cell] = Tile::new(Role::Piece, 'O');
        board[cell].mark = Mark::Focus;
    }
    let bottom = |cells: &[Cell]| cells.iter().map(|cell| cell.row).max().unwrap_or(0);
    let rows = bottom(landed) - bottom(loose);
    let Some(&cell) = resting.iter().max() else {
        return msg!("stopped-in-air", rows = rows);
    };
    let id = if cell.row == floor_row(cave) {
        "landed-on-floor"
    } else if cell.row == bottom(landed) {
        "landed-on-mineral"
    } else if supported(&rest, &underside(cave, landed)).is_empty() {
        "landed-on-hook"
    } else {
        "landed-on-ledge"
    };
    msg!(
        id,
        rows = rows,
        row = cell.row + 1,
        column = cell.column + 1
    )
}
