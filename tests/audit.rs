//! `gridfuzz audit`, and problems that are found by a path or a number.

mod common;

use std::fs;
use std::process::Command;

use common::{Ran, Student, WRONG_SNAKE, planted};
use serde_json::Value;

/// The rules of Snake, for a program in either format.
const PLAY: &str = "\
import sys
words = iter(open(0).read().split())
def play():
    size = int(next(words))
    apples = {(int(next(words)), int(next(words))) for _ in range(int(next(words)))}
    turns = {int(next(words)): next(words) for _ in range(int(next(words)))}
    body, (down, right), time = [(1, 1)], (0, 1), 0
    while True:
        time += 1
        head = (body[-1][0] + down, body[-1][1] + right)
        if head in body or not 1 <= min(head) <= max(head) <= size:
            return time
        body = body[head not in apples:] + [head]
        apples.discard(head)
        if time in turns:
            down, right = (right, -down) if turns[time] == 'D' else (-right, down)
";

fn right() -> String {
    format!("{PLAY}print(play())\n")
}

fn wrong() -> String {
    planted(&right(), "apples.discard(head)", "pass")
}

fn audit(student: &Student, more: &[&str]) -> Ran {
    student.run(&[&["audit", "--time", "0.1"], more].concat())
}

/// Each line's file and verdict.
fn verdicts(ran: &Ran) -> Vec<String> {
    let rows = ran
        .stdout
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    let text = |value: &Value| value.as_str().unwrap().replace('\\', "/");
    rows.map(|row| format!("{} {}", text(&row["source"]), text(&row["verdict"])))
        .collect()
}

#[test]
fn every_file_gets_a_verdict_or_a_reason_and_nothing_is_written() {
    if !common::has("python3") {
        return;
    }
    let student = Student::new();
    let exam =
        format!("{PLAY}for case in range(int(next(words))): print(f'#{{case + 1}}', play())\n");
    student
        .write("a/3190.\u{2005}뱀/뱀.py", right())
        .write("b/BOJ_3190.py", wrong())
        .write("c/뱀.py", exam)
        .write("d/2933.py", "input()")
        .write("e/16236.py", "def (")
        .write("f/1260.py", "")
        .write("g/SWEA/3190.py", "")
        .write("h/notes.py", "")
        .write("ignored/3190.py", "")
        .write(".gitignore", "ignored\n");
    let ran = audit(&student, &["--json"]).assert(1, &["git clone"]);
    let expected = [
        "a/3190.\u{2005}뱀/뱀.py PASS",
        "b/BOJ_3190.py WA",
        "c/뱀.py PASS",
        "d/2933.py SKIPPED",
        "e/16236.py CE",
        "f/1260.py SKIPPED",
        "g/SWEA/3190.py SKIPPED",
        "h/notes.py SKIPPED",
    ];
    assert_eq!(verdicts(&ran), expected);
    let phrases = [
        "behaves as if",
        "hunt b/BOJ_3190.py",
        "Unfinished, or not for this problem",
        "1 failed, 1 did not compile, 2 passed (2 unchanged",
        "Skipped 1 for other judges",
    ];
    audit(&student, &[]).assert(1, &phrases);
    assert_eq!(fs::read_dir(student.path("")).unwrap().count(), 10);
    audit(&student, &["a", "c"]).assert(0, &[]);
    audit(&student, &["e"]).assert(2, &["Compile error"]);
    audit(&student, &["ignored/3190.py"]).assert(2, &["Unfinished", "is empty"]);
    audit(&student, &["h"]).assert(2, &["no file got a verdict"]);
}

#[test]
fn a_pass_is_forgotten_when_the_file_or_its_module_changes() {
    if !common::has("python3") {
        return;
    }
    let student = Student::new();
    student
        .write("3190.py", "import rules")
        .write("rules.py", right());
    audit(&student, &["--json"]).assert(0, &["\"unchanged\":false"]);
    audit(&student, &["--json"]).assert(0, &["\"unchanged\":true"]);
    audit(student.write("rules.py", wrong()), &[]).assert(1, &[]);
    audit(
        student.write("rules.py", right()).write("3190.py", wrong()),
        &[],
    )
    .assert(1, &[]);
}

#[test]
fn since_takes_what_git_says_has_changed() {
    if !common::has("git") {
        return;
    }
    let student = Student::new();
    student.write("src/old.py", "").write("src/고친 것.py", "");
    audit(&student, &["--since", "no-such-revision"]).assert(2, &["git cannot tell"]);
    for words in [
        "init",
        "add .",
        "-c user.name=t -c user.email=t commit --no-gpg-sign -m t",
    ] {
        let git = Command::new("git")
            .args(words.split(' '))
            .current_dir(student.path(""))
            .output();
        assert!(git.unwrap().status.success());
    }
    let since = || audit(&student, &["src", "--json", "--since", "HEAD"]).assert(0, &[]);
    assert_eq!(since().stdout, "");
    student.write("src/new.py", "").write("src/고친 것.py", "0");
    assert_eq!(
        verdicts(&since()),
        ["src/new.py SKIPPED", "src/고친 것.py SKIPPED"]
    );
}

#[test]
#[cfg(unix)]
fn names_stay_text_in_the_index_and_under_actions() {
    if !common::has("python3") {
        return;
    }
    let student = Student::new();
    student.write("<b>##[x],\n::a/3190.py", wrong());
    let mut command = student.command(&["audit", "--html", "my audit.html", "--out", "found"]);
    command
        .env("GITHUB_ACTIONS", "true")
        .env("GITHUB_STEP_SUMMARY", "summary.md");
    let ran = Ran::from(command.output().unwrap()).assert(1, &["--from found/snake/1.in"]);
    let obeyed = |line: &&str| line.trim_start().starts_with("::") || line.contains("##[");
    let commands = Vec::from_iter(ran.stdout.lines().filter(obeyed));
    assert_eq!(commands.len(), 1, "{}", ran.stdout);
    assert!(
        commands[0].starts_with(r"::error file=<b>##[x]%2C\n%3A%3Aa/3190.py,title=WA (snake)::")
    );
    let (index, summary) = (student.read("my audit.html"), student.read("summary.md"));
    assert!(!index.contains("<b>##") && summary.contains("&#60;b&#62;##"));
    assert!(!summary.trim().contains("\n\n"));
    let link = index
        .split("href=\"")
        .nth(1)
        .unwrap()
        .split('"')
        .next()
        .unwrap();
    assert!(
        student
            .read(&link.replace("%20", " "))
            .contains("Wrong answer")
    );
}

#[test]
fn hunt_finds_the_problem_in_a_path_or_in_several_words() {
    let student = Student::new();
    let source = fs::read(WRONG_SNAKE).unwrap();
    student
        .write("p3190/main.rs", &source)
        .write("a.rs", &source);
    student
        .run(&["hunt", "p3190/main.rs"])
        .assert(1, &["the problem is snake (3190 뱀)"]);
    assert_eq!(student.read("counterexamples/.gitignore"), "*\n");
    for (words, problem) in [
        (&["3190.\u{2005}뱀"][..], "snake"),
        (&["미네랄", "2"], "mineral-2"),
    ] {
        let ran = student.run(&[&["hunt", "--json"], words, &["a.rs"]].concat());
        assert_eq!(ran.json()["problem"], problem);
    }
    for (words, error) in [
        (&["a.rs"][..], "Name the problem"),
        (&["3191", "a.rs"], "git clone"),
        (&["snake"], "no program"),
        (&["a.rs", "--runs", "x"], "--runs"),
    ] {
        let json = student
            .run(&[&["hunt", "--json"], words].concat())
            .assert(2, &[])
            .json();
        assert_eq!(json["verdict"], "ERROR");
        assert!(json["error"].as_str().unwrap().contains(error), "{json}");
    }
}

#[test]
fn a_checkout_gives_problems_by_number() {
    if !common::has("python3") {
        return;
    }
    let student = Student::new();
    let folder = |name| format!("ac/testcase/boj/1008/{name}");
    student
        .write(&folder("metadata.yaml"), "title: A/B")
        .write(&folder("correct.py"), "print(f'{1 / int(input()):.9f}')")
        .write(
            &folder("generator.py"),
            "import sys; print(int(sys.argv[1]) % 9 + 1)",
        )
        .write(&folder("validator.py"), "assert 0 < int(input()) < 10")
        .write("1008.py", "print(1 / int(input()))")
        .write("b1008.py", "print(f'{1 / min(int(input()), 8):.9f}')");
    let run = |words: &str, input: &str| {
        student.run_on(
            &Vec::from_iter(words.split(' ').chain(["--problems", "ac"])),
            input,
        )
    };
    run("solve 1008", "4\n").assert(0, &["0.250000000"]);
    run("validate ac/testcase/boj/1008", "10\n").assert(1, &["rejects"]);
    run("gen 1008 --count 3 --out test", "").assert(0, &["3 pairs"]);
    run("test 1008.py", "").assert(1, &["--error 1e-6"]);
    run("test 1008.py -e 1e-6", "").assert(0, &["Passed 3 of 3."]);
    run("hunt 1008.py", "").assert(1, &["1008 A/B", "--error 1e-6"]);
    run("hunt 1008 1008.py --error 1e-6 --runs 30", "").assert(0, &[]);
    run("hunt 1009 1008.py", "").assert(2, &["checkout has no"]);
    let ran = run("audit ac b1008.py --json --time 20", "").assert(1, &[]);
    assert_eq!(verdicts(&ran), ["b1008.py WA"]);
    student.write(&folder("metadata.yaml"), "isSpecialJudge: true");
    run("audit 1008.py", "").assert(2, &["folder cannot be used", "no checker"]);
}

#[test]
fn list_searches_by_word_or_number() {
    let student = Student::new();
    let listed = student.run(&["list", "상어", "BABY"]).assert(0, &["16236"]);
    assert_eq!(listed.stdout.lines().count(), 2);
    student.run(&["list", "3190"]).assert(0, &["snake"]);
    student
        .run(&["list", "zebra"])
        .assert(2, &["no built-in problem"]);
}
