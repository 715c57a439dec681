//! Ring Rotations: a rotation is three block copies in each row, and orders that differ only in
//! rotations that do not disturb each other are tried once.

use crate::bits::ones;
use crate::text::{Reader, number_line};

/// Counted from 1, with a spare row at each end.
#[derive(Clone)]
struct Array {
    rows: [[u8; 64]; 52],
    sums: [u16; 52],
}

/// The centre's row and column, and the reach.
type Square = [usize; 3];

struct Search {
    squares: Vec<Square>,
    /// For each square, the set of those that give the same array before it as after it.
    commuting: Vec<u32>,
}

/// The lowest sum of a row.
pub fn solve(input: &str) -> String {
    let mut reader = Reader::new(input);
    let (rows, columns, count) = (reader.number(), reader.number(), reader.number());
    let mut array = Array {
        rows: [[0; 64]; 52],
        sums: [u16::MAX; 52],
    };
    for row in 1..=rows {
        array.rows[row][1..=columns].fill_with(|| reader.number() as u8);
        array.sums[row] = sum(&array.rows[row]);
    }
    let squares = Vec::from_iter((0..count).map(|_| std::array::from_fn(|_| reader.number())));
    let commuting = Vec::from_iter(squares.iter().map(|one: &Square| {
        let commutes = |other: &Square| {
            let distance = one[0].abs_diff(other[0]).max(one[1].abs_diff(other[1]));
            distance == 0 || distance > one[2] + other[2]
        };
        squares
            .iter()
            .rfold(0, |set, other| set << 1 | u32::from(commutes(other)))
    }));
    let search = Search { squares, commuting };
    number_line(search.lowest(&array, (1 << count) - 1, 0).into())
}

impl Search {
    /// A square is `covered` if taking it next would only repeat an order that has been tried.
    fn lowest(&self, array: &Array, unused: u32, mut covered: u32) -> u16 {
        let mut lowest = u16::MAX;
        for index in ones(unused & !covered) {
            let (square, rest) = (self.squares[index], unused ^ 1 << index);
            let still_covered = covered & self.commuting[index];
            if rest == 0 {
                return rotated(array, square)
                    .sums
                    .into_iter()
                    .fold(lowest, u16::min);
            } else if rest != still_covered {
                lowest = lowest.min(self.lowest(&rotated(array, square), rest, still_covered));
            }
            covered |= 1 << index;
        }
        lowest
    }
}

/// In one row of a square, the columns that are filled from below, from the side and from above lie
/// between these four. The side is the left in the upper half.
#[inline]
fn bounds([middle, centre, reach]: Square, row: usize) -> [usize; 4] {
    let distance = middle.abs_diff(row);
    [
        centre - reach,
        centre - distance + usize::from(row < middle),
        centre + distance + usize::from(row <= middle),
        centre + reach + 1,
    ]
}

fn rotated(old: &Array, square @ [middle, _, reach]: Square) -> Array {
    let mut new = old.clone();
    for row in middle - reach..=middle + reach {
        let ([left, first, last, right], line) = (bounds(square, row), &mut new.rows[row]);
        let source = first + usize::from(row > middle) - usize::from(row < middle);
        line[left..first].copy_from_slice(&old.rows[row + 1][left..first]);
        line[first..last].copy_from_slice(&old.rows[row][source..][..last - first]);
        line[last..right].copy_from_slice(&old.rows[row - 1][last..right]);
        new.sums[row] = sum(line);
    }
    new
}

fn sum(row: &[u8; 64]) -> u16 {
    row.iter().map(|&it| u16::from(it)).sum()
}
