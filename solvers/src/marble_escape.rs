//! Marble Escape: a breadth-first search in which a marble slides by one bit scan.

use crate::text::{Reader, number_line};

/// Cells are numbered along the rows, or along the columns, this many to a line.
const STRIDE: u8 = 10;

/// The fewest tilts, or -1.
pub fn solve(input: &str) -> String {
    let mut reader = Reader::new(input);
    let (rows, columns) = (reader.number() as u8, reader.number());
    // The walls as bits in both numberings, and the last cell of each symbol.
    let (mut walls, mut places) = ([0u128; 2], [0; 128]);
    for row in 0..rows {
        for (&symbol, cell) in reader.bytes(columns).iter().zip(row * STRIDE..) {
            places[usize::from(symbol & 127)] = cell;
            walls[0] |= u128::from(symbol == b'#') << cell;
            walls[1] |= u128::from(symbol == b'#') << transposed(cell);
        }
    }
    let [hole, red, blue] = [b'O', b'R', b'B'].map(|symbol| places[usize::from(symbol)]);

    let mut seen = [0u128; 100];
    let (mut queue, mut done) = (Vec::with_capacity(64), 0);
    queue.push([red, blue]);
    for tilts in 1..=10 {
        let level = done..queue.len();
        done = level.end;
        for (index, way) in level.flat_map(|index| (0..4).map(move |way| (index, way))) {
            let (axis, is_forwards) = (way / 2, way % 2 == 1);
            let along = |cell| if axis == 1 { transposed(cell) } else { cell };
            let [red, blue] = tilt(
                walls[axis],
                along(hole),
                queue[index].map(along),
                is_forwards,
            )
            .map(along);
            if blue != hole && seen[usize::from(red)] >> blue & 1 == 0 {
                if red == hole {
                    return number_line(tilts);
                }
                seen[usize::from(red)] |= 1 << blue;
                queue.push([red, blue]);
            }
        }
    }
    "-1\n".into()
}

fn transposed(cell: u8) -> u8 {
    cell % STRIDE * STRIDE + cell / STRIDE
}

/// Each marble slides as if alone. If they end on one cell, the one behind backs off.
fn tilt(walls: u128, hole: u8, marbles: [u8; 2], is_forwards: bool) -> [u8; 2] {
    let mut ends = marbles.map(|cell| match is_forwards {
        true => {
            let end = cell + (walls >> cell).trailing_zeros() as u8 - 1;
            if (cell..end).contains(&hole) {
                hole
            } else {
                end
            }
        }
        false => {
            let end = cell + 1 - (walls << (127 - cell)).leading_zeros() as u8;
            if (end..cell).contains(&hole) {
                hole
            } else {
                end
            }
        }
    });
    if ends[0] == ends[1] && ends[0] != hole {
        let behind = usize::from((marbles[0] > marbles[1]) == is_forwards);
        ends[behind] = if is_forwards {
            ends[0] - 1
        } else {
            ends[0] + 1
        };
    }
    ends
}
