//! The naive reference: a list of pieces on each cell, for up to 1,000 turns.

use gridfuzz_kit::{Cell, Grid, Heading, Log, Play, step, work};

pub const WHITE: u8 = 0;
pub const RED: u8 = 1;
pub const BLUE: u8 = 2;

#[derive(Clone, Copy)]
pub struct Piece {
    pub cell: Cell,
    pub heading: Heading,
}

#[derive(Clone)]
pub struct Game {
    pub colours: Grid<u8>,
    /// The indices of the pieces on each cell, from the bottom up.
    pub stacks: Grid<Vec<usize>>,
    pub pieces: Vec<Piece>,
    pub turn: usize,
}

pub trait Rules: Sync {
    /// A game that is not over after turn 1,000 gives -1.
    fn play(&self, start: &Game, log: &mut Log) -> Play<String> {
        let mut game = start.clone();
        step!(log, game, "started", pieces = game.pieces.len());
        while game.turn < 1000 {
            game.turn += 1;
            work!(log, "pieces lifted and put down", 3 * game.pieces.len());
            if self.play_turn(&mut game, log)? {
                return Ok(format!("{}\n", game.turn));
            }
        }
        step!(log, game, "gave-up");
        Ok("-1\n".into())
    }

    /// The pieces move in order, and the game can end after any of them. Says whether it has.
    fn play_turn(&self, game: &mut Game, log: &mut Log) -> Play<bool> {
        for index in 0..game.pieces.len() {
            self.move_piece(game, index, log)?;
            let cell = game.pieces[index].cell;
            let height = game.stacks[cell].len();
            if self.ends_game(height) {
                step!(log, game, "piled-up", turn = game.turn, height = height, piece = index + 1; Hit [cell]);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Four pieces or more.
    fn ends_game(&self, height: usize) -> bool {
        height >= 4
    }

    /// A piece that is blocked turns round, and moves unless it is blocked that way too.
    fn move_piece(&self, game: &mut Game, index: usize, log: &mut Log) -> Play<()> {
        let (from, piece) = (game.pieces[index].cell, index + 1);
        let bounces = self.is_blocked(game, index);
        if bounces {
            self.turn_round(game, index);
            if self.is_blocked(game, index) {
                step!(log, game, "stuck", piece = piece, height = game.stacks[from].len(),
                    on_red = game.colours[from] == RED; Focus [from]);
                return Ok(());
            }
        }
        let to = from.step(game.pieces[index].heading);
        let load = self.lift(game, index);
        for &rider in &load {
            game.pieces[rider].cell = to;
        }
        self.put_down(game, &load, to);
        let id = match (bounces, game.colours[to]) {
            (false, WHITE) => "moved",
            (false, _) => "moved-to-red",
            (true, WHITE) => "bounced",
            (true, _) => "bounced-to-red",
        };
        step!(log, game, id at to, piece = piece, load = load.len(), left = game.stacks[from].len(),
            below = game.stacks[to].len() - load.len(); Trail [from]);
        Ok(())
    }

    /// By a blue cell or by the edge, which are alike.
    fn is_blocked(&self, game: &Game, index: usize) -> bool {
        let Piece { cell, heading } = game.pieces[index];
        game.colours
            .get(cell.step(heading))
            .is_none_or(|it| it == BLUE)
    }

    /// Only this piece turns, and none that it carries.
    fn turn_round(&self, game: &mut Game, index: usize) {
        game.pieces[index].heading = game.pieces[index].heading.opposite();
    }

    /// A piece takes along those above it.
    fn lift(&self, game: &mut Game, index: usize) -> Vec<usize> {
        let stack = &mut game.stacks[game.pieces[index].cell];
        stack.split_off(stack.iter().take_while(|&&it| it != index).count())
    }

    /// The load goes on top of what is there, and upside down on a red cell.
    fn put_down(&self, game: &mut Game, load: &[usize], cell: Cell) {
        match game.colours[cell] {
            RED => game.stacks[cell].extend(load.iter().rev()),
            _ => game.stacks[cell].extend(load),
        }
    }
}

pub struct Statement;

impl Rules for Statement {}
