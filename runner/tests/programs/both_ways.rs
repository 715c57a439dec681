//! Awkward programs give the same outcome warm as fresh, run after run.
#![cfg(target_os = "linux")]

use gridfuzz_harness::{Ending, Mode, Outcome, Subject};

use crate::support::*;

/// Runs `source` on 0 up to `inputs` both ways, and says whether it stayed warm.
#[track_caller]
fn stays_warm(name: &str, source: &str, inputs: usize) -> Option<bool> {
    let program = build(name, source)?;
    let run = |input: usize, mode| {
        let Outcome {
            mut ending, stdout, ..
        } = program.run(&format!("{input}\n"), mode).unwrap();
        if let Ending::Crashed(crash) = &mut ending {
            crash.line = None;
        }
        (ending, stdout)
    };
    // Warm runs come first, so that none of them is a fallback prompted by a fresh one.
    let warm: Vec<_> = (0..2 * inputs)
        .map(|input| run(input % inputs, Mode::Fast))
        .collect();
    for input in 0..inputs {
        let fresh = run(input, Mode::Judge);
        assert_eq!(warm[input], fresh, "input {input} of {source}");
        assert_eq!(
            warm[inputs + input],
            fresh,
            "input {input}, again, of {source}"
        );
    }
    Some(program.is_warm())
}

#[test]
fn cpp() {
    let source = r#"#include <csignal>
#include <cstdlib>
#include <iostream>
#include <thread>
#include <unistd.h>
struct Early { int n; Early() { std::cin >> n; } ~Early() { std::cout << "last"; } } early;
int runs;
int main() {
    std::ios::sync_with_stdio(false);
    int n = early.n;
    std::cout << ++runs << ' ' << rand() << ' ' << access("litter", F_OK) << '\n';
    if (n == 0) signal(SIGSEGV, [](int) { _exit(0); });
    if (n <= 1) *(volatile int *)8 = 1;
    if (n == 2) std::thread([] { std::cout << "thread"; }).join();
    if (n == 3) atexit([] { std::cout << "bye"; }), exit(4);
    if (n == 4) _exit(0);
    if (n == 5) abort();
    if (n == 6) close(0), close(1);
    if (n == 7) system("touch litter");
    if (n == 8 && !fork()) for (sleep(1);;) std::cout << "stray" << std::flush;
}"#;
    assert_ne!(stays_warm("a.cpp", source, 10), Some(false));
}

const PYTHON: &str = "import atexit, math, os, sys, threading, time
n = int(input())
print(__name__, hasattr(math, 'mark'), os.listdir('.'), len(sys.argv))
math.mark = 1
def depth(d):
    try: return depth(d + 1)
    except RecursionError: return d
if n == 0 and sys.implementation.name == 'cpython': print(depth(0))
if n == 1: threading.Thread(target=lambda: (time.sleep(0.02), print('late'))).start()
if n == 2: atexit.register(lambda: print('bye', n))
if n == 3: sys.exit(3)
if n == 4: sys.exit('message')
if n == 5: sys.stdout.flush(); out = open(1, 'w', closefd=False); out.write('unflushed')
if n == 6: sys.stdout.close()
if n == 7: os.mkdir('litter')
if n == 8: input()
if n == 9: quit()
if n == 10: sys.stdout = os.fdopen(1, 'w', closefd=False)";

#[test]
fn python() {
    assert_ne!(stays_warm("a.py", PYTHON, 11), Some(false));
}

#[test]
fn pypy() {
    let options = gridfuzz_runner::Options {
        language: Some(gridfuzz_runner::Language::PyPy),
        ..Default::default()
    };
    let Some(program) = build_with("a.py", PYTHON, &options) else {
        return;
    };
    for input in (1..10).map(|n| format!("{n}\n")) {
        let [warm, fresh] =
            [Mode::Fast, Mode::Judge].map(|mode| program.run(&input, mode).unwrap());
        assert_eq!(warm.stdout, fresh.stdout);
        assert_eq!(
            warm.ending == Ending::Finished,
            fresh.ending == Ending::Finished
        );
    }
    assert!(program.is_warm());
}

const JAVA: &str = r#"import java.io.*;
import java.util.*;
public class Main {
    static final Scanner IN = new Scanner(new FileInputStream(FileDescriptor.in));
    static final List<Integer> SEEN = new ArrayList<>();
    static final long BIG = 1L << 40;
    static int runs;
    static boolean flag;
    static class Fish { /* state */ }
    public static void main(String[] args) throws Exception {
        int n = IN.nextInt();
        SEEN.add(n);
        System.out.println(++runs + " " + SEEN + flag + BIG + new Fish().toString().charAt(0));
        flag = true;
        if (n == 0) try { System.exit(0); } finally { System.out.println("after exit"); }
        if (n == 1) try { System.exit(2); } catch (Throwable caught) {}
        if (n == 2) new Thread(null, () -> System.out.println("deep"), "", 1 << 26).start();
        if (n == 3) new PrintWriter(System.out).print("never flushed");
        if (n == 4) { IN.close(); System.out.close(); }
        if (n == 5) IN.nextInt();
    }
}"#;

#[test]
fn java_with_its_statics_reset() {
    assert_ne!(stays_warm("Main.java", JAVA, 6), Some(false));
}

#[test]
fn java_with_its_classes_reloaded() {
    let state = "static int made; public String toString() { return \"\" + ++made; }";
    assert_ne!(
        stays_warm("Main.java", &JAVA.replace("/* state */", state), 3),
        Some(false)
    );
}

#[test]
fn java_with_a_shutdown_hook_runs_fresh() {
    let hook = "Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print(1)));";
    assert_ne!(
        stays_warm("Main.java", &JAVA.replace("flag = true;", hook), 1),
        Some(true)
    );
}

#[test]
fn javascript() {
    let source = "const lines = [];
const reader = require('readline').createInterface({ input: process.stdin, output: process.stdout });
reader.on('line', (line) => lines.push(line)).on('close', async () => {
  const n = +lines[0];
  console.log(typeof leaked, [].mark, lines[0].split(' ') instanceof Array, [[n], { n }], '%d');
  leaked = Array.prototype.mark = 1;
  if (n == 0) try { process.exit(); } catch { console.log('after exit'); }
  if (n == 1) process.exit(3);
  if (n == 2) process.exitCode = 4;
  if (n == 3) { await null; process.stdout.write('later'); }
  if (n == 4) null.size;
  if (n == 5) console.log(require.main === module);
});";
    assert_ne!(stays_warm("a.js", source, 7), Some(false));
    let source = "(async () => {
  for await (const line of require('readline').createInterface(process.stdin)) console.log(line);
})();";
    assert_ne!(stays_warm("a.js", source, 2), Some(false));
}

#[test]
fn javascript_that_needs_the_real_node_runs_fresh() {
    let sources = [
        "setTimeout(() => console.log(1), 1)",
        "console.log(require('os').EOL)",
        "console.table([1])",
    ];
    for source in sources {
        assert_ne!(stays_warm("a.js", source, 1), Some(true));
    }
}

#[test]
fn a_difference_between_the_two_ends_warm_runs() {
    let Some(program) = build("a.py", "import sys\nprint(sys._getframe().f_back is None)") else {
        return;
    };
    let printed =
        [Mode::Fast, Mode::Judge, Mode::Fast].map(|mode| program.run("", mode).unwrap().stdout);
    assert_eq!(printed, ["False\n", "True\n", "True\n"]);
}
