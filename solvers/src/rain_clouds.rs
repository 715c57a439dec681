//! Rain Clouds: clouds are a board of masks, so that a move is two passes without a branch, which
//! the compiler makes for many cells at once.

use crate::text::{Reader, number_line};

/// Rows down and columns to the right, for each direction from 1.
const WAYS: [(isize, isize); 8] = [
    (0, -1),
    (-1, -1),
    (-1, 0),
    (-1, 1),
    (0, 1),
    (1, 1),
    (1, 0),
    (1, -1),
];

/// The water that is left.
pub fn solve(input: &str) -> String {
    let mut reader = Reader::new(input);
    let (side, moves) = (reader.number(), reader.number());
    // Each row ends with a cell that stays dry.
    let (width, area) = (side + 1, side * (side + 1));
    let mut boards = vec![0i16; 4 * area + 2 * width + 2];
    let (water, rest) = boards.split_at_mut(area);
    let (clouds, rest) = rest.split_at_mut(area);
    let (rain, wet) = rest.split_at_mut(area);
    for row in water.chunks_exact_mut(width) {
        row[..side].fill_with(|| reader.number() as i16);
    }
    for row in [side - 2, side - 1] {
        clouds[row * width..][..2].fill(-1);
    }

    for _ in 0..moves {
        let ((down, right), distance) = (WAYS[reader.number() - 1], reader.number() as isize);
        let [down, right] =
            [down, right].map(|it| (it * distance).rem_euclid(side as isize) as usize);
        for (from, row) in clouds.chunks_exact(width).zip((down..side).chain(0..down)) {
            let to = &mut rain[row * width..][..side];
            to[right..].copy_from_slice(&from[..side - right]);
            to[..right].copy_from_slice(&from[side - right..side]);
        }
        for ((wet, water), rain) in wet[width + 1..].iter_mut().zip(&*water).zip(&*rain) {
            *wet = i16::from(water | rain != 0);
        }
        let [a, b, c, d] = [0, 2, 2 * width, 2 * width + 2].map(|corner| &wet[corner..][..area]);
        for at in 0..area {
            clouds[at] = -i16::from(water[at] >= 2) & !rain[at];
            water[at] += (rain[at] & (1 + a[at] + b[at] + c[at] + d[at])) - (clouds[at] & 2);
        }
    }
    number_line(water.iter().map(|&it| it as usize).sum())
}
