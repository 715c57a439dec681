//! Debug prints, `gridfuzz run`, and what a hunt says about timeouts and crashes.

mod common;

use common::{BITES_START, Student, has, planted};

const PYTHON: &str = include_str!("programs/snake.py");

/// The Python solution, which does `first` before it plays.
fn python_with(first: &str) -> String {
    let anchor = "    turns = {}\n";
    let source = planted(PYTHON, anchor, &format!("    {first}\n{anchor}"));
    format!("import sys\n{source}")
}

/// A student whose `main.py` is `source`, unless there is no Python.
fn with_program(source: &str) -> Option<Student> {
    let student = has("python3").then(Student::new)?;
    student.write("main.py", source).write("1.in", BITES_START);
    Some(student)
}

fn hunt(student: &Student, options: &[&str]) -> common::Ran {
    student.run(
        &[
            &["hunt", "snake", "main.py", "--seed=1", "--runs=150"],
            options,
        ]
        .concat(),
    )
}

#[test]
fn standard_error_is_in_the_report_the_json_and_the_page() {
    let source = python_with("print('<side>', side, file=sys.stderr); side += side // 4");
    let Some(student) = with_program(&source) else {
        return;
    };
    hunt(&student, &["--html=page.html"]).assert(1, &["Standard error\n<side> 4\n"]);
    assert!(student.read("page.html").contains("&#60;side&#62; 4"));
    assert_eq!(
        hunt(&student, &["--json"]).json()["counterexample"]["stderr"],
        "<side> 4\n"
    );
}

#[test]
fn a_wrong_answer_is_found_and_kept_under_debug_prints() {
    let source = python_with("print('side', side); side += side == 5");
    let Some(student) = with_program(&source) else {
        return;
    };
    hunt(&student, &[]).assert(1, &["Input\n5\n0\n", "will not be enough"]);
}

#[test]
fn run_shows_all_that_was_printed_on_exactly_that_input() {
    let source = python_with(
        "[print('out', i, file=f) for i in range(5000) for f in (sys.stdout, sys.stderr)]",
    );
    let Some(student) = with_program(&source) else {
        return;
    };
    let ran = student.run(&["run", "snake", "main.py", "1.in"]);
    let streams = ["Standard error\nout 0\n", "Standard output\nout 0\n"];
    let ran = ran
        .assert(1, &streams)
        .assert(1, &["out 4999\n4\n", "The right answer is there"]);
    assert_eq!(ran.stdout.matches("\nout 2500\n").count(), 2);
    assert!(!student.path("counterexamples").exists());

    student.write("3190.py", PYTHON);
    student
        .run_on(&["run", "3190.py"], BITES_START)
        .assert(0, &["Right answer (PASS)"]);
    student
        .run(&["run", "--reference=3190.py", "main.py", "1.in"])
        .assert(1, &streams);
    student
        .run(&["run", "snake", "1.in", "--", "python3", "3190.py"])
        .assert(0, &[]);
    student
        .run_on(&["run", "3190.py"], "1\n")
        .assert(2, &["line 1"]);
    student
        .run(&["run", "3190.py", "1.in", "1.in"])
        .assert(2, &["one input"]);
    student
        .run(&["run", "snake"])
        .assert(2, &["no program to run"]);
}

#[test]
fn an_endless_loop_is_told_from_a_slow_program() {
    let Some(student) = with_program(&python_with("while side == 2: pass")) else {
        return;
    };
    let busy = "busy at line 10: while side";
    hunt(&student, &["--time-limit=0.4"]).assert(1, &["endless loop", busy]);

    let slow = "while side == 100 and len(apples) > 90: pass";
    let student = with_program(&python_with(slow)).unwrap();
    hunt(&student, &["--time-limit=0.4"]).assert(1, &["too slow rather than stuck", busy]);
}

#[test]
fn a_timeout_on_a_large_input_does_not_hide_a_wrong_answer() {
    let source = python_with("while len(apples) > 90: pass\n    side += side == 5");
    let Some(student) = with_program(&source) else {
        return;
    };
    let apples = String::from_iter((2..=100).map(|row| format!("{row} 100\n")));
    student.write("large.in", format!("100\n99\n{apples}1\n1 D\n"));
    let ran = hunt(&student, &["--time-limit=0.4", "--from=large.in"]);
    ran.assert(1, &["(WA)", "Input\n5\n0\n", "also runs out of time"]);
}

#[test]
fn pypy_is_asked_when_cpython_is_too_slow() {
    let source = python_with("while len(apples) > 90 and sys.implementation.name != 'pypy': pass");
    if let Some(student) = with_program(&source).filter(|_| has("pypy3")) {
        hunt(&student, &["--time-limit=1"]).assert(1, &["PyPy passes this input"]);
    }
}

#[test]
fn deep_recursion_and_a_count_of_cases_get_their_advice() {
    let Some(student) = with_program("def f(): f()\nf()") else {
        return;
    };
    hunt(&student, &[]).assert(1, &["sys.setrecursionlimit"]);
    let counting = planted(
        PYTHON,
        "print(play())",
        "for _ in range(int(input())): print(play())",
    );
    hunt(&with_program(&counting).unwrap(), &[]).assert(1, &["add --multi"]);
}

#[test]
fn a_failed_sample_is_named_when_a_saved_input_fails_first_too() {
    let Some(student) = with_program(&python_with("if side == 2 or side == 10: return 0")) else {
        return;
    };
    for _ in 0..2 {
        let report = hunt(&student, &[]).assert(1, &["fails official sample 2."]);
        assert!(!report.stdout.contains("--multi"));
    }
}

#[test]
fn the_replay_of_several_cases_opens_on_the_wrong_one() {
    let each = "for case in range(int(input())): print(f'#{case + 1}', play() + case)";
    let Some(student) = with_program(&planted(PYTHON, "print(play())", each)) else {
        return;
    };
    hunt(&student, &["--multi", "--html=page.html"]).assert(1, &["--multi --case 2"]);
    assert!(
        student
            .read("page.html")
            .contains("<option selected>Case #2")
    );
}
