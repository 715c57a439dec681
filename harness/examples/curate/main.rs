//! Rewrites a problem's stored inputs: `cargo run --release -p gridfuzz-harness --example curate
//! -- PROBLEM [SECONDS]`, with the seconds to spend climbing towards each record.
//!
//! What is stored already takes part, so that no record and no minimum is lost.

mod opening;
mod records;
mod smallest;

use std::path::Path;
use std::time::Duration;
use std::{env, error, fs};

use gridfuzz_harness::{Builtin, BuiltinTask, Task};
use gridfuzz_reference::{Aim, Choices, Size, stored};

/// How many inputs of each size the choice is made from.
const POOL: [(Size, u64); 3] = [(Size::Small, 3000), (Size::Medium, 600), (Size::Max, 300)];

fn main() -> Result<(), Box<dyn error::Error>> {
    let builtin = Builtin::find(&env::args().nth(1).ok_or("name a problem")?)?;
    let seconds = env::args().nth(2).map_or(Ok(0.5), |it| it.parse())?;
    let (problem, task) = (builtin.problem, BuiltinTask::new(builtin, None));

    let files = &problem.info().stored;
    let mut kept: Vec<String> = files.listed().map(Into::into).collect();
    kept.retain(|input| task.is_legal(input.as_bytes()) == Ok(true));
    let mut smallest = smallest::counterexamples(builtin, &kept);

    let mut pool = kept;
    pool.extend(smallest.iter().map(|(_, input)| input.clone()));
    for (size, count) in POOL {
        pool.extend((0..count).map(|it| problem.generated(&mut Choices::from_seed(3, it), size)));
    }
    let measures: Vec<_> = pool.iter().map(|input| problem.measures(input)).collect();
    let holders = |aim| {
        records::holders(
            builtin,
            aim,
            &pool,
            &measures,
            Duration::from_secs_f64(seconds),
        )
    };
    let (extremes, slowest) = (holders(Aim::Extreme), holders(Aim::Work));
    let opening = opening::choose(builtin, &pool, &measures, extremes, &slowest);
    smallest::settle(builtin, &opening, &mut smallest);

    let module = builtin.name().replace('-', "_");
    let data =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../reference/src/{module}/data"));
    for (name, list) in [
        ("opening", opening),
        ("slowest", slowest),
        ("smallest", smallest),
    ] {
        let entries = list
            .iter()
            .map(|(heading, input)| stored::entry(heading, input));
        fs::write(
            data.join(format!("{name}.txt")),
            entries.collect::<String>(),
        )?;
        println!("{name}.txt: {} inputs", list.len());
    }
    Ok(())
}
