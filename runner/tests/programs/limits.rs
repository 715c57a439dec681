//! Time, memory, output and stack, fresh and warm. One program a language misbehaves on request.

use std::time::Duration;

use gridfuzz_engine::{Ending, Mode, Subject};
use gridfuzz_runner::{Language, Limits, Options, Program};

use crate::support::*;

/// Given 1 to 5, `source` loops, sleeps, hogs, floods and recurses 100,000 deep. It ends with `ok`.
fn assert_limited(name: &str, source: &str) {
    let Some(program) = build_with(name, source, &limited(5000, 64)) else {
        return;
    };
    let hurried = Mode::Hurried(Duration::from_millis(100));
    let runs = [
        ("1\n", hurried, Ending::TimedOut),
        ("2\n", hurried, Ending::TimedOut),
        ("3\n", Mode::Fast, Ending::OutOfMemory),
        ("3\n", Mode::Judge, Ending::OutOfMemory),
        ("4\n", Mode::Fast, Ending::Flooded),
        ("4\n", Mode::Judge, Ending::Flooded),
    ];
    for (input, mode, ending) in runs {
        let outcome = program.run(input, mode).unwrap();
        assert_eq!(outcome.ending, ending, "{input} {mode:?}");
        assert!(outcome.stdout.len() < 100_000);
        assert_eq!(
            program
                .run("0\n", Mode::Fast)
                .unwrap()
                .stdout
                .to_string()
                .trim_end(),
            "ok"
        );
    }
    if cfg!(target_os = "linux") {
        assert_prints(&program, "5\n", "ok");
        assert!(program.is_warm());
    }
}

#[test]
fn c() {
    let source = r#"#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
char *volatile kept;
char untouched[900 << 20];
int down(int n) { char pad[200]; kept = pad; return n ? down(n - 1) + (kept == pad) : 0; }
int main() {
    volatile int n = getchar() - '0';
    untouched[n] = 1;
    while (n == 1) {}
    while (n == 2) sleep(1);
    while (n == 3) { kept = malloc(1 << 20); memset(kept, 1, 1 << 20); }
    while (n == 4) puts("flood flood flood flood flood flood flood");
    if (n == 5) down(100000);
    puts("ok");
}"#;
    assert_limited("a.c", source);
}

#[cfg(target_os = "linux")]
#[test]
fn endless_recursion_is_a_stack_overflow_with_its_line() {
    let source = "char *volatile kept;
int down(int n) { char pad[200]; kept = pad; return down(n + 1) + (kept == pad); }
int main() { return down(0); }";
    if let Some(program) = build_with("a.c", source, &limited(5000, 64)) {
        let [warm, fresh] =
            [Mode::Fast, Mode::Judge].map(|mode| crash_of(program.run("", mode).unwrap()));
        assert_eq!([warm.cause, fresh.cause], ["SIGSEGV: stack overflow"; 2]);
        assert_eq!(fresh.line.unwrap().number, 2);
    }
}

#[test]
fn python() {
    let source = "import sys, time
n, kept = int(input()), []
while n == 1: pass
while n == 2: time.sleep(0.05)
while n == 3: kept.append([1] * 100000)
while n == 4: print('flood' * 100)
def down(n): return n and down(n - 1)
if n == 5: sys.setrecursionlimit(10 ** 6); down(100000)
print('ok')";
    assert_limited("a.py", source);
}

#[test]
fn java() {
    let source = "public class Main {
    static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; }
    public static void main(String[] args) throws Exception {
        int n = System.in.read() - '0';
        java.util.List<int[]> kept = new java.util.ArrayList<>();
        while (n == 1) {}
        while (n == 2) Thread.sleep(1000);
        while (n == 3) kept.add(new int[1000000]);
        while (n == 4) System.out.println(new char[1000]);
        if (n == 5) down(100000);
        System.out.println(\"ok\");
    }
}";
    assert_limited("Main.java", source);
}

#[test]
fn javascript() {
    let source = "const n = +require('fs').readFileSync(0), kept = [];
while (n == 1) {}
while (n == 2) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
while (n == 3) kept.push(new Uint8Array(1 << 22).fill(1));
while (n == 4) console.log('flood'.repeat(200));
const down = (n) => n && down(n - 1) + 1;
if (n == 5) down(100000);
console.log('ok');";
    assert_limited("a.js", source);
}

#[cfg(unix)]
fn shell(script: &str, options: &Options) -> Ending {
    use_test_cache();
    let program = Program::command(["sh", "-c", script], options).unwrap();
    program.run("", Mode::Judge).unwrap().ending
}

#[cfg(unix)]
#[test]
fn a_commands_children_count_and_a_short_sleep_does_not() {
    let options = limited(200, 64);
    assert_eq!(
        shell("(while :; do :; done); true", &options),
        Ending::TimedOut
    );
    assert_eq!(shell("sleep 60; true", &options), Ending::TimedOut);
    assert_eq!(shell("sleep 0.22", &options), Ending::Finished);
    assert_eq!(shell("yes; true", &limited(5000, 64)), Ending::Flooded);
}

#[cfg(unix)]
#[test]
fn a_crash_names_its_signal_or_status() {
    let crash = |script| match shell(script, &Options::default()) {
        Ending::Crashed(crash) => (crash.cause, crash.status),
        ending => panic!("{ending:?}"),
    };
    assert_eq!(crash("kill -s FPE $$"), ("SIGFPE".into(), None));
    assert_eq!(crash("exit 3"), ("exit status 3".into(), Some(3)));
}

#[test]
fn each_allowance_is_added_by_itself() {
    use_test_cache();
    let limits = |extra_time, extra_memory| {
        let limits = Limits {
            extra_time,
            extra_memory,
            ..limited(1000, 128).limits
        };
        let options = Options {
            language: Some(Language::Python),
            limits,
            ..Options::default()
        };
        let program = Program::command([std::env::current_exe().unwrap()], &options).unwrap();
        (program.time_limit().as_secs(), program.memory_limit() / MIB)
    };
    assert_eq!(limits(true, false), (5, 128));
    assert_eq!(limits(false, true), (1, 288));
}

#[test]
fn a_language_with_a_limit_of_its_own_gets_no_extra_time() {
    use_test_cache();
    let seconds = |language| {
        let options = Options {
            language: Some(language),
            time_exceptions: vec![(Language::Python, std::time::Duration::from_secs(3))],
            ..Options::default()
        };
        let program = Program::command([std::env::current_exe().unwrap()], &options).unwrap();
        program.time_limit().as_secs()
    };
    let languages = [Language::Python, Language::PyPy, Language::C];
    assert_eq!(languages.map(seconds), [3, 8, 2]);
}

#[cfg(target_os = "linux")]
#[test]
fn the_memory_limit_holds_whatever_gridfuzz_itself_uses() {
    let source = "#include <stdio.h>
volatile char cells[24 << 20];
int main() {
    int mebibytes = getchar();
    for (int at = 0; at < mebibytes << 20; at += 4096) cells[at] = 1;
    return cells[100 / mebibytes];
}";
    let Some(program) = build_with("a.c", source, &limited(5000, 16)) else {
        return;
    };
    let ballast = std::hint::black_box(vec![1_u8; 100 << 20]);
    let run = |mebibytes: u8| program.run([mebibytes], Mode::Judge).unwrap();
    assert_eq!(run(24).ending, Ending::OutOfMemory);
    assert_eq!(run(8).ending, Ending::Finished);
    assert_eq!(crash_of(run(0)).cause, "SIGFPE");
    drop(ballast);
}

#[test]
fn the_output_limit_leaves_room_for_the_right_answer() {
    let source = "#include <stdio.h>\nchar block[1 << 20];\nint main() { for (int i = 0; i < 80; i++) fwrite(block, 1, 1 << 20, stdout); }";
    if let Some(program) = build_with("a.c", source, &limited(20_000, 64)) {
        for mode in [Mode::Fast, Mode::Judge] {
            let outcome = program.solve(b"", 80 << 20, mode).unwrap();
            assert_eq!(
                (outcome.ending, outcome.stdout.len()),
                (Ending::Finished, 80 << 20)
            );
        }
    }
}

#[test]
fn an_oversized_allocation_is_out_of_memory() {
    let source = "#include <vector>\nchar *volatile kept;\nint main() { kept = std::vector<char>(1LL << 50).data(); }";
    if let Some(program) = build("a.cpp", source) {
        assert_eq!(
            program.run("", Mode::Judge).unwrap().ending,
            Ending::OutOfMemory
        );
    }
}

#[test]
fn a_timeout_gives_the_busy_line() {
    let threaded = "import threading\ndef spin():\n    while True: pass # here\nt = threading.Thread(target=spin)\nprint('before', flush=True)\nt.start()\nt.join()\n";
    let java = "public class Main { static volatile int n;\n  public static void main(String[] a) throws Exception {\n    System.out.print(\"before\\n\");\n    Thread t = new Thread(Main::spin); t.start(); t.join(); }\n  static void spin() {\n    while (n >= 0) n = 1; // here\n} }\n";
    let c = "#include <stdio.h>\nint main() {\n  puts(\"before\"); fflush(stdout);\n  for (volatile int n = 0; n >= 0;) n = 1; // here\n}\n";
    let programs = [
        (
            "a.py",
            "print('before', flush=True)\nn = 0\nwhile n >= 0: n = 1 # here\n",
        ),
        ("a.py", threaded),
        ("Main.java", java),
        ("a.c", c),
    ];
    for (name, source) in programs {
        let wanted = cfg!(target_os = "linux") || name != "a.c";
        let Some(program) = build_with(name, source, &limited(400, 256)).filter(|_| wanted) else {
            continue;
        };
        let outcome = program.run("1\n", Mode::Judge).unwrap();
        assert_eq!(outcome.ending, Ending::TimedOut);
        assert_eq!(outcome.stdout.to_string().trim_end(), "before");
        assert_eq!(outcome.stderr, "");
        let line = outcome.busy_line.expect(source);
        assert!(line.text.ends_with("here"), "{line:?}");
    }
}
