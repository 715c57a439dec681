//! Fish Tanks: both ways of stacking are the same in every round, so each is worked out once, as a
//! permutation: rolling winds a spiral, and folding has a closed form. In the order of lining up,
//! a tank's neighbours are then at fixed distances, and many tanks share at once.

use crate::text::{Reader, number_line};

/// Room for 100 tanks, and for looking a stack beyond them.
const ROOM: usize = 128;

/// One way to stack the tanks, in the order in which they are lined up again.
struct Stacking {
    /// Where each tank stood before.
    sources: [u8; ROOM],
    /// A distance, and a mask for each tank that touches the one so far on.
    touches: [(usize, [i16; ROOM]); 2],
}

impl Stacking {
    /// Stacks of one `height` that hold `stacked` tanks, and then the rest on the floor.
    fn new(count: usize, stacked: usize, height: usize) -> Self {
        let (mut above, mut beside) = ([0; ROOM], [0; ROOM]);
        above[..count - 1].fill(-1);
        (height - 1..stacked)
            .step_by(height)
            .for_each(|top| above[top] = 0);
        beside[..stacked - height + usize::from(stacked < count)].fill(-1);
        Self {
            sources: std::array::from_fn(|it| it as u8),
            touches: [(1, above), (height, beside)],
        }
    }

    fn rolled(count: usize) -> Self {
        let width = count.isqrt();
        let height = width + usize::from(width * (width + 1) <= count);
        let mut stacking = Self::new(count, width * height, height);
        // Backwards, from the foot of the last stack: left, up, right, down, and so on inwards.
        let (mut at, mut tank) = (width * height, width * height);
        let (mut legs, mut strides) = ((width, height - 1), (-(height as isize), 1));
        while tank > 0 {
            for _ in 0..legs.0 {
                (at, tank) = (at.wrapping_add_signed(strides.0), tank - 1);
                stacking.sources[at] = tank as u8;
            }
            (legs, strides) = ((legs.1, legs.0 - 1), (strides.1, -strides.0));
        }
        stacking
    }

    fn folded(count: usize) -> Self {
        let (mut stacking, quarter) = (Self::new(count, count, 4), count / 4);
        for (x, stack) in stacking.sources[..count].chunks_exact_mut(4).enumerate() {
            let tanks = [
                3 * quarter + x,
                quarter - 1 - x,
                quarter + x,
                3 * quarter - 1 - x,
            ];
            stack.copy_from_slice(&tanks.map(|it| it as u8));
        }
        stacking
    }

    fn share(&self, fish: &mut [i16; ROOM], count: usize) {
        let mut before = [0; ROOM];
        for (tank, &source) in before[..count].iter_mut().zip(&self.sources) {
            *tank = fish[usize::from(source) % ROOM];
        }
        *fish = before;
        let lanes = count.next_multiple_of(8);
        for (distance, mask) in &self.touches {
            let mut flows = [0; ROOM];
            for ((flow, mask), (here, there)) in flows[..lanes]
                .iter_mut()
                .zip(mask)
                .zip(before.iter().zip(&before[*distance..]))
            {
                *flow = ((here - there) / 5) & mask;
            }
            fish.iter_mut()
                .zip(&flows[..lanes])
                .for_each(|(tank, flow)| *tank -= flow);
            fish[*distance..]
                .iter_mut()
                .zip(&flows[..lanes])
                .for_each(|(tank, flow)| *tank += flow);
        }
    }
}

/// The number of rounds.
pub fn solve(input: &str) -> String {
    let mut reader = Reader::new(input);
    let (count, goal) = (reader.number(), reader.number() as i16);
    let mut fish = [0; ROOM];
    fish[..count].fill_with(|| reader.number() as i16);
    let (stackings, mut rounds) = ([Stacking::rolled(count), Stacking::folded(count)], 0);
    loop {
        let (fewest, most) = fish[..count]
            .iter()
            .fold((i16::MAX, 0), |(fewest, most), &it| {
                (fewest.min(it), most.max(it))
            });
        if most - fewest <= goal {
            return number_line(rounds);
        }
        fish[..count]
            .iter_mut()
            .for_each(|it| *it += i16::from(*it == fewest));
        stackings.iter().for_each(|it| it.share(&mut fish, count));
        rounds += 1;
    }
}
