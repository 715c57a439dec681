//! Robot Vacuum: the text itself is the room, and one bit scan stands for all the turns.

use crate::text::{Reader, number_line};

/// A line of text takes this many bytes of the room, and a cell two.
const STRIDE: usize = 128;
/// North, east, south and west.
const MOVES: [isize; 4] = [-(STRIDE as isize), 2, STRIDE as isize, -2];

/// How many cells are cleaned.
pub fn solve(input: &str) -> String {
    let mut reader = Reader::new(input);
    let [rows, columns, row, column, mut heading] = std::array::from_fn(|_| reader.number());
    let (mut room, length) = ([0; 50 * STRIDE], 2 * columns - 1);
    for line in room.chunks_mut(STRIDE).take(rows) {
        line[..length].copy_from_slice(reader.bytes(length));
    }

    let (mut place, mut cleaned) = (row * STRIDE + 2 * column, 1);
    while room[place] != b'1' {
        room[place] = 0;
        let is_dirty = |way: usize| u8::from(room[place.wrapping_add_signed(MOVES[way])] == b'0');
        let dirty = is_dirty(0) | is_dirty(1) << 1 | is_dirty(2) << 2 | is_dirty(3) << 3;
        if dirty == 0 {
            place = place.wrapping_add_signed(-MOVES[heading]);
        } else {
            // Turning left counts down, so the next heading is the highest one below, cyclically.
            heading = (heading + ((dirty * 0x11) >> heading & 15).ilog2() as usize) % 4;
            (place, cleaned) = (place.wrapping_add_signed(MOVES[heading]), cleaned + 1);
        }
    }
    number_line(cleaned)
}
