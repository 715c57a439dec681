//! The inputs of a hunt are legal, go to every limit, and have one answer.

use std::collections::BTreeMap;

use gridfuzz_harness::{Builtin, BuiltinTask, CrossCheck, Size, Task};
use gridfuzz_kit::{Choices, Input};

/// The dearest game that a test asks of the reference, which takes it a few milliseconds.
pub const AFFORDABLE: u64 = 1_000_000;

/// The first inputs of every hunt.
pub fn opening(builtin: Builtin, count: u64) -> impl Iterator<Item = Input> {
    let task = BuiltinTask::new(builtin, None);
    let indices = 0..task.opening_length().min(count);
    indices.map(move |index| {
        builtin
            .problem
            .recall(&task.case(0, index).unwrap().unwrap().input.to_string())
    })
}

pub fn solver_agrees_on_a_hunt(builtin: Builtin) {
    let check = CrossCheck::new(builtin.name(), builtin.solve);
    check.sparing_reference(AFFORDABLE).assert_on_inputs(1000);
}

pub fn draws_are_legal_and_keep_to_the_size(builtin: Builtin) {
    let task = BuiltinTask::new(builtin, None);
    for size in Size::ALL {
        let seeded = (0..3).map(|index| Choices::from_seed(0, index));
        for mut choices in seeded.chain([Choices::from_bytes(&[0; 4096])]) {
            let text = builtin.problem.draw(&mut choices, size).into_text();
            assert_eq!(task.is_legal(text.as_bytes()), Ok(true), "{text}");
            assert!(
                builtin.problem.recall(&text).has_size(size),
                "{size:?}\n{text}"
            );
        }
    }
}

pub fn opening_reaches_every_limit(builtin: Builtin) {
    let mut reached = BTreeMap::new();
    for input in opening(builtin, u64::MAX) {
        for field in input.fields() {
            let [low, high] = reached.entry(field.name).or_insert([false; 2]);
            (*low, *high) = (*low || field.at_limits[0], *high || field.at_limits[1]);
        }
    }
    reached.retain(|_, limits| *limits != [true; 2]);
    assert_eq!(reached, BTreeMap::new());
}
