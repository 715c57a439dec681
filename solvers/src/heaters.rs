//! Heaters: a wind's front is a bit mask, which crosses a whole line of walls at once. The winds are
//! summed once, and a round is then a few passes without a branch, over many cells at a time.

use crate::bits::ones;
use crate::text::{Reader, number_line};

const MOST_SIDE: usize = 20;

/// A bit for each cell of each row, or of each column.
type Lines = [u32; MOST_SIDE];

/// The number of rounds, or 101.
pub fn solve(input: &str) -> String {
    let mut reader = Reader::new(input);
    let (rows, columns, goal) = (reader.number(), reader.number(), reader.number() as i16);
    let (area, mut plan) = (rows * columns, Vec::new());
    (0..rows).for_each(|_| plan.extend(reader.digits(columns)));

    // For the columns and then the rows: where a wind may pass on to the next cell of the line, and
    // where to the next line.
    let sides = [rows, columns];
    let mut along = sides.map(|length| -> Lines { [(1 << (length - 1)) - 1; MOST_SIDE] });
    let mut across = [[u32::MAX; MOST_SIDE]; 2];
    across[0][columns - 1] = 0;
    across[1][rows - 1] = 0;
    for _ in 0..reader.number() {
        let (row, column) = (reader.number() - 1, reader.number() - 1);
        if reader.number() == 0 {
            along[0][column] ^= 1 << (row - 1);
            across[1][row - 1] ^= 1 << column;
        } else {
            along[1][row] ^= 1 << column;
            across[0][column] ^= 1 << row;
        }
    }

    let mut boards = vec![0i16; 8 * area + 2 * columns];
    let mut rest = &mut boards[..];
    let [heat, wind, rim, least, open_right, open_down] =
        [(); 6].map(|()| rest.split_off_mut(..area).expect("room"));
    let (rightwards, downwards) = rest.split_at_mut(area + columns);
    for (at, &code) in plan.iter().enumerate() {
        let (row, column) = (at / columns, at % columns);
        rim[at] = i16::from(row == 0 || row == rows - 1 || column == 0 || column == columns - 1);
        least[at] = if code == 5 { goal } else { 0 };
        open_right[at] = -((along[1][row] >> column & 1) as i16);
        open_down[at] = -((along[0][column] >> row & 1) as i16);
        let (axis, mut line, place, strides) = match code {
            1 | 2 => (0, column, row, (1, columns)),
            3 | 4 => (1, row, column, (columns, 1)),
            _ => continue,
        };
        let mut front = 1 << place;
        for warmth in (1..=5).rev() {
            let next = if code == 1 || code == 4 {
                line + 1
            } else {
                line.wrapping_sub(1)
            };
            if next >= sides[1 - axis] {
                break;
            }
            front &= across[axis][line.min(next)];
            line = next;
            ones(front).for_each(|place| wind[line * strides.0 + place * strides.1] += warmth);
            front |= (front & along[axis][line]) << 1 | front >> 1 & along[axis][line];
        }
    }

    heat.copy_from_slice(wind);
    for round in 1..=100 {
        for (flows, open, stride) in [
            (&mut *rightwards, &*open_right, 1),
            (&mut *downwards, &*open_down, columns),
        ] {
            let pairs = heat.iter().zip(&heat[stride..]).zip(open);
            for (flow, ((here, there), open)) in flows[stride..].iter_mut().zip(pairs) {
                *flow = ((here - there) / 4) & open;
            }
        }
        let [from_left, to_right, from_above, to_below] = [
            &rightwards[..],
            &rightwards[1..],
            &downwards[..],
            &downwards[columns..],
        ]
        .map(|it| &it[..area]);
        let mut lack = 0;
        for at in 0..area {
            let cooled =
                (heat[at] + from_left[at] - to_right[at] + from_above[at] - to_below[at] - rim[at])
                    .max(0);
            lack = lack.max(least[at] - cooled);
            heat[at] = cooled + wind[at];
        }
        if lack == 0 {
            return number_line(round);
        }
    }
    number_line(101)
}
