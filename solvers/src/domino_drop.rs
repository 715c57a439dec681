//! Domino Drop: a board is one integer, with a nibble for each line and the farthest line lowest.

use crate::text::{Reader, number_line};

/// The first cell of each line.
const FIRSTS: u32 = 0x11_1111;

#[derive(Clone, Copy, Default)]
pub(crate) struct Board {
    pub tiles: u32,
    /// The first tile of each domino that lies along a line. Only gravity needs them.
    pub links: u32,
}

impl Board {
    /// The first cell of each full line.
    #[inline]
    pub(crate) fn full_lines(self) -> u32 {
        let pairs = self.tiles & self.tiles >> 1;
        pairs & pairs >> 2 & FIRSTS
    }
}

/// Four times the number of lines up to the last with a tile.
#[inline]
fn height(tiles: u32) -> u32 {
    ((tiles << 1 | 1).ilog2() + 3) & !3
}

/// The score and the tiles that are left. `clear` takes a board's full lines away, and counts them.
#[inline]
pub(crate) fn play(input: &str, clear: impl Fn(&mut Board) -> u32) -> String {
    let mut reader = Reader::new(input);
    let (mut boards, mut score) = ([Board::default(); 2], 0);
    for _ in 0..reader.number() {
        let line = reader.bytes(5);
        let [kind, row, column] = [0, 2, 4].map(|at| usize::from(line[at] & 3));
        let shapes: [(u32, _); 2] = [
            ([0, 1, 3, 0x11][kind], column),
            ([0, 1, 0x11, 3][kind], row),
        ];
        for (board, (shape, place)) in boards.iter_mut().zip(shapes) {
            let landing = height(board.tiles & (((shape & 15) << place) * FIRSTS)) + place as u32;
            board.tiles |= shape << landing;
            board.links |= (shape >> 1 & 1) << landing;
            if board.full_lines() > 0 {
                score += clear(board);
            }
            let excess = height(board.tiles >> 16);
            board.tiles >>= excess;
            board.links >>= excess;
        }
    }
    let tiles = boards[0].tiles.count_ones() + boards[1].tiles.count_ones();
    number_line(score as usize) + &number_line(tiles as usize)
}

/// The score, and the number of tiles that are left.
pub fn solve(input: &str) -> String {
    play(input, |board| {
        // One block fills one line, or two that are side by side.
        let full = board.full_lines();
        let lines = 1 + u32::from(!full.is_power_of_two());
        let beyond = (1 << full.trailing_zeros()) - 1;
        board.tiles = board.tiles & beyond | board.tiles >> (4 * lines) & !beyond;
        lines
    })
}
