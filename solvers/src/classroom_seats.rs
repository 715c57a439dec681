//! Classroom Seats: only the sixteen seats beside a pupil's friends are looked at. Failing those,
//! the free seats are kept as bit sets, by how many free neighbours they have.

use crate::text::{Reader, number_line};

/// Cells are numbered in rows of this length, with taken seats all round.
const WIDTH: usize = 22;
const CELLS: usize = 512;
/// Where a pupil is before sitting down. No seat is beside it.
const NOWHERE: usize = CELLS - 2;

fn around(cell: usize) -> [usize; 4] {
    [CELLS - WIDTH, CELLS - 1, 1, WIDTH].map(|offset| (cell + offset) % CELLS)
}

/// The sum of all the pupils' contentment.
pub fn solve(input: &str) -> String {
    let mut reader = Reader::new(input);
    let side = reader.number();
    let (mut is_free, mut room) = ([false; CELLS], [0u8; CELLS]);
    let mut by_room = [[0u64; CELLS / 64]; 5];
    for row in 1..=side {
        for column in 1..=side {
            let (cell, walls) = (
                row * WIDTH + column,
                [row, column].map(|it| u8::from(it == 1 || it == side)),
            );
            (is_free[cell], room[cell]) = (true, 4 - walls[0] - walls[1]);
            by_room[usize::from(room[cell])][cell / 64] |= 1 << (cell % 64);
        }
    }

    let (mut seats, mut likes) = ([NOWHERE as u16; 401], [[0u16; 4]; 401]);
    let mut friends = [0u8; CELLS];
    for _ in 0..side * side {
        let pupil = reader.number();
        likes[pupil] = [(); 4].map(|()| reader.number() as u16);
        let beside = likes[pupil].map(|it| around(seats[usize::from(it)].into()));
        let mut best = 0;
        for &cell in beside.as_flattened() {
            friends[cell] += 1;
            let merit = usize::from(friends[cell] * 8 + room[cell]) * CELLS + (CELLS - 1 - cell);
            best = best.max(merit * usize::from(is_free[cell]));
        }
        for &cell in beside.as_flattened() {
            friends[cell] = 0;
        }
        let roomiest = || {
            let mut words = by_room.iter().rev().flat_map(|set| set.iter().enumerate());
            let (index, word) = words.find(|it| *it.1 > 0).expect("a free seat");
            index * 64 + word.trailing_zeros() as usize
        };
        let seat = if best > 0 {
            CELLS - 1 - best % CELLS
        } else {
            roomiest()
        };
        (seats[pupil], is_free[seat]) = (seat as u16, false);
        by_room[usize::from(room[seat])][seat / 64] ^= 1 << (seat % 64);
        for cell in around(seat) {
            let bit = u64::from(is_free[cell]) << (cell % 64);
            by_room[usize::from(room[cell])][cell / 64] ^= bit;
            room[cell] -= u8::from(is_free[cell]);
            by_room[usize::from(room[cell])][cell / 64] ^= bit;
        }
    }

    let contentment = |pupil: usize| {
        let gaps =
            likes[pupil].map(|it| usize::from(seats[usize::from(it)].abs_diff(seats[pupil])));
        [0, 1, 10, 100, 1000][gaps
            .into_iter()
            .filter(|&it| it == 1 || it == WIDTH)
            .count()]
    };
    number_line((1..=side * side).map(contentment).sum())
}
