//! Awkward programs give the same outcome warm as fresh, run after run.
#![cfg(target_os = "linux")]

use gridfuzz_engine::{Ending, Mode, Outcome};
use gridfuzz_runner::Program;

use crate::support::*;

#[track_caller]
fn stays_warm(name: &str, source: &str, inputs: usize) -> Option<bool> {
    Some(agreeing(name, source, inputs)?.is_warm())
}

/// The program, once it has given the same both ways on 0 up to `inputs`.
#[track_caller]
fn agreeing(name: &str, source: &str, inputs: usize) -> Option<Program> {
    let program = build(name, source)?;
    let run = |input: usize, mode| {
        let Outcome {
            mut ending, stdout, ..
        } = program.run(format!("{input}\n"), mode).unwrap();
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
    Some(program)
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

/// Shows what each kind of memory holds at the start, spoils it, and then does `/* hazard */`.
const FORGETFUL: &str = r#"#include <cfenv>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <sys/mman.h>
#include <thread>
#include <unistd.h>
int zeroed[5000], given = 7;
thread_local int local = 3;
char *volatile kept;
int spoil(volatile char *bytes, long size) {
    int marks = 0;
    for (long at = 0; at < size; at += 64) {
        marks += bytes[at] == 'x' && bytes[at + 1] == 'y' && bytes[at + 2] == 'z';
        bytes[at] = 'x', bytes[at + 1] = 'y', bytes[at + 2] = 'z';
    }
    return marks;
}
int heap(long size) { return spoil(kept = (char *)malloc(size), size); }
template <int size> __attribute__((noinline)) int stack() {
    alignas(64) char bytes[size];
    return spoil(bytes, size / 2);
}
int dive(int depth) { volatile int here = depth; return depth ? dive(depth - 1) + here % 2 : 0; }
int main() {
    static int calls;
    int n, deep = stack<65536>();
    scanf("%d", &n);
    printf("%d %d %d %d %d ", zeroed[4999]++, given++, local++, calls++, rand());
    printf("%d %d %d %d\n", deep, heap(4096), fegetround(), std::ios::sync_with_stdio());
    fflush(stdout);
    /* hazard */
}"#;

#[track_caller]
fn forgets(hazards: &[&str]) {
    let cases = hazards.iter().enumerate();
    let cases: String = cases
        .map(|(n, hazard)| format!("if (n == {n}) {{ {hazard}; }}\n"))
        .collect();
    let source = FORGETFUL.replace("/* hazard */", &cases);
    assert_ne!(stays_warm("a.cpp", &source, hazards.len() + 1), Some(false));
}

#[test]
fn cpp_with_its_memory_restored() {
    forgets(&[
        "for (int i = 0; i < 30; i++) std::cout << heap(65536)",
        "std::cout << heap(1 << 20); free(kept)",
        "std::cout << spoil((char *)sbrk(8192), 8192)",
        "signal(SIGSEGV, [](int) { _exit(0); }); *(volatile int *)8 = 1",
        "*(volatile int *)8 = 1",
        "atexit([] { puts(\"bye\"); }); fesetround(FE_UPWARD)",
        "printf(\"never flushed\"); ungetc('9', stdin); _exit(0)",
        "std::ios::sync_with_stdio(false); std::cout << std::hex << 255; std::cin >> n",
        "std::cout << 255 << std::cin.good(); fclose(stdin); throw 1",
        "for (volatile int *at = zeroed;; at++) *at = -1",
        "for (volatile int *at = &n;; at++) *at = -1",
    ]);
}

#[test]
fn cpp_that_changes_its_mappings() {
    forgets(&[
        "std::cout << heap(1 << 20)",
        "std::cout << stack<(1 << 20)>() << dive(50000)",
        "std::thread([] { std::cout << local++ << heap(4096); }).join()",
    ]);
}

#[test]
fn cpp_that_damages_its_server() {
    forgets(&["mprotect((void *)((long)&zeroed[2500] & -4096), 4096, PROT_READ)"]);
}

#[test]
fn only_small_programs_that_leave_no_mappings_share_memory() {
    let source = r#"#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
volatile char cells[SIZE];
void *volatile kept;
int main() {
    if (getchar() == '!') kept = malloc(1 << 20);
    unsigned char resident;
    printf("%d", mincore((void *)0x2b5d00000000, 1, &resident) == cells[0]);
}"#;
    let shares = |size, inputs: &[&str]| {
        let program = build("a.c", source.replace("SIZE", size))?;
        let run = |input: &&str| program.run(input, Mode::Fast).unwrap().stdout == "1";
        Some(inputs.iter().map(run).collect::<Vec<_>>())
    };
    assert_ne!(shares("100000000", &[""]), Some(vec![true]));
    // Without static libraries, even a small program is forked.
    if shares("1", &[""]) == Some(vec![true]) {
        assert_eq!(shares("1", &["!", "", ""]), Some(vec![true; 3]));
        assert_eq!(shares("1", &["!"; 20]).unwrap().last(), Some(&false));
    }
}

#[test]
fn a_warm_run_is_not_charged_with_the_memory_of_an_earlier_one() {
    let source = "#include <stdio.h>
#include <stdlib.h>
int main() {
    long size = getchar() == '!' ? 40 << 20 : 1;
    volatile char *bytes = malloc(size);
    for (long at = 0; at < size; at += 4096) bytes[at] = 1;
    free((void *)bytes);
}";
    let Some(program) = build("a.c", source) else {
        return;
    };
    let large =
        ["!", ""].map(|input| program.run(input, Mode::Fast).unwrap().memory > Some(32 << 20));
    assert_eq!(large, [true, false]);
}

const PYTHON: &str = "import atexit, decimal, io, os, random, sys, threading, time
def depth(d):
    try: return depth(d + 1)
    except RecursionError: return d
print(__name__, 'n' in globals(), os.listdir('.'), len(sys.argv), sys.getrecursionlimit())
print(decimal.getcontext().prec, threading.stack_size(), random.random() == 0.8444218515250481)
n = int(input())
if n == 0 and sys.implementation.name == 'cpython': print(depth(0))
sys.setrecursionlimit(2000); decimal.getcontext().prec = 5; random.seed(0)
threading.stack_size(1 << 26)
if n == 0 and sys.implementation.name == 'cpython': print(depth(0))
if n == 1: threading.Thread(target=lambda: (time.sleep(0.02), print('late'))).start()
if n == 2: atexit.register(lambda: print('bye', n))
if n == 3: sys.exit(3)
if n == 4: sys.exit('message')
if n == 5: sys.stdout.flush(); out = open(1, 'w', closefd=False); print('closed', file=out); out.close()
if n == 6: sys.stdout.close()
if n == 7: os.mkdir('litter')
if n == 8: input()
if n == 9: quit()
if n == 10: sys.stdout.flush(); sys.stdout = os.fdopen(1, 'w'); print('moved')
if n == 11: print(open(0).read(), sys.stdin.read()); sys.stdin = io.StringIO('7')
if n == 12: print(open('/dev/stdin').read(), os.read(0, 9), sys.stdin.buffer.read())
if n == 13: sys.stdout.flush(); os.close(0); os.close(1)
if n == 14: print('seen'); sys.stdout.flush(); sys.stdout = io.StringIO(); print('unseen')";

#[test]
fn python_that_leaves_something_behind_runs_fresh_and_is_told_why() {
    let programs = [
        (
            "import math\nprint(hasattr(math, 'mark'))\nm = [math]\nm[0].mark = 1",
            "math.mark",
        ),
        (
            "from collections import Counter as C\nprint(hasattr(C, 'x'))\nC.x = 1",
            "collections.Counter.x",
        ),
        (
            "from sys import *\nprint(path[-1] == 'x')\npath.append('x')",
            "sys.path",
        ),
        (
            "import os\nprint(os.getenv('X'))\nos.environ['X'] = '1'",
            "os.environ",
        ),
        ("import os\nos.chdir('/')", "os.chdir"),
        ("import random\nrandom._os.chdir('/')", "random._os"),
        (
            "import builtins\nprint(len('a'))\nbuiltins.len = str",
            "builtins",
        ),
        ("exec('import math')", "exec"),
        (
            "import math\nmath.__dict__['pi'] += 1\nprint(math.pi)",
            "__dict__",
        ),
        (
            "import threading, time\nthreading.Thread(target=time.sleep, args=[9], daemon=True).start()",
            "a thread",
        ),
    ];
    for (source, reason) in programs {
        let Some(program) = agreeing("a.py", source, 1) else {
            return;
        };
        let said = program.why_not_warm().expect(source).to_string();
        assert!(said.contains(reason) && !program.is_warm(), "{said}");
    }
}

#[test]
fn python_flushes_its_own_files_within_the_run() {
    let source = "import io, sys
if int(input()): out = open(1, 'w')
else: out = io.TextIOWrapper(sys.stdout.buffer)
out.write('unflushed')";
    assert_ne!(stays_warm("a.py", source, 2), Some(false));
}

#[test]
fn the_standard_streams_can_be_opened_by_name() {
    let java = r#"import java.io.*;
public class Main { public static void main(String[] a) throws Exception {
    new FileOutputStream("/dev/stdout").write(new FileInputStream("/dev/stdin").read());
} }"#;
    assert_ne!(stays_warm("Main.java", java, 2), Some(false));
    let node = "const { readFileSync: read } = require('fs');
console.log(read('/dev/stdin', 'utf8'), read(process.stdin.fd), read(0, { encoding: 'utf8' }));";
    assert_ne!(stays_warm("a.js", node, 2), Some(false));
}

#[test]
fn python() {
    assert_ne!(stays_warm("a.py", PYTHON, 15), Some(false));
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
    for input in (1..15).chain(1..15).map(|n| format!("{n}\n")) {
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
    let Some(program) = build("a.py", "import sys\nprint(sys.stdin.name)") else {
        return;
    };
    let printed =
        [Mode::Fast, Mode::Judge, Mode::Fast].map(|mode| program.run("", mode).unwrap().stdout);
    assert_eq!(printed, ["0\n", "<stdin>\n", "<stdin>\n"]);
    assert_eq!(program.why_not_warm().unwrap().id(), "not-warm-differs");
}

#[test]
fn pythons_hash_seed_varies_and_follows_the_seed() {
    let hashes = |seed, mode, inputs: [usize; 12]| {
        let options = gridfuzz_runner::Options {
            seed,
            ..Default::default()
        };
        let program = build_with(
            "a.py",
            "input()\nprint(*{'a', 'b', 'c', 'd', 'e', 'f'})",
            &options,
        )?;
        Some(inputs.map(|input| program.run(format!("{input}\n"), mode).unwrap().stdout))
    };
    let inputs = std::array::from_fn(|input| input);
    let Some(warm) = hashes(1, Mode::Fast, inputs) else {
        return;
    };
    assert!(warm.iter().any(|order| *order != warm[0]));
    assert_eq!(hashes(1, Mode::Judge, inputs).unwrap(), warm);
    assert_ne!(hashes(2, Mode::Fast, inputs).unwrap(), warm);
    let repeats = hashes(1, Mode::Judge, [0; 12]).unwrap();
    assert!(repeats.iter().any(|order| *order != repeats[0]));
}
