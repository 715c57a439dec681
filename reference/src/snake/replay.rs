//! Draws the reference's steps.

use gridfuzz_messages::{Message, msg};

use super::input::Input;
use super::rules::{Game, Move, Rules, Step};
use super::{Definition, MESSAGES};
use crate::toolkit::{Grid, Heading};
use crate::{Frame, Mark, Problem, Role, Tile};

pub fn replay(
    input: &Input,
    rules: &(dyn Rules + 'static),
    show: &mut dyn FnMut(Frame),
) -> Option<String> {
    Definition::watch(input, rules, |step| {
        let (Step::Started(game)
        | Step::Moved(game, _)
        | Step::Turned(game, _)
        | Step::Ended(game, _)) = step;
        let mut board = draw(game);
        match step {
            Step::Started(_) | Step::Moved(_, Move::Crawled) | Step::Ended(..) => {}
            Step::Turned(..) | Step::Moved(_, Move::Ate) => board[game.head()].mark = Mark::Focus,
            Step::Moved(_, Move::HitWall) => board[game.head()].mark = Mark::Hit,
            Step::Moved(_, Move::BitItself) => board[game.ahead()].mark = Mark::Hit,
        }
        show(Frame {
            board,
            caption: caption(&step),
            status: msg!("status", time = game.time, length = game.body.len()),
            eventful: !matches!(step, Step::Moved(_, Move::Crawled)),
        });
    })
}

fn draw(game: &Game) -> Grid<Tile> {
    let (apple, body) = (Tile::new(Role::Prey, '@'), Tile::new(Role::Piece, 'o'));
    let mut board = game
        .apples
        .map(|is_apple| if is_apple { apple } else { Tile::default() });
    for &cell in &game.body {
        board[cell] = body;
    }
    board[game.tail()] = Tile::new(Role::Piece, 't');
    let arrow = match game.heading {
        Heading::Up => '↑',
        Heading::Left => '←',
        Heading::Right => '→',
        Heading::Down => '↓',
    };
    board[game.head()] = Tile::new(Role::Actor, arrow);
    board
}

fn caption(step: &Step) -> Message {
    let (id, cell) = match *step {
        Step::Started(_) => return msg!("started"),
        Step::Ended(game, Some(answer)) if game.is_alive => {
            return msg!("cut-short", answer = answer);
        }
        Step::Ended(_, Some(answer)) => return msg!("ended", answer = answer),
        Step::Ended(_, None) => return msg!("ended-silently"),
        Step::Turned(game, hand) => {
            let (hand, heading) = (hand.letter().to_string(), format!("{:?}", game.heading));
            return msg!("turned", time = game.time, hand = hand, heading = heading);
        }
        // Only mistaken rules pass over an apple.
        Step::Moved(game, Move::Crawled) if game.apples[game.head()] => {
            ("passed-apple", game.head())
        }
        Step::Moved(game, Move::Crawled) => ("crawled", game.head()),
        Step::Moved(game, Move::Ate) => ("ate", game.head()),
        Step::Moved(game, Move::HitWall) => ("hit-wall", game.ahead()),
        Step::Moved(game, Move::BitItself) if game.ahead() == game.tail() => {
            ("bit-tail", game.ahead())
        }
        Step::Moved(game, Move::BitItself) => ("bit-body", game.ahead()),
    };
    msg!(id, row = cell.row + 1, column = cell.column + 1)
}
