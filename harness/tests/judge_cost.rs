//! Which inputs ask more than the judge's data does.

use gridfuzz_harness::{Builtin, BuiltinTask, Multi, Task};
use gridfuzz_kit::stored::Stored;
use gridfuzz_kit::{Info, Problem};

const SLOW_SHARK: &str = "2 2 1\n1 2 10 1 1\n";
const FAST_SHARK: &str = "2 2 1\n1 2 11 1 1\n";

fn shark_fishing(judge_cost: Option<u64>) -> BuiltinTask {
    let builtin = Builtin::find("shark-fishing").unwrap();
    let real = builtin.problem;
    let problem = Box::leak(Box::new(Problem {
        info: Info {
            judge_cost,
            ..real.info
        },
        stored: Stored { ..real.stored },
        ..*real
    }));
    BuiltinTask::new(Builtin { problem, ..builtin }, None)
}

fn cost(input: &str) -> u64 {
    let builtin = Builtin::find("shark-fishing").unwrap();
    builtin.problem.recall(input).tally().cost
}

#[test]
fn only_a_dearer_game_exceeds_the_judges_data() {
    let task = shark_fishing(Some(cost(SLOW_SHARK)));
    assert!(!task.exceeds_judge_data(SLOW_SHARK.as_bytes()));
    assert!(task.exceeds_judge_data(FAST_SHARK.as_bytes()));
    assert!(!shark_fishing(None).exceeds_judge_data(FAST_SHARK.as_bytes()));
}

#[test]
fn one_dearer_case_is_enough() {
    let task = Multi(shark_fishing(Some(cost(SLOW_SHARK))));
    let exceeds = |last| task.exceeds_judge_data(format!("2\n{SLOW_SHARK}{last}").as_bytes());
    assert_eq!([SLOW_SHARK, FAST_SHARK].map(exceeds), [false, true]);
}
