//! Snake (3190), with timestamps in place of a body.
//!
//! Each cell remembers when the head last entered it, and the snake is the cells whose stamp is
//! at least the tail's. Moving the tail is then adding one to a number. An apple is a stamp from
//! the far future, so a single comparison per second finds both apples and the body. Walls are
//! looked at once per straight leg, and turns after the snake's death are never read.

use crate::text::{Reader, number_line};

const APPLE: u16 = u16::MAX;

/// The second in which the game ends.
pub fn solve(input: &str) -> String {
    number_line(play(Reader::new(input)))
}

fn play(mut reader: Reader) -> usize {
    let side = reader.number();
    // The cell entered in second `t` has stamp `t + 1`, which leaves 0 for "never".
    let mut stamps = vec![0; side * side];
    for _ in 0..reader.number() {
        let (row, column) = (reader.number() - 1, reader.number() - 1);
        stamps[row * side + column] = APPLE;
    }
    stamps[0] = 1;
    let (mut head, mut tail_stamp, mut now) = (0_usize, 1, 0);

    // The free way to each wall, and the step towards it: ahead, right, behind, left.
    let mut room = [side - 1, side - 1, 0, 0];
    let mut steps = [1, side as isize, -1, -(side as isize)];
    let mut turns_left = reader.number();
    loop {
        let next_turn = if turns_left == 0 {
            usize::MAX
        } else {
            reader.number()
        };
        let leg = room[0].min(next_turn - now);
        for second in now + 1..now + 1 + leg {
            head = head.wrapping_add_signed(steps[0]);
            match std::mem::replace(&mut stamps[head], second as u16 + 1) {
                stamp if stamp < tail_stamp => tail_stamp += 1,
                APPLE => {}
                _ => return second,
            }
        }
        now += leg;
        if now != next_turn {
            return now + 1;
        }
        room[0] -= leg;
        room[2] += leg;
        let right = reader.bytes(1) == b"D";
        (room, steps) = (turn(room, right), turn(steps, right));
        turns_left -= 1;
    }
}

/// What lies ahead, right, behind and left after a turn.
fn turn<T>([ahead, right, behind, left]: [T; 4], to_the_right: bool) -> [T; 4] {
    if to_the_right {
        [right, behind, left, ahead]
    } else {
        [left, ahead, right, behind]
    }
}
