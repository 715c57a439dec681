//! How soon each pitfall is exposed by a hunt, by the generator alone, and by uniform noise.

mod uniform;

use gridfuzz_harness::{BUILTINS, Builtin, BuiltinTask, Task};
use gridfuzz_reference::Choices;

const SEEDS: std::ops::Range<u64> = 1000..1005;
const MOST_INPUTS: u64 = 1000;

fn main() {
    println!(
        "| Problem | Pitfalls | Hunt: all exposed by input | Generator: in 50, in 1,000 | Uniform: in 50, in 1,000 |"
    );
    println!("|---|---|---|---|---|");
    for &builtin in BUILTINS {
        let (name, task) = (builtin.name(), BuiltinTask::new(builtin, None));
        let hunt = exposures(builtin, |seed, index| {
            task.case(seed, index).ok()?.map(|it| it.input.to_string())
        });
        let generator = exposures(builtin, |seed, index| Some(task.generated(seed, index)));
        let uniform = exposures(builtin, |seed, index| {
            let choices = &mut Choices::from_seed(seed, index);
            let mut drawn = std::iter::from_fn(|| uniform::input(name, choices));
            drawn.find(|input| task.is_legal(input.as_bytes()) == Ok(true))
        });
        let pitfalls = builtin.problem.pitfalls().len();
        let runs = pitfalls * SEEDS.count();
        let last = hunt.iter().max().filter(|_| hunt.len() == runs);
        let last = last.map_or("never".into(), u64::to_string);
        let shares = |found: &[u64]| {
            let share = |most| 100 * found.iter().filter(|&&it| it <= most).count() / runs;
            format!("{}%, {}%", share(50), share(MOST_INPUTS))
        };
        println!(
            "| `{name}` | {pitfalls} | {last} | {} | {} |",
            shares(&generator),
            shares(&uniform)
        );
    }
}

/// For each seed and each pitfall that is exposed at all, the number of the input that does it.
fn exposures(builtin: Builtin, input: impl Fn(u64, u64) -> Option<String>) -> Vec<u64> {
    let mut found = Vec::new();
    for seed in SEEDS {
        let mut hidden = builtin.problem.pitfalls();
        for (input, number) in (0..MOST_INPUTS)
            .map_while(|index| input(seed, index))
            .zip(1..)
        {
            let exposed = hidden.extract_if(.., |pitfall| builtin.exposes(&input, pitfall));
            found.extend(exposed.map(|_| number));
            if hidden.is_empty() {
                break;
            }
        }
    }
    found
}
