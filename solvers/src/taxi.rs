//! Taxi: the map is a bit mask for each row, and a search spreads over all its rows at once.

use crate::text::{Reader, number_line};

/// Rows and columns count from 1, so there is an empty row at either end.
type Cells = [u32; 22];

/// The nearest of `targets`, the first in reading order, after its distance.
fn nearest(
    roads: &Cells,
    (row, column): (usize, usize),
    targets: &Cells,
) -> Option<(usize, (usize, usize))> {
    let mut reached = [0; 22];
    reached[row] = 1 << column;
    let (mut distance, mut hits) = (0, reached[row] & targets[row]);
    while hits == 0 {
        let (before, mut growth) = (reached, 0);
        for row in 1..21 {
            let own = before[row];
            reached[row] =
                (own | own << 1 | own >> 1 | before[row - 1] | before[row + 1]) & roads[row];
            growth |= reached[row] ^ own;
            hits |= reached[row] & targets[row];
        }
        if growth == 0 {
            return None;
        }
        distance += 1;
    }
    let row = (row.saturating_sub(distance)..21).find(|&row| reached[row] & targets[row] > 0)?;
    Some((
        distance,
        (row, (reached[row] & targets[row]).trailing_zeros() as usize),
    ))
}

fn fuel_left(reader: &mut Reader) -> Option<usize> {
    let (side, count, mut fuel) = (reader.number(), reader.number(), reader.number());
    let (mut roads, mut waiting) = ([0; 22], [0; 22]);
    for row in &mut roads[1..=side] {
        *row = reader
            .digits(side)
            .enumerate()
            .map(|(at, wall)| (wall as u32 ^ 1) << (at + 1))
            .sum();
    }
    let (mut taxi, mut goals) = ((reader.number(), reader.number()), [[(0u8, 0u8); 21]; 21]);
    for _ in 0..count {
        let (row, column) = (reader.number(), reader.number());
        waiting[row] |= 1 << column;
        goals[row][column] = (reader.number() as u8, reader.number() as u8);
    }
    for _ in 0..count {
        let (distance, (row, column)) = nearest(&roads, taxi, &waiting)?;
        waiting[row] ^= 1 << column;
        let (mut goal, (goal_row, goal_column)) = ([0; 22], goals[row][column]);
        goal[usize::from(goal_row)] = 1 << goal_column;
        let (trip, arrival) = nearest(&roads, (row, column), &goal)?;
        (taxi, fuel) = (arrival, fuel.checked_sub(distance + trip)? + 2 * trip);
    }
    Some(fuel)
}

/// The fuel that is left at the end, or -1.
pub fn solve(input: &str) -> String {
    fuel_left(&mut Reader::new(input)).map_or_else(|| "-1\n".into(), number_line)
}
