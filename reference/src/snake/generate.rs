//! Legal inputs. Random turns kill a snake in seconds, and apples change the answer only through a
//! bite. So most snakes here are kept alive and fed, and then measured: they pass just behind their
//! tail, which kills one that is too long, and bite it, which spares one that is too short.

use super::input::Hand::{self, Left, Right};
use super::input::{Input, MOST_APPLES, MOST_TURNS, SIDE};
use super::pilot::Pilot;
use crate::toolkit::{Cell, Heading};
use crate::{Choices, Size};

/// The turns that a coil takes: one into it, and three round it.
const COIL_TURNS: usize = 4;

pub fn generate(choices: &mut Choices, size: Size) -> Input {
    let mut pilot = Pilot::new(size.side(choices, SIDE));
    match choices.index(16) {
        0 => turn_blindly(&mut pilot, choices),
        1 | 2 => return_to_start(&mut pilot, choices),
        3 => outlast(&mut pilot, choices),
        _ => journey(&mut pilot, size, choices),
    }
    pilot.finish(choices)
}

pub fn tweak(input: &mut Input, choices: &mut Choices) {
    let cell = Cell::edgy(input.side, input.side, choices);
    let apple = choices.index(input.apples.len().max(1));
    let turn = choices.index(input.turns.len());
    match choices.index(9) {
        0 => input.apples.push(cell),
        1 if !input.apples.is_empty() => drop(input.apples.remove(apple)),
        2 if !input.apples.is_empty() => {
            // Beside another apple is the likeliest place to be on the snake's way.
            let beside = input.apples[apple].step(choices.pick(&Heading::ALL));
            input.apples.push(beside);
        }
        3 => input.turns[turn].hand = input.turns[turn].hand.other(),
        4 => input.turns[turn..].iter_mut().for_each(|it| it.time += 1),
        5 => input.turns[turn..].iter_mut().for_each(|it| it.time -= 1),
        6 => input.turns[turn].time = input.turns[turn].time + choices.pick(&[0, 2]) - 1,
        7 => input.turns.truncate(turn + 1),
        _ => input.side = input.side + choices.pick(&[0, 2]) - 1,
    }
}

fn turn_blindly(pilot: &mut Pilot, choices: &mut Choices) {
    (pilot.hunger, pilot.appetite) = (MOST_APPLES, choices.pick(&[0, 25, 50, 100]));
    for _ in 0..choices.low(1..=MOST_TURNS) {
        pilot.crawl(choices.low(1..=pilot.side()), choices);
        pilot.turn(choices.pick(&Hand::BOTH));
    }
}

/// Comes back to the start cell with the tail still on it, or only just gone. The way there is the
/// edge of a rectangle, or every cell of it.
fn return_to_start(pilot: &mut Pilot, choices: &mut Choices) {
    let longest = pilot.side() - 1;
    let width = choices.edgy(1..=longest.min(MOST_APPLES / 2));
    let mut lap = vec![(width, Right)];
    if width > 1 && longest > 2 && choices.coin() {
        let row_pairs = (pilot.side() / 2).min((MOST_APPLES / 2 + 1) / (width + 1));
        for _ in 1..choices.edgy(1..=row_pairs) {
            lap.extend([(1, Right), (width - 1, Left), (1, Left), (width - 1, Right)]);
        }
        lap.extend([(1, Right), (width, Right), (lap.len() / 2 + 1, Right)]);
    } else {
        let height = choices.edgy(1..=longest.min(MOST_APPLES / 2 + 1 - width));
        lap.extend([(height, Right), (width, Right), (height, Right)]);
    }
    let cells: usize = lap.iter().map(|&(seconds, _)| seconds).sum();
    pilot.hunger = cells - choices.pick(&[1, 1, 2, 2, 3]);
    let laps = choices.pick(&[1, 1, 2, MOST_TURNS]);
    for &(seconds, hand) in lap
        .iter()
        .cycle()
        .take((laps * lap.len()).min(MOST_TURNS) + choices.index(3) - 1)
    {
        pilot.crawl(seconds, choices);
        pilot.turn(hand);
    }
}

/// Laps the board until the last leg runs through a second at which a time gains a digit or a bit.
fn outlast(pilot: &mut Pilot, choices: &mut Choices) {
    let leg = pilot.side() - 1;
    let seconds = [10, 100, 128, 256, 1000, 1000, 1000, 1024, 4096];
    let in_reach = seconds.partition_point(|&second| second < leg * MOST_TURNS);
    (pilot.hunger, pilot.appetite) = (choices.index(leg), 25);
    for _ in 0..(choices.pick(&seconds[..in_reach]) - 1) / leg {
        pilot.crawl(leg, choices);
        pilot.turn(Right);
    }
}

/// How a coil ends.
#[derive(Clone, Copy, PartialEq)]
enum Coil {
    BehindTail,
    OnTail,
    OnBody,
}

/// Cruises and feeds, and then ends in up to two coils.
fn journey(pilot: &mut Pilot, size: Size, choices: &mut Choices) {
    use Coil::{BehindTail, OnBody, OnTail};
    let endings: [&[Coil]; 8] = [
        &[],
        &[OnTail],
        &[OnTail],
        &[OnBody],
        &[BehindTail],
        &[BehindTail, OnTail],
        &[BehindTail, OnTail],
        &[BehindTail, OnTail],
    ];
    let coils = choices.pick(&endings);
    let turns = match size {
        Size::Small if choices.percent(85) => choices.within(0..=12),
        Size::Max if choices.coin() => MOST_TURNS,
        _ => choices.edgy(0..=MOST_TURNS),
    };
    let turns = turns.min(MOST_TURNS - COIL_TURNS * coils.len());
    // A coil round a longer snake would not fit the board.
    let most = if coils.is_empty() {
        MOST_APPLES
    } else {
        3 * pilot.side() - 4
    };
    pilot.hunger = choices
        .edgy(0..=most.min(MOST_APPLES))
        .saturating_sub(choices.index(coils.len() + 1));
    for stages_left in (0..choices.low(1..=3)).rev() {
        pilot.appetite = choices.pick(&[2, 10, 25, 50, 100, 100]);
        let until = if stages_left == 0 {
            turns
        } else {
            choices.within(0..=turns)
        };
        cruise(pilot, until, choices);
    }
    for &ending in coils {
        coil(pilot, ending, choices);
    }
}

/// Stays alive until some turn: laps, sweeps, staircases or wandering.
fn cruise(pilot: &mut Pilot, last_turn: usize, choices: &mut Choices) {
    let side = pilot.side();
    let rhythms: [&[Hand]; 5] = [
        &Hand::BOTH,
        &[],
        &[Right],
        &[Left],
        &[Right, Right, Left, Left],
    ];
    let rhythm = choices.pick(&rhythms);
    let (shortest, longest) = choices.pick(&[
        (1, side),
        (1, side),
        (side, side),
        (side, side),
        (1, 3),
        (1, 1),
    ]);
    let sweeps = choices.percent(20);
    for leg in 0..last_turn.saturating_sub(pilot.turns_taken()) {
        let wish = if sweeps && leg % 2 == 1 {
            1
        } else {
            choices.within(shortest..=longest)
        };
        pilot.crawl(pilot.room(None, wish).max(1), choices);
        if !pilot.is_alive() {
            return;
        }
        let hand = match rhythm {
            [] => choices.pick(&Hand::BOTH),
            _ => rhythm[leg % rhythm.len()],
        };
        let is_trap = pilot.room(Some(hand), 1) == 0;
        pilot.turn(if is_trap { hand.other() } else { hand });
    }
}

/// Runs round a rectangle, and eats on the way until its length suits the `ending`.
fn coil(pilot: &mut Pilot, ending: Coil, choices: &mut Choices) {
    let gap = usize::from(ending == Coil::BehindTail);
    let fitted = (pilot.length() + gap).div_ceil(2).max(2);
    let half = match ending {
        Coil::OnBody => choices.edgy(2..=fitted),
        _ => (fitted + choices.pick(&[0, 0, 0, 1])).min(MOST_APPLES / 2 + gap),
    };
    let half = half.min(2 * (pilot.side() - 1));
    let Some((lead_in, legs)) = (0..12).find_map(|_| rectangle(pilot, half, choices)) else {
        return;
    };
    (pilot.hunger, pilot.appetite) = ((2 * half - gap).saturating_sub(pilot.length()), 100);
    pilot.crawl(lead_in, choices);
    for (turn, seconds) in legs {
        turn.into_iter().for_each(|hand| pilot.turn(hand));
        pilot.crawl(seconds, choices);
    }
}

type Legs = [(Option<Hand>, usize); 4];

/// Some seconds straight on and then a rectangle with `half` the perimeter, if that way is clear.
fn rectangle(pilot: &Pilot, half: usize, choices: &mut Choices) -> Option<(usize, Legs)> {
    let longest = (half - 1).min(pilot.side() - 1);
    let first = choices.edgy(half - longest..=longest);
    let lead_in = pilot.room(None, choices.low(0..=pilot.side()));
    let hand = Some(choices.pick(&Hand::BOTH));
    let entry = choices.pick(&[None, Some(Right), Some(Left)]);
    if entry.is_some() && lead_in == 0 && !pilot.can_turn() {
        return None;
    }
    let legs = [
        (entry, first),
        (hand, half - first),
        (hand, first),
        (hand, half - first),
    ];
    let route = [(None, lead_in)].into_iter().chain(legs);
    (pilot.safe_seconds(route) + 1 >= lead_in + 2 * half).then_some((lead_in, legs))
}
