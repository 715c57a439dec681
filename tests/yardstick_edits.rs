//! The edits that the yardstick benchmark makes. A benchmark without a harness runs no tests itself.

#[path = "../benches/yardstick/edits.rs"]
mod edits;

use std::path::Path;

use edits::{Syntax, edits};

/// The sources that the edits of one kind give, sorted.
fn edited(file: &str, source: &str, kind: &str) -> Vec<String> {
    let syntax = Syntax::of(Path::new(file)).unwrap();
    let mut all = edits(source, syntax, 1);
    all.retain(|edit| edit.kind == kind);
    let mut sources: Vec<_> = all.iter().map(|edit| edit.apply(source)).collect();
    sources.sort();
    sources
}

#[test]
fn operators_are_replaced_whole() {
    assert_eq!(
        edited("a.cpp", "cin >> p->x; n += a && b;", "operator"),
        ["cin >> p->x; n += a || b;", "cin >> p->x; n -= a && b;"]
    );
}

#[test]
fn constants_are_off_by_one() {
    assert_eq!(
        edited("a.py", "x2 = y // 10", "constant"),
        ["x2 = y // 11", "x2 = y // 9"]
    );
}

#[test]
fn a_variable_becomes_the_most_similar_one_nearby() {
    assert_eq!(
        edited("a.py", "if nx: nz(ny)\n\n\n\nfar = 1", "name"),
        [
            "if nx: nz(nx)\n\n\n\nfar = 1",
            "if ny: nz(ny)\n\n\n\nfar = 1"
        ]
    );
}

#[test]
fn only_whole_statements_are_dropped() {
    assert_eq!(
        edited("a.py", "if a:\r\n  f(')') # why\r\ng(1,\r\n2)", "statement"),
        ["if a:\r\n  pass # why\r\ng(1,\r\n2)"]
    );
    assert_eq!(
        edited("Main.java", "while (a) {\n  f();\n} g();", "statement"),
        ["while (a) {\n  ;\n} g();"]
    );
}

#[test]
fn comments_imports_and_strings_are_left_alone() {
    let python = "from a import *\n'''\n1 < 2\n'''\nif '3 + 4': # 상어 5\n";
    assert_eq!(edits(python, Syntax::Python, 1), []);
    let cpp = "#include <map>\n/* 1 <\n2 */ f(\"3 \\\" + 4\") // 상어 5;\n";
    assert_eq!(edits(cpp, Syntax::Braces, 1), []);
}

#[test]
fn the_seed_decides_the_order_and_the_kinds_take_turns() {
    let source = include_str!("../benches/programs/shark.py");
    let with = |seed| edits(source, Syntax::Python, seed);
    assert_eq!(with(1), with(1));
    assert_ne!(with(1), with(2));
    let kinds: Vec<_> = with(1).iter().take(8).map(|edit| edit.kind).collect();
    assert_eq!(
        kinds,
        ["operator", "constant", "name", "statement"].repeat(2)
    );
}
