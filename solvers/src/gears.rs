//! Gears: all four gears are the bytes of one word, so a command is a few masks and shifts.

use crate::text::{Reader, number_line};

/// The lowest bit of each gear's byte. Bit i of a byte is tooth i.
const TOPS: u32 = 0x0101_0101;

/// The bytes of the gears that turn, by the chosen gear and by which of the three contacts differ.
const DRIVEN: [[u32; 8]; 4] = {
    let (mut table, mut index) = ([[0; 8]; 4], 0);
    while index < 32 {
        let (gear, contacts) = (index / 8, index % 8);
        let (mut first, mut last) = (gear, gear);
        while first > 0 && contacts >> (first - 1) & 1 == 1 {
            first -= 1;
        }
        while contacts >> last & 1 == 1 {
            last += 1;
        }
        table[gear][contacts] = u32::MAX << (8 * first) & u32::MAX >> (8 * (3 - last));
        index += 1;
    }
    table
};

/// The score of the poles on top.
pub fn solve(input: &str) -> String {
    let mut reader = Reader::new(input);
    let mut teeth = 0;
    for tooth in 0..32 {
        teeth |= u32::from(reader.bytes(1)[0] & 1) << tooth;
    }
    for _ in 0..reader.number() {
        let gear = reader.number() - 1;
        let even_go_clockwise = (reader.signed() > 0) == gear.is_multiple_of(2);
        let driven = DRIVEN[gear][gather(teeth >> 2 ^ teeth >> 14) & 7];
        let clockwise = if even_go_clockwise {
            0x00ff_00ff
        } else {
            0xff00_ff00
        };
        let forwards = teeth << 1 & !TOPS | teeth >> 7 & TOPS;
        let backwards = teeth >> 1 & !(TOPS << 7) | (teeth & TOPS) << 7;
        teeth = teeth & !driven | (forwards & clockwise | backwards & !clockwise) & driven;
    }
    number_line(gather(teeth))
}

/// The lowest bits of the four bytes, side by side.
fn gather(bytes: u32) -> usize {
    ((bytes & TOPS).wrapping_mul(0x1020_4080) >> 28) as usize
}
