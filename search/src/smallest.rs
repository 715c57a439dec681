//! Each pitfall's smallest counterexample, by the shrinker that hunts use.

use gridfuzz_engine::{Control, Pace, Shrinker, as_text};
use gridfuzz_harness::BuiltinTask;
use gridfuzz_kit::Input;
use itertools::Itertools;

use crate::explore::Pool;

/// Shrinking ends at a local minimum, so it starts from this many inputs, and is this patient.
const STARTS: usize = 4;
const ROUNDS: u64 = 10;

/// The text of `smallest.txt`.
pub fn list(pool: &Pool) -> String {
    let (builtin, control) = (pool.builtin, Control::default());
    let task = BuiltinTask::new(builtin, None);
    let recall = |text: &[u8]| builtin.problem.recall(as_text(text));
    let mut finds = pool.finds();
    finds.retain(|it| it.is_cheap());
    finds.sort_by_cached_key(|it| it.input.weight());

    let entry = |&id: &&'static str| {
        let shrink = |start: &Input| {
            let fails = |text: &[u8]| Ok(builtin.exposes(&recall(text), id).then_some(()));
            let shrinker = Shrinker::new(
                &task,
                start.text().as_bytes(),
                Pace::new(1, &control),
                fails,
            );
            recall(
                &shrinker
                    .finish_after(ROUNDS)
                    .expect("nothing here can fail")
                    .input,
            )
        };
        let others = finds
            .iter()
            .copied()
            .filter(|it| it.exposed(&pool.pitfalls).contains(&id));
        let starts = [pool.witnesses.get(id)?].into_iter().chain(others);
        let starts = starts.unique_by(|it| it.input.text()).take(STARTS);
        let smallest = starts
            .map(|it| shrink(&it.input))
            .min_by_key(Input::weight)?;
        Some(format!("# {id}\n{}", smallest.text()))
    };
    pool.pitfalls.iter().filter_map(entry).collect()
}
