//! `gridfuzz hunt`, end to end. The runner's own tests cover each language and form of source.

mod common;

use common::{BITES_START, Student, WRONG_SNAKE, has, planted};
use serde_json::{Value, json};

const PYTHON: &str = include_str!("programs/snake.py");
const SIMPLEST: &str = "2\n0\n1\n1 D\n";

/// Hunts `source` as Snake, checks the exit status and the text report, and gives the JSON one.
#[track_caller]
fn hunt(file: &str, source: &str, options: &[&str], status: i32, phrases: &[&str]) -> Value {
    let student = Student::new();
    let arguments = [
        &["hunt", "snake", file, "--seed", "1", "--runs", "300"],
        options,
    ]
    .concat();
    student
        .write(file, source)
        .run(&arguments)
        .assert(status, phrases);
    assert_eq!(student.read(file), source);
    student
        .run(&[&arguments[..], &["--json"]].concat())
        .assert(status, &[])
        .json()
}

/// The Python solution, which does `bug` first if the board's side is 4 or more.
fn python_with(bug: &str) -> String {
    planted(
        PYTHON,
        "    turns = {}\n",
        &format!("    if side >= 4:\n        {bug}\n    turns = {{}}\n"),
    )
}

#[test]
fn the_bundled_solution_is_caught_shrunk_named_and_saved() {
    let student = Student::new();
    let phrases = [
        "Wrong answer (WA)",
        BITES_START,
        "as if the start cell were not part",
        "--pitfall start-cell-not-body",
    ];
    let report = student
        .run(&["hunt", "snake", WRONG_SNAKE])
        .assert(1, &phrases)
        .stdout;
    assert!(report.lines().count() <= 24, "{report}");
    assert_eq!(student.read("counterexamples/snake/1.in"), BITES_START);
    assert_eq!(student.read("counterexamples/snake/1.out"), "4\n");

    let again = student
        .run(&["hunt", "뱀", WRONG_SNAKE, "--json", "--locale", "ko"])
        .json();
    assert_eq!(
        (&again["runs"], &again["pitfall"]),
        (&json!(1), &json!("start-cell-not-body"))
    );
    assert_eq!(again["counterexample"]["expected"], "4\n");
    assert!(!student.path("counterexamples/snake/2.in").exists());
    student
        .run(&["hunt", "뱀", WRONG_SNAKE, "--locale", "ko"])
        .assert(1, &["틀렸습니다", "반례", "시작 칸"]);
}

#[cfg(unix)]
#[test]
fn the_printed_command_reruns_a_file_with_an_awkward_name() {
    let (student, name) = (Student::new(), "3190.\u{2005}뱀 it's $HOME.rs");
    student.write(name, std::fs::read(WRONG_SNAKE).unwrap());
    let report = student.run(&["hunt", "snake", name]).assert(1, &[]).stdout;
    let rerun = report
        .lines()
        .find_map(|line| line.strip_prefix("Rerun"))
        .unwrap();
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", rerun]).current_dir(student.path("."));
    shell.env("GRIDFUZZ_CACHE", student.path("cache"));
    common::Ran::from(shell.output().unwrap()).assert(1, &[BITES_START]);
}

#[test]
fn a_right_command_passes_exactly_the_runs_asked_for() {
    let command = ["--", env!("CARGO_BIN_EXE_gridfuzz"), "solve", "mineral"];
    let student = Student::new();
    let hunt = |options: &[&str]| {
        student.run(&[&["hunt", "mineral", "--size", "small"], options, &command].concat())
    };
    hunt(&["--runs", "3"]).assert(0, &["3 inputs", "of the 1 s limit", "no proof"]);
    let report = hunt(&["--runs", "77", "--json"]).json();
    assert_eq!(
        (&report["verdict"], &report["runs"]),
        (&json!("PASS"), &json!(77))
    );
    assert!(report["counterexample"].is_null() && !student.path("counterexamples").exists());
}

#[test]
fn a_given_input_is_cleaned_and_shrunk() {
    let student = Student::new();
    student.write(
        "mine.txt",
        "반례\r\n9 4\r\n1 2\r\n2 2\r\n9 9\r\n2 1\r\n4\r\n1 d\r\n2 d\r\n3 d\r\n50 l\r\n답: 4\r\n",
    );
    let report = student.run(&[
        "hunt",
        "snake",
        WRONG_SNAKE,
        "--from",
        "mine.txt",
        "--runs",
        "1",
        "--json",
    ]);
    assert_eq!(report.json()["counterexample"]["input"], BITES_START);
    student
        .write("bad.txt", "1\n")
        .run(&["hunt", "snake", WRONG_SNAKE, "--from", "bad.txt"])
        .assert(2, &["bad.txt: line 1"]);
}

#[test]
fn a_compile_error_is_no_counterexample() {
    let report = hunt(
        "main.rs",
        "fn main() { oops }",
        &[],
        2,
        &["Compile error (CE)", "oops"],
    );
    assert!(report["verdict"] == "CE" && report["counterexample"].is_null());
}

#[test]
fn each_way_to_die_has_its_verdict_and_is_shrunk() {
    if !has("python3") {
        return;
    }
    for (bug, option, verdict, phrase) in [
        ("[][0]", "--jobs=2", "RE", "at line 10: [][0]"),
        (
            "while True: pass",
            "--time-limit=0.3",
            "TLE",
            "limit of 0.3 s",
        ),
        (
            "hog = b'x' * (90 << 20)",
            "--memory-limit=64",
            "MLE",
            "limit of 64 MB",
        ),
        (
            "while True: print('x' * 999999)",
            "--jobs=2",
            "OLE",
            "far too much",
        ),
    ] {
        let report = hunt("main.py", &python_with(bug), &[option], 1, &[phrase]);
        assert_eq!(report["verdict"], verdict);
        assert!(
            report["counterexample"]["input"]
                .as_str()
                .unwrap()
                .starts_with("4\n0\n"),
            "{report}"
        );
        assert!(report["pitfall"].is_null());
    }
}

#[test]
fn debug_prints_are_recognised_and_their_control_characters_shown() {
    if has("python3") {
        let source = format!("print('\\x1b[2J\\x07')\n{PYTHON}");
        let report = hunt(
            "main.py",
            &source,
            &[],
            1,
            &["The right answer is there", "\\u{1b}[2J\\u{7}"],
        );
        assert_eq!(report["counterexample"]["input"], SIMPLEST);
    }
}

#[test]
fn a_failure_that_comes_and_goes_is_called_that() {
    if has("python3") {
        // Every other run fails, counted in a file so that the test does not rest on luck.
        let student = Student::new();
        let tally = student.path("tally");
        let bug = format!(
            "import io; f = io.FileIO({tally:?}, 'a'); f.write(b'x'); side += f.tell() % 2 * 999"
        );
        student.write(
            "main.py",
            planted(
                PYTHON,
                "    turns = {}\n",
                &format!("    {bug}\n    turns = {{}}\n"),
            ),
        );
        student
            .run(&["hunt", "snake", "main.py", "--jobs", "1"])
            .assert(1, &["comes and goes"]);
    }
}

#[test]
fn an_unknown_mistake_gets_no_name_and_jobs_change_nothing() {
    if has("python3") {
        // It bites as if its tail had moved first, but on odd sides only.
        let source = planted(
            PYTHON,
            "head in body",
            "head in body and (side % 2 == 0 or head != body[-1])",
        );
        let [one, four] =
            ["--jobs=1", "--jobs=4"].map(|jobs| hunt("main.py", &source, &[jobs], 1, &[]));
        assert!(one["pitfall"].is_null());
        assert_eq!(one["counterexample"], four["counterexample"]);
    }
}

#[test]
fn state_left_between_cases_shrinks_to_two_cases() {
    if has("python3") {
        let right = planted(
            PYTHON,
            "print(play())",
            "for case in range(int(input())):\n    print(f'#{case + 1}', play())",
        );
        hunt("main.py", &right, &["--multi"], 0, &[]);
        hunt("main.py", "print('#1 9')", &[], 1, &["add --multi"]);
        let leaky = planted(
            &planted(&right, "    turns = {}\n", ""),
            "def play",
            "turns = {}\ndef play",
        );
        let report = hunt("main.py", &leaky, &["--multi"], 1, &["state is left over"]);
        let input = report["counterexample"]["input"].as_str().unwrap();
        assert!(
            input.starts_with("2\n2\n0\n1\n") && input.lines().count() == 9,
            "{input}"
        );
        let always = planted(&right, "head in body", "head in list(body)[:-1]");
        assert_eq!(
            hunt("main.py", &always, &["--multi"], 1, &[])["pitfall"],
            "tail-moves-first"
        );
    }
}

#[test]
fn right_words_in_a_wrong_layout_are_a_presentation_error() {
    if !has("python3") {
        return;
    }
    let printing = |line: &str| planted(PYTHON, "print(play())", line);
    let each_case = |print| printing(&format!("for case in range(int(input())): {print}"));
    for (source, options) in [
        (printing("print('', play())"), &[][..]),
        (each_case("print(f'#{case + 1} ', play())"), &["--multi"]),
        (
            each_case("print(f'#{case + 1}', play(), '\\n')"),
            &["--multi"],
        ),
    ] {
        let report = hunt(
            "main.py",
            &source,
            options,
            1,
            &["Only the spacing differs"],
        );
        assert_eq!(report["verdict"], "PE");
        assert_eq!(report["counterexample"]["leftover_state"], false);
    }
    hunt("main.py", &printing("print(play(), '\\n')"), &[], 0, &[]);
}

#[test]
fn an_answer_that_depends_on_the_order_of_a_set_comes_and_goes() {
    if has("python3") {
        let source = python_with("if next(iter({'D', 'L'})) == 'D': return 0");
        let report = hunt("main.py", &source, &[], 1, &["comes and goes"]);
        assert_eq!(report["counterexample"]["flaky"], true);
    }
}

#[test]
fn a_reminder_is_given_once_and_in_json() {
    if has("python3") {
        let source = format!("import sys\nsys.stdin = open('input.txt')\n{PYTHON}");
        let student = Student::new();
        student.write("main.py", source);
        let ran = student.run(&["hunt", "snake", "main.py", "--runs=20", "--json"]);
        let notes = ran.json()["notes"].clone();
        assert_eq!(notes.as_array().unwrap().len(), 1, "{notes}");
        assert_eq!(
            ran.stderr,
            format!("note: {}\n", notes[0].as_str().unwrap())
        );
    }
}

#[cfg(unix)]
mod signals {
    use std::io::{BufRead, BufReader};
    use std::process::{Child, Command};

    use super::*;

    fn interrupt(child: &Child) {
        let status = Command::new("sh")
            .args(["-c", &format!("kill -INT {}", child.id())])
            .status();
        assert!(status.unwrap().success());
    }

    #[test]
    fn ctrl_c_reports_and_saves_the_best_so_far() {
        let student = Student::new();
        // Always wrong, and so slow that shrinking is still going on at its fourth run.
        let script = format!("echo >> {:?}; sleep 0.3; echo 0", student.path("runs"));
        let hunt = [
            "hunt", "snake", "--jobs=1", "--json", "--", "sh", "-c", &script,
        ];
        let child = student.command(&hunt).spawn().unwrap();
        while std::fs::read(student.path("runs")).map_or(0, |it| it.len()) < 4 {
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        interrupt(&child);
        let report = common::Ran::from(child.wait_with_output().unwrap())
            .assert(1, &[])
            .json();
        assert_eq!(report["interrupted"], true);
        assert_eq!(
            report["counterexample"]["input"],
            student.read("counterexamples/snake/1.in")
        );
    }

    #[test]
    fn ctrl_c_before_any_run_has_ended_gives_no_verdict() {
        let student = Student::new();
        let script = format!("echo >> {:?}; sleep 2", student.path("runs"));
        let hunt = ["hunt", "snake", "--", "sh", "-c", &script];
        let child = student.command(&hunt).spawn().unwrap();
        while !student.path("runs").exists() {
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        interrupt(&child);
        let ran = common::Ran::from(child.wait_with_output().unwrap()).assert(2, &["no verdict"]);
        assert_eq!(ran.stdout, "");
    }

    #[test]
    fn watch_hunts_again_on_each_save() {
        if !has("python3") {
            return;
        }
        let student = Student::new();
        student.write("main.py", python_with("return 0"));
        let mut child = student
            .command(&["hunt", "snake", "main.py", "--watch", "--json", "--runs=60"])
            .spawn()
            .unwrap();
        let mut reports = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut next = || serde_json::from_str::<Value>(&reports.next().unwrap().unwrap()).unwrap();
        assert_eq!(next()["verdict"], "WA");
        student.write("main.py", python_with("raise SystemExit(3)"));
        let report = next();
        assert_eq!(
            (&report["verdict"], &report["runs"]),
            (&json!("RE"), &json!(1))
        );
        student.write("main.py", PYTHON);
        assert_eq!(next()["verdict"], "PASS");
        interrupt(&child);
        assert_eq!(child.wait().unwrap().code(), Some(0));
    }
}
