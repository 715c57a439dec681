//! The judge's build decides the verdict, and the checked builds explain it or warn.

mod common;

use common::{Ran, Student, has, planted};
use serde_json::{Value, json};

const C: &str = include_str!("programs/snake.c");
const START: &str = "    int down = 0,";
/// Reads past `spare` on a board whose side is 4 or more, and does nothing with the value.
const STRAY_READ: &str = "static int spare[4]; volatile int unused = side < 9 ? spare[side] : 0;";

/// The right solution with `lines` before its game, from line 13 on.
fn student(lines: &[&str]) -> Student {
    let student = Student::new();
    let source = planted(C, START, &format!("{}\n{START}", lines.join("\n")));
    student.write("main.c", source);
    student
}

fn hunt(student: &Student, options: &[&str]) -> Ran {
    student.run(
        &[
            &["hunt", "snake", "main.c", "--seed=1", "--runs=300"],
            options,
        ]
        .concat(),
    )
}

fn hazard_lines(report: &Value) -> Vec<u64> {
    let hazards = report["hazards"].as_array().unwrap().iter();
    let mut lines = Vec::from_iter(hazards.map(|it| it["line"].as_u64().unwrap()));
    lines.sort();
    lines
}

#[test]
fn a_fault_that_only_a_checked_build_sees_is_a_hazard_unless_strict() {
    if !has("gcc") {
        return;
    }
    assert_eq!(
        hunt(&student(&[]), &["--json"]).json()["hazards"],
        json!([])
    );
    let (student, smallest) = (student(&[STRAY_READ]), "4\n0\n1\n1 D\n");
    let phrases = ["(PASS)", "300 inputs", "Hazard", "at line 13", smallest];
    hunt(&student, &[]).assert(0, &phrases);
    let report = hunt(&student, &["--json"]).json();
    assert_eq!(hazard_lines(&report), [13]);
    assert_eq!(report["hazards"][0]["input"], smallest);
    assert!(report["counterexample"].is_null() && !student.path("counterexamples").exists());

    let strict = hunt(&student, &["--strict", "--json"])
        .assert(1, &[])
        .json();
    assert_eq!(strict["verdict"], "RE");
    assert_eq!(strict["counterexample"]["checked_build"], true);
    assert_eq!(student.read("counterexamples/snake/1.in"), smallest);
}

#[test]
fn one_hazard_hides_no_other() {
    if has("gcc") {
        let second = "static char small[2]; if (side == 3) unused = small[side - 1];";
        let report = hunt(&student(&[STRAY_READ, second]), &["--json"]).json();
        assert_eq!(hazard_lines(&report), [13, 14]);
    }
}

#[test]
fn a_failure_of_the_judges_build_is_shown_with_its_first_fault() {
    if !has("gcc") {
        return;
    }
    for (failure, verdict) in [
        ("*(volatile int *)0 = 1;", "RE"),
        ("return puts(\"0\") < 0;", "WA"),
        ("for (;;) unused++;", "TLE"),
    ] {
        let student = student(&[STRAY_READ, &format!("if (side == 4) {failure}")]);
        hunt(&student, &["--time-limit=0.2"]).assert(1, &["first fault", "at line 13"]);
        let report = hunt(&student, &["--time-limit=0.2", "--json"]).json();
        assert_eq!(report["verdict"], verdict);
        assert_eq!(report["counterexample"]["line"], 13);
        assert_eq!(report["counterexample"]["checked_build"], false);
    }
}

#[test]
fn a_test_folder_has_hazards_too() {
    if !has("gcc") {
        return;
    }
    let student = student(&[STRAY_READ]);
    student
        .write("test/long.in", "4\n1\n3 3\n1\n9 D\n")
        .write("test/long.out", "4\n")
        .write("test/short.in", "4\n0\n1\n9 D\n")
        .write("test/short.out", "4\n");
    let test = |options: &[&str]| student.run(&[&["test", "main.c"], options].concat());
    let passed = test(&[]).assert(0, &["Passed 2 of 2", "at line 13", "4\n0\n1\n9 D\n"]);
    assert_eq!(passed.stdout.matches("Hazard").count(), 1);
    test(&["--strict"]).assert(1, &["Passed 0 of 2", "at line 13"]);
    student.write("test/long.out", "5\n");
    test(&[]).assert(1, &["Wrong answer", "first fault", "at line 13"]);
}

#[test]
fn a_timeout_on_more_cases_than_the_limit_is_meant_for_is_a_hazard() {
    if !has("python3") {
        return;
    }
    let slow_on_many = "cases = int(input())\nwhile cases > 10: pass\n\
        for case in range(cases):\n    print(f'#{case + 1}', play())";
    let source = planted(
        include_str!("programs/snake.py"),
        "print(play())",
        slow_on_many,
    );
    let student = Student::new();
    student
        .write("main.py", source)
        .write("many.in", format!("11\n{}", "2\n0\n1\n1 D\n".repeat(11)));
    let line = "hunt snake main.py --multi --from many.in --runs 5 --time-limit 0.3 --json";
    let ran = student.run(&Vec::from_iter(line.split(' '))).assert(0, &[]);
    assert_eq!(ran.json()["hazards"][0]["kind"], "hard-input");
    assert!(!ran.stderr.contains("is right on the input"));
}
