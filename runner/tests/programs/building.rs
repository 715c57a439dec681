//! The cache, headers, standards, and what is said when there is nothing to run.

use gridfuzz_engine::Mode;
use gridfuzz_messages::Language::Korean;
use gridfuzz_runner::{BuildError, Options, Program};

use crate::support::*;

#[test]
fn a_build_is_reused_until_a_header_changes() {
    let (desk, library) = (Desk::new(), Desk::new());
    let options = Options {
        include_dirs: vec![library.path("")],
        ..Options::default()
    };
    desk.save("own.h", "#include <value.h>\n");
    let source = "#include <stdio.h>\n#include \"own.h\"\nint main(int n, char **v) { printf(\"%d %s\", VALUE, *v); }";
    let value_and_binary = |value| {
        library.save("value.h", format!("#define VALUE {value}\n"));
        let program = desk.try_build("a.c", source, &options)?.unwrap();
        Some(program.run("", Mode::Judge).unwrap().stdout)
    };
    let Some(first) = value_and_binary(1) else {
        return;
    };
    assert!(first.starts_with(b"1 "));
    assert!(value_and_binary(2).unwrap().starts_with(b"2 "));
    assert_eq!(value_and_binary(1).unwrap(), first);
}

#[test]
fn a_header_that_a_macro_names_is_followed_too() {
    let desk = Desk::new();
    let source = "#include <stdio.h>\n#define KIT \"my kit/value\"\n#include KIT\nint main() { printf(\"%d\", VALUE); }";
    let mut programs = Vec::new();
    for value in ["1", "2"] {
        desk.save("my kit/value", format!("#define VALUE {value}\n"));
        programs.extend(
            desk.try_build("a.c", source, &Options::default())
                .map(|built| (built.unwrap(), value)),
        );
    }
    // The stale build is still in use.
    for (program, value) in programs {
        assert_prints(&program, "", value);
    }
}

#[test]
fn a_link_error_says_that_one_file_is_built() {
    let source = "int solve(int);\nint main() { return solve(1); }";
    if let Some(built) = Desk::new().try_build("a.cpp", source, &Options::default()) {
        let Err(BuildError::Compile(text)) = built else {
            panic!("no compile error");
        };
        assert!(
            text.to_string().contains("solve(int)") && text.to_string().contains("one file"),
            "{text}"
        );
    }
}

#[test]
fn a_missing_module_is_no_verdict() {
    let sources = [
        ("a.py", "from no_such_module import thing"),
        ("a.js", "require('no_such_module')"),
        ("a.mjs", "import 'no_such_module'"),
    ];
    for program in sources
        .iter()
        .filter_map(|(name, source)| build(name, source))
    {
        for mode in [Mode::Fast, Mode::Judge] {
            let error = program.run("", mode).unwrap_err().to_string();
            assert!(
                error.starts_with("The module no_such_module is not"),
                "{error}"
            );
        }
    }
}

#[test]
fn the_standard_and_the_judges_macros_reach_the_compiler() {
    let source = "#include <bits/stdc++.h>\nint main() { std::cout << __cplusplus / 100 << ONLINE_JUDGE << BOJ; }";
    let options = Options {
        standard: Some("c++11".into()),
        ..Options::default()
    };
    if let Some(program) = build_with("a.cpp", source, &options) {
        assert_prints(&program, "", "201111");
    }
}

#[test]
fn a_missing_main_is_a_compile_error() {
    for (name, source) in [
        ("a.c", "int mian() { return 0; }"),
        ("A.java", "class A {}"),
    ] {
        if let Some(built) = Desk::new().try_build(name, source, &Options::default()) {
            assert!(matches!(built, Err(BuildError::Compile(_))), "{name}");
        }
    }
}

#[test]
fn a_file_that_is_no_source_is_explained() {
    let (desk, options) = (Desk::new(), Options::default());
    let failures = [
        (
            Program::build(desk.path("absent.py"), &options),
            "unreadable-source",
        ),
        (Program::build(desk.path(""), &options), "unreadable-source"),
        (
            Program::build(desk.save("a.txt", "print(1)"), &options),
            "unknown-extension",
        ),
        (
            Program::build(desk.save("a.py", " \n"), &options),
            "empty-source",
        ),
        (
            Program::build(desk.save("a.out", b"\x7fELF\0"), &options),
            "binary-source",
        ),
        (
            Program::build(desk.save("a.c", vec![b' '; 5 << 20]), &options),
            "oversized-source",
        ),
        (
            Program::command([desk.path("absent")], &options),
            "missing-command",
        ),
        (Program::command([""; 0], &options), "empty-command"),
    ];
    for (built, id) in failures {
        let Err(BuildError::Other(message)) = built else {
            panic!("no {id}");
        };
        assert_eq!(message.id(), id);
        assert_ne!(message.text(Korean), message.to_string());
    }
}
