//! Dice Roll with Scoring: the die is the three faces round one corner. The walk only counts visits,
//! and each region that it has touched is measured once, afterwards.

use crate::text::{Reader, number_line};

/// Cells are numbered in rows of this length, with 0 all round.
const WIDTH: usize = 22;
const CELLS: usize = 512;
/// East, south, west and north, modulo the number of cells.
const OFFSETS: [usize; 4] = [1, WIDTH, CELLS - 1, CELLS - WIDTH];

/// The total score.
pub fn solve(input: &str) -> String {
    let mut reader = Reader::new(input);
    let (rows, columns, moves) = (reader.number(), reader.number(), reader.number());
    let mut map = [0u8; CELLS];
    for row in 1..=rows {
        for (cell, number) in map[row * WIDTH + 1..]
            .iter_mut()
            .zip(reader.digits(columns))
        {
            *cell = number as u8;
        }
    }

    let (mut visits, mut cell, mut heading) = ([0u16; CELLS], WIDTH + 1, 0);
    // Seen along the heading, so that rolling is always the same. Opposite faces add up to 7.
    let (mut bottom, mut front, mut right) = (6u8, 3, 5);
    for _ in 0..moves {
        if map[(cell + OFFSETS[heading]) % CELLS] == 0 {
            (heading, front, right) = (heading ^ 2, 7 - front, 7 - right);
        }
        cell = (cell + OFFSETS[heading]) % CELLS;
        visits[cell] += 1;
        (bottom, front) = (front, 7 - bottom);
        if bottom > map[cell] {
            (heading, front, right) = ((heading + 1) % 4, right, 7 - front);
        } else if bottom < map[cell] {
            (heading, front, right) = ((heading + 3) % 4, 7 - right, front);
        }
    }

    let (mut region, mut score) = ([0u16; CELLS], 0);
    for start in WIDTH..(rows + 1) * WIDTH {
        if visits[start] == 0 {
            continue;
        }
        let (number, mut size, mut done, mut landings) = (std::mem::take(&mut map[start]), 1, 0, 0);
        region[0] = start as u16;
        while done < size {
            let cell = usize::from(region[done]);
            landings += usize::from(std::mem::take(&mut visits[cell]));
            for next in OFFSETS.map(|offset| (cell + offset) % CELLS) {
                if map[next] == number {
                    (map[next], region[size]) = (0, next as u16);
                    size += 1;
                }
            }
            done += 1;
        }
        score += usize::from(number) * size * landings;
    }
    number_line(score)
}
