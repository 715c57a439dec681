//! Firestorm: the ice never moves. A turn of level L turns the four quarters at each of the L lowest
//! scales, and scales are independent, so all the storms so far come to six counts of quarter turns.
//! Only a bit board of where there is ice is turned, and the amounts are bit planes.

use crate::text::{Reader, number_line};

/// A bit for each cell of each row.
type Rows = [u64; 64];

/// Turns the quarters of every block whose side is `2 << scale`.
fn turn<const QUARTERS: usize>(rows: &mut [u64], scale: usize) {
    let half = 1 << scale;
    let left = u64::MAX / ((1 << half) + 1);
    for block in rows.chunks_exact_mut(2 * half) {
        let (tops, bottoms) = block.split_at_mut(half);
        for (top, bottom) in tops.iter_mut().zip(bottoms) {
            let clockwise = [*top, *top >> half, *bottom >> half, *bottom];
            let new = |place: usize| clockwise[(place + 4 - QUARTERS) % 4] & left;
            (*top, *bottom) = (new(0) | new(1) << half, new(3) | new(2) << half);
        }
    }
}

fn turn_all(rows: &mut [u64], turns: [usize; 6]) {
    for (scale, quarters) in turns.into_iter().enumerate() {
        match quarters % 4 {
            1 => turn::<1>(rows, scale),
            2 => turn::<2>(rows, scale),
            3 => turn::<3>(rows, scale),
            _ => {}
        }
    }
}

/// Empties `icy`, and gives the most cells that were joined.
fn largest_lump(icy: &mut [u64]) -> usize {
    let (mut largest, mut pending) = (0, Vec::new());
    for first in 0..icy.len() {
        while icy[first] != 0 {
            let mut size = 0;
            pending.push((first, 1 << icy[first].trailing_zeros()));
            while let Some((row, seeds)) = pending.pop() {
                let fresh = icy.get(row).map_or(0, |it| it & seeds);
                if fresh != 0 {
                    // A carry runs along the ice above each seed.
                    let runs = (icy[row].wrapping_add(fresh) ^ icy[row]) & icy[row] | fresh;
                    icy[row] ^= runs;
                    size += runs.count_ones() as usize;
                    pending.extend([
                        (row.wrapping_sub(1), runs),
                        (row + 1, runs),
                        (row, runs >> 1),
                    ]);
                }
            }
            largest = largest.max(size);
        }
    }
    largest
}

/// The total of the ice, and the cells of the largest lump.
pub fn solve(input: &str) -> String {
    let mut reader = Reader::new(input);
    let (side, storms) = (1 << reader.number(), reader.number());
    let mut planes: [Rows; 7] = [[0; 64]; 7];
    for row in 0..side {
        for column in 0..side {
            let amount = reader.number() as u64;
            for (bit, plane) in planes.iter_mut().enumerate() {
                plane[row] |= (amount >> bit & 1) << column;
            }
        }
    }

    // With an empty row above and below.
    let icy = |planes: &[Rows; 7], turns| {
        let mut icy = [0; 66];
        for row in 0..side {
            icy[row + 1] = planes.iter().fold(0, |any, plane| any | plane[row]);
        }
        turn_all(&mut icy[1..=side], turns);
        icy
    };
    let mut turns = [0; 6];
    for _ in 0..storms {
        turns[..reader.number()].iter_mut().for_each(|it| *it += 1);
        let icy = icy(&planes, turns);
        if icy == [0; 66] {
            break;
        }
        let mut melting: Rows = [0; 64];
        for row in 0..side {
            let (up, here, down) = (icy[row], icy[row + 1], icy[row + 2]);
            let (left, right) = (here << 1, here >> 1);
            melting[row] = here & !(up & down & (left | right) | left & right & (up | down));
        }
        turn_all(&mut melting[..side], turns.map(|it| 3 * it));
        for plane in &mut planes {
            for (bits, borrow) in plane[..side].iter_mut().zip(&mut melting) {
                *bits ^= *borrow;
                *borrow &= *bits;
            }
        }
    }

    let cells = |plane: &Rows| {
        plane[..side]
            .iter()
            .map(|it| it.count_ones() as usize)
            .sum::<usize>()
    };
    let total = planes
        .iter()
        .rev()
        .fold(0, |total, plane| 2 * total + cells(plane));
    number_line(total) + &number_line(largest_lump(&mut icy(&planes, turns)))
}
