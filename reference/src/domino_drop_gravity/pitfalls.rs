//! The mistakes that only falling blocks allow.

use gridfuzz_kit::{Log, Play, pitfalls};
use itertools::Itertools;

use crate::domino_drop::rules::{Board, EMPTY, Game, Rules, Statement, block_at, lower};

pitfalls! {
    "tiles-fall-alone" => {
        fn fall(&self, board: &mut Board) -> usize {
            let mut drops = 0;
            while board.cells().any(|cell| board[cell] != EMPTY && lower(board, [cell; 2])) {
                drops += 1;
            }
            drops
        }
    }
    "blocks-fall-one-cell" => {
        fn fall(&self, board: &mut Board) -> usize {
            let tiles = board.find(|it| it != EMPTY).into_iter().rev().unique_by(|&it| board[it]);
            let blocks = Vec::from_iter(tiles.map(|it| block_at(board, it)));
            blocks.into_iter().filter(|&block| lower(board, block)).count()
        }
    }
    "no-chain-reaction" => {
        fn settle(&self, game: &mut Game, side: usize, log: &mut Log) -> Play<()> {
            self.clear(game, side, log)?;
            self.overflow(game, side, log)
        }
    }
    "falls-between-full-lines" => {
        fn full_lines(&self, board: &Board) -> Vec<usize> {
            Vec::from_iter(Statement.full_lines(board).pop())
        }
    }
}
