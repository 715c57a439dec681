//! The inputs of a hunt really go where they are meant to.

use gridfuzz_harness::{Builtin, BuiltinTask, CrossCheck, Size, Task};
use gridfuzz_reference::{Aim, Choices, Measure};

/// The inputs that must between them expose every pitfall and reach every goal.
pub fn first_fifty(builtin: Builtin) -> Vec<String> {
    let task = BuiltinTask::new(builtin, None);
    assert!(task.opening_length() <= 50);
    (0..task.opening_length())
        .map(|index| task.case(0, index).unwrap().unwrap().input.to_string())
        .collect()
}

/// The names of the `wanted` measures that none of `inputs` meets.
fn unmet(
    builtin: Builtin,
    wanted: impl Fn(&Measure) -> bool,
    inputs: impl IntoIterator<Item = String>,
) -> Vec<&'static str> {
    let all = builtin
        .problem
        .measures(builtin.problem.info().stored.samples()[0].0);
    let mut unmet: Vec<_> = (0..all.len()).filter(|&it| wanted(&all[it])).collect();
    assert!(!unmet.is_empty());
    for input in inputs {
        let measures = builtin.problem.measures(&input);
        unmet.retain(|&it| !measures[it].is_met());
        if unmet.is_empty() {
            break;
        }
    }
    unmet.into_iter().map(|it| all[it].name).collect()
}

pub fn solver_agrees_on_a_hunt(builtin: Builtin) {
    CrossCheck::new(builtin.name(), builtin.solve).assert_on_inputs(1000);
}

pub fn generator_keeps_to_the_size(builtin: Builtin) {
    let task = BuiltinTask::new(builtin, None);
    for size in Size::ALL {
        let simplest = builtin
            .problem
            .generated(&mut Choices::from_bytes(&[0; 4096]), size);
        let drawn = (0..10).map(|it| {
            builtin
                .problem
                .generated(&mut Choices::from_seed(0, it), size)
        });
        for input in drawn.chain([simplest]) {
            assert_eq!(task.is_legal(input.as_bytes()), Ok(true), "{input}");
            assert!(builtin.problem.has_size(&input, size), "{size:?}\n{input}");
        }
    }
}

pub fn opening_reaches_every_goal(builtin: Builtin) {
    assert_eq!(unmet(builtin, |_| true, first_fifty(builtin)), [""; 0]);
}

pub fn generator_meets_every_situation(builtin: Builtin) {
    let task = BuiltinTask::new(builtin, None);
    let generated = (0..20_000).map(|index| task.generated(5, index));
    assert_eq!(
        unmet(builtin, |it| it.aim == Aim::Situation, generated),
        [""; 0]
    );
}
