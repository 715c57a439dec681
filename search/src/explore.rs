//! The search itself: draws and mutations, of which those that reach something new are kept.

use std::fmt;
use std::rc::Rc;

use gridfuzz_harness::Builtin;
use gridfuzz_kit::stored::Recipe;
use gridfuzz_kit::{Choices, Input, Size};
use indexmap::IndexMap;
use indexmap::map::Entry;
use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use crate::features::{Feature, Measure};
use crate::find::Find;

/// An input of this cost counts as one run more.
const COST_OF_A_RUN: u64 = 2000;
/// Past this many runs the charge grows ever more slowly, or a slow game would get only a few tries.
const DEAR_RUN: u64 = 1000;
/// A pitfall that nothing has exposed yet is tried on every input up to this cost.
const MOST_FOR_PITFALLS: u64 = 1_000_000;

/// Where the next input comes from.
#[derive(Clone, Copy)]
enum Source {
    Draw(Size),
    Feature,
    Pitfall,
    Record,
}

/// Each source, and its share of the budget.
const SOURCES: [(Source, u64); 6] = [
    (Source::Draw(Size::Small), 6),
    (Source::Draw(Size::Medium), 4),
    (Source::Draw(Size::Max), 12),
    (Source::Feature, 26),
    (Source::Pitfall, 2),
    (Source::Record, 50),
];

type Map<Key, Value> = IndexMap<Key, Value, FxBuildHasher>;

/// The highest value of a measure so far.
pub struct Record {
    pub value: i64,
    /// The cheapest input with it.
    pub holder: Rc<Find>,
    /// The latest, so that the search drifts across a plateau.
    latest: Rc<Find>,
    /// The runs that went on it. Each gain halves them, so that it gets more while it grows.
    runs: u64,
}

/// The best inputs so far.
pub struct Pool {
    pub builtin: Builtin,
    pub pitfalls: Vec<&'static str>,
    /// The cheapest input for each feature.
    pub holders: Map<Feature, Rc<Find>>,
    /// The lightest input that exposes each pitfall.
    pub witnesses: Map<&'static str, Rc<Find>>,
    pub records: Map<Measure, Record>,
}

impl Pool {
    pub fn explore(builtin: Builtin, given: impl Iterator<Item = Input>, runs: u64) -> Self {
        let mut pool = Self {
            builtin,
            pitfalls: builtin.problem.pitfalls().iter().map(|it| it.id).collect(),
            holders: Map::default(),
            witnesses: Map::default(),
            records: Map::default(),
        };
        for find in given.filter_map(|input| Find::new(builtin, input, None)) {
            pool.offer(Rc::new(find), true);
        }
        let (mut spent, mut seeds) = ([0; SOURCES.len()], 0..);
        while spent.iter().sum::<u64>() < runs {
            let behind = (0..SOURCES.len()).min_by_key(|&it| spent[it] / SOURCES[it].1);
            let (source, seed) = behind.zip(seeds.next()).expect("a source and a seed");
            spent[source] += pool.run(SOURCES[source].0, seed);
        }
        pool
    }

    /// Every input that is kept, each once.
    pub fn finds(&self) -> Vec<&Rc<Find>> {
        let records = self.records.values().map(|it| &it.holder);
        let all = self
            .witnesses
            .values()
            .chain(records)
            .chain(self.holders.values());
        all.unique_by(|it| Rc::as_ptr(it)).collect()
    }

    /// Tries one input, and says how many runs that counts as.
    fn run(&mut self, source: Source, seed: u64) -> u64 {
        let any = |count: usize| Choices::from_seed(1, seed).index(count.max(1));
        let mut record = None;
        let parent = match source {
            Source::Draw(size) => {
                let input = self.builtin.problem.draw(&mut Recipe::choices(seed), size);
                return self.try_input(
                    input,
                    Some(Recipe {
                        size,
                        seeds: vec![seed],
                    }),
                );
            }
            Source::Feature => {
                // Of two, the cheaper: most features need no large input.
                let one = self.holders.get_index(any(self.holders.len()));
                let other = self
                    .holders
                    .get_index(seed as usize % self.holders.len().max(1));
                one.into_iter()
                    .chain(other)
                    .map(|it| it.1)
                    .min_by_key(|it| it.cost)
            }
            Source::Pitfall => self
                .witnesses
                .get_index(any(self.witnesses.len()))
                .map(|it| it.1),
            Source::Record => {
                record = self.records.values().position_min_by_key(|it| it.runs);
                record.map(|index| &self.records[index].latest)
            }
        };
        let Some(parent) = parent.cloned() else {
            return 1;
        };
        let recipe = parent.recipe.clone().map(|mut it| {
            it.seeds.push(seed);
            it
        });
        let runs = match parent.input.mutated(&mut Recipe::choices(seed)) {
            Some(input) if input.text() != parent.input.text() => self.try_input(input, recipe),
            _ => 1 + parent.input.text().len() as u64 / COST_OF_A_RUN,
        };
        if let Some(index) = record {
            self.records[index].runs += runs;
        }
        runs
    }

    fn try_input(&mut self, input: Input, recipe: Option<Recipe>) -> u64 {
        let length = input.text().len() as u64;
        let find = Find::new(self.builtin, input, recipe).map(Rc::new);
        let cost = find.as_ref().map_or(0, |it| it.cost);
        find.into_iter().for_each(|it| self.offer(it, false));
        // A byte is drawn, printed and read, and takes as long as several steps.
        let runs = 1 + (cost + 4 * length) / COST_OF_A_RUN;
        runs.min((runs * DEAR_RUN).isqrt())
    }

    fn offer(&mut self, find: Rc<Find>, is_given: bool) {
        let mut is_kept = is_given;
        for &feature in &find.features {
            if self
                .holders
                .get(&feature)
                .is_none_or(|it| find.cost < it.cost)
            {
                self.holders.insert(feature, find.clone());
                is_kept = true;
            }
        }
        for &(measure, value) in &find.measures {
            self.note(measure, value, &find);
        }
        if find.cost <= MOST_FOR_PITFALLS {
            let hidden = self
                .pitfalls
                .iter()
                .filter(|&id| !self.witnesses.contains_key(id));
            let exposed = match is_kept && find.is_cheap() {
                true => find.exposed(&self.pitfalls).to_vec(),
                false => hidden.copied().filter(|id| find.exposes(id)).collect(),
            };
            let weight = (!exposed.is_empty()).then(|| find.input.weight());
            for id in exposed {
                if self
                    .witnesses
                    .get(id)
                    .is_none_or(|it| weight < Some(it.input.weight()))
                {
                    self.witnesses.insert(id, find.clone());
                }
            }
        }
    }

    fn note(&mut self, measure: Measure, value: i64, find: &Rc<Find>) {
        let fresh = |runs| Record {
            value,
            holder: find.clone(),
            latest: find.clone(),
            runs,
        };
        match self.records.entry(measure) {
            Entry::Vacant(entry) => drop(entry.insert(fresh(0))),
            Entry::Occupied(entry) => match entry.into_mut() {
                record if value > record.value => *record = fresh(record.runs / 2),
                record if value == record.value => {
                    record.latest = find.clone();
                    if find.cost < record.holder.cost {
                        record.holder = find.clone();
                    }
                }
                _ => {}
            },
        }
    }
}

/// The records, and whatever was missed.
impl fmt::Display for Pool {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "  features: {}", self.holders.len())?;
        writeln!(
            out,
            "  pitfalls: {} of {}",
            self.witnesses.len(),
            self.pitfalls.len()
        )?;
        let records = self
            .records
            .iter()
            .map(|(measure, record)| format!("{measure} {}", record.value));
        writeln!(out, "  records: {}", records.sorted().join(", "))?;
        let mut hidden = self
            .pitfalls
            .iter()
            .filter(|&id| !self.witnesses.contains_key(id));
        hidden.try_for_each(|id| writeln!(out, "  NEVER EXPOSED: {id}"))
    }
}
