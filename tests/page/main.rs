//! The page of `--html`: as a file, and in a real browser.

#[cfg(unix)]
mod browser;
#[path = "../common/mod.rs"]
mod common;
#[cfg(unix)]
mod in_browser;

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use common::{BITES_START, Student, WRONG_SNAKE, longest_snake};

/// Writes `page.html` for `input`.
fn replay_page(student: &Student, arguments: &[&str], input: &str) -> String {
    let arguments = [&["replay", "--html", "page.html"], arguments].concat();
    student.run_on(&arguments, input).assert(0, &["page.html"]);
    student.read("page.html")
}

/// A ragged cluster that fills half the largest cave falls by one row, fifty times.
fn largest_falls() -> String {
    let noise = |cell| {
        BuildHasherDefault::<DefaultHasher>::new()
            .hash_one(cell)
            .is_multiple_of(2)
    };
    let is_mineral = |row: usize, column: usize| {
        column == 0 || row < 50 && (row % 3 == 1 || noise((row, column)))
    };
    let cell = |row, column| if is_mineral(row, column) { 'x' } else { '.' };
    let line = |row| (0..100).map(|column| cell(row, column)).collect::<String>() + "\n";
    let cave: String = (0..100).map(line).collect();
    format!("100 100\n{cave}50\n{}\n", "1 ".repeat(50))
}

#[test]
fn only_an_earlier_page_is_written_over() {
    let student = Student::new();
    let english = replay_page(&student, &["snake"], BITES_START);
    let korean = replay_page(&student, &["snake", "--locale", "ko"], BITES_START);
    assert!(english.contains("lang=\"en\"") && korean.contains("lang=\"ko\""));

    let own_page = "<!doctype html><title>gridfuzz</title>";
    student
        .write("1.in", BITES_START)
        .write("mine/index.html", own_page);
    for taken in ["1.in", "mine/index.html", "mine"] {
        let replay = student.run(&["replay", "snake", "1.in", "--html", taken]);
        replay.assert(2, &["left alone"]);
        let hunt = student.run(&["hunt", "snake", WRONG_SNAKE, "--html", taken]);
        assert_eq!(hunt.assert(2, &["left alone"]).stdout, "");
    }
    let nowhere = student.run(&["replay", "snake", "1.in", "--html", "no/page.html"]);
    nowhere.assert(2, &["cannot be saved"]);
    assert_eq!(student.read("1.in"), BITES_START);
    assert_eq!(student.read("mine/index.html"), own_page);
    assert_eq!(
        fs::read_dir(student.path("")).unwrap().count(),
        3,
        "no draft stays"
    );
}

#[test]
fn the_largest_games_side_by_side_stay_under_two_megabytes() {
    let snake = ["snake", "--pitfall", "fatal-second-not-counted"];
    let mineral = ["mineral-2", "--pitfall", "column-bottoms-only"];
    for (arguments, input) in [(snake, longest_snake()), (mineral, largest_falls())] {
        let page = replay_page(&Student::new(), &arguments, &input);
        assert!(page.len() < 2_000_000, "{} bytes", page.len());
    }
}

#[test]
fn a_pass_and_a_compile_error_get_a_page_with_no_player() {
    let student = Student::new();
    let solver = [env!("CARGO_BIN_EXE_gridfuzz"), "solve", "snake"];
    let hunt = [
        "hunt",
        "snake",
        "--runs",
        "3",
        "--json",
        "--html",
        "page.html",
        "--",
    ];
    let passed = student.run(&[&hunt[..], &solver].concat()).assert(0, &[]);
    assert_eq!(passed.json()["verdict"], "PASS");
    let page = student.read("page.html");
    assert!(page.contains("<h1>No counterexample") && !page.contains("data-games"));

    student.write("main.rs", "fn main() { <img src=x> }");
    student
        .run(&["hunt", "snake", "main.rs", "--html", "page.html"])
        .assert(2, &[]);
    let page = student.read("page.html");
    assert!(page.contains("<h1>Compile error") && page.contains("img src=x"));
    assert!(!page.contains("<img") && !page.contains("data-games"));
}
