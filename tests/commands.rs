//! The commands that need no program, and inputs as people paste them.

mod common;

use common::{BITES_START, Student};
use gridfuzz_harness::BUILTINS;

const CAVE: &str = "3 3\n...\n.x.\nxx.\n2\n1 1\n";
const CAVE_AFTER: &str = "...\n...\n.x.\n";

#[test]
fn a_problem_goes_by_name_number_or_title() {
    let student = Student::new();
    student
        .run(&["list"])
        .assert(0, &["mineral-2", "18500", "청소년 상어"]);
    for name in ["mineral", "2933", "미네랄", "Mineral_2", "미네랄2"] {
        assert_eq!(
            student.run_on(&["solve", name], CAVE).assert(0, &[]).stdout,
            CAVE_AFTER
        );
    }
    student
        .run(&["solve", "baby-shrak"])
        .assert(2, &["Did you mean \"baby-shark\"?"]);
    student
        .run(&["solve", "tetris"])
        .assert(2, &["gridfuzz list"]);
}

#[test]
fn pasted_inputs_read_as_clean_ones() {
    let utf16 = |text: &str| {
        [0xfeff]
            .into_iter()
            .chain(text.encode_utf16())
            .flat_map(u16::to_le_bytes)
            .collect()
    };
    let texts = [
        CAVE.replace('\n', "\r\n"),
        format!("\u{feff}{CAVE}"),
        CAVE.replace(' ', "\t"),
        CAVE.replace(' ', "\u{a0}").replace('\n', " \n\n"),
        CAVE.replace('\n', " "),
        CAVE.to_uppercase(),
        CAVE.replace("...", "…"),
        CAVE.replace(".x.", ". x ."),
        format!("예제 입력 1 \n{CAVE}예제 출력 1\n{CAVE_AFTER}"),
        format!("2933 미네랄\n```text\n{CAVE}```\n"),
        format!("입력: {CAVE}\n답: 5\n"),
    ];
    let cp949_heading = [b"\xb9\xdd\xb7\xca 1\r\n", CAVE.as_bytes()].concat();
    let student = Student::new();
    for bytes in texts
        .map(String::into_bytes)
        .into_iter()
        .chain([utf16(CAVE), cp949_heading])
    {
        let solved = student
            .run_on(&["solve", "mineral", "-"], &bytes)
            .assert(0, &[]);
        assert_eq!(solved.stdout, CAVE_AFTER, "{}", bytes.escape_ascii());
    }
    student
        .run_on(
            &["solve", "snake", "--reference"],
            BITES_START.to_lowercase(),
        )
        .assert(0, &["4"]);
}

#[test]
fn an_illegal_input_gets_its_line_value_and_rule() {
    let student = Student::new();
    for (input, phrases) in [
        ("3 101\n", ["line 1", "\"101\"", "1 to 100"]),
        (
            "3 3\n...\n.x\nxx.\n1\n1\n",
            ["line 3", "length 2", "length 3"],
        ),
        ("3 3\n...\n.o.\nxx.\n1\n1\n", ["line 3", "\"o\"", "only"]),
        (
            "3 3\n...\n.x.\nxx.\n2\n1\n",
            ["line 6", "entry 2", "missing"],
        ),
        (
            "3 3\n...\n.x.\nxx.\n1\n1\n\n2\n",
            ["line 8", "\"2\"", "surplus"],
        ),
        (
            "2 3\nxxx\n.x.\n2\n1 1\n1 1\nx\n1\n1",
            ["line 6", "\"1\"", "surplus"],
        ),
        (
            "3 3\nxxx\n.x.\n.x.\n1\n\u{1b}[2J\n",
            ["line 6", "u{1b}[2J", "1 to 3"],
        ),
        (
            "1 1\nx\n1\n1\nInput 2\n1 1\n",
            ["line 4", "another", "one at a time"],
        ),
        (
            "3 2\nx.\nxx\nx.\n1\n2\n",
            ["line 6", "throw 1", "clusters fall"],
        ),
    ] {
        student
            .run_on(&["validate", "mineral"], input)
            .assert(1, &phrases);
        student
            .run_on(&["solve", "mineral"], input)
            .assert(2, &phrases);
    }
    student
        .run_on(&["validate", "mineral"], CAVE)
        .assert(0, &["legal"]);
    student
        .run(&["validate", "mineral", "absent.txt"])
        .assert(2, &["absent.txt"]);
    student
        .run_on(&["solve", "snake"], vec![b' '; (16 << 20) + 1])
        .assert(2, &["16 MiB"]);
}

#[test]
fn the_locale_chooses_the_language() {
    let student = Student::new();
    student
        .run_on(&["validate", "snake", "--locale", "ko"], "1")
        .assert(1, &["1번째 줄", "2 이상 100 이하"]);
    if cfg!(target_os = "linux") {
        let mut command = student.command(&["list"]);
        command
            .env_remove("GRIDFUZZ_LOCALE")
            .env_remove("LANGUAGE")
            .env("LC_ALL", "ko_KR.UTF-8");
        common::Ran::from(command.output().unwrap()).assert(0, &["이름"]);
    }
}

#[test]
fn generated_pairs_are_legal_right_and_replace_nothing() {
    for builtin in BUILTINS {
        let (student, name) = (Student::new(), builtin.name());
        student
            .write("test/1.in", "mine")
            .write("test/2.out", "mine too");
        student
            .run(&[
                "gen", name, "--seed", "7", "--size", "max", "--count", "2", "--out", "test",
            ])
            .assert(0, &[]);
        assert_eq!(
            [student.read("test/1.in"), student.read("test/2.out")],
            ["mine", "mine too"]
        );
        let printed = student
            .run(&["gen", name, "--seed", "7", "--size", "max"])
            .stdout;
        assert_eq!(printed, student.read("test/3.in"));
        assert_ne!(printed, student.read("test/4.in"));
        let solved = student.run(&["solve", name, "test/4.in", "--reference"]);
        assert_eq!(solved.stdout, student.read("test/4.out"));
    }
}

#[test]
fn several_cases_are_numbered() {
    let student = Student::new();
    let two = format!("2\n{BITES_START}2\n0\n1\n5 L\n");
    assert_eq!(
        student.run_on(&["solve", "snake", "--multi"], &two).stdout,
        "#1 4\n#2 2\n"
    );
    student
        .run_on(&["validate", "snake", "--multi"], two.replace("5 L", "5 R"))
        .assert(1, &["case 2, line 14"]);
    let generated = student.run(&["gen", "mineral", "--multi"]).stdout;
    student
        .run_on(&["solve", "mineral", "--multi"], generated)
        .assert(0, &["#2"]);
}

#[test]
fn pitfalls_are_listed_and_exported_once() {
    let student = Student::new();
    for _ in 0..2 {
        student
            .run(&["pitfalls", "snake", "--out", "test"])
            .assert(0, &["start-cell-not-body", BITES_START]);
    }
    assert_eq!(student.read("test/start-cell-not-body-1.out"), "4\n");
    assert!(!student.path("test/start-cell-not-body-2.in").exists());
}

#[test]
fn check_version_and_completions_run() {
    let student = Student::new();
    student
        .run(&["check", "snake", "16236", "--runs", "100"])
        .assert(0, &["baby-shark  PASS", "100 inputs"]);
    student
        .run(&["--version"])
        .assert(0, &[env!("CARGO_PKG_VERSION")]);
    student
        .run(&["completions", "bash"])
        .assert(0, &["--time-limit"]);
}
