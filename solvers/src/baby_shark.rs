//! Baby Shark (16236), by breadth-first search on a bitboard.
//!
//! A set of cells is a few machine words, in reading order. One second of the search is four
//! shifts of the whole set, with no queue, and the first time the set touches food, its lowest
//! such bit is the topmost, leftmost meal. The sets of food and of open water change only by a
//! meal or when the shark grows.

use std::array::from_fn;
use std::ops::BitOr;

use crate::text::{Reader, number_line};

const SHARK: usize = 9;

/// The seconds until the shark can reach no more food.
pub fn solve(input: &str) -> String {
    let mut reader = Reader::new(input);
    let side = reader.number();
    number_line(match side {
        ..=7 => hunt::<8, 1>(reader, side),
        8..=10 => hunt::<11, 2>(reader, side),
        11.. => hunt::<21, 7>(reader, side),
    })
}

/// Plays on `WORDS` words of whole rows, each `STRIDE` bits long. A row has at least one spare
/// bit, never open, so that a sideways shift cannot wrap into the next row.
fn hunt<const STRIDE: usize, const WORDS: usize>(mut reader: Reader, side: usize) -> usize {
    let rows_per_word = 64 / STRIDE;
    let mut cells_with = [[0_u64; WORDS]; SHARK + 1];
    for row in 0..side {
        let (word, start) = (row / rows_per_word, row % rows_per_word * STRIDE);
        for (column, value) in reader.digits(side).enumerate() {
            cells_with[value][word] += 1 << (start + column);
        }
    }
    let mut shark = std::mem::replace(&mut cells_with[SHARK], [0; WORDS]);
    let fish_of = |size: usize| cells_with[size.min(SHARK)];

    let mut open = join(join(shark, cells_with[0]), fish_of(1));
    let mut food = [0; WORDS];
    let mut seconds = 0;
    let mut size = 1;
    loop {
        food = join(food, fish_of(size));
        size += 1;
        open = join(open, fish_of(size));
        for _ in 0..size {
            let Some((meal, distance)) = nearest::<STRIDE, WORDS>(shark, open, food) else {
                return seconds;
            };
            food = from_fn(|word| food[word] - meal[word]);
            shark = meal;
            seconds += distance;
        }
    }
}

/// The union of two sets that share no cell.
fn join<const WORDS: usize>(a: [u64; WORDS], b: [u64; WORDS]) -> [u64; WORDS] {
    from_fn(|word| a[word] + b[word])
}

/// The next meal, as a set of one cell, and its distance.
fn nearest<const STRIDE: usize, const WORDS: usize>(
    mut reached: [u64; WORDS],
    open: [u64; WORDS],
    food: [u64; WORDS],
) -> Option<([u64; WORDS], usize)> {
    let last_row = (64 / STRIDE - 1) * STRIDE;
    let mut distance = 0;
    loop {
        distance += 1;
        let grown: [u64; WORDS] = from_fn(|word| {
            let here = reached[word];
            let above = word
                .checked_sub(1)
                .map_or(0, |word| reached[word] >> last_row);
            let below = reached.get(word + 1).map_or(0, |next| next << last_row);
            (here | here << 1 | here >> 1 | here << STRIDE | here >> STRIDE | above | below)
                & open[word]
        });
        let touched: [u64; WORDS] = from_fn(|word| grown[word] & food[word]);
        if !is_empty(touched) {
            return Some((first_cell(touched), distance));
        }
        if is_empty::<WORDS>(from_fn(|word| grown[word] - reached[word])) {
            return None;
        }
        reached = grown;
    }
}

fn is_empty<const WORDS: usize>(set: [u64; WORDS]) -> bool {
    set.into_iter().fold(0, u64::bitor) == 0
}

/// The topmost, leftmost cell of a set, without a branch to mispredict.
fn first_cell<const WORDS: usize>(set: [u64; WORDS]) -> [u64; WORDS] {
    let mut none_yet = true;
    set.map(|bits| {
        let lowest = if none_yet {
            bits & bits.wrapping_neg()
        } else {
            0
        };
        none_yet &= bits == 0;
        lowest
    })
}
