//! Mineral (2933), with each row of the cave in one integer.
//!
//! A throw finds its target by counting zeros. Only a cluster that touched the broken cell can
//! come loose, so the search starts there, fills whole runs of a row at a time, heads for the
//! floor and stops on reaching it.

use crate::text::Reader;

/// The cave after all the throws.
pub fn solve(input: &str) -> String {
    let mut reader = Reader::new(input);
    let (height, width) = (reader.number(), reader.number());
    let mut rows = vec![0_u128; height + 2];
    for row in rows[1..=height].iter_mut().rev() {
        *row = reader
            .bytes(width)
            .iter()
            .rev()
            .fold(0, |bits, &cell| bits * 2 + u128::from(cell == b'x'));
    }
    for throw in 0..reader.number() {
        let level = reader.number();
        let row = rows[level];
        if row == 0 {
            continue;
        }
        let broken = 1
            << if throw % 2 == 0 {
                row.trailing_zeros()
            } else {
                row.ilog2()
            };
        rows[level] -= broken;
        for (level, cell) in [
            (level + 1, broken),
            (level, broken << 1),
            (level, broken >> 1),
            (level - 1, broken),
        ] {
            if let Some(cluster) = loose_cluster(&rows, level, cell) {
                drop_cluster(&mut rows, &cluster);
                break;
            }
        }
    }
    let mut text = String::new();
    for row in rows[1..=height].iter().rev() {
        text.extend((0..width).map(|column| if row >> column & 1 == 1 { 'x' } else { '.' }));
        text.push('\n');
    }
    text
}

fn loose_cluster(rows: &[u128], level: usize, cell: u128) -> Option<Vec<u128>> {
    if rows[level] & cell == 0 {
        return None;
    }
    let mut cluster = vec![0; rows.len()];
    cluster[level] = cell;
    let mut pending = 1_u128 << level;
    while pending != 0 {
        let level = pending.trailing_zeros() as usize;
        if level == 1 {
            return None;
        }
        pending &= pending - 1;
        loop {
            let grown = (cluster[level] | cluster[level] << 1 | cluster[level] >> 1) & rows[level];
            if grown == cluster[level] {
                break;
            }
            cluster[level] = grown;
        }
        for next in [level - 1, level + 1] {
            let new = cluster[level] & rows[next] & !cluster[next];
            cluster[next] += new;
            pending |= u128::from(new != 0) << next;
        }
    }
    Some(cluster)
}

fn drop_cluster(rows: &mut [u128], cluster: &[u128]) {
    rows.iter_mut()
        .zip(cluster)
        .for_each(|(row, part)| *row -= part);
    let mut fall = 1;
    while cluster[fall + 1] == 0
        && rows
            .iter()
            .zip(&cluster[fall + 1..])
            .all(|(row, part)| row & part == 0)
    {
        fall += 1;
    }
    rows.iter_mut()
        .zip(&cluster[fall..])
        .for_each(|(row, part)| *row += part);
}
