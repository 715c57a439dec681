//! How soon each pitfall is exposed by a hunt, and by fresh draws alone.

use gridfuzz_harness::{BUILTINS, Builtin, BuiltinTask, Task};

const SEEDS: std::ops::Range<u64> = 1000..1005;
const MOST_INPUTS: u64 = 1000;

fn main() {
    println!("| Problem | Pitfalls | Hunt: all exposed by input | Fresh draws: in 50, in 1,000 |");
    println!("|---|---|---|---|");
    for &builtin in BUILTINS {
        let (name, task) = (builtin.name(), BuiltinTask::new(builtin, None));
        let hunted = exposures(builtin, |seed, index| {
            let case = task.case(seed, index).ok().flatten();
            case.expect("a built-in problem never runs out")
                .input
                .to_string()
        });
        let drawn = exposures(builtin, |seed, index| task.generated(seed, index));
        let pitfalls = builtin.problem.pitfalls().len();
        let runs = pitfalls * SEEDS.count();
        let last = hunted.iter().max().filter(|_| hunted.len() == runs);
        let last = last.map_or("never".into(), u64::to_string);
        let share = |most| 100 * drawn.iter().filter(|&&it| it <= most).count() / runs;
        println!(
            "| `{name}` | {pitfalls} | {last} | {}%, {}% |",
            share(50),
            share(MOST_INPUTS)
        );
    }
}

/// For each seed and each pitfall that is exposed at all, the number of the input that does it.
fn exposures(builtin: Builtin, text: impl Fn(u64, u64) -> String) -> Vec<u64> {
    let mut found = Vec::new();
    for seed in SEEDS {
        let mut hidden = builtin.problem.pitfalls();
        for index in 0..MOST_INPUTS {
            let input = builtin.problem.recall(&text(seed, index));
            let exposed = hidden.extract_if(.., |pitfall| builtin.exposes(&input, pitfall.id));
            found.extend(exposed.map(|_| index + 1));
            if hidden.is_empty() {
                break;
            }
        }
    }
    found
}
