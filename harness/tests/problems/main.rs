//! The same tests for every problem of the registry, named `PROBLEM::TEST`.

mod data;
mod inputs;
mod pitfalls;
mod planted;

use gridfuzz_harness::{BUILTINS, Builtin};
use libtest_mimic::{Arguments, Trial};

macro_rules! tests {
    ($($module:ident::$test:ident,)*) => {
        &[$((stringify!($test), $module::$test as fn(Builtin))),*]
    };
}

fn main() {
    let tests = tests![
        data::stored_inputs_are_legal_and_have_their_answers,
        data::official_samples_have_their_answers,
        data::illegal_inputs_are_refused_with_a_line,
        inputs::solver_agrees_on_a_hunt,
        inputs::draws_are_legal_and_keep_to_the_size,
        inputs::opening_reaches_every_limit,
        pitfalls::shrinking_reaches_every_smallest_board,
        pitfalls::hunts_soon_name_every_pitfall,
        pitfalls::replays_part_and_speak_both_languages,
        pitfalls::every_step_of_the_corpus_has_a_caption,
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
