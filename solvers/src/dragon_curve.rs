//! Dragon Curve: all 44 curves are drawn at compile time, and stamped on rows of bits.

use crate::text::{Reader, number_line};

/// No curve is higher than this, or wider than 64.
const HEIGHT: usize = 50;

#[derive(Clone, Copy)]
struct Shape {
    rows: [u64; HEIGHT],
    height: usize,
    /// Where in those rows the curve starts.
    start: (usize, usize),
}

/// By generation and then by direction.
static SHAPES: [Shape; 44] = {
    let (mut shapes, mut index) = ([shape(0, 0); 44], 0);
    while index < 44 {
        shapes[index] = shape(index as u32 % 4, index as u32 / 4);
        index += 1;
    }
    shapes
};

/// Segment i has turned once for each bit of i's Gray code.
const fn shape(direction: u32, generation: u32) -> Shape {
    const MIDDLE: usize = 64;
    let (mut canvas, mut x, mut y) = ([0u128; 2 * MIDDLE], MIDDLE, MIDDLE);
    let (mut top, mut columns, mut segment) = (MIDDLE, 0u128, 0u32);
    while segment <= 1 << generation {
        canvas[y] |= 1 << x;
        columns |= 1 << x;
        top = if y < top { y } else { top };
        match (direction + (segment ^ segment >> 1).count_ones()) % 4 {
            0 => x += 1,
            1 => y -= 1,
            2 => x -= 1,
            _ => y += 1,
        }
        segment += 1;
    }
    let (left, mut rows, mut height) = (columns.trailing_zeros() as usize, [0; HEIGHT], 0);
    while canvas[top + height] != 0 {
        rows[height] = (canvas[top + height] >> left) as u64;
        height += 1;
    }
    let start = (MIDDLE - left, MIDDLE - top);
    Shape {
        rows,
        height,
        start,
    }
}

/// How many squares have four corners on curves.
pub fn solve(input: &str) -> String {
    let (mut reader, mut grid) = (Reader::new(input), [0u128; 101]);
    for _ in 0..reader.number() {
        let [x, y, direction, generation] = std::array::from_fn(|_| reader.number());
        let Shape {
            rows,
            height,
            start,
        } = &SHAPES[4 * generation + direction];
        for (line, &row) in grid[y - start.1..].iter_mut().zip(&rows[..*height]) {
            *line |= u128::from(row) << (x - start.0);
        }
    }
    let sides = grid.windows(2).map(|pair| pair[0] & pair[1]);
    number_line(sides.map(|it| (it & it >> 1).count_ones() as usize).sum())
}
