//! Finds each pitfall's smallest counterexample.

use gridfuzz_harness::{BString, Builtin, BuiltinTask, Control, Pace, Shrinker, Task, as_text};

/// How many generated counterexamples are shrunk for each pitfall, and among how many inputs.
const SHRUNK: usize = 8;
const SEARCHED: u64 = 20_000;

/// The id and the lightest counterexample of each pitfall that has one.
pub fn counterexamples(builtin: Builtin, kept: &[String]) -> Vec<(String, String)> {
    let (task, control) = (BuiltinTask::new(builtin, None), Control::default());
    let mut smallest = Vec::new();
    println!(
        "{:36} {:>8}  shrinks to the same: board, weight",
        "pitfall", "1 in"
    );
    for pitfall in builtin.problem.pitfalls() {
        let exposes = |input: &str| builtin.exposes(input, &pitfall);
        let shrink = |input: &String| {
            let fails = |input: &[u8]| Ok(exposes(as_text(input)).then_some(()));
            let shrunk =
                Shrinker::new(&task, input.as_bytes(), Pace::new(1, &control), fails).finish();
            let input = shrunk.expect("no process is run").input;
            (
                task.weight(&input).expect("a legal input"),
                input.to_string(),
            )
        };
        let mut tried = 0;
        let generated = (0..SEARCHED)
            .map(|it| task.generated(4, it))
            .inspect(|_| tried += 1);
        let found: Vec<_> = generated.filter(|it| exposes(it)).take(SHRUNK).collect();
        let shrunk: Vec<_> = found.iter().map(shrink).collect();
        let old = kept
            .iter()
            .filter(|it| exposes(it))
            .min_by_key(|it| task.weight(it.as_bytes()));
        let Some((weight, input)) = shrunk.iter().cloned().chain(old.map(shrink)).min() else {
            println!("{:36} NEVER EXPOSED", pitfall.id);
            continue;
        };
        println!(
            "{:36} {:8}  {}, {} of {}: {weight:?}",
            pitfall.id,
            tried / found.len().max(1),
            shrunk.iter().filter(|(it, _)| it[0] == weight[0]).count(),
            shrunk.iter().filter(|(it, _)| *it == weight).count(),
            shrunk.len(),
        );
        smallest.push((pitfall.id.into(), input));
    }
    smallest
}

/// Shrinks as a hunt does, from its first failure and by way of every minimum, until no hunt would
/// get below the `smallest`.
pub fn settle(builtin: Builtin, opening: &[(String, String)], smallest: &mut [(String, String)]) {
    let (task, control) = (BuiltinTask::new(builtin, None), Control::default());
    let samples = builtin.problem.info().stored.samples();
    let mut is_settled = false;
    while !std::mem::replace(&mut is_settled, true) {
        let mut shortcuts: Vec<BString> = smallest.iter().map(|it| it.1.as_str().into()).collect();
        shortcuts.sort_by_cached_key(|it| (task.weight(it), it.clone()));
        for pitfall in builtin.problem.pitfalls() {
            let exposes = |input: &str| builtin.exposes(input, &pitfall);
            let mut inputs = samples
                .iter()
                .map(|it| it.0)
                .chain(opening.iter().map(|it| it.1.as_str()));
            let pinned = smallest.iter_mut().find(|it| it.0 == pitfall.id);
            let (Some(first), Some((_, pinned))) = (inputs.find(|it| exposes(it)), pinned) else {
                continue;
            };
            let fails = |input: &[u8]| Ok(exposes(as_text(input)).then_some(()));
            let mut shrinker =
                Shrinker::new(&task, first.as_bytes(), Pace::new(1, &control), fails);
            let shrunk = shrinker.jump(&shortcuts).and_then(|_| shrinker.finish());
            let input = shrunk.expect("no process is run").input;
            if task.weight(&input) < task.weight(pinned.as_bytes()) {
                (*pinned, is_settled) = (input.to_string(), false);
            }
        }
    }
}
