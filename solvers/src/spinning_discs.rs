//! Spinning Discs: each disc has a copy of its far end at either side, so that erasing is one flat
//! pass without a branch. Whether it erased anything shows in the count.

use crate::text::{Reader, number_line};

/// The sum of what is left.
pub fn solve(input: &str) -> String {
    let mut reader = Reader::new(input);
    let (discs, length, spins) = (reader.number(), reader.number(), reader.number());
    let (width, size) = (length + 2, discs * (length + 2));
    // An empty disc lies inside the first and outside the last. 0 is an erased number.
    let mut both = vec![0i16; 2 * (size + 2 * width)];
    let (mut now, mut next) = both.split_at_mut(size + 2 * width);
    for disc in now[width..][..size].chunks_exact_mut(width) {
        disc[1..=length].fill_with(|| reader.number() as i16);
    }
    let sum = |numbers: &[i16]| numbers.iter().map(|&it| i32::from(it)).sum::<i32>();

    let mut count = (discs * length) as i16;
    for _ in 0..spins {
        let (every, direction, places) = (reader.number(), reader.number(), reader.number());
        let places = if direction == 0 {
            places
        } else {
            length - places
        };
        for disc in (every..=discs).step_by(every) {
            now[disc * width + 1..][..length].rotate_right(places);
        }
        for disc in now[width..][..size].chunks_exact_mut(width) {
            (disc[0], disc[length + 1]) = (disc[length], disc[1]);
        }
        let from = |start: usize| &now[start..][..size];
        let (own, inner, outer) = (from(width), from(0), from(2 * width));
        let (before, after) = (from(width - 1), from(width + 1));
        let kept = &mut next[width..][..size];
        for at in 0..size {
            let number = own[at];
            let has_twin = (number == inner[at])
                | (number == outer[at])
                | (number == before[at])
                | (number == after[at]);
            kept[at] = if has_twin { 0 } else { number };
        }
        for disc in kept.chunks_exact_mut(width) {
            (disc[0], disc[length + 1]) = (0, 0);
        }
        let left: i16 = kept.iter().map(|&it| i16::from(it > 0)).sum();
        if left == 0 {
            return number_line(0);
        }
        if left == count {
            let (sum, count) = (sum(kept), i32::from(count));
            let (floor, ceiling) = ((sum / count) as i16, ((sum + count - 1) / count) as i16);
            for number in kept {
                *number +=
                    i16::from((*number > 0) & (*number < ceiling)) - i16::from(*number > floor);
            }
        }
        (now, next, count) = (next, now, left);
    }
    number_line(sum(now) as usize)
}
