//! The harness can fail: a wrong, a panicking and a hanging solver are each reported and shrunk.

use std::panic::{AssertUnwindSafe, catch_unwind};

use gridfuzz_engine::saved;
use gridfuzz_harness::{Builtin, CrossCheck};

/// The smallest input that sets off the planted bugs.
const SMALLEST: &str = "input:\n4\n0\n1\n1 D\nexpected:\n5\n";

/// Fuzzes a Snake solver that does `bug` on boards of side 4 or more, and gives the report.
fn report_of(bug: fn(String) -> String) -> String {
    let solve = Builtin::find("snake").unwrap().solve;
    let planted = move |input: &str| match input.lines().next().unwrap().parse().unwrap() {
        0..4 => solve(input),
        _ => bug(solve(input)),
    };
    let folder = tempfile::tempdir().unwrap();
    let check = CrossCheck::new("snake", planted).saving_in(folder.path());
    let panic = catch_unwind(AssertUnwindSafe(|| {
        check.assert_on_bytes(b"\xf0 a medium board")
    }));
    let report = *panic.unwrap_err().downcast::<String>().unwrap();

    let [saved] = saved::inputs(folder.path()).try_into().unwrap();
    assert!(
        report.contains(&std::fs::read_to_string(saved).unwrap()),
        "{report}"
    );
    report
}

#[test]
fn a_wrong_answer_is_reported_and_shrunk() {
    let report = report_of(|answer| format!("1{answer}"));
    assert!(
        report.contains(&format!("a wrong answer\n{SMALLEST}actual:\n15\n")),
        "{report}"
    );
}

#[test]
fn a_panic_is_reported_and_shrunk() {
    let report = report_of(|answer| (answer.len() - 100).to_string());
    assert!(report.contains(&format!("a panic\n{SMALLEST}")), "{report}");
    assert!(
        report.contains("subtract with overflow (at tests"),
        "{report}"
    );
}

#[test]
fn a_hang_is_reported_and_shrunk() {
    let report = report_of(|_| {
        loop {
            std::thread::park();
        }
    });
    assert!(report.contains("a hang\ninput:\n4\n0\n"), "{report}");
}
