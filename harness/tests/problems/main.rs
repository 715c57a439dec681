//! The same tests for every problem of the registry, named `PROBLEM::TEST`.

mod corners;
mod data;
mod pitfalls;

use gridfuzz_harness::{BUILTINS, Builtin};
use libtest_mimic::{Arguments, Trial};

macro_rules! tests {
    ($($module:ident::$test:ident,)*) => {
        &[$((stringify!($test), $module::$test as fn(Builtin))),*]
    };
}

fn main() {
    let tests = tests![
        data::samples_and_cases_have_their_answers,
        data::illegal_inputs_are_refused_with_a_line,
        data::stored_inputs_are_canonical,
        corners::solver_agrees_on_a_hunt,
        corners::generator_keeps_to_the_size,
        corners::opening_reaches_every_goal,
        corners::generator_meets_every_situation,
        pitfalls::opening_exposes_every_pitfall,
        pitfalls::generator_exposes_every_pitfall,
        pitfalls::shrinking_reaches_the_pinned_minima,
        pitfalls::hunts_name_every_pitfall,
        pitfalls::replays_part_where_answers_differ,
    ];
    let trials = BUILTINS.iter().flat_map(|&builtin| {
        tests.iter().map(move |&(name, test)| {
            Trial::test(format!("{}::{name}", builtin.name()), move || {
                test(builtin);
                Ok(())
            })
        })
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit();
}
