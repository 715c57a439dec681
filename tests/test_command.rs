//! `gridfuzz test`, end to end.

mod common;

use common::{Student, WRONG_SNAKE};

/// Doubles a number, but for a few that it fails on in different ways.
const DOUBLE: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    match input.strip_suffix('\n').unwrap().parse::<u32>().unwrap() {
        7 => println!("15"),
        8 => panic!("eight"),
        9 => loop {},
        number => println!("{}", 2 * number),
    }
}"#;

fn student(numbers: &[u32]) -> Student {
    let student = Student::new();
    student.write("double.rs", DOUBLE);
    for number in numbers {
        student
            .write(&format!("test/case-{number}.in"), format!("{number}\n"))
            .write(
                &format!("test/case-{number}.out"),
                format!("{}\n", 2 * number),
            );
    }
    student
}

#[test]
fn cases_run_in_natural_order_with_time_and_memory() {
    let ran = student(&[10, 2, 1]).run(&["test", "double.rs"]);
    let report = ran.assert(0, &["Passed 3 of 3."]).stdout;
    for (line, name) in report.lines().zip(["case-1", "case-2", "case-10"]) {
        let words = Vec::from_iter(line.split_whitespace());
        assert!(
            matches!(words[..], [it, "PASS", _, "ms", _, "MB"] if it == name),
            "{line}"
        );
    }
}

#[test]
fn each_failure_is_shown_and_the_rest_still_run() {
    let phrases = [
        "Wrong answer",
        "15",
        "eight",
        "limit of 0.3 s",
        "Passed 1 of 4.",
    ];
    student(&[7, 8, 9, 10])
        .run(&["test", "double.rs", "--time-limit", "0.3"])
        .assert(1, &phrases);
}

#[test]
fn files_may_be_saved_in_any_way() {
    let utf16 = "\u{feff}4\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    student(&[])
        .write("cases/1.in", "\u{feff}1\r\n")
        .write("cases/1.out", "\u{feff}2 \r\n\r\n")
        .write("cases/2.in", "2")
        .write("cases/2.out", Vec::from_iter(utf16))
        .write("cases/._2.in", "junk")
        .run(&["test", "double.rs", "cases"])
        .assert(0, &["Passed 2 of 2."]);
}

#[test]
fn an_input_without_an_answer_is_no_pass() {
    let lone = |numbers| {
        let student = student(numbers);
        student
            .write("test/lone.in", "3\n")
            .run(&["test", "double.rs"])
    };
    lone(&[1]).assert(0, &["Passed 1 of 1, with 1 not judged."]);
    lone(&[]).assert(2, &["nothing was judged"]);
}

#[test]
fn a_job_that_cannot_be_done_exits_with_2() {
    let student = student(&[1]);
    student.write("broken.rs", "fn main() {");
    student
        .run(&["test", "broken.rs"])
        .assert(2, &["Compile error"]);
    student
        .run(&["test", "double.rs", "gone"])
        .assert(2, &["gone"]);
    student
        .write("none/notes.md", "")
        .run(&["test", "double.rs", "none"])
        .assert(2, &["no test case"]);
}

#[test]
fn a_checker_judges_instead() {
    let student = student(&[7]);
    let with = |checker: &str| {
        let arguments = ["test", "double.rs", "--checker", "check.rs"];
        student.write("check.rs", checker).run(&arguments)
    };
    with("fn main() {}").assert(0, &[]);
    with("fn main() { std::process::exit(3) }").assert(2, &["the checker check.rs"]);
}

#[test]
fn less_than_full_marks_is_a_wrong_answer() {
    if !common::has("python3") {
        return;
    }
    let student = student(&[7]);
    // What the checker says and its exit status, on the program's output and on the right one.
    for (on_output, on_answer, status) in [
        ("'points 20 not the best', 7", "'ok', 0", 1),
        ("'points 20', 7", "'points 100', 7", 1),
        ("'points 100', 7", "'points 100', 7", 0),
        ("'partially correct (50)', 50", "'ok', 0", 1),
        ("'wrong output format Extra information', 4", "'ok', 0", 1),
        ("'FAIL', 3", "'ok', 0", 2),
    ] {
        let checker = format!(
            "import sys\nis_answer = open(sys.argv[2]).read() == '14'\n\
            said, status = ({on_answer}) if is_answer else ({on_output})\n\
            print(said, file=sys.stderr)\nsys.exit(status)\n"
        );
        let arguments = ["test", "double.rs", "--checker", "check.py"];
        let ran = student.write("check.py", checker).run(&arguments);
        ran.assert(status, &[]);
    }
}

#[cfg(unix)]
#[test]
fn outputs_are_compared_as_bytes() {
    let student = student(&[]);
    let test = || student.run(&["test", "--", "cat"]);
    student.write("test/1.in", b"\xb3\xb2\n");
    student.write("test/1.out", b"\xb3\xb2\n");
    test().assert(0, &[]);
    student.write("test/1.out", b"\xba\xcf\n");
    test().assert(1, &["\\xB3\\xB2", "\\xBA\\xCF"]);
}

#[cfg(unix)]
#[test]
fn a_named_pipe_is_skipped() {
    let student = student(&[1]);
    let mut mkfifo = std::process::Command::new("mkfifo");
    assert!(
        mkfifo
            .arg(student.path("test/f.in"))
            .status()
            .unwrap()
            .success()
    );
    let ran = student.run(&["test", "double.rs"]);
    ran.assert(0, &["Passed 1 of 1."]);
}

#[test]
fn saved_counterexamples_are_test_folders() {
    let student = Student::new();
    student.run(&["hunt", "snake", WRONG_SNAKE]).assert(1, &[]);
    student
        .run(&["test", WRONG_SNAKE, "counterexamples/snake"])
        .assert(1, &["Passed 0 of 1."]);
}

#[cfg(unix)]
#[test]
fn a_command_may_stand_for_the_source() {
    let student = student(&[1]);
    student.run(&["test", "--", "echo", "2"]).assert(0, &[]);
    student.run(&["test", "test", "--", "cat"]).assert(1, &[]);
}

#[test]
fn inputs_are_paired_however_they_are_named() {
    let student = student(&[]);
    let names = [
        ("1.in", "1.ans"),
        ("input3.txt", "output3.txt"),
        ("in/1.txt", "out/1.txt"),
        ("Input/input.2", "Output/output.2"),
        ("sample_input.txt", "SAMPLE_OUTPUT.TXT"),
        ("sampleInput2.txt", "sampleOutput2.txt"),
        ("secret/group1/01.IN", "secret/group1/01.out.txt"),
        ("in-order.in", "in-order.out"),
        ("out-order.in", "out-order.out"),
    ];
    for ((input, answer), number) in names.into_iter().zip(10..) {
        student
            .write(&format!("test/{input}"), number.to_string())
            .write(&format!("test/{answer}"), (2 * number).to_string());
    }
    student
        .write("test/case9.txt", "1")
        .write("test/more.zip", "");
    let phrases = [
        "Passed 9 of 9.",
        "1 file is left out",
        "case9.txt",
        "unpack it",
    ];
    student.run(&["test", "double.rs"]).assert(0, &phrases);
    student
        .run(&["test", "double.rs", "test/more.zip"])
        .assert(2, &["unpack it"]);
}

#[test]
fn a_near_miss_is_pointed_out() {
    let student = student(&[]);
    student
        .write("yes.rs", r#"fn main() { println!("Yes 1000001") }"#)
        .write("test/1.in", "");
    let against = |answer| student.write("test/1.out", answer).run(&["test", "yes.rs"]);
    against("YES 1000001").assert(1, &["letter case"]);
    against("Yes 1000001.0").assert(1, &["rounding"]);
    assert!(
        !against("Yes 1000002")
            .assert(1, &[])
            .stdout
            .contains("rounding")
    );
}
