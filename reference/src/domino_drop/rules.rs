//! The naive reference: blocks slide one cell at a time. The blue board is kept transposed, so that
//! on both boards a line is a row and blocks go down.

use gridfuzz_kit::{Cell, Grid, Heading, Log, Play, step, work};
use itertools::Itertools;

pub const GREEN: usize = 0;
pub const BLUE: usize = 1;
pub const EMPTY: usize = 0;
pub const LINES: usize = 6;
pub const PALE_LINES: usize = 2;

/// On each cell, the number of the block that its tile belongs to.
pub type Board = Grid<usize>;
/// A block's first cell and its last, which for a single tile are the same.
pub type Block = [Cell; 2];

pub struct Input {
    pub blocks: Vec<Block>,
    /// Whether blocks fall one by one when a line has gone, as in problem 19235.
    pub has_gravity: bool,
}

pub struct Game {
    pub boards: [Board; 2],
    pub has_gravity: bool,
    /// The latest block, on the red board, and how many there have been.
    pub block: Option<Block>,
    pub blocks: usize,
    pub score: usize,
}

/// Where a cell of the green or blue board lies in the picture of all three.
pub fn pictured(side: usize, cell: Cell) -> Cell {
    match side {
        GREEN => cell.shifted(4, 0),
        _ => cell.shifted(4, 0).transposed(),
    }
}

/// The block one cell further down, if it has room there.
fn lowered(board: &Board, block: Block) -> Option<Block> {
    let below = block.map(|it| it.step(Heading::Down));
    let is_free = |&cell: &Cell| block.contains(&cell) || board.get(cell) == Some(EMPTY);
    below.iter().all(is_free).then_some(below)
}

/// Moves a block that is on the board one cell down, if it has room. Says whether it had.
pub fn lower(board: &mut Board, block: Block) -> bool {
    let (number, below) = (board[block[0]], lowered(board, block));
    if let Some(below) = below {
        board.fill(block, EMPTY);
        board.fill(below, number);
    }
    below.is_some()
}

/// What is left of the block with a tile on `cell`.
pub fn block_at(board: &Board, cell: Cell) -> Block {
    let other = board.neighbours(cell).find(|&it| board[it] == board[cell]);
    [cell, other.unwrap_or(cell)]
}

pub trait Rules: Sync {
    /// The answer is the score, and the number of tiles on the two boards.
    fn play(&self, input: &Input, log: &mut Log) -> Play<String> {
        let mut game = Game {
            boards: [GREEN, BLUE].map(|_| Grid::filled((LINES, 4), EMPTY)),
            has_gravity: input.has_gravity,
            block: None,
            blocks: 0,
            score: 0,
        };
        step!(log, game, "started", blocks = input.blocks.len());
        for &block in &input.blocks {
            work!(log, "cells looked at", 2 * LINES * 4);
            self.place(&mut game, block, log)?;
            self.settle(&mut game, GREEN, log)?;
            self.settle(&mut game, BLUE, log)?;
        }
        let tiles = game
            .boards
            .iter()
            .flat_map(Grid::values)
            .filter(|&&it| it != EMPTY);
        Ok(format!("{}\n{}\n", game.score, tiles.count()))
    }

    /// A block on the red board sends a copy to each of the others.
    fn place(&self, game: &mut Game, block: Block, log: &mut Log) -> Play<()> {
        (game.block, game.blocks) = (Some(block), game.blocks + 1);
        let copies = [(GREEN, block), (BLUE, block.map(Cell::transposed))];
        let [green, blue] = copies.map(|(side, block)| {
            let entering = block.map(|cell| cell.shifted(-block[0].row, 0));
            let landed = self.landing(&game.boards[side], entering);
            game.boards[side].fill(landed, game.blocks);
            landed.map(|cell| pictured(side, cell))
        });
        step!(log, game, "dropped"; Focus green, Focus blue);
        Ok(())
    }

    /// A block slides as one piece, until a tile or the far edge stops it.
    fn landing(&self, board: &Board, mut block: Block) -> Block {
        while let Some(below) = lowered(board, block) {
            block = below;
        }
        block
    }

    /// Full lines go until there is none, and only then do the pale lines matter.
    fn settle(&self, game: &mut Game, side: usize, log: &mut Log) -> Play<()> {
        while self.clear(game, side, log)? {}
        self.overflow(game, side, log)
    }

    /// All the full lines vanish together, for a point each. Says whether there was any.
    fn clear(&self, game: &mut Game, side: usize, log: &mut Log) -> Play<bool> {
        let full = self.full_lines(&game.boards[side]);
        if full.is_empty() {
            return Ok(false);
        }
        let cells = Vec::from_iter(full.iter().flat_map(|&line| game.boards[side].row(line)));
        game.score += full.len();
        step!(log, game, "cleared", blue = side, lines = full.len(), line = full[0],
            pale = self.pale_lines(&game.boards[side]);
            Hit cells.iter().map(|&cell| pictured(side, cell)));
        game.boards[side].fill(cells, EMPTY);
        if game.has_gravity {
            let drops = self.fall(&mut game.boards[side]);
            work!(log, "cells looked at", (1 + drops) * LINES * 4);
            step!(
                log,
                game,
                "fell",
                drops = drops,
                refilled = self.full_lines(&game.boards[side]).len()
            );
        } else {
            for line in full {
                self.remove_line(&mut game.boards[side], line);
            }
            step!(log, game, "closed-up");
        }
        Ok(true)
    }

    /// From the top down.
    fn full_lines(&self, board: &Board) -> Vec<usize> {
        Vec::from_iter(board.lines().positions(|line| !line.contains(&EMPTY)))
    }

    /// The lines above move down by one, just as they are.
    fn remove_line(&self, board: &mut Board, line: usize) {
        board.values_mut().copy_within(..4 * line, 4);
        board.fill(board.row(0), EMPTY);
    }

    /// With gravity, each block falls as one piece for as long as it can. Counts the cells fallen.
    fn fall(&self, board: &mut Board) -> usize {
        let mut drops = 0;
        while board
            .cells()
            .any(|cell| board[cell] != EMPTY && lower(board, block_at(board, cell)))
        {
            drops += 1;
        }
        drops
    }

    /// For each pale line with a tile the farthest line goes, and scores nothing.
    fn overflow(&self, game: &mut Game, side: usize, log: &mut Log) -> Play<()> {
        let pale = self.pale_lines(&game.boards[side]);
        if pale > 0 {
            let lost = || (LINES - pale..LINES).flat_map(|line| game.boards[side].row(line));
            step!(log, game, "overflowed", blue = side, pale = pale; Hit lost().map(|cell| pictured(side, cell)));
        }
        for _ in 0..pale {
            self.remove_line(&mut game.boards[side], LINES - 1);
        }
        Ok(())
    }

    /// How many of the pale lines hold a tile.
    fn pale_lines(&self, board: &Board) -> usize {
        board
            .lines()
            .take(PALE_LINES)
            .filter(|line| line != &[EMPTY; 4])
            .count()
    }
}

pub struct Statement;

impl Rules for Statement {}
