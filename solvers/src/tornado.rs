//! Tornado: the board has a margin that catches the lost sand, so that no move tests an edge, and
//! the rest that α gets is carried along a leg in a register.

use crate::text::{Reader, number_line};

const MARGIN: usize = 2;

/// The sand that leaves the board.
pub fn solve(input: &str) -> String {
    let mut reader = Reader::new(input);
    let side = reader.number();
    let width = side + 2 * MARGIN;
    let mut sand = vec![0u32; width * width];
    for row in sand.chunks_exact_mut(width).skip(MARGIN).take(side) {
        row[MARGIN..][..side].fill_with(|| reader.number() as u32);
    }

    let (mut at, down) = (sand.len() / 2, width as isize);
    let (mut ahead, mut aside) = (-1, down);
    for leg in 0..2 * side - 1 {
        let mut carried = 0;
        for _ in 0..(leg / 2 + 1).min(side - 1) {
            at = at.wrapping_add_signed(ahead);
            let amount = std::mem::take(&mut sand[at]) + carried;
            let [one, two, five, seven, ten] = [
                amount / 100,
                amount / 50,
                amount / 20,
                amount * 7 / 100,
                amount / 10,
            ];
            carried = amount - five - 2 * (one + two + seven + ten);
            sand[at.wrapping_add_signed(2 * ahead)] += five;
            for aside in [aside, -aside] {
                for (offset, share) in [(-ahead, one), (aside, two), (0, seven), (ahead, ten)] {
                    sand[at.wrapping_add_signed(aside + offset)] += share;
                }
            }
        }
        sand[at.wrapping_add_signed(ahead)] += carried;
        (ahead, aside) = (aside, -ahead);
    }

    for row in sand.chunks_exact_mut(width).skip(MARGIN).take(side) {
        row[MARGIN..][..side].fill(0);
    }
    number_line(sand.iter().sum::<u32>() as usize)
}
