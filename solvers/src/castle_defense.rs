//! Castle Defense (17135), playing every placement of the archers at once.
//!
//! Each of the up to 455 placements is a game, and each game is one bit. An enemy holds the set of
//! games in which it is alive. An archer's column starts with the set of games that have an archer
//! there, and meets the enemies in aiming order; each enemy takes away the games in which it is
//! the target. Scores are binary counters with one set of games per digit. The enemies never move:
//! the archers walk up the field.

use std::array::from_fn;

use crate::bits::ones;
use crate::text::{Reader, number_line};

const MAX_SIDE: usize = 15;
/// Enough words for a bit per placement on the widest field.
const MAX_WORDS: usize = 8;
/// Three kills in each of 15 rounds fit in six binary digits.
const SCORE_DIGITS: usize = 6;

/// For each column, the games with an archer in it. Games are ordered by their rightmost archer,
/// so those of a narrower field come first.
static GAMES_WITH_ARCHER: [[u64; MAX_WORDS]; MAX_SIDE] = {
    let mut table = [[0; MAX_WORDS]; MAX_SIDE];
    let (mut left, mut middle, mut right) = (0, 1, 2);
    let mut game = 0;
    while right != MAX_SIDE {
        let (word, bit) = (game / 64, 1 << (game % 64));
        table[left][word] += bit;
        table[middle][word] += bit;
        table[right][word] += bit;
        game += 1;
        (left, middle, right) = match (left + 1 == middle, middle + 1 == right) {
            (false, _) => (left + 1, middle, right),
            (true, false) => (0, middle + 1, right),
            (true, true) => (0, 1, right + 1),
        };
    }
    table
};

/// The most enemies that three archers can kill.
pub fn solve(input: &str) -> String {
    let mut reader = Reader::new(input);
    let (rows, columns, range) = (reader.number(), reader.number(), reader.number());
    number_line(match columns {
        ..=8 => most_kills::<1>(reader, rows, columns, range),
        9.. => most_kills::<MAX_WORDS>(reader, rows, columns, range),
    })
}

fn most_kills<const WORDS: usize>(
    mut reader: Reader,
    rows: usize,
    columns: usize,
    range: usize,
) -> usize {
    let all = Games::<WORDS>::first(columns * (columns - 1) * (columns - 2) / 6);
    let mut enemies = Diagonals::default();
    let mut enemies_in_row = [0; MAX_SIDE];
    for (row, in_row) in enemies_in_row[..rows].iter_mut().enumerate() {
        *in_row = reader
            .digits(columns)
            .enumerate()
            .map(|(column, enemy)| (enemy as u32) << column)
            .sum();
        ones(*in_row).for_each(|column| enemies.toggle(row, column));
    }

    let mut alive = [[all; MAX_SIDE]; MAX_SIDE];
    let mut shots = Vec::with_capacity(64);
    let mut scores = [Games::NONE; SCORE_DIGITS];
    for front in (0..rows).rev() {
        for (archer, games) in GAMES_WITH_ARCHER[..columns].iter().enumerate() {
            let mut aiming = all.and(Games(from_fn(|word| games[word])));
            'aim: for reach in 0..range {
                for column in ones(enemies.ring(front, archer, reach)) {
                    let row = front + archer.abs_diff(column) - reach;
                    shots.push((row, column, aiming));
                    aiming = aiming.without(alive[row][column]);
                    if aiming.is_empty() {
                        break 'aim;
                    }
                }
            }
        }
        for (row, column, games) in shots.drain(..) {
            alive[row][column] = alive[row][column].without(games);
        }
        for column in ones(enemies_in_row[front]) {
            enemies.toggle(front, column);
            add_one(&mut scores, all.without(alive[front][column]));
        }
    }
    highest(scores, all)
}

/// Adds one to the score of each of `games`.
fn add_one<const WORDS: usize>(scores: &mut [Games<WORDS>; SCORE_DIGITS], games: Games<WORDS>) {
    let mut carry = games;
    for digit in scores {
        (*digit, carry) = (digit.xor(carry), digit.and(carry));
    }
}

/// The highest score among `leaders`, found from its top digit down.
fn highest<const WORDS: usize>(
    scores: [Games<WORDS>; SCORE_DIGITS],
    mut leaders: Games<WORDS>,
) -> usize {
    let mut score = 0;
    for digit in scores.into_iter().rev() {
        score *= 2;
        if !leaders.and(digit).is_empty() {
            leaders = leaders.and(digit);
            score += 1;
        }
    }
    score
}

/// The enemies still on the field, as a set of columns for each diagonal.
#[derive(Default)]
struct Diagonals {
    rising: [u32; 32],
    falling: [u32; 32],
}

impl Diagonals {
    fn toggle(&mut self, row: usize, column: usize) {
        self.rising[row + column] ^= 1 << column;
        self.falling[row + MAX_SIDE - column] ^= 1 << column;
    }

    /// The columns of the enemies exactly `reach` steps from a cell of the front row.
    fn ring(&self, front: usize, column: usize, reach: usize) -> u32 {
        let on = |diagonals: &[u32; 32], through: usize| {
            through
                .checked_sub(reach)
                .map_or(0, |index| diagonals[index])
        };
        let to_the_left = (1 << column) - 1;
        (on(&self.rising, front + column) & to_the_left)
            + (on(&self.falling, front + MAX_SIDE - column) & !to_the_left)
    }
}

/// A set of games.
#[derive(Clone, Copy)]
struct Games<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Games<WORDS> {
    const NONE: Self = Self([0; WORDS]);

    fn first(count: usize) -> Self {
        Self(from_fn(|word| {
            !u64::MAX.unbounded_shl(count.saturating_sub(64 * word) as u32)
        }))
    }

    fn and(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }

    fn xor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] ^ other.0[word]))
    }

    fn without(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & !other.0[word]))
    }

    fn is_empty(self) -> bool {
        self.0 == Self::NONE.0
    }
}
