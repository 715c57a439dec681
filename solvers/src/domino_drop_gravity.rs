//! Domino Drop with Gravity: support spreads up from the floor as a bit mask, and all else sinks
//! together. A domino across two lines falls just as two single tiles would.

use crate::domino_drop::{Board, play};

/// Lowers every tile that nothing holds up by one line. Says whether there was any.
fn sink(board: &mut Board) -> bool {
    let mut held = board.tiles & 15;
    for _ in 1..6 {
        held |= held << 4 & board.tiles;
        held |= (held & board.links) << 1 | held >> 1 & board.links;
    }
    let loose = board.tiles & !held;
    board.tiles = held | loose >> 4;
    board.links = board.links & held | (board.links & loose) >> 4;
    loose > 0
}

/// The score, and the number of tiles that are left.
pub fn solve(input: &str) -> String {
    play(input, |board| {
        let mut lines = 0;
        while let full @ 1.. = board.full_lines() {
            lines += full.count_ones();
            board.tiles &= !(full * 15);
            board.links &= board.tiles;
            while sink(board) {}
        }
        lines
    })
}
