//! Programs that work here and would not on the judge, or whose failure needs a word.

use gridfuzz_engine::{Ending, Mode};
use gridfuzz_runner::Options;

use crate::support::*;

/// The first of `files` doubles its input.
#[track_caller]
fn assert_notes(files: &[(&str, &str)], notes: &[&str]) {
    let desk = Desk::new();
    for (name, text) in files {
        desk.save(name, encoding_rs::EUC_KR.encode(text).0);
    }
    if let Some(built) = desk.try_build(files[0].0, files[0].1, &Options::default()) {
        let program = built.unwrap();
        assert_prints(&program, "21\n", "42");
        assert_eq!(note_ids(&program), notes, "{files:?}");
    }
}

#[test]
fn sources_beside_the_program_are_found() {
    let programs = [
        [
            (
                "main.py",
                "from solution import twice\nprint(twice(int(input())))",
            ),
            ("solution.py", "def twice(n): return 2 * n"),
        ],
        [
            (
                "main.py",
                "from kit.math import twice\nprint(twice(int(input())))",
            ),
            ("kit/math.py", "def twice(n): return 2 * n"),
        ],
        [
            (
                "a.js",
                "console.log(require('./twice')(require('fs').readFileSync(0)))",
            ),
            ("twice.js", "module.exports = (n) => 2 * n"),
        ],
        [
            (
                "a.mjs",
                "import fs from 'fs'\nimport twice from './twice.mjs'\nconsole.log(twice(fs.readFileSync(0)))",
            ),
            ("twice.mjs", "export default (n) => 2 * n"),
        ],
        [
            (
                "a.c",
                "#include <stdio.h>\n#include \"user.c\"\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", twice(n)); }",
            ),
            ("user.c", "int twice(int n) { return 2 * n; }"),
        ],
        [
            (
                "a.rs",
                "mod kit;\nfn main() { print!(\"{}\", kit::twice(std::io::read_to_string(std::io::stdin()).unwrap())) }",
            ),
            (
                "kit.rs",
                "pub fn twice(n: String) -> i32 { 2 * n.trim().parse::<i32>().unwrap() }",
            ),
        ],
    ];
    for files in programs {
        assert_notes(&files, &["one-file"]);
    }
}

fn java(head: &str, twice: &str) -> String {
    format!(
        "{head} {{ public static void main(String[] args) {{
        int n = new java.util.Scanner(System.in).nextInt();
        System.out.println({twice}); }} }}"
    )
}

#[test]
fn classes_beside_the_program_are_found() {
    let files = [
        (
            "day1/Solution.java",
            &*java("package day1; class Solution", "UserSolution.twice(n)"),
        ),
        (
            "day1/UserSolution.java",
            "package day1; import calc.*; // 풀이
            class UserSolution { static int twice(int n) { return Main.add(n, n); } }",
        ),
        (
            "calc/Main.java",
            "package calc; public class Main {
            public static int add(int a, int b) { return a + b; }
            public static void main(String[] args) {} }",
        ),
    ];
    assert_notes(&files, &["java-class", "one-file"]);
}

#[test]
fn an_unrelated_file_beside_the_program_hides_no_library() {
    let source = java(
        "import java.util.*; public class Main",
        "new Stack<Integer>().push(2 * n)",
    );
    assert_notes(
        &[("a.java", &source), ("Stack.java", "class Stack {}")],
        &[],
    );
    let source = "import heapq\nprint(2 * heapq.heappop([int(input())]))";
    assert_notes(&[("a.py", source), ("heapq.py", "print('notes')")], &[]);
}

#[test]
fn java_that_the_judge_would_refuse_is_noted() {
    assert_notes(&[("a.java", &java("class Main", "2 * n"))], &[]);
    assert_notes(
        &[("a.java", &java("package a; public class Main", "2 * n"))],
        &["java-class"],
    );
    assert_notes(
        &[("a.java", &java("public class A {} class Main", "2 * n"))],
        &["java-class"],
    );
    // Neither compiles with a JDK that is itself too old.
    for (twice, advice) in [
        ("\"%d\".formatted(2 * n)", "Choose Java 15"),
        (
            "java.util.stream.Stream.of(2 * n).toList().get(0)",
            "newer Java",
        ),
    ] {
        let built = Desk::new().try_build("a.java", java("class Main", twice), &Options::default());
        if let Some(Ok(program)) = built {
            assert!(program.notes()[0].to_string().contains(advice));
        }
    }
}

#[test]
fn a_program_that_never_reads_is_told_so() {
    assert_notes(&[("a.py", "print(42)")], &["never-reads"]);
    let source = "class Main { public static void main(String[] args) {
        new java.util.Scanner(System.in); System.out.println(42); } }";
    assert_notes(&[("a.java", source)], &["never-reads"]);
    assert_notes(
        &[(
            "a.js",
            "console.log(2 * require('fs').readFileSync('/dev/stdin'))",
        )],
        &[],
    );
}

#[test]
fn an_exception_in_a_thread_is_shown() {
    let python = "import threading
def work():
    if input() == '1': print('some')
    [][0]
threading.Thread(target=work).start()";
    let java = "class Main { public static void main(String[] args) {
    new Thread(null, () -> {
        if (new java.util.Scanner(System.in).nextInt() == 1) System.out.println(\"some\");
        args[0] = null;
    }, \"\", 1 << 26).start(); } }";
    for program in [build("a.py", python), build("a.java", java)]
        .into_iter()
        .flatten()
    {
        let [warm, fresh] =
            [Mode::Fast, Mode::Judge].map(|mode| crash_of(program.run("0\n", mode).unwrap()));
        assert!(
            warm.cause.contains("Index") && warm.cause == fresh.cause,
            "{warm:?}"
        );
        assert_eq!(fresh.line.unwrap().number, 4);
        assert_eq!(
            program.run("1\n", Mode::Judge).unwrap().ending,
            Ending::Finished
        );
        let note = program.notes()[0].to_string();
        assert!(
            note.contains("at line 4") && note.contains("Index"),
            "{note}"
        );
    }
}
