//! The CPU time from saving a wrong program to reading its shrunk, diagnosed counterexample.

mod shared;

use std::fs;

use shared::{Bench, median};

const ROUNDS: usize = 5;

/// The language, its source, a comment's opening, and one plain compile.
const PROGRAMS: [(&str, &str, &str, &str); 4] = [
    (
        "C++",
        "shark.cpp",
        "//",
        "g++ -O2 -static -std=gnu++17 shark.cpp",
    ),
    ("Python", "shark.py", "#", ""),
    ("Java", "Main.java", "//", "javac Main.java"),
    ("JavaScript", "shark.cjs", "//", ""),
];

fn main() {
    println!("| Program in | First hunt ever | After an edit | One plain compile |");
    println!("|---|---|---|---|");
    for (language, source, comment, compile) in PROGRAMS {
        let bench = Bench::new();
        let path = bench.folder().join(source);
        // The shark stops growing at size 6, which no sample shows.
        let right = fs::read_to_string(&path).expect("the program");
        let wrong = right.replace("== size", "== size && size < 6");
        let wrong = if comment == "#" {
            wrong.replace("&&", "and")
        } else {
            wrong
        };
        let hunt = |edit: usize| {
            fs::write(&path, format!("{wrong}{comment} edit {edit}\n")).expect("a saved file");
            bench.cpu_seconds(
                &format!("$GRIDFUZZ hunt baby-shark {source} --out {edit}"),
                1,
            )
        };
        let first = hunt(0);
        let edited = median((1..=ROUNDS).map(hunt).collect());
        let plain = median((0..ROUNDS).map(|_| bench.cpu_seconds(compile, 0)).collect());
        println!("| {language} | {first:.2} s | {edited:.2} s | {plain:.2} s |");
    }
}
