//! Picks the corpus: few inputs that between them reach most of what the whole pool does.

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::explore::Pool;
use crate::features::{Feature, Measure, feature, limits};
use crate::find::Find;

/// The most cheap inputs, and the most extremes that are there for their features alone.
const MOST: (usize, usize) = (100, 8);
/// Running a program at all costs as much as a game of this cost.
const COST_OF_A_START: u64 = 1500;

/// The inputs so far, and what they reach.
#[derive(Default)]
struct Cover<'a> {
    chosen: Vec<(&'a Rc<Find>, String)>,
    reached: FxHashSet<Feature>,
}

impl<'a> Cover<'a> {
    /// Adds at most `count` of `finds`, each time the one whose new `goals` are worth the most.
    fn extend(
        &mut self,
        finds: &[&'a Rc<Find>],
        count: usize,
        goals: impl Fn(&Find) -> Vec<Feature>,
        worth: impl Fn(&Find, usize) -> u64,
        heading: impl Fn(&Find, &FxHashSet<Feature>) -> String,
    ) {
        let offers = Vec::from_iter(finds.iter().map(|&find| (find, goals(find))));
        for _ in 0..count {
            let fresh =
                |goals: &[Feature]| goals.iter().filter(|it| !self.reached.contains(it)).count();
            let useful = offers
                .iter()
                .map(|(find, goals)| (*find, goals, fresh(goals)))
                .filter(|it| it.2 > 0);
            let Some((find, goals, _)) = useful.max_by_key(|it| (worth(it.0, it.2), !it.0.cost))
            else {
                return;
            };
            if !self.chosen.iter().any(|it| Rc::ptr_eq(it.0, find)) {
                self.chosen.push((find, heading(find, &self.reached)));
            }
            self.reached.extend(goals.iter().chain(&find.features));
        }
    }
}

/// The text of `corpus.txt`.
pub fn corpus(pool: &Pool) -> String {
    let (all, mut cover) = (pool.finds(), Cover::default());
    let (cheap, dear): (Vec<_>, Vec<_>) = all.iter().partition(|it| it.is_cheap());
    let per_cost =
        |find: &Find, count: usize| ((count as u64) << 40) / (COST_OF_A_START + find.cost);
    let by_count = |_: &Find, count: usize| count as u64;

    let witnesses = Vec::from_iter(cheap.iter().copied().chain(pool.witnesses.values()));
    let exposed = |find: &Find| Vec::from_iter(find.exposed(&pool.pitfalls).iter().map(feature));
    cover.extend(
        &witnesses,
        usize::MAX,
        exposed,
        per_cost,
        |find, reached| {
            let fresh = find
                .exposed(&pool.pitfalls)
                .iter()
                .filter(|id| !reached.contains(&feature(id)));
            format!("exposes {}", { fresh }.join(", "))
        },
    );

    let held = |find: &Find| {
        let is_record = |(measure, value): &&(Measure, i64)| pool.records[measure].value == *value;
        Vec::from_iter(find.measures.iter().filter(is_record).copied())
    };
    let goals = |find: &Find| {
        Vec::from_iter(
            held(find)
                .iter()
                .map(feature)
                .chain(find.features.iter().copied()),
        )
    };
    let situations = |find: &Find, reached: &FxHashSet<Feature>| {
        format!(
            "{} new situations",
            goals(find)
                .iter()
                .filter(|it| !reached.contains(it))
                .count()
        )
    };
    cover.extend(
        &cheap,
        MOST.0 - cover.chosen.len().min(MOST.0),
        goals,
        per_cost,
        situations,
    );

    // From here on, dear inputs: the slowest, whatever reaches a limit, and then the other records.
    let extreme = |find: &Find, reached: &FxHashSet<Feature>| {
        let mut records = held(find)
            .into_iter()
            .filter(|it| !reached.contains(&feature(it)))
            .peekable();
        match records.peek() {
            Some(_) => format!(
                "extreme: {}",
                records
                    .map(|(it, value)| format!("{it} {value}"))
                    .join(", ")
            ),
            None => format!("extreme: {}", situations(find, reached)),
        }
    };
    let records = |find: &Find| Vec::from_iter(held(find).iter().map(feature));
    let work = |find: &Find| {
        Vec::from_iter(
            held(find)
                .iter()
                .filter(|it| matches!(it.0, Measure::Work(_)))
                .map(feature),
        )
    };
    cover.extend(&all, usize::MAX, work, by_count, extreme);
    cover.extend(&dear, MOST.1, records, by_count, extreme);
    cover.extend(
        &all,
        usize::MAX,
        |find| limits(&find.input).map(feature).collect(),
        per_cost,
        extreme,
    );
    cover.extend(&dear, MOST.1 / 2, goals, by_count, extreme);

    cover
        .chosen
        .iter()
        .map(|(find, heading)| find.entry(heading))
        .collect()
}
