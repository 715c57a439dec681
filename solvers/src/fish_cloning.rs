//! Fish Cloning: sets of cells are bits, a fish's turn is one count of leading zeros, and each of
//! the shark's ways is a row of a table that is made at compile time.

use crate::bits::ones;
use crate::text::{Reader, number_line};

/// Stands for a cell off the board, and for one that a way has already emptied.
const NOWHERE: usize = 16;

/// The neighbours of each cell, clockwise from the left.
const AROUND: [[u8; 8]; 16] = {
    let (mut around, mut index) = ([[NOWHERE as u8; 8]; 16], 0);
    while index < 16 * 8 {
        let (cell, way) = (index / 8, index % 8);
        let row = (cell / 4 + [1, 0, 0, 0, 1, 2, 2, 2][way]).wrapping_sub(1);
        let column = (cell % 4 + [0, 0, 1, 2, 2, 2, 1, 0][way]).wrapping_sub(1);
        if row < 4 && column < 4 {
            around[cell][way] = (4 * row + column) as u8;
        }
        index += 1;
    }
    around
};

/// For each start, the shark's ways in their order, and how many there are. A way is the three
/// cells that it empties, and the one where it ends.
static WAYS: [([[u8; 4]; 64], usize); 16] = {
    const fn go(cell: u8, choice: usize) -> u8 {
        match cell as usize {
            NOWHERE => cell,
            cell => AROUND[cell][[2, 0, 6, 4][choice % 4]],
        }
    }
    let (mut all, mut index) = ([([[0; 4]; 64], 0); 16], 0);
    while index < 16 * 64 {
        let first = go((index / 64) as u8, index / 16);
        let second = go(first, index / 4);
        let end = go(second, index);
        if end != NOWHERE as u8 {
            let (ways, count) = &mut all[index / 64];
            ways[*count] = [
                first,
                second,
                if end == first { NOWHERE as u8 } else { end },
                end,
            ];
            *count += 1;
        }
        index += 1;
    }
    all
};

fn cell(reader: &mut Reader) -> usize {
    4 * reader.number() + reader.number() - 5
}

/// The number of fish at the end.
pub fn solve(input: &str) -> String {
    let mut reader = Reader::new(input);
    let (count, rounds) = (reader.number(), reader.number());
    let (mut fish, mut peopled) = ([[0u32; 8]; 16], 0);
    for _ in 0..count {
        let at = cell(&mut reader);
        fish[at][reader.number() - 1] += 1;
        peopled |= 1 << at;
    }

    let (mut shark, mut smells) = (cell(&mut reader), [0u32; 2]);
    for _ in 0..rounds {
        let free = 0xffff & !(smells[0] | smells[1] | 1 << shark);
        let (mut moved, mut crowds, mut reached) = ([[0u32; 8]; 16], [0u32; NOWHERE + 1], 0u32);
        for from in ones(peopled) {
            let open = AROUND[from]
                .iter()
                .rev()
                .fold(0, |open, to| open << 1 | (free >> to & 1) as u8);
            for (way, &count) in fish[from].iter().enumerate().filter(|it| *it.1 > 0) {
                // With no way open this is a full turn.
                let way = (way + 8 - open.rotate_left(7 - way as u32).leading_zeros() as usize) % 8;
                let to = if open == 0 {
                    from
                } else {
                    AROUND[from][way].into()
                };
                moved[to][way] += count;
                crowds[to] += count;
                reached |= 1 << to;
            }
        }
        let (ways, count) = &WAYS[shark];
        let prey = |way: &&[u8; 4]| {
            way[..3]
                .iter()
                .map(|&it| crowds[usize::from(it)])
                .sum::<u32>()
        };
        let way = ways[..*count].iter().rev().max_by_key(prey).expect("a way");
        shark = way[3].into();
        smells = [
            reached & (1 << way[0] | 1 << way[1] | 1 << way[2]),
            smells[0],
        ];
        for at in ones(reached & !smells[0]) {
            fish[at] = std::array::from_fn(|way| fish[at][way] + moved[at][way]);
            peopled |= 1 << at;
        }
    }
    number_line(fish.as_flattened().iter().sum::<u32>() as usize)
}
