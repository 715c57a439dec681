//! In each language: a run, arguments and files, a crash with its line, and a compile error.

use gridfuzz_engine::Mode;
use gridfuzz_runner::{BuildError, Language, Options};

use crate::support::*;

/// `source` prints `TABLE[n]` of the table 10, 20, 30, on the line marked `here`, and then any
/// argument. `cause` is part of what an index far outside the table gives.
fn exercise(language: Language, name: &str, source: &str, cause: &str) {
    let options = Options {
        language: Some(language),
        ..Options::default()
    };
    let Some(program) = build_with(name, source, &options) else {
        return;
    };
    assert_prints(&program, "1\n", "20");
    for (mode, argument) in [
        (Mode::Judge, "7"),
        (Mode::Fast, "씨앗 8"),
        (Mode::Fast, "9"),
    ] {
        let outcome = program.run_with(&[argument], &[], "2\n", mode).unwrap();
        assert_eq!(
            outcome.stdout.to_string().lines().collect::<Vec<_>>(),
            ["30", argument]
        );
    }

    let crash = crash_of(program.run("900000000\n", Mode::Judge).unwrap());
    if cfg!(target_os = "linux") {
        assert!(crash.cause.contains(cause), "{crash:?}");
        let line = crash.line.expect("the user's line");
        assert!(line.text.ends_with("here"), "{line:?}");
        assert_eq!(
            source.lines().nth(line.number - 1).unwrap().trim(),
            line.text
        );
    }
    assert_eq!(
        crash_of(program.run("900000000\n", Mode::Fast).unwrap()).cause,
        crash.cause
    );
    assert_prints(&program, "0\n", "10");
    let forks = matches!(language, Language::C | Language::Cpp | Language::Rust);
    let warm = language != Language::Go && (cfg!(target_os = "linux") || !forks);
    assert_eq!(program.is_warm(), warm);
    assert!(program.why_not_warm().is_none());
    let misnamed = (language == Language::Java).then_some("java-class");
    assert_eq!(note_ids(&program), misnamed.as_slice());

    // kotlinc takes seconds even to fail.
    if language != Language::Kotlin {
        let desk = Desk::new();
        let broken = desk
            .try_build(name, format!("{source}\n)"), &options)
            .unwrap();
        let Err(BuildError::Compile(text)) = broken else {
            panic!("no compile error");
        };
        assert!(
            text.to_string().contains(desk.path(name).to_str().unwrap()),
            "{text}"
        );
    }
}

#[test]
fn c() {
    let source = r#"#include <stdio.h>
int table[] = {10, 20, 30};
int main(int argc, char **argv) {
    int n;
    scanf("%d", &n);
    printf("%d\n", table[n]); // here
    if (argc > 1) puts(argv[1]);
}"#;
    exercise(Language::C, "뱀 풀이.c", source, "SIGSEGV");
}

#[test]
fn cpp() {
    let source = r#"#include <iostream>
#include <vector>
std::vector<int> table{10, 20, 30};
int look_up(int n) {
    return table.at(n); // here
}
int main(int argc, char **argv) {
    int n;
    std::cin >> n;
    std::cout << look_up(n) << '\n';
    if (argc > 1) std::cout << argv[1];
}"#;
    exercise(
        Language::Cpp,
        "아기\u{2005}상어.cc",
        source,
        "std::out_of_range",
    );
}

#[test]
fn rust() {
    let source = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: usize = text.trim().parse().unwrap();
    println!("{}", [10, 20, 30][n]); // here
    std::env::args().skip(1).for_each(|word| println!("{word}"));
}"#;
    exercise(Language::Rust, "1 미네랄.rs", source, "index out of bounds");
}

const PYTHON: &str = "import sys
def look_up(n):
    return [10, 20, 30][n]  # here
if __name__ == '__main__':
    print(look_up(int(sys.stdin.readline())), *sys.argv[1:], sep='\\n')
    exit()";

#[test]
fn python() {
    exercise(
        Language::Python,
        "collections.py",
        PYTHON,
        "IndexError: list index out of range",
    );
}

#[test]
fn pypy() {
    exercise(
        Language::PyPy,
        "풀이.py",
        PYTHON,
        "IndexError: list index out of range",
    );
}

#[test]
fn java() {
    let source = "package 백준.day1;
import java.util.*;
/* public class Decoy { } */
public class 캐슬_디펜스 {
    static int[] table = {10, 20, 30};
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        System.out.println(table[n]); // here
        for (String word : args) System.out.println(word);
    }
}";
    exercise(
        Language::Java,
        "17135 캐슬.java",
        source,
        "ArrayIndexOutOfBoundsException",
    );
}

#[test]
fn javascript() {
    let source = "const n = Number(require('fs').readFileSync('/dev/stdin').toString());
console.log([10, 20, 30][n].toString()); // here
process.argv.slice(2).forEach((word) => console.log(word));";
    exercise(
        Language::JavaScript,
        "풀이.js",
        source,
        "TypeError: Cannot read",
    );
}

#[test]
fn kotlin() {
    let source = "val table = intArrayOf(10, 20, 30)
fun main(args: Array<String>) {
    println(table[readLine()!!.toInt()]) // here
    for (word in args) println(word)
}";
    exercise(
        Language::Kotlin,
        "풀이.kt",
        source,
        "ArrayIndexOutOfBoundsException",
    );
}

#[test]
fn go() {
    let source = r#"package main
import ("fmt"; "os")
func main() {
    var n int
    fmt.Scan(&n)
    fmt.Println([]int{10, 20, 30}[n]) // here
    for _, word := range os.Args[1:] { fmt.Println(word) }
}"#;
    exercise(Language::Go, "풀이_test.go", source, "index out of range");
}

#[test]
fn names_and_extensions_select_languages() {
    for language in Language::ALL {
        assert_eq!(language.to_string().parse(), Ok(language));
    }
    assert_eq!("c++17".parse(), Ok(Language::Cpp));
    assert_eq!("PyPy3".parse(), Ok(Language::PyPy));
    assert_eq!("node.js".parse(), Ok(Language::JavaScript));
    assert_eq!(
        "cobol".parse::<Language>().unwrap_err().id(),
        "unknown-language"
    );
    assert_eq!(Language::from_path("a.b.PY"), Some(Language::Python));
    assert_eq!(Language::from_path("notes.txt"), None);
}
