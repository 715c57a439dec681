//! What the fuzz targets call. A failure is saved where `cargo test` replays it.

use std::path::Path;
use std::sync::LazyLock;

use gridfuzz_harness::{BUILTINS, CrossCheck, check_parsers};

/// The target for all problems. Its first byte picks one, and the rest are that one's bytes.
const ALL: &str = "all";
/// One mutation in this many moves that target on to another problem.
const NEW_PROBLEM_ONE_IN: u32 = 8;

static CHECKS: LazyLock<Vec<CrossCheck>> = LazyLock::new(|| {
    let regressions = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("tests/regressions");
    let checks = BUILTINS
        .iter()
        .map(|it| CrossCheck::new(it.name(), it.solve).saving_in(regressions.join(it.name())));
    checks.collect()
});

/// Declares the target that the calling binary is named after: a problem, or `all`.
#[macro_export]
macro_rules! target {
    () => {
        libfuzzer_sys::fuzz_target!(
            init: $crate::start(env!("CARGO_BIN_NAME")),
            |bytes: &[u8]| $crate::check(env!("CARGO_BIN_NAME"), bytes)
        );
        libfuzzer_sys::fuzz_mutator!(|room: &mut [u8], length: usize, most: usize, seed: u32| {
            let mutated = $crate::mutated(env!("CARGO_BIN_NAME"), &room[..length], most, seed);
            room[..mutated.len()].copy_from_slice(&mutated);
            mutated.len()
        });
    };
}

/// However short a run of `all` is, it tries every problem.
pub fn start(target: &str) {
    for check in CHECKS.iter().filter(|_| target == ALL) {
        (0..20).for_each(|seed| check.assert_on_bytes(&[seed, seed]));
    }
}

/// Checks a solver on the legal input that `bytes` stand for.
pub fn check(target: &str, bytes: &[u8]) {
    let (problem, bytes) = split(target, bytes);
    CHECKS[problem].assert_on_bytes(bytes);
}

/// At most `room` bytes that stand for a mutation of that input.
pub fn mutated(target: &str, bytes: &[u8], room: usize, seed: u32) -> Vec<u8> {
    let (mut problem, mut bytes) = split(target, bytes);
    if target != ALL {
        return CHECKS[problem].mutated(bytes, room, seed);
    }
    if seed.is_multiple_of(NEW_PROBLEM_ONE_IN) {
        (problem, bytes) = ((seed / NEW_PROBLEM_ONE_IN) as usize % CHECKS.len(), &[]);
    }
    [
        vec![problem as u8],
        CHECKS[problem].mutated(bytes, room - 1, seed),
    ]
    .concat()
}

/// Gives `bytes` to every parser, and checks the solver on whatever one accepts.
pub fn parsers(bytes: &[u8]) {
    check_parsers(bytes, |builtin, input| {
        check(builtin.name(), input.as_bytes())
    });
}

/// The index of the problem, and its own bytes.
fn split<'a>(target: &str, bytes: &'a [u8]) -> (usize, &'a [u8]) {
    match (BUILTINS.iter().position(|it| it.name() == target), bytes) {
        (Some(problem), _) => (problem, bytes),
        (None, [first, rest @ ..]) => (usize::from(*first) % CHECKS.len(), rest),
        (None, []) => (0, bytes),
    }
}
