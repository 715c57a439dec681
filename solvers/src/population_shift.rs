//! Population Shift: open borders are bit masks, and a union is made of runs along rows. Only rows
//! beside yesterday's unions are looked at again.

use crate::text::{Reader, number_line};

/// Too far from any population for a border to open.
const OUTSIDE: u8 = 255;

/// Countries of one row that open borders join. The root of a union holds its totals.
#[derive(Clone, Copy)]
struct Run {
    row: u8,
    start: u8,
    end: u8,
    parent: u16,
    countries: u32,
    people: u32,
}

/// A bit for each place at which the two lines differ by `least` to `least + spread`.
fn open_borders(one: &[u8], other: &[u8], least: u8, spread: u8) -> u64 {
    let (one, other) = (&one[..64], &other[..64]);
    let flags: [u8; 64] = std::array::from_fn(|at| {
        u8::from(one[at].abs_diff(other[at]).wrapping_sub(least) <= spread)
    });
    // The product gathers the low bit of each byte in the top one.
    let packed =
        |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags
        .as_chunks()
        .0
        .iter()
        .rev()
        .fold(0, |bits, eight| bits << 8 | packed(eight))
}

fn root(runs: &mut [Run], mut run: usize) -> usize {
    while usize::from(runs[run].parent) != run {
        runs[run].parent = runs[usize::from(runs[run].parent)].parent;
        run = runs[run].parent.into();
    }
    run
}

/// The number of days on which people move.
pub fn solve(input: &str) -> String {
    let mut reader = Reader::new(input);
    let (side, least, most) = (
        reader.number(),
        reader.number() as u8,
        reader.number() as u8,
    );
    let mut land = [[OUTSIDE; 65]; 51];
    for line in &mut land[..side] {
        line[..side].fill_with(|| reader.number() as u8);
    }

    let (mut runs, mut changed, mut days) = (Vec::<Run>::new(), u64::MAX, 0);
    loop {
        // Of the row above: its open borders to the right and downwards, and its runs.
        let (mut right_above, mut up, mut starts_above, mut first_above) = (0, 0, 0u64, 0);
        let stale = std::mem::take(&mut changed);
        for row in 0..side {
            let open = |other: &[u8]| open_borders(&land[row], other, least, most - least);
            let right = if stale >> row & 1 > 0 {
                open(&land[row][1..])
            } else {
                0
            };
            let down = if stale >> row & 3 > 0 {
                open(&land[row + 1])
            } else {
                0
            };
            let (starts, first) = ((right | up | down) & !(right << 1), runs.len());
            changed |= u64::from(starts > 0) << row;
            let mut rest = starts;
            while rest > 0 {
                let start = rest.trailing_zeros();
                let end = start + (right >> start).trailing_ones() + 1;
                let people = land[row][start as usize..end as usize].iter();
                runs.push(Run {
                    row: row as u8,
                    start: start as u8,
                    end: end as u8,
                    parent: runs.len() as u16,
                    countries: end - start,
                    people: people.map(|&it| u32::from(it)).sum(),
                });
                rest &= rest - 1;
            }
            // Of the borders side by side between the same two runs, one is enough.
            let mut links = up & !((up & right & right_above) << 1);
            while links > 0 {
                let so_far = links ^ (links - 1);
                let rank = |starts: u64| (starts & so_far).count_ones() as usize - 1;
                let one = root(&mut runs, first_above + rank(starts_above));
                let other = root(&mut runs, first + rank(starts));
                if one != other {
                    let (kept, joined) = (one.min(other), one.max(other));
                    runs[joined].parent = kept as u16;
                    runs[kept].countries += runs[joined].countries;
                    runs[kept].people += runs[joined].people;
                }
                links &= links - 1;
            }
            (right_above, up, starts_above, first_above) = (right, down, starts, first);
        }
        if runs.is_empty() {
            return number_line(days);
        }
        days += 1;
        // A parent comes before its children, so its `people` is the mean by then.
        for index in 0..runs.len() {
            let run = runs[index];
            let mean = match usize::from(run.parent) {
                parent if parent == index => run.people / run.countries,
                parent => runs[parent].people,
            };
            runs[index].people = mean;
            land[usize::from(run.row)][usize::from(run.start)..usize::from(run.end)]
                .fill(mean as u8);
        }
        runs.clear();
    }
}
