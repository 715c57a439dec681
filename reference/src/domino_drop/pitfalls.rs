//! Known mistakes, each as the rules with a method replaced.

use gridfuzz_kit::{Log, Play, pitfalls};

use super::rules::{Block, Board, EMPTY, Game, Input, LINES, PALE_LINES, Rules, Statement};

pitfalls! {
    "other-monominodomino" => {
        fn play(&self, input: &Input, log: &mut Log) -> Play<String> {
            Statement.play(&Input { blocks: input.blocks.clone(), has_gravity: !input.has_gravity }, log)
        }
    }
    "lands-under-a-ledge" => {
        fn landing(&self, board: &Board, block: Block) -> Block {
            let mut upwards = (0..LINES as i32).rev().map(|down| block.map(|it| it.shifted(down, 0)));
            upwards.find(|tiles| tiles.iter().all(|&it| board.get(it) == Some(EMPTY))).unwrap_or(block)
        }
    }
    "domino-breaks-on-landing" => {
        fn landing(&self, board: &Board, block: Block) -> Block {
            match block[0].row == block[1].row {
                true => block.map(|tile| Statement.landing(board, [tile; 2])[0]),
                false => Statement.landing(board, block),
            }
        }
    }
    "pale-lines-first" => {
        fn settle(&self, game: &mut Game, side: usize, log: &mut Log) -> Play<()> {
            self.overflow(game, side, log)?;
            Statement.settle(game, side, log)
        }
    }
    "second-full-line-missed" => {
        // The line that moves into the place of a cleared one is not looked at.
        fn full_lines(&self, board: &Board) -> Vec<usize> {
            Vec::from_iter(Statement.full_lines(board).pop())
        }
        fn settle(&self, game: &mut Game, side: usize, log: &mut Log) -> Play<()> {
            self.clear(game, side, log)?;
            self.overflow(game, side, log)
        }
    }
    "one-point-for-two-lines" => {
        fn clear(&self, game: &mut Game, side: usize, log: &mut Log) -> Play<bool> {
            let (score, is_any) = (game.score, Statement.clear(game, side, log)?);
            game.score = score + usize::from(is_any);
            Ok(is_any)
        }
    }
    "pale-tiles-stay-behind" => {
        fn clear(&self, game: &mut Game, side: usize, log: &mut Log) -> Play<bool> {
            let pale = game.boards[side].values()[..4 * PALE_LINES].to_vec();
            game.boards[side].values_mut()[..pale.len()].fill(EMPTY);
            let is_any = Statement.clear(game, side, log)?;
            game.boards[side].values_mut()[..pale.len()].copy_from_slice(&pale);
            Ok(is_any)
        }
    }
    "one-pale-line-at-most" => {
        fn pale_lines(&self, board: &Board) -> usize {
            Statement.pale_lines(board).min(1)
        }
    }
    "pale-tiles-counted" => {
        fn pale_lines(&self, board: &Board) -> usize {
            board.values()[..4 * PALE_LINES].iter().filter(|&&it| it != EMPTY).count()
        }
    }
    "line-0-not-emptied" => {
        fn remove_line(&self, board: &mut Board, line: usize) {
            board.values_mut().copy_within(..4 * line, 4);
        }
    }
}
