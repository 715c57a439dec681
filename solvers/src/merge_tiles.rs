//! Merge Tiles: a search on exponents, cut off where even perfect merging could not beat the best.

use std::hint::select_unpredictable;

use crate::text::{Reader, number_line};

/// A board has this many cells to a row. Each holds its tile's exponent, or 0.
const STRIDE: usize = 20;

/// With room for any index of nine bits, which spares the bounds checks.
type Board = [u8; 512];

/// The largest tile after five moves.
pub fn solve(input: &str) -> String {
    let mut reader = Reader::new(input);
    let (side, mut board) = (reader.number(), [0; 512]);
    for line in board.chunks_mut(STRIDE).take(side) {
        line[..side].fill_with(|| (reader.number() | 1).ilog2() as u8);
    }
    let mut best = 0;
    search(&board, side, 5, &mut best);
    number_line(1 << best)
}

fn search(board: &Board, side: usize, moves: u8, best: &mut u8) {
    let cells = &board[..side * STRIDE];
    *best = cells.iter().copied().fold(*best, u8::max);
    // Which tiles merge depends on the way, but whether any do depends only on the axis.
    let ways = if moves == 1 { 2 } else { 4 };
    let (last, row) = (side - 1, STRIDE as isize);
    let ways = &[
        (0, STRIDE, 1),
        (0, 1, row),
        (last, STRIDE, -1),
        (last * STRIDE, 1, -row),
    ][..ways];
    let mut hoped_for = 0;
    for &(first, across, along) in ways {
        if hoped_for <= *best {
            hoped_for = *best + 1;
            if !might_make(cells, hoped_for, moves) {
                return;
            }
        }
        let mut next = [0; 512];
        for line in 0..side {
            slide(board, &mut next, first + line * across, along, side);
        }
        if next != *board {
            search(&next, side, moves - 1, best);
        }
    }
}

/// Whether the tiles that could double to `goal` within so many moves add up to it.
fn might_make(cells: &[u8], goal: u8, moves: u8) -> bool {
    let mut needed = 2;
    for exponent in (goal.saturating_sub(moves).max(1)..goal).rev() {
        let count = |chunk: &[u8]| chunk.iter().map(|&it| u8::from(it == exponent)).sum::<u8>();
        needed -= cells
            .chunks(208)
            .map(|it| i32::from(count(it)))
            .sum::<i32>();
        if needed <= 0 {
            return true;
        }
        needed *= 2;
    }
    false
}

/// Without a branch: a gap writes its 0 on the next free cell, and a merge writes one cell back.
#[inline]
fn slide(board: &Board, next: &mut Board, first: usize, along: isize, side: usize) {
    let (mut from, mut free, mut single) = (first as isize, first as isize, u8::MAX);
    for _ in 0..side {
        let tile = board[from as usize % 512];
        let merges = tile == single;
        free -= along * isize::from(merges);
        next[free as usize % 512] = tile + u8::from(merges);
        free += along * isize::from(tile != 0);
        single = select_unpredictable(tile == 0, single, tile) | 0u8.wrapping_sub(u8::from(merges));
        from += along;
    }
}
