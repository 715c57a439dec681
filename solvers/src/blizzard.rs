//! Blizzard: a cell's place on the spiral has a closed form. No four marbles are alike at the start
//! or after regrouping, so only the seams where some were cut out need to be looked at.

use std::ops::Range;

use crate::text::{Reader, number_line};

/// The place, from 1, of the cell this far down and right of the shark, whose own is 0.
fn place(down: isize, right: isize) -> usize {
    let ring = down.abs().max(right.abs());
    let beyond = match (down, right) {
        _ if down == -ring => 3 * ring - right,
        _ if right == ring => ring - down,
        _ if down == ring => right - ring,
        _ => down - 3 * ring,
    };
    (4 * ring * ring + beyond) as usize
}

/// The score of the explosions.
pub fn solve(input: &str) -> String {
    let mut reader = Reader::new(input);
    let (side, spells) = (reader.number(), reader.number());
    let (reach, room) = (side as isize / 2, side * side - 1);
    let (mut marbles, mut next) = (vec![0u8; room + 1], Vec::new());
    for down in -reach..=reach {
        for (right, number) in (-reach..).zip(reader.digits(side)) {
            marbles[place(down, right)] = number as u8;
        }
    }
    marbles.retain(|&it| it > 0);

    let (mut score, mut seams) = (0, Vec::new());
    let mut cuts: Vec<Range<usize>> = Vec::new();
    for _ in 0..spells {
        let (down, right) = [(-1, 0), (1, 0), (0, -1), (0, 1)][reader.number() - 1];
        let struck = (1..=reader.number() as isize).map(|far| place(far * down, far * right));
        cuts.extend(
            struck
                .filter(|&it| it <= marbles.len())
                .map(|it| it - 1..it),
        );
        while !cuts.is_empty() {
            let mut gone = 0;
            for cut in cuts.drain(..) {
                marbles.drain(cut.start - gone..cut.end - gone);
                seams.push(cut.start - gone);
                gone += cut.len();
            }
            for seam in seams.drain(..).filter(|&it| it < marbles.len()) {
                let is_alike = |it: &&u8| **it == marbles[seam];
                let start = seam - marbles[..seam].iter().rev().take_while(is_alike).count();
                let group = start..seam + marbles[seam..].iter().take_while(is_alike).count();
                if group.len() >= 4 && cuts.last() != Some(&group) {
                    score += group.len() * usize::from(marbles[seam]);
                    cuts.push(group);
                }
            }
        }

        // Without a branch: each marble writes its group's pair anew, and the last one stands.
        next.resize(room + 2, 0);
        let (mut end, mut length, mut previous) = (0, 0, 0);
        for &number in &marbles {
            let is_new = number != previous;
            end += 2 * usize::from(is_new);
            if end > room {
                break;
            }
            (length, previous) = (length * u8::from(!is_new) + 1, number);
            next[end - 2..end].copy_from_slice(&[length, number]);
        }
        next.truncate(end.min(room));
        std::mem::swap(&mut marbles, &mut next);
    }
    number_line(score)
}
