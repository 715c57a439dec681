//! Fine Dust: a cell gathers its neighbours' shares, in passes without a branch that the compiler
//! makes for many cells at once. A cell never gets past 1,004, so 16 bits hold it.

use crate::text::{Reader, number_line};

/// The dust that is left.
pub fn solve(input: &str) -> String {
    let mut reader = Reader::new(input);
    let (rows, columns, seconds) = (reader.number(), reader.number(), reader.number());
    // Each row ends with a cell that stays clean, and the shares have such a row above and below.
    let (width, area) = (columns + 1, rows * (columns + 1));
    let mut boards = vec![0u16; 4 * area + 2 * width];
    let (dust, rest) = boards.split_at_mut(area);
    let (open, rest) = rest.split_at_mut(area);
    let (outlets, shares) = rest.split_at_mut(area);
    let mut lower = 0;
    for at in (0..rows).flat_map(|row| row * width..row * width + columns) {
        match reader.signed() {
            -1 => lower = at,
            amount => (dust[at], open[at]) = (amount as u16, u16::MAX),
        }
    }
    for (at, outlets) in outlets.iter_mut().enumerate() {
        let around = [
            at.wrapping_sub(width),
            at.wrapping_sub(1),
            at + 1,
            at + width,
        ];
        *outlets = around
            .iter()
            .filter_map(|&it| open.get(it))
            .map(|it| it & 1)
            .sum();
    }

    let (upper, bottom, right) = (lower - width, area - width, columns - 1);
    let mut is_spreading = true;
    for _ in 0..seconds {
        // Once every cell is below 5, it stays so.
        if is_spreading {
            let mut any = 0;
            for (share, dust) in shares[width..].iter_mut().zip(&*dust) {
                *share = dust / 5;
                any |= *share;
            }
            is_spreading = any > 0;
            let [own, a, b, c, d] =
                [width, 0, width - 1, width + 1, 2 * width].map(|it| &shares[it..][..area]);
            for at in 0..area {
                dust[at] =
                    (dust[at] - own[at] * outlets[at] + a[at] + b[at] + c[at] + d[at]) & open[at];
            }
        }
        // Against each wind, so that nothing is overwritten before it has moved.
        for (start, wall, outwards) in [
            (upper, 0, -(width as isize)),
            (lower, bottom, width as isize),
        ] {
            let mut at = start.wrapping_add_signed(outwards);
            while at != wall {
                let from = at.wrapping_add_signed(outwards);
                (dust[at], at) = (dust[from], from);
            }
            dust.copy_within(wall + 1..=wall + right, wall);
            at = wall + right;
            while at != start + right {
                let from = at.wrapping_add_signed(-outwards);
                (dust[at], at) = (dust[from], from);
            }
            dust.copy_within(start..start + right, start + 1);
        }
    }
    number_line(dust.iter().map(|&it| usize::from(it)).sum())
}
