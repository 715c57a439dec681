//! Dice Roll: the numbers stay on their faces, and a table tells how the die lies after a roll.

use crate::text::Reader;

/// The map has a border, and this many cells to a row.
const STRIDE: usize = 32;
const BORDER: u8 = u8::MAX;

/// Faces f and 5 - f are opposite. A pose is the top, the east and the north face, in three bits
/// each. This is the pose after each command.
static ROLLED: [[u16; 4]; 512] = {
    const fn pose(top: u16, east: u16, north: u16) -> u16 {
        top | east << 3 | north << 6
    }
    let (mut table, mut index) = ([[0; 4]; 512], 0);
    while index < 216 {
        let (top, east, north) = (index % 6, index / 6 % 6, index / 36);
        table[pose(top, east, north) as usize] = [
            pose(5 - east, top, north),
            pose(east, 5 - top, north),
            pose(5 - north, east, top),
            pose(north, east, 5 - top),
        ];
        index += 1;
    }
    table
};

/// The top after each roll.
pub fn solve(input: &str) -> String {
    let mut reader = Reader::new(input);
    let [rows, columns, row, column, count] = std::array::from_fn(|_| reader.number());
    let mut map = [BORDER; STRIDE * STRIDE];
    for line in map.chunks_mut(STRIDE).skip(1).take(rows) {
        for (cell, digit) in line[1..].iter_mut().zip(reader.digits(columns)) {
            *cell = digit as u8;
        }
    }

    let (mut place, mut pose) = ((row + 1) * STRIDE + column + 1, 1 << 3 | 2 << 6);
    let (mut faces, mut printed) = ([0; 6], Vec::with_capacity(2 * count));
    for command in reader.digits(count) {
        let next = [place + 1, place - 1, place - STRIDE, place + STRIDE][command - 1];
        let number = map[next];
        if number != BORDER {
            (place, pose) = (next, usize::from(ROLLED[pose][command - 1]));
            let bottom = &mut faces[5 - pose % 8];
            map[place] = *bottom * u8::from(number == 0);
            *bottom = number | map[place];
            printed.extend([b'0' + faces[pose % 8], b'\n']);
        }
    }
    String::from_utf8(printed).expect("digits")
}
