//! What the fuzz targets call. A failure is saved where `cargo test` replays it.

use std::path::Path;

use gridfuzz_harness::{Builtin, CrossCheck, check_parsers};

/// Checks a problem's solver on the legal input that `bytes` stand for.
pub fn solver(problem: &str, bytes: &[u8]) {
    cross_check(Builtin::find(problem).expect("a built-in problem")).assert_on_bytes(bytes);
}

/// Gives `bytes` to every parser, and checks the solver on whatever one accepts.
pub fn parsers(bytes: &[u8]) {
    check_parsers(bytes, |builtin, input| {
        cross_check(builtin).assert_on_input(input)
    });
}

fn cross_check(builtin: Builtin) -> CrossCheck {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .expect("a parent folder");
    let folder = workspace.join("tests/regressions").join(builtin.name());
    CrossCheck::new(builtin.name(), builtin.solve).saving_in(folder)
}
