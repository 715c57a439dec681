//! Known mistakes, each as the rules with a method replaced.

use gridfuzz_kit::{Cell, Log, Play, pitfalls, step};

use super::rules::{BLUE, Game, Piece, RED, Rules, Statement, WHITE};

/// Whether a piece is blocked both ways.
fn is_stuck(game: &Game, index: usize) -> bool {
    let Piece { cell, heading } = game.pieces[index];
    let ends = [heading, heading.opposite()].map(|way| game.colours.get(cell.step(way)));
    ends.iter().all(|it| matches!(it, None | Some(BLUE)))
}

pitfalls! {
    "checked-after-the-turn" => {
        fn play_turn(&self, game: &mut Game, log: &mut Log) -> Play<bool> {
            for index in 0..game.pieces.len() {
                self.move_piece(game, index, log)?;
            }
            Ok(game.pieces.iter().any(|it| self.ends_game(game.stacks[it.cell].len())))
        }
    }
    "exactly-four" => {
        fn ends_game(&self, height: usize) -> bool {
            height == 4
        }
    }
    "only-bottom-piece-moves" => {
        fn move_piece(&self, game: &mut Game, index: usize, log: &mut Log) -> Play<()> {
            if game.stacks[game.pieces[index].cell][0] == index {
                Statement.move_piece(game, index, log)?;
            }
            Ok(())
        }
    }
    "whole-stack-moves" => {
        fn lift(&self, game: &mut Game, index: usize) -> Vec<usize> {
            std::mem::take(&mut game.stacks[game.pieces[index].cell])
        }
    }
    "red-reverses-whole-stack" => {
        fn put_down(&self, game: &mut Game, load: &[usize], cell: Cell) {
            game.stacks[cell].extend(load);
            if game.colours[cell] == RED {
                game.stacks[cell].reverse();
            }
        }
    }
    "red-ignored-after-bounce" => {
        fn move_piece(&self, game: &mut Game, index: usize, log: &mut Log) -> Play<()> {
            let Piece { cell, heading } = game.pieces[index];
            let behind = cell.step(heading.opposite());
            if !self.is_blocked(game, index) || game.colours.get(behind) != Some(RED) {
                return Statement.move_piece(game, index, log);
            }
            game.colours[behind] = WHITE;
            Statement.move_piece(game, index, log)?;
            game.colours[behind] = RED;
            Ok(())
        }
    }
    "bounce-without-moving" => {
        fn move_piece(&self, game: &mut Game, index: usize, log: &mut Log) -> Play<()> {
            if !self.is_blocked(game, index) {
                return Statement.move_piece(game, index, log);
            }
            self.turn_round(game, index);
            step!(log, game, "stuck", piece = index + 1; Focus [game.pieces[index].cell]);
            Ok(())
        }
    }
    "stuck-piece-turns-back" => {
        fn turn_round(&self, game: &mut Game, index: usize) {
            if !is_stuck(game, index) {
                Statement.turn_round(game, index);
            }
        }
    }
    "stuck-on-red-reverses" => {
        // Staying is played as a move to the piece's own cell.
        fn move_piece(&self, game: &mut Game, index: usize, log: &mut Log) -> Play<()> {
            if is_stuck(game, index) {
                let load = self.lift(game, index);
                self.put_down(game, &load, game.pieces[index].cell);
            }
            Statement.move_piece(game, index, log)
        }
    }
    "riders-turn-too" => {
        fn turn_round(&self, game: &mut Game, index: usize) {
            let stack = game.stacks[game.pieces[index].cell].clone();
            for rider in stack.into_iter().skip_while(|&it| it != index) {
                Statement.turn_round(game, rider);
            }
        }
    }
}
