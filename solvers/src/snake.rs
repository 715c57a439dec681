//! Snake (3190), one straight leg at a time, however many seconds the leg lasts.
//!
//! No board and no body are kept, only the legs travelled and when each began. The snake bites
//! itself where a new leg crosses an old one no more seconds later than the snake is long, so only
//! the last few legs matter. Apples are a bit set for each row and each column, and one mask finds
//! all those on a leg. Turns after the snake's death are never read.

use std::ops::Range;

use crate::text::{Reader, number_line};

const MAX_SIDE: usize = 100;

/// A row and a column, counted from 1.
type Cell = [usize; 2];

/// A straight part of the head's path.
struct Leg {
    from: Cell,
    to: Cell,
    /// The coordinate that changes.
    axis: usize,
    /// The time at which the head is on `from`.
    start: usize,
    /// The time at which the head is on `to`.
    end: usize,
}

/// The second in which the game ends.
pub fn solve(input: &str) -> String {
    number_line(play(Reader::new(input)))
}

fn play(mut reader: Reader) -> usize {
    let side = reader.number();
    // `apples[line][axis]` holds the apples met by moving along `axis` on that column or row.
    let mut apples = [[0_u128; 2]; MAX_SIDE + 1];
    for _ in 0..reader.number() {
        let (row, column) = (reader.number(), reader.number());
        apples[column][0] += 1 << row;
        apples[row][1] += 1 << column;
    }
    let turns = reader.number();
    let mut path: Vec<Leg> = Vec::with_capacity(turns);
    let (mut head, mut axis, mut increasing) = ([1, 1], 1, true);
    let (mut now, mut length) = (0, 1);
    loop {
        let next_turn = if path.len() == turns {
            usize::MAX
        } else {
            reader.number()
        };
        let leg = Leg::new(head, axis, increasing, side, now..next_turn);
        head = leg.to;

        let line = head[1 - axis];
        let mut eaten = apples[line][axis] & leg.span_to(head);
        // The last leg only touches this one's start, and the one before runs parallel.
        let bite = (path.iter().rev().skip(2))
            .take_while(|old| now - old.end < length)
            .filter_map(|old| leg.bite(old, length, eaten))
            .min();
        if let Some(second) = bite {
            return second;
        }
        now = leg.end;
        if now != next_turn {
            return now + 1;
        }

        apples[line][axis] -= eaten;
        while eaten != 0 {
            apples[eaten.trailing_zeros() as usize][1 - axis] -= 1 << line;
            eaten &= eaten - 1;
            length += 1;
        }
        // A right turn takes right to down and left to up, but down to left and up to right.
        increasing ^= (reader.bytes(1) == b"D") == (axis == 0);
        axis = 1 - axis;
        path.push(leg);
    }
}

impl Leg {
    /// The leg that lasts for `times`, or stops short at the wall.
    fn new(from: Cell, axis: usize, increasing: bool, side: usize, times: Range<usize>) -> Self {
        let at = from[axis];
        let seconds = (times.end - times.start).min(if increasing { side - at } else { at - 1 });
        let reached = if increasing {
            at + seconds
        } else {
            at - seconds
        };
        let to = if axis == 0 {
            [reached, from[1]]
        } else {
            [from[0], reached]
        };
        Self {
            from,
            to,
            axis,
            start: times.start,
            end: times.start + seconds,
        }
    }

    /// When the head is on `cell`, which lies on this leg.
    fn time_at(&self, cell: Cell) -> usize {
        self.start + self.from[0].abs_diff(cell[0]) + self.from[1].abs_diff(cell[1])
    }

    /// The coordinates along the axis from the start up to `cell`, inclusive, as a bit set.
    fn span_to(&self, cell: Cell) -> u128 {
        let (a, b) = (self.from[self.axis], cell[self.axis]);
        (2 << a.max(b)) - (1 << a.min(b))
    }

    /// The cell of this leg that is nearest to `cell`.
    fn nearest(&self, cell: Cell) -> Cell {
        [0, 1].map(|axis| {
            let (a, b) = (self.from[axis], self.to[axis]);
            cell[axis].max(a.min(b)).min(a.max(b))
        })
    }

    /// When a snake that starts this leg at `length`, with `apples` ahead, hits its body on `old`.
    /// If the legs overlap, the first shared cell decides: further on, the old trail is no fresher.
    #[inline]
    fn bite(&self, old: &Self, length: usize, apples: u128) -> Option<usize> {
        let cell = old.nearest(self.from);
        if self.nearest(cell) != cell {
            return None;
        }
        let second = self.time_at(cell);
        let length = length + (apples & self.span_to(cell)).count_ones() as usize;
        (second - old.time_at(cell) <= length).then_some(second)
    }
}
