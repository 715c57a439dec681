//! Adult Shark: a cell keeps the second in which its scent ends, so nothing is counted down, and a
//! second costs only as much as there are sharks.

use crate::text::{Reader, number_line};

/// Cells are numbered in rows of this length, with a scent that never ends all round.
const WIDTH: usize = 32;
const CELLS: usize = WIDTH * WIDTH;

#[derive(Clone, Copy, Default)]
struct Shark {
    number: u16,
    cell: u16,
    heading: u8,
    priorities: [[u8; 4]; 4],
}

/// The second after which only shark 1 is left, or -1.
pub fn solve(input: &str) -> String {
    let mut reader = Reader::new(input);
    let (side, count, lifetime) = (reader.number(), reader.number(), reader.number() as u16);
    let (mut ends, mut owners) = ([u16::MAX; CELLS], [0u16; CELLS]);
    let mut sharks = vec![Shark::default(); count];
    for row in 1..=side {
        for cell in row * WIDTH + 1..=row * WIDTH + side {
            let number = reader.number();
            (ends[cell], owners[cell]) = (if number > 0 { lifetime } else { 0 }, number as u16);
            if number > 0 {
                (sharks[number - 1].number, sharks[number - 1].cell) = (number as u16, cell as u16);
            }
        }
    }
    for (shark, heading) in sharks.iter_mut().zip(reader.digits(count)) {
        shark.heading = heading as u8 - 1;
        for priority in &mut shark.priorities {
            let line = reader.bytes(7);
            *priority = [0, 2, 4, 6].map(|at| line[at] - b'1');
        }
    }

    let offsets = [CELLS - WIDTH, WIDTH, CELLS - 1, 1];
    for second in 1..=1000 {
        for shark in &mut sharks {
            let ahead = |way: u8| (usize::from(shark.cell) + offsets[usize::from(way & 3)]) % CELLS;
            let ways = shark.priorities[usize::from(shark.heading & 3)];
            let fresh = ways.into_iter().find(|&way| ends[ahead(way)] < second);
            let own = || {
                ways.into_iter()
                    .find(|&way| owners[ahead(way)] == shark.number)
            };
            let way = fresh.or_else(own).expect("the cell that it came from");
            (shark.cell, shark.heading) = (ahead(way) as u16, way);
        }
        // A scent of this very second is that of a lower number.
        sharks.retain(|shark| {
            let cell = usize::from(shark.cell) % CELLS;
            let stays = ends[cell] != second + lifetime;
            if stays {
                (ends[cell], owners[cell]) = (second + lifetime, shark.number);
            }
            stays
        });
        if sharks.len() == 1 {
            return number_line(second.into());
        }
    }
    "-1\n".into()
}
