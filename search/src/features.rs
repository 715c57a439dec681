//! What tells one input from another: the situations that it reaches, and how far it goes.

use std::fmt;
use std::hash::{BuildHasher, Hash};

use gridfuzz_kit::{Input, Part, Spread, Tally};
use rustc_hash::FxBuildHasher;

/// A situation, as a hash of its description.
pub type Feature = u64;

/// A number of a game that can be driven up.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Measure {
    /// How often a step happens.
    Count(&'static str),
    /// The highest value of a step's fact.
    Fact(&'static str, &'static str),
    Work(&'static str),
    Answer,
}

impl fmt::Display for Measure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Count(step) => write!(out, "times {step}"),
            Self::Fact(step, name) => write!(out, "{step} {name}"),
            Self::Work(name) => write!(out, "{name}"),
            Self::Answer => write!(out, "answer"),
        }
    }
}

pub fn feature(description: impl Hash) -> Feature {
    FxBuildHasher.hash_one(description)
}

/// Small numbers stand for themselves, and larger ones for a quarter of an octave.
fn bucket(value: i64) -> i64 {
    let dropped = value.unsigned_abs().max(4).ilog2() - 2;
    value >> dropped << dropped
}

/// Each step's facts, and those about the choices of a search.
fn spreads(tally: &Tally) -> impl Iterator<Item = (&'static str, &Spread)> {
    let facts = tally
        .steps
        .iter()
        .flat_map(|step| step.facts.iter().map(|it| (step.id, it)));
    facts.chain(tally.choices.iter().map(|it| ("choice", it)))
}

pub fn measures(tally: &Tally) -> Vec<(Measure, i64)> {
    let counts = tally
        .steps
        .iter()
        .map(|it| (Measure::Count(it.id), it.count as i64));
    let numbers = spreads(tally).filter(|(_, it)| it.part == Part::Number);
    let facts = numbers.map(|(step, it)| (Measure::Fact(step, it.name), it.most));
    let work = tally
        .work
        .iter()
        .map(|&(name, total)| (Measure::Work(name), total as i64));
    let answer = tally.answer.lines().next().and_then(|it| it.parse().ok());
    counts
        .chain(facts)
        .chain(work)
        .chain(answer.map(|it| (Measure::Answer, it)))
        .collect()
}

/// The limits of the statement that an input reaches: by name, the lower (0) or the upper (1).
pub fn limits(input: &Input) -> impl Iterator<Item = (&'static str, usize)> {
    input.fields().iter().flat_map(|field| {
        (0..2)
            .filter(|&end| field.at_limits[end])
            .map(|end| (field.name, end))
    })
}

pub fn features(input: &Input, tally: &Tally, measures: &[(Measure, i64)]) -> Vec<Feature> {
    let (rows, columns) = input.sides();
    // A wrong program may go wrong in only one of the ways that a game can end.
    let ending = tally
        .last
        .filter(|_| tally.depth == 0)
        .map(|last| tally.steps[last].id);
    let mut all = Vec::from_iter(
        measures
            .iter()
            .map(|&(it, value)| feature((ending, it, bucket(value)))),
    );
    for step in &tally.steps {
        let followers = tally
            .steps
            .iter()
            .enumerate()
            .filter(|(index, _)| step.followers >> (index & 63) & 1 == 1);
        all.extend(followers.map(|(_, next)| feature((step.id, next.id))));
    }
    for (step, spread) in spreads(tally) {
        let fact = feature((step, spread.name, spread.part));
        if spread.part == Part::Kind {
            all.extend(
                (0..64)
                    .filter(|bit| spread.seen >> bit & 1 == 1)
                    .map(|bit| feature((fact, bit))),
            );
            continue;
        }
        all.push(feature((fact, "least", spread.least.min(3))));
        if spread.part != Part::Number {
            all.push(feature((fact, "most", bucket(spread.most))));
        }
        // Loops and arrays are bounded by a side, and often by the wrong one.
        for (side, length) in [("rows", rows), ("columns", columns)] {
            all.push(feature((
                fact,
                side,
                (spread.most - length as i64).clamp(-2, 1),
            )));
        }
    }
    all.extend(limits(input).map(feature));
    all.extend(
        input
            .fields()
            .iter()
            .map(|it| feature((it.name, it.highest.max(1).ilog2()))),
    );
    all.push(feature((
        rows.max(1).ilog2(),
        columns.max(1).ilog2(),
        rows.cmp(&columns),
    )));
    all
}
