//! Leftover reads and writes of the user's own files.

use std::fs;

use gridfuzz_engine::Mode;
use gridfuzz_runner::Options;

use crate::support::*;

const READS: &str = "reads-local-file";
const WRITES: &str = "writes-local-file";

/// `source` doubles its input. `DESK` in it stands for the folder that holds the user's files.
#[track_caller]
fn assert_redirected(name: &str, source: &str, notes: &[&str]) {
    let desk = Desk::new();
    let own = ["input.txt", "output.txt"].map(|name| desk.save(name, "1000\n"));
    let source = source.replace(
        "DESK/",
        &desk.path("").display().to_string().replace('\\', "/"),
    );
    let Some(program) = desk.try_build(name, &source, &Options::default()) else {
        return;
    };
    let program = program.unwrap();
    assert_prints(&program, "21\n", "42");
    assert_eq!(
        program
            .run("4\n", Mode::Fast)
            .unwrap()
            .stdout
            .to_string()
            .trim_end(),
        "8"
    );
    assert_eq!(note_ids(&program), notes, "{source}");
    assert_eq!(
        own.map(|file| fs::read_to_string(file).unwrap()),
        ["1000\n"; 2]
    );
    assert_eq!(fs::read_to_string(desk.path(name)).unwrap(), source);
}

#[test]
fn python_reads_any_path() {
    let openings = [
        "sys.stdin = open('input.txt')",
        "sys.stdin = open(\"DESK/input.txt\", 'r')",
        r"sys.stdin = open(r'C:\Users\학생\백준\예제 1.txt', encoding='utf-8')",
        "sys.stdin = open(file='../samples/input')",
        "sys.stdin = open(os.path.join(os.path.dirname(__file__),\n    'input.txt'))",
        "number = 3\nname = f'in/{number}.dat'\nsys.stdin = open(name)",
        "def load(name): return open(name)\nsys.stdin = load('DESK/input.txt')",
        "os.chdir('DESK/')\nsys.stdin = open(''.join(reversed('txt.tupni')))",
        "os.dup2(os.open('DESK/input.txt', os.O_RDONLY), 0)",
        "sys.stdin = (pathlib.Path(__file__).parent / 'input.txt').open()",
    ];
    for opening in openings {
        let source = format!("import os, pathlib, sys\n{opening}\nprint(2 * int(input()))");
        assert_redirected("a.py", &source, &[READS]);
    }
}

#[test]
fn python_that_is_fine_on_the_judge_gets_no_note() {
    let sources = [
        "# sys.stdin = open('input.txt')\nprint(2 * int(open(0).read()))",
        "import sys\ntry:\n    sys.stdin = open('DESK/input.txt')\n    print('local')\nexcept OSError: pass\nprint(2 * int(input()))",
        "import os\nif os.path.isfile('DESK/input.txt'): print('local')\nprint(2 * int(input()))",
        "def unused(): return open('input.txt')\nprint(len('a.txt'[3:]) * int(open('/dev/stdin').read()))",
        "def open(door): return len(door)\nprint(open('in') * int(input()))",
        "import os, sys\nif os.path.exists('input.txt'):\n    sys.stdin = open('input.txt')\n    print('local')\nprint(2 * int(input()))",
    ];
    for source in sources {
        assert_redirected("a.py", source, &[]);
    }
}

#[test]
fn python_writes_its_answer_to_a_file() {
    let source = "import sys\nsys.stdout = open('DESK/output.txt', 'w')\nprint(2 * int(input()))";
    assert_redirected("a.py", source, &[WRITES]);
}

#[test]
fn c_reopens_its_streams() {
    let source = r#"#include <stdio.h>
#define INPUT "C:\\work\\sample_input.txt"
int main() {
    freopen(INPUT, "r", stdin);
    freopen("errors.txt", "w", stderr);
    freopen("DESK/output.txt", "w", stdout);
    int n;
    scanf("%d", &n);
    fprintf(stderr, "debug");
    printf("%d", 2 * n);
}"#;
    assert_redirected("a.c", source, &[READS, WRITES]);
}

#[test]
fn cpp_uses_file_streams() {
    let source = r#"#include <fstream>
std::ifstream cin("DESK/input.txt");
int main() {
    std::ofstream cout;
    cout.open("answer");
    int n;
    cin >> n;
    cout << 2 * n;
}"#;
    assert_redirected(
        "a.cpp",
        &source.replace("answer", "DESK/answer"),
        &[READS, WRITES],
    );
}

#[test]
fn java_sets_its_streams() {
    let source = r#"import java.io.*;
public class Main {
    public static void main(String[] args) throws Exception {
        System.setIn(new FileInputStream(new File("res", "input.txt")));
        System.setOut(new PrintStream("DESK/output.txt"));
        System.out.println(2 * new java.util.Scanner(System.in).nextInt());
    }
}"#;
    assert_redirected("a.java", source, &[READS, WRITES]);
    let here = r#"System.getProperty("user.dir") + "/src/input.txt""#;
    let source = source.replace(r#"new File("res", "input.txt")"#, here);
    assert_redirected("a.java", &source, &[READS, WRITES]);
}

#[test]
fn javascript_reads_any_path() {
    let paths = [
        ("__dirname + '/input.txt'", &[READS][..]),
        ("'./dev/stdin'", &[]),
        (
            "process.platform === 'linux'\n  ? '/dev/stdin'\n  : './input.txt'",
            &[],
        ),
    ];
    for (path, notes) in paths {
        let source =
            format!("const path = {path}\nconsole.log(2 * require('fs').readFileSync(path))");
        assert_redirected("a.js", &source, notes);
    }
}

#[test]
fn a_checker_still_opens_the_files_that_its_arguments_name() {
    let source = "import sys\nprint(open(sys.argv[1]).read() == open(sys.argv[2]).read())";
    let Some(checker) = build("checker.py", source) else {
        return;
    };
    for (mode, given, verdict) in [(Mode::Judge, "5", "True"), (Mode::Fast, "6", "False")] {
        let files = [("given", given.as_bytes()), ("right", b"5")];
        let outcome = checker
            .run_with(&["given", "right"], &files, "", mode)
            .unwrap();
        assert_eq!(outcome.stdout.to_string().trim_end(), verdict);
    }
}

#[test]
fn c_gets_the_reminder_exactly_where_the_judge_meets_the_call() {
    let cases = [
        (
            "#ifdef LOCAL\nfreopen(\"input.txt\", \"r\", stdin);\n#endif",
            &[READS][..],
        ),
        (
            "FILE *in = fopen(\"DESK/input.txt\", \"r\"); if (!in) return 1; stdin = in;",
            &[READS],
        ),
        (
            "#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif",
            &[],
        ),
        ("if (argc > 1) freopen(\"input.txt\", \"r\", stdin);", &[]),
        (
            "if (fopen(\"DESK/input.txt\", \"r\")) puts(\"local\");",
            &[],
        ),
    ];
    for (opening, notes) in cases {
        let source = format!(
            "#define LOCAL\n#include <stdio.h>\nint main(int argc, char **argv) {{\n{opening}
            int n; scanf(\"%d\", &n); printf(\"%d\", 2 * n); }}"
        );
        assert_redirected("a.c", &source, notes);
    }
}

#[test]
fn text_that_looks_like_a_path_stays_text() {
    let source = r#"import java.io.*;
public class Main {
    public static void main(String[] args) {
        PrintStream stream = System.out;
        PrintWriter out = new PrintWriter(stream);
        int two = new java.util.Scanner("2 input.txt").nextInt() * new File("a/b.txt").getName().length() / 5;
        out.println(two * new java.util.Scanner(System.in).nextInt());
        out.flush();
    }
}"#;
    assert_redirected("Main.java", source, &[]);
}

#[test]
fn rust_go_and_kotlin_read_and_write_files() {
    let source = r#"fn main() {
    let n: i32 = std::fs::read_to_string("DESK/input.txt").unwrap().trim().parse().unwrap();
    std::fs::write("DESK/output.txt", (2 * n).to_string()).unwrap();
}"#;
    assert_redirected("a.rs", source, &[READS, WRITES]);
    let source = r#"package main
import ("fmt"; "os")
func main() {
    in, _ := os.Open("DESK/input.txt")
    out, _ := os.Create("DESK/output.txt")
    var n int
    fmt.Fscan(in, &n)
    fmt.Fprintln(out, 2*n)
}"#;
    assert_redirected("a.go", source, &[READS, WRITES]);
    let source = r#"import java.io.File
fun main() = File("DESK/output.txt").writeText((2 * File("DESK/input.txt").readText().trim().toInt()).toString())"#;
    assert_redirected("a.kt", source, &[READS, WRITES]);
}
