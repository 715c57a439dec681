//! Block Groups: the board is a bit mask for each column of each bit of a block's code. Groups grow
//! over whole columns at once, and gravity closes a gap in a column with one shift.

use crate::text::{Reader, number_line};

/// Column c is at index c + 1, with an empty one at either end. The floor is bit 0.
type Cells = [u32; 22];
/// The three bits of each code: 0 is empty, 1 to 5 are the colours, and then come these.
type Board = [Cells; 3];
const RAINBOW: usize = 6;
const BLACK: usize = 7;

/// The cells of one column that hold `code`.
#[inline]
fn holding(board: &Board, column: usize, code: usize) -> u32 {
    let bit = |at: usize| board[at][column] ^ (code as u32 >> at & 1).wrapping_sub(1);
    bit(0) & bit(1) & bit(2)
}

fn spread(cells: &Cells, column: usize) -> u32 {
    cells[column] << 1 | cells[column] >> 1 | cells[column - 1] | cells[column + 1]
}

/// The best group, and its size.
fn best_group(board: &Board, side: usize, colours: usize) -> Option<(Cells, usize)> {
    let rainbows: Cells = std::array::from_fn(|column| holding(board, column, RAINBOW));
    let (mut best, mut best_rank) = (None, (2, 0, (0, 0)));
    for colour in 1..=colours {
        let open: Cells = std::array::from_fn(|it| holding(board, it, colour) | rainbows[it]);
        let mut seeds = [0; 22];
        for column in 1..21 {
            seeds[column] = open[column] & !rainbows[column] & spread(&open, column);
        }
        for start in 1..=side {
            while seeds[start] > 0 {
                let (mut group, mut size) = ([0; 22], 0);
                let (mut first, mut last, mut column) = (start, start, start);
                let mut fresh = seeds[start] & seeds[start].wrapping_neg();
                // A column that grows sends the sweep one back.
                while column <= side.min(last + 1) {
                    fresh |=
                        (group[column - 1] | group[column + 1]) & open[column] & !group[column];
                    if fresh == 0 {
                        column += 1;
                        continue;
                    }
                    while fresh > 0 {
                        group[column] |= fresh;
                        fresh = (fresh << 1 | fresh >> 1) & open[column] & !group[column];
                    }
                    (first, last) = (first.min(column), last.max(column));
                    column = 1.max(column - 1);
                }
                for column in first..=last {
                    size += group[column].count_ones();
                    seeds[column] &= !group[column];
                }
                if size < best_rank.0 {
                    continue;
                }
                let shared = (first..=last)
                    .map(|it| (group[it] & rainbows[it]).count_ones())
                    .sum();
                let anchor = (first..=last)
                    .map(|it| ((group[it] & !rainbows[it]).leading_zeros(), it))
                    .min()?;
                if (size, shared, anchor) > best_rank {
                    (best, best_rank) = (Some((group, size as usize)), (size, shared, anchor));
                }
            }
        }
    }
    best
}

fn fall(board: &mut Board, side: usize) {
    for column in 1..=side {
        let black = holding(board, column, BLACK);
        let mut bits = [0, 1, 2].map(|at| board[at][column] & !black);
        loop {
            let loose = bits[0] | bits[1] | bits[2];
            // The carry of the sum runs up each pile that has a gap under it.
            let feet = loose & !((loose | black) << 1 | 1);
            if feet == 0 {
                break;
            }
            let sinking = loose & !(loose + feet);
            bits = bits.map(|it| it & !sinking | (it & sinking) >> 1);
        }
        (0..3).for_each(|at| board[at][column] = bits[at] | black);
    }
}

/// A quarter turn counter-clockwise: a transpose by swapping blocks, with the columns reversed.
fn turn(cells: &mut Cells, side: usize) {
    let mut square = [0; 32];
    square[..20].copy_from_slice(&cells[1..21]);
    for (width, mask) in [
        (16, 0xffff),
        (8, 0x00ff_00ff),
        (4, 0x0f0f_0f0f),
        (2, 0x3333_3333),
        (1, 0x5555_5555),
    ] {
        for block in square.chunks_exact_mut(2 * width) {
            let (low, high) = block.split_at_mut(width);
            for (low, high) in low.iter_mut().zip(high) {
                let swapped = (*low >> width ^ *high) & mask;
                (*low, *high) = (*low ^ swapped << width, *high ^ swapped);
            }
        }
    }
    for column in 1..=side {
        cells[column] = square[side - column];
    }
}

/// The total score.
pub fn solve(input: &str) -> String {
    let mut reader = Reader::new(input);
    let (side, colours) = (reader.number(), reader.number());
    let mut board = [[0; 22]; 3];
    for height in (0..side).rev() {
        for column in 1..=side {
            let code = [BLACK, RAINBOW, 1, 2, 3, 4, 5][(reader.signed() + 1) as usize] as u32;
            for (at, cells) in board.iter_mut().enumerate() {
                cells[column] |= (code >> at & 1) << height;
            }
        }
    }
    let mut score = 0;
    while let Some((group, size)) = best_group(&board, side, colours) {
        score += size * size;
        for cells in &mut board {
            (1..=side).for_each(|column| cells[column] &= !group[column]);
        }
        fall(&mut board, side);
        board.iter_mut().for_each(|cells| turn(cells, side));
        fall(&mut board, side);
    }
    number_line(score)
}
