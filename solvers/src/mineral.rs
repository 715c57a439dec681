//! Mineral (2933), with each row of the cave in one integer and no search of the whole cave.
//!
//! A throw finds its target by counting zeros. Everything was grounded before it, so something
//! can fall only if the broken cell's neighbours are no longer joined, and a look at the cells
//! around it usually shows that they are. Otherwise the two sides are flooded by turns, whole runs
//! of a row at a time, until they meet, both reach the floor, or one runs out and falls. A chip
//! off a huge cluster therefore costs about as much as the chip.

mod flood;
mod picture;

use crate::text::Reader;
use flood::Flood;

/// The cells at one height, with the leftmost in the lowest bit.
type Row = u128;

fn overlap(a: Row, b: Row) -> bool {
    a & b != 0
}

/// The cave after all the throws.
pub fn solve(input: &str) -> String {
    let mut reader = Reader::new(input);
    let (height, width) = (reader.number(), reader.number());
    // Indexed by height: a solid floor below the cave, and an empty row above it.
    let mut cave = vec![0; height + 2];
    cave[0] = Row::MAX;
    for row in cave[1..=height].iter_mut().rev() {
        *row = picture::read_row(reader.bytes(width));
    }
    let mut floods = Default::default();
    for turn in 0..reader.number() {
        throw(&mut cave, reader.number(), turn % 2 == 0, &mut floods);
    }
    picture::draw(&cave[1..=height], width)
}

fn throw(cave: &mut [Row], level: usize, from_left: bool, floods: &mut [Flood; 2]) {
    let row = cave[level];
    if row == 0 {
        return;
    }
    let broken = 1
        << if from_left {
            row.trailing_zeros()
        } else {
            row.ilog2()
        };
    cave[level] -= broken;

    // The stick flew through the fourth side, so that one is empty.
    let ahead = if from_left { broken << 1 } else { broken >> 1 };
    let has_ahead = overlap(row, ahead);
    // The cell above or below is a side of its own unless a corner joins it to the one ahead.
    let is_separate =
        |level: usize| overlap(cave[level], broken) && !(has_ahead && overlap(cave[level], ahead));
    let (above, below) = (is_separate(level + 1), is_separate(level - 1));
    let sides = [
        (above, (level + 1, broken)),
        (has_ahead, (level, ahead)),
        (below, (level - 1, broken)),
    ];
    let mut sides = sides
        .into_iter()
        .filter_map(|(exists, cell)| exists.then_some(cell));
    let Some(mut previous) = sides.next() else {
        return;
    };
    for side in sides {
        if let Some((bottom, cluster)) = flood::race(cave, [previous, side], floods) {
            return fall(cave, bottom, cluster);
        }
        previous = side;
    }
}

/// Drops a cluster whose lowest row is at height `bottom`.
fn fall(cave: &mut [Row], bottom: usize, cluster: &[Row]) {
    for (row, part) in cave[bottom..].iter_mut().zip(cluster) {
        *row -= part;
    }
    let fits_at = |level: usize| {
        cave[level..]
            .iter()
            .zip(cluster)
            .all(|(&row, &part)| !overlap(row, part))
    };
    let mut level = bottom;
    while fits_at(level - 1) {
        level -= 1;
    }
    for (row, part) in cave[level..].iter_mut().zip(cluster) {
        *row += part;
    }
}
