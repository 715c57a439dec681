//! Shrink steps. Dropping one turn sends the snake somewhere else altogether, so most steps edit
//! the route that it really took, and then write the turns and apples that follow that route.

use std::ops::Range;
use std::sync::Arc;

use super::Definition;
use super::input::{Hand, Input, START, Turn};
use super::rules::{Move, Statement, Step};
use crate::Problem;
use crate::toolkit::{Cell, Edits, Heading, spans};

pub fn weight(input: &Input) -> Vec<usize> {
    let lines = input.apples.len() + input.turns.len();
    let times = input.turns.iter().map(|turn| turn.time).sum();
    let places = input.apples.iter().map(|apple| apple.distance(START)).sum();
    let lefts = input.turns.iter().filter(|turn| turn.hand == Hand::Left);
    let unsorted = input.apples.windows(2).filter(|pair| pair[0] > pair[1]);
    vec![
        input.side,
        lines,
        times,
        places,
        lefts.count(),
        unsorted.count(),
    ]
}

pub fn shrink(input: &Input, edits: &mut Edits<Input>) {
    let side = input.side;
    edits.for_each(spans(input.apples.len()), |input, span| {
        drop(input.apples.drain(span))
    });
    edits.for_each(spans(input.turns.len()), |input, span| {
        drop(input.turns.drain(span))
    });
    edits.for_each(2..side, resize);
    edits.for_each(2..side, sweep);
    shorten_route(input, edits);
    for (index, turn) in input.turns.iter().enumerate() {
        let gap = turn.time
            - index
                .checked_sub(1)
                .map_or(0, |last| input.turns[last].time);
        let cuts = std::iter::successors(Some(gap - 1), |cut| Some(cut / 2));
        edits.for_each(cuts.take_while(|&cut| cut > 0), move |input, cut| {
            input.turns[index..]
                .iter_mut()
                .for_each(|turn| turn.time -= cut);
        });
        edits.add(move |input| input.turns[index].time -= 1);
        edits.add(move |input| input.turns[index].hand = Hand::Right);
    }
    for index in 0..input.apples.len() {
        edits.for_each([Heading::Up, Heading::Left], move |input, heading| {
            input.apples[index] = input.apples[index].step(heading);
        });
    }
    edits.add(|input| input.apples.sort());
}

fn resize(input: &mut Input, side: usize) {
    input.side = side;
    input
        .apples
        .retain(|apple| apple.row.max(apple.column) < side as i32);
}

/// Eats as many apples along the rows of a smaller board, as a long snake needs no more room.
fn sweep(input: &mut Input, side: usize) {
    let cells = (1..side * side).map(|index| match (index / side, index % side) {
        (row, column) if row % 2 == 0 => Cell::at(row, column),
        (row, column) => Cell::at(row, side - 1 - column),
    });
    input.apples = cells.take(input.apples.len()).collect();
    let turns = (1..=(input.apples.len() / side).max(1)).flat_map(|row| {
        let hand = if row % 2 == 1 {
            Hand::Right
        } else {
            Hand::Left
        };
        [row * side - 1, row * side].map(|time| Turn { time, hand })
    });
    (input.side, input.turns) = (side, turns.collect());
}

/// One second of a route.
#[derive(Clone, Copy)]
struct Stride {
    heading: Heading,
    from: Cell,
    eats: bool,
}

impl Stride {
    /// Whether it steps from one of these rows or columns to the next, or back.
    fn crosses(self, band: &Range<usize>, coordinate: fn(Cell) -> i32) -> bool {
        let (from, to) = (
            coordinate(self.from),
            coordinate(self.from.step(self.heading)),
        );
        from != to && usize::try_from(from.min(to)).is_ok_and(|line| band.contains(&line))
    }
}

fn route_of(input: &Input) -> Vec<Stride> {
    let (mut route, mut from) = (Vec::new(), START);
    Definition::watch(input, &Statement, |step| {
        if let Step::Moved(game, outcome) = step {
            let (heading, eats) = (game.heading, outcome == Move::Ate);
            route.push(Stride {
                heading,
                from,
                eats,
            });
            from = game.head();
        }
    });
    route
}

/// Rewrites `input` so that the snake takes these strides, eating as often as it did on them.
fn follow(input: &mut Input, route: &[Stride], keeps: impl Fn(usize, Stride) -> bool) {
    let (mut apples, mut turns) = (Vec::new(), Vec::new());
    let (mut head, mut heading, mut time, mut meals_due) = (START, Heading::Right, 0, 0);
    for (index, &stride) in route.iter().enumerate() {
        meals_due += usize::from(stride.eats);
        if !keeps(index, stride) {
            continue;
        }
        if stride.heading != heading {
            let is_right = stride.heading == heading.clockwise();
            let hand = if is_right { Hand::Right } else { Hand::Left };
            turns.push(Turn { time, hand });
        }
        (head, heading, time) = (head.step(stride.heading), stride.heading, time + 1);
        if meals_due > 0 && head != START && !apples.contains(&head) {
            apples.push(head);
            meals_due -= 1;
        }
    }
    input.apples = apples;
    if !turns.is_empty() {
        input.turns = turns;
    }
    resize(input, input.side);
}

fn shorten_route(input: &Input, edits: &mut Edits<Input>) {
    let route: Arc<[Stride]> = route_of(input).into();
    let bends = (1..route.len()).filter(|&at| route[at].heading != route[at - 1].heading);
    let leg_starts: Vec<usize> = [0].into_iter().chain(bends).chain([route.len()]).collect();

    // The same route with every meal as early as can be, and perhaps fewer of them.
    let meals = route.iter().filter(|stride| stride.eats).count();
    let strides = route.clone();
    edits.for_each(meals.saturating_sub(2)..=meals, move |input, meals| {
        let early = strides.iter().enumerate().map(|(at, &stride)| Stride {
            eats: at < meals,
            ..stride
        });
        follow(input, &early.collect::<Vec<_>>(), |_, _| true);
    });

    // Whole legs, a few at a time: a lap is four.
    let legs = leg_starts.len() - 1;
    let runs = [4, 2]
        .into_iter()
        .flat_map(|width| (width..=legs).map(move |end| end - width..end));
    let cuts = spans(legs)
        .chain(runs)
        .map(|legs| leg_starts[legs.start]..leg_starts[legs.end]);
    let strides = route.clone();
    edits.for_each(cuts, move |input, cut| {
        follow(input, &strides, |at, _| !cut.contains(&at))
    });

    // A band of rows or of columns, or both so that the board can shrink with them.
    let strides = route.clone();
    let ways = [(true, true), (true, false), (false, true)];
    let bands = spans(input.side - 1).flat_map(|band| ways.map(|way| (band.clone(), way)));
    edits.for_each(bands, move |input, (band, (rows, columns))| {
        if rows && columns {
            input.side -= band.len();
        }
        follow(input, &strides, |_, stride| {
            !(rows && stride.crosses(&band, |cell| cell.row)
                || columns && stride.crosses(&band, |cell| cell.column))
        });
    });

    // One stride from a leg and one from the leg after next, with or without a meal fewer.
    let pairs = leg_starts[..legs]
        .windows(3)
        .map(|three| [three[0], three[2]]);
    let pairs = pairs.flat_map(|pair| [0, 1, 2].map(|meals| (pair, meals)));
    edits.for_each(pairs, move |input, (pair, meals)| {
        follow(input, &route, |at, _| !pair.contains(&at));
        input
            .apples
            .truncate(input.apples.len().saturating_sub(meals));
    });
}
