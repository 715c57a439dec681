//! `gridfuzz hunt` on problems that are not built in. The problem is to find a list's maximum.

mod common;

use common::{Ran, Student, has, planted};

const GENERATOR: &str = r#"fn main() {
    let mut state: u64 = std::env::args().nth(1).unwrap().parse().unwrap();
    let mut draw = |most: u64| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1);
        1 + (state >> 33) % most
    };
    let list: Vec<_> = (0..draw(40)).map(|_| draw(99).to_string()).collect();
    println!("{}\n{}", list.len(), list.join(" "));
}"#;
const VALIDATOR: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let (count, list) = input.strip_suffix('\n').unwrap().split_once('\n').unwrap();
    let list: Vec<u32> = list.split(' ').map(|it| it.parse().unwrap()).collect();
    assert!(count == list.len().to_string(), "a wrong count");
    assert!(list.iter().all(|it| (1..=99).contains(it)), "out of range");
}"#;
const RIGHT: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let list: Vec<u32> = input.split_whitespace().skip(1).map(|it| it.parse().unwrap()).collect();
    println!("{}", list.iter().max().unwrap());
}"#;
/// Accepts an answer that is at most 1 off.
const CHECKER: &str = r#"fn main() {
    let read = |at| std::fs::read_to_string(std::env::args().nth(at).unwrap()).unwrap();
    assert_eq!(read(1).lines().count(), 2);
    let (output, answer): (i32, i32) = (read(2).parse().unwrap(), read(3).parse().unwrap());
    if (output - answer).abs() > 1 {
        eprintln!("off by {}", output - answer);
        std::process::exit(1);
    }
}"#;
const OWN: &str = "hunt --gen gen.rs --reference right.rs";
const NOT_YOURS: &str = "says nothing about your program";

const CONSTANT: &str = r#"fn main() { println!("1\n5"); }"#;
const CRASHING: &str = r#"fn main() { panic!("no luck"); }"#;
const SMALLEST: &str = "10\n1 1 1 1 1 1 1 1 1 2\n";

fn answering(change: &str) -> String {
    planted(RIGHT, "max().unwrap()", &format!("max().unwrap() {change}"))
}

/// Has the problem as loose files, and as the folder `max`.
fn student() -> Student {
    let student = Student::new();
    let overlooks_the_tenth = "list.iter().take(9).max()";
    student
        .write("gen.rs", GENERATOR)
        .write("valid.rs", VALIDATOR)
        .write("right.rs", RIGHT)
        .write("check.rs", CHECKER)
        .write(
            "wrong.rs",
            planted(RIGHT, "list.iter().max()", overlooks_the_tenth),
        )
        .write("max/correct_plain.rs", RIGHT)
        .write("max/generator_random.rs", GENERATOR)
        .write("max/validator.rs", VALIDATOR)
        .write("max/sample_1.in", "2\n3 4\n")
        .write("max/sample_1.out", "4\n");
    student
}

fn run(student: &Student, line: &str) -> Ran {
    let mut words = Vec::from_iter(line.split(' '));
    words.splice(1..1, ["--seed", "1", "--runs", "30"]);
    student.run(&words)
}

#[test]
fn a_validator_brings_the_smallest_input_which_is_saved_and_tried_first() {
    let student = student();
    let line = format!("{OWN} --validator valid.rs maximum");
    run(&student, &format!("{line} wrong.rs")).assert(1, &["Wrong answer", SMALLEST]);
    assert_eq!(student.read("counterexamples/maximum/1.in"), SMALLEST);
    assert_eq!(student.read("counterexamples/maximum/1.out"), "2\n");
    let again = run(&student, &format!("{line} wrong.rs --json")).json();
    assert_eq!(again["runs"], 1);
    assert_eq!(again["validated"], true);
    assert_eq!(again["counterexample"]["minimal"], true);
    run(&student, &format!("{line} right.rs")).assert(0, &["30 inputs"]);
}

#[test]
fn without_a_validator_the_shortest_generated_input_is_reported() {
    let student = student();
    student.write("counterexamples/custom/1.in", "of another problem\n");
    run(&student, &format!("{OWN} right.rs")).assert(0, &["unchecked"]);
    run(&student, &format!("{OWN} wrong.rs")).assert(1, &["unchecked", "shortest failing"]);
    let input = student.read("counterexamples/custom/2.in");
    let (count, list) = input.split_once('\n').unwrap();
    assert_eq!(count, list.split(' ').count().to_string());
    let found = run(&student, &format!("{OWN} wrong.rs --json")).json();
    assert_eq!(found["validated"], false);
    assert_eq!(found["counterexample"]["minimal"], false);
}

#[test]
fn without_a_validator_no_input_is_made_up() {
    let student = student();
    let total = planted(RIGHT, "max().unwrap()", "max().unwrap_or(&0)");
    student.write("right.rs", total);
    student.write("wrong.rs", r#"fn main() { println!("-1"); }"#);
    let found = run(&student, &format!("{OWN} wrong.rs --json")).json();
    let input = found["counterexample"]["input"].as_str().unwrap();
    assert_eq!(input.lines().count(), 2, "{input:?}");
}

#[test]
fn a_generator_that_repeats_itself_is_reported_with_its_count() {
    let student = student();
    let varied = run(&student, &format!("{OWN} right.rs")).assert(0, &[]);
    assert!(!varied.stdout.contains("distinct"));
    let three = r#"fn main() {
        let seed: u64 = std::env::args().nth(1).unwrap().parse().unwrap();
        println!("1\n{}", 1 + seed % 3);
    }"#;
    student.write("gen.rs", three);
    run(&student, &format!("{OWN} right.rs")).assert(0, &["Only 3 of the 30 inputs"]);
    let report = run(&student, &format!("{OWN} right.rs --json")).json();
    assert_eq!(report["distinct_inputs"], 3);
}

#[test]
fn bytes_that_are_no_text_are_passed_compared_and_saved_as_they_are() {
    if !has("python3") {
        return;
    }
    let start = "import sys\nread, write = sys.stdin.buffer.read, sys.stdout.buffer.write\n";
    let student = Student::new();
    student
        .write(
            "gen.py",
            format!("{start}write(b'\\xb3\\xb2\\r%d\\n' % (int(sys.argv[1]) % 7))"),
        )
        .write("right.py", format!("{start}write(read())"))
        .write(
            "wrong.py",
            format!("{start}write(read().replace(b'\\xb2', b'\\xb4'))"),
        );
    let own = "hunt --gen gen.py --reference right.py";
    run(&student, &format!("{own} right.py")).assert(0, &[]);
    run(&student, &format!("{own} wrong.py")).assert(1, &["\\xB3\\xB4"]);
    for file in ["1.in", "1.out"] {
        let saved = std::fs::read(student.path("counterexamples/custom").join(file));
        assert!(saved.unwrap().starts_with(b"\xb3\xb2\r"));
    }
}

#[test]
fn a_given_input_may_be_saved_in_any_way_but_must_be_legal() {
    let student = student();
    let pasted = "\u{feff}10 \r\n3 3\t3 3 3 3 3 3\u{a0}3 9\r\n\r\n";
    student.write("a.txt", pasted).write("b.txt", "3\n1 2\n");
    let found = run(&student, "hunt max wrong.rs --from a.txt --json").json();
    assert_eq!(found["runs"], 1);
    assert_eq!(found["counterexample"]["input"], SMALLEST);
    run(&student, "hunt max wrong.rs --from b.txt").assert(2, &["b.txt", "a wrong count"]);
}

#[test]
fn each_fault_of_the_problem_is_blamed_on_its_own_program() {
    let illegal = planted(GENERATOR, "draw(99)", "(99 + draw(9))");
    let faults = [
        ("right.rs", CRASHING, ["the reference right.rs", NOT_YOURS]),
        ("right.rs", "fn main() {", ["right.rs", "cannot be built"]),
        ("gen.rs", CRASHING, ["gen.rs with the seed", "no luck"]),
        ("gen.rs", CONSTANT, ["the generator gen.rs", "same input"]),
        ("gen.rs", &illegal, ["an illegal input", "out of range"]),
        ("check.rs", CRASHING, ["the checker check.rs", NOT_YOURS]),
        (
            "check.rs",
            "fn main() { std::process::exit(1) }",
            ["check.rs", "refuses the expected answer"],
        ),
    ];
    for (file, source, phrases) in faults {
        let student = student();
        student
            .write("near.rs", answering("+ 1"))
            .write(file, source);
        let line = format!("{OWN} --validator valid.rs --checker check.rs near.rs");
        let ran = run(&student, &line).assert(2, &phrases);
        assert_eq!(ran.stdout, "");
        assert!(!student.path("counterexamples").exists());
    }
}

#[test]
fn a_checker_decides_and_gives_its_reason() {
    let student = student();
    student
        .write("near.rs", answering("+ 1"))
        .write("far.rs", answering("+ 2"))
        .write("max/metadata.yaml", "isSpecialJudge: true\n");
    run(&student, "hunt max near.rs").assert(2, &["no checker"]);
    student.write("max/checker.rs", CHECKER);
    run(&student, "hunt max near.rs").assert(0, &[]);
    run(&student, "hunt max far.rs").assert(1, &["\n1\n1\n", "The checker says: off by 2"]);
}

#[test]
fn an_exception_in_a_python_checker_is_no_ruling() {
    if has("python3") {
        let student = student();
        student.write("max/checker.py", "import sys\nopen(sys.argv[9])\n");
        run(&student, "hunt max wrong.rs").assert(2, &["checker.py", "IndexError"]);
        let exact = "import sys\nassert open(sys.argv[2]).read() == open(sys.argv[3]).read()\n";
        student.write("max/checker.py", exact);
        run(&student, "hunt max wrong.rs").assert(1, &["The checker says: AssertionError"]);
    }
}

#[test]
fn a_folder_goes_on_without_its_faulty_parts() {
    let student = student();
    student
        .write("max/correct_a.cs", "class A {}")
        .write("max/generator_constant.rs", CONSTANT)
        .write("max/generator_crashing.rs", CRASHING)
        .write("max/generator_unbuilt.rs", "fn main() {")
        .write("max/testcase_illegal.txt", "3\n1\n");
    let notes = [
        "generator_constant",
        "generator_unbuilt",
        "testcase_illegal",
    ];
    run(&student, "hunt max right.rs").assert(0, &notes);
    run(&student, "hunt max wrong.rs --out found").assert(1, &[SMALLEST]);
    std::fs::remove_file(student.path("max/generator_random.rs")).unwrap();
    run(&student, "hunt max right.rs").assert(2, &["generator_crashing"]);
}

#[test]
fn a_folder_brings_its_limits_its_samples_and_exact_spacing() {
    let student = student();
    let metadata = "\u{feff}title: \"Max\"\r\ntimeLimitMs: 7500\r\nmemoryLimitMb: 64\r\n";
    student
        .write("max/metadata.yaml", metadata)
        .write("max/singlegen_one.rs", CONSTANT)
        .write("max/singlegen_one.rs.out", "5\n")
        .write("indented.rs", planted(RIGHT, "\"{}\"", "\" {}\""));
    run(&student, "hunt max right.rs").assert(0, &["of the 7.5 s limit"]);
    run(&student, "hunt max indented.rs").assert(1, &["(PE)", "official sample"]);
    student.write("max/singlegen_one.rs.out", "6\n");
    run(&student, "hunt max right.rs").assert(2, &["singlegen_one.rs.out", NOT_YOURS]);
    student.write("max/metadata.yaml", "timeLimit: 1\n");
    run(&student, "hunt max right.rs").assert(2, &["metadata.yaml", "timeLimitMs"]);
}

#[test]
fn a_limit_that_the_reference_breaks_too_accuses_nobody() {
    let student = student();
    let hoard = "fn main() { std::hint::black_box(vec![1u8; 64 << 20]);";
    let greedy = planted(RIGHT, "fn main() {", hoard);
    student
        .write("max/metadata.yaml", "memoryLimitMb: 8\n")
        .write("greedy.rs", &greedy);
    run(&student, "hunt max greedy.rs").assert(1, &["Memory limit exceeded"]);
    student.write("max/correct_plain.rs", &greedy);
    run(&student, "hunt max greedy.rs").assert(2, &["correct_plain.rs", "--memory-limit"]);
}

#[test]
fn a_problem_without_input_runs_once() {
    let student = student();
    student
        .write("hello/correct.rs", CONSTANT)
        .write("hello/metadata.yaml", "outputOnly: true\n");
    let ran = run(&student, "hunt hello hello/correct.rs").assert(0, &["1 input"]);
    assert!(!ran.stdout.contains("unchecked"));
    run(&student, "hunt hello right.rs").assert(1, &["Runtime error"]);
}

#[test]
fn a_built_in_name_wins_unless_a_problem_folder_is_given_as_a_path() {
    let student = student();
    std::fs::rename(student.path("max"), student.path("3190")).unwrap();
    let problem = |name| run(&student, &format!("hunt {name} right.rs --json")).json();
    assert_eq!(problem("3190")["problem"], "snake");
    assert_eq!(problem("./3190")["problem"], "3190");
    run(&student, "hunt counterexamples right.rs").assert(2, &["not a problem folder"]);
    run(&student, "hunt nothing right.rs").assert(2, &["--generator"]);
    run(&student, "hunt snake right.rs --checker check.rs").assert(2, &["built in"]);
    run(&student, OWN).assert(2, &["no program"]);
}

#[test]
fn testlib_is_found_in_the_checkout_or_by_an_option() {
    if has("gcc") {
        let student = student();
        let generator = "#include \"testlib.h\"\nint main(int n, char **v) { LIST(v[1]); }\n";
        let header = "#include <stdio.h>\n#include <stdlib.h>\n\
            #define LIST(seed) printf(\"1\\n%d\\n\", 1 + atoi(seed) % 99)\n";
        std::fs::remove_file(student.path("max/generator_random.rs")).unwrap();
        student
            .write("max/generator.c", generator)
            .write("headers/testlib.h", header);
        run(&student, "hunt max right.rs").assert(2, &["needs testlib.h", "--include"]);
        run(&student, "hunt max right.rs --include headers").assert(0, &[]);
        student.write("third_party/testlib/testlib.h", header);
        run(&student, "hunt max right.rs").assert(0, &[]);
    }
}

#[cfg(unix)]
#[test]
fn a_command_may_stand_for_the_source() {
    run(&student(), &format!("{OWN} --validator valid.rs -- echo 1")).assert(1, &["\n1\n2\n"]);
}
