//! Climbs towards the highest value of each extreme and work count.

use std::time::{Duration, Instant};

use gridfuzz_harness::{Builtin, BuiltinTask};
use gridfuzz_reference::{Aim, Choices, Measure};

/// For each measure with this aim, a heading and the input with the highest value found.
pub fn holders(
    builtin: Builtin,
    aim: Aim,
    pool: &[String],
    measures: &[Vec<Measure>],
    climb_time: Duration,
) -> Vec<(String, String)> {
    let task = BuiltinTask::new(builtin, None);
    let value_of = |input: &str, which: usize| builtin.problem.measures(input)[which].value;
    let mut holders: Vec<(String, String)> = Vec::new();
    for (which, Measure { name, goal, .. }) in measures[0]
        .iter()
        .enumerate()
        .filter(|(_, it)| it.aim == aim)
    {
        // The first of equals is a stored input, which keeps the files steady.
        let start = (0..pool.len())
            .rev()
            .max_by_key(|&it| measures[it][which].value)
            .unwrap_or(0);
        let (mut best, mut record) = (pool[start].clone(), measures[start][which].value);
        let mut walker = best.clone();
        let (started, choices) = (Instant::now(), &mut Choices::from_seed(record as u64, 5));
        while started.elapsed() < climb_time {
            let tweaked = task.tweaked(&walker, choices);
            let value = value_of(&tweaked, which);
            if value > record {
                (best, record) = (tweaked.clone(), value);
            }
            if value == record {
                walker = tweaked;
            }
        }
        let missed = if record < *goal { "  MISSED" } else { "" };
        let generated = measures.iter().filter(|it| it[which].is_met()).count();
        println!("{name:52} {record:9} of {goal:9}, met by {generated:4}{missed}");

        let heading = format!("{name}: {record}");
        match holders
            .iter_mut()
            .find(|(_, input)| value_of(input, which) >= record)
        {
            Some((shared, _)) => *shared = format!("{shared}, {heading}"),
            None => holders.push((heading, best)),
        }
    }
    holders
}
