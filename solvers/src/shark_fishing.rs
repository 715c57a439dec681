//! Shark Fishing: a shark's line is unfolded into a ring, so that a second is one addition.

use crate::text::{Reader, number_line};

/// A size fits in this many bits, and the second goes above them.
const SIZE_BITS: u32 = 14;

#[derive(Clone, Copy)]
struct Shark {
    /// Its place on the ring, how far it goes in a second, and the ring's length.
    phase: u8,
    advance: u8,
    lap: u8,
    /// Cells are numbered column by column. Its own is `first` plus some strides.
    stride: u8,
    first: u16,
    cell: u16,
    size: u16,
}

/// The total size of the catch.
pub fn solve(input: &str) -> String {
    let mut reader = Reader::new(input);
    let (rows, columns, count) = (reader.number(), reader.number(), reader.number());
    // For even and for odd seconds: the second and the largest size that each cell has seen.
    let mut waters = vec![0u32; 2 * rows * columns];
    let (mut now, mut next) = waters.split_at_mut(rows * columns);
    let mut sharks = Vec::from_iter((0..count).map(|_| {
        let (row, column) = (reader.number() - 1, reader.number() - 1);
        let (speed, direction, size) = (reader.number(), reader.number(), reader.number());
        let (place, length, stride) = if direction <= 2 {
            (row, rows, 1)
        } else {
            (column, columns, rows)
        };
        let (cell, lap) = (column * rows + row, 2 * (length - 1));
        now[cell] = 1 << SIZE_BITS | size as u32;
        Shark {
            phase: if direction == 2 || direction == 3 {
                place
            } else {
                lap - place
            } as u8,
            advance: (speed as u32 % lap as u32) as u8,
            lap: lap as u8,
            stride: stride as u8,
            first: (cell - place * stride) as u16,
            cell: cell as u16,
            size: size as u16,
        }
    }));

    let mut total = 0;
    for column in 0..columns {
        let stamp = (column as u32 + 1) << SIZE_BITS;
        if let Some(caught) = now[column * rows..][..rows]
            .iter_mut()
            .find(|it| **it > stamp)
        {
            total += std::mem::take(caught) - stamp;
        }
        let mut living = 0;
        for index in 0..sharks.len() {
            let mut shark = sharks[index];
            // Without a branch: who has been eaten is a coin toss.
            let lives = now[usize::from(shark.cell)] == stamp | u32::from(shark.size);
            let (phase, lap) = (
                u16::from(shark.phase) + u16::from(shark.advance),
                u16::from(shark.lap),
            );
            let phase = phase.min(phase.wrapping_sub(lap));
            shark.phase = phase as u8;
            shark.cell = shark.first + phase.min(lap - phase) * u16::from(shark.stride);
            let arrival = u32::from(lives) * (stamp + (1 << SIZE_BITS) + u32::from(shark.size));
            let water = &mut next[usize::from(shark.cell)];
            *water = arrival.max(*water);
            sharks[living] = shark;
            living += usize::from(lives);
        }
        sharks.truncate(living);
        (now, next) = (next, now);
    }
    number_line(total as usize)
}
