//! What happened in a game, in numbers.

use super::log::{Line, Score, Watcher};
use super::step::{Fact, Step};

/// The steps of one game, summed up.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// Each kind of step that happened, in the order of its first time.
    pub steps: Vec<StepTally>,
    /// The index of the last step's kind.
    pub last: Option<usize>,
    /// The total of each kind of [`work!`](crate::work) and [`waste!`](crate::waste).
    pub work: Vec<(&'static str, u64)>,
    /// For a game that searches, how its best options compare with the others.
    pub choices: Vec<Spread>,
    /// The most options on one line.
    pub depth: usize,
    /// The steps and the work together.
    pub cost: u64,
    /// The game's output.
    pub answer: String,
}

/// One kind of step.
#[derive(Clone, Debug)]
pub struct StepTally {
    /// Its id.
    pub id: &'static str,
    /// How often it happened.
    pub count: u64,
    /// Its facts. A cell counts as a row and a column, from 1.
    pub facts: Vec<Spread>,
    /// A bit for each kind of step, by index, that came straight after it.
    pub followers: u64,
}

/// The values that one fact took.
#[derive(Clone, Copy, Debug)]
pub struct Spread {
    /// The fact's name.
    pub name: &'static str,
    /// What the values are.
    pub part: Part,
    /// The lowest.
    pub least: i64,
    /// The highest.
    pub most: i64,
    /// A bit for each value, modulo 64.
    pub seen: u64,
}

/// What a [`Spread`] is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// A number.
    Number,
    /// A cell's row.
    Row,
    /// A cell's column.
    Column,
    /// A heading, clockwise from up, or the code of a symbol. Its order means nothing.
    Kind,
}

/// Adds a value to the spread at `index`, which is where the same fact was the time before.
fn note(spreads: &mut Vec<Spread>, index: usize, name: &'static str, part: Part, value: i64) {
    let seen = 1 << (value & 63);
    let is_same = |it: &Spread| it.part == part && same(it.name, name);
    let index = Some(index).filter(|&it| spreads.get(it).is_some_and(is_same));
    match index.or_else(|| spreads.iter().position(is_same)) {
        Some(index) => {
            let it = &mut spreads[index];
            (it.least, it.most, it.seen) =
                (it.least.min(value), it.most.max(value), it.seen | seen);
        }
        None => spreads.push(Spread {
            name,
            part,
            least: value,
            most: value,
            seen,
        }),
    }
}

/// Nearly always the very same literal, which spares comparing its letters.
fn same(one: &'static str, other: &'static str) -> bool {
    std::ptr::eq(one, other) || one == other
}

impl Tally {
    /// How many steps there were in all.
    pub fn length(&self) -> u64 {
        self.steps.iter().map(|it| it.count).sum()
    }
}

impl Watcher for Tally {
    fn step(&mut self, step: &Step, _line: &Line) {
        let known = self.steps.iter().position(|it| same(it.id, step.id));
        let kind = known.unwrap_or_else(|| {
            let (id, facts) = (step.id, Vec::new());
            self.steps.push(StepTally {
                id,
                count: 0,
                facts,
                followers: 0,
            });
            self.steps.len() - 1
        });
        if let Some(last) = self.last.replace(kind) {
            self.steps[last].followers |= 1 << (kind & 63);
        }
        let (tally, mut indices) = (&mut self.steps[kind], 0..);
        tally.count += 1;
        let mut note = |name, part, value| {
            note(
                &mut tally.facts,
                indices.next().unwrap_or(0),
                name,
                part,
                value,
            )
        };
        (step.facts)(&mut |name, fact| match fact {
            Fact::Number(number) => note(name, Part::Number, number),
            Fact::Cell(cell) => {
                note(name, Part::Row, i64::from(cell.row) + 1);
                note(name, Part::Column, i64::from(cell.column) + 1);
            }
            Fact::Heading(heading) => note(name, Part::Kind, heading as i64),
            Fact::Symbol(symbol) => note(name, Part::Kind, symbol as i64),
        });
    }

    fn work(&mut self, name: &'static str, amount: usize) {
        match self.work.iter_mut().find(|it| same(it.0, name)) {
            Some((_, total)) => *total += amount as u64,
            None => self.work.push((name, amount as u64)),
        }
    }

    fn tried(&mut self, line: &Line, _score: Option<Score>) {
        self.depth = self.depth.max(line.len());
    }

    /// Pruning and greed go wrong where the best option comes late, is alone, or wins narrowly.
    fn compared(&mut self, _line: &Line, merits: &[i64]) {
        let Some(&best) = merits.iter().max() else {
            return;
        };
        let others = merits.iter().filter(|&&it| it < best);
        let first = merits.iter().position(|&it| it == best).unwrap_or(0);
        let facts = [
            ("options", merits.len() as i64),
            ("best", best.abs()),
            ("ties", (merits.len() - others.clone().count()) as i64),
            ("before-best", first as i64),
            ("after-best", (merits.len() - 1 - first) as i64),
            ("lead-over-first", best - merits[0]),
            ("lead", others.max().map_or(0, |next| best - next)),
        ];
        for (index, (name, value)) in facts.into_iter().enumerate() {
            note(&mut self.choices, index, name, Part::Number, value);
        }
    }
}
