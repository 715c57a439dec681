//! Count-Sort Array: lines are rewritten in place, and sets of bits put the pairs in order.

use crate::bits::wide_ones;
use crate::text::{Reader, number_line};

/// The array has this many cells to a row, of which 100 can be used.
const STRIDE: usize = 128;

struct Sorter {
    array: [u8; STRIDE * STRIDE],
    /// Both are all zeros between lines: each number's count, and each count's numbers.
    counts: [u8; 128],
    numbers: [[u64; 2]; 128],
}

impl Sorter {
    /// Rewrites the line that starts at `first`, and gives its new length.
    #[inline]
    fn sort(&mut self, first: usize, step: usize, length: usize) -> usize {
        let cell = |index: usize| (first + index * step) % (STRIDE * STRIDE);
        let (mut distinct, mut kinds) = ([0; 128], 0);
        for index in 0..length {
            let number = std::mem::take(&mut self.array[cell(index)]) % 128;
            let count = &mut self.counts[usize::from(number)];
            distinct[kinds % 128] = number;
            kinds += usize::from((*count == 0) & (number != 0));
            *count = count.wrapping_add(1);
        }
        let mut counts = 0;
        for number in distinct[..kinds].iter().map(|&it| usize::from(it % 128)) {
            let count = usize::from(std::mem::take(&mut self.counts[number]) % 128);
            self.numbers[count][number / 64] |= 1 << (number % 64);
            counts |= 1 << count;
        }
        let mut index = 0;
        for count in wide_ones(counts) {
            let [low, high] = std::mem::take(&mut self.numbers[count]).map(u128::from);
            for number in wide_ones(high << 64 | low).take((100 - index) / 2) {
                (self.array[cell(index)], self.array[cell(index + 1)]) =
                    (number as u8, count as u8);
                index += 2;
            }
        }
        index
    }
}

/// The first second in which the cell holds k, or -1.
pub fn solve(input: &str) -> String {
    let mut reader = Reader::new(input);
    let (row, column, wanted) = (
        reader.number() - 1,
        reader.number() - 1,
        reader.number() as u8,
    );
    let mut sorter = Sorter {
        array: [0; STRIDE * STRIDE],
        counts: [0; 128],
        numbers: [[0; 2]; 128],
    };
    for index in 0..9 {
        sorter.array[index / 3 * STRIDE + index % 3] = reader.number() as u8;
    }
    let (mut rows, mut columns) = (3, 3);
    for time in 0..=100 {
        if sorter.array[row * STRIDE + column] == wanted {
            return number_line(time);
        }
        if rows >= columns {
            columns = (0..rows)
                .map(|it| sorter.sort(it * STRIDE, 1, columns))
                .fold(0, usize::max);
        } else {
            rows = (0..columns)
                .map(|it| sorter.sort(it, STRIDE, rows))
                .fold(0, usize::max);
        }
    }
    "-1\n".into()
}
