//! Fireballs: in N moves every fireball is back where it was, so after N moves without a meeting
//! there is never another. Places are bytes in lists of their own, and many move at once.

use crate::text::{Reader, number_line};

/// Rows down for each direction. Columns to the right are those of the direction two further on.
const DOWN: [i32; 8] = [-1, -1, 0, 1, 1, 1, 0, -1];

/// What one fireball brings to a meeting, or what a meeting has got so far.
#[derive(Clone, Copy, Default)]
struct Load {
    mass: u32,
    speed: u32,
    /// A bit for an even direction, and one for an odd one.
    parities: u8,
}

#[derive(Default)]
struct Balls {
    /// A row and a column for each, and what a move adds to them modulo N.
    places: Vec<[u8; 2]>,
    advances: Vec<[u8; 2]>,
    loads: Vec<Load>,
}

impl Balls {
    /// `rest` is the speed modulo the `side`.
    fn push(&mut self, place: [u8; 2], (mass, speed): (u32, u32), way: usize, rest: u8, side: u8) {
        let advance = |way: usize| [side - rest, 0, rest][(DOWN[way % 8] + 1) as usize];
        self.places.push(place);
        self.advances.push([advance(way), advance(way + 2)]);
        self.loads.push(Load {
            mass,
            speed,
            parities: 1 << (way % 2),
        });
    }
}

/// The mass that is left.
pub fn solve(input: &str) -> String {
    let mut reader = Reader::new(input);
    let (side, count, moves) = (reader.number() as u8, reader.number(), reader.number());
    let (mut balls, rest) = (Balls::default(), |speed| (speed % u32::from(side)) as u8);
    for _ in 0..count {
        let place = [(); 2].map(|()| reader.number() as u8 - 1);
        let (mass, speed) = (reader.number() as u32, reader.number() as u32);
        balls.push(place, (mass, speed), reader.number(), rest(speed), side);
    }

    let cell = |[row, column]: [u8; 2]| usize::from(row) * usize::from(side) + usize::from(column);
    let area = usize::from(side).pow(2);
    let (mut crowds, mut meetings) = (vec![0u16; area], vec![Load::default(); area]);
    let (mut crowded, mut calm) = (Vec::new(), 0);
    for _ in 0..moves {
        for (place, advance) in balls
            .places
            .as_flattened_mut()
            .iter_mut()
            .zip(balls.advances.as_flattened())
        {
            *place = (*place + advance).min((*place + advance).wrapping_sub(side));
        }
        for &place in &balls.places {
            crowds[cell(place)] += 1;
            if crowds[cell(place)] == 2 {
                crowded.push(place);
            }
        }
        calm = if crowded.is_empty() { calm + 1 } else { 0 };
        if calm == side {
            break;
        }
        let mut index = if crowded.is_empty() {
            0
        } else {
            balls.places.len()
        };
        while index > 0 {
            index -= 1;
            let at = cell(balls.places[index]);
            if crowds[at] > 1 {
                balls.places.swap_remove(index);
                balls.advances.swap_remove(index);
                let (load, meeting) = (balls.loads.swap_remove(index), &mut meetings[at]);
                meeting.mass += load.mass;
                meeting.speed += load.speed;
                meeting.parities |= load.parities;
            }
        }
        for place in crowded.drain(..) {
            let meeting = std::mem::take(&mut meetings[cell(place)]);
            let (mass, speed) = (
                meeting.mass / 5,
                meeting.speed / u32::from(crowds[cell(place)]),
            );
            if mass > 0 {
                let (first, rest) = (usize::from(meeting.parities == 3), rest(speed));
                (0..4).for_each(|part| {
                    balls.push(place, (mass, speed), first + 2 * part, rest, side)
                });
            }
        }
        crowds.fill(0);
    }
    number_line(balls.loads.iter().map(|it| it.mass as usize).sum())
}
