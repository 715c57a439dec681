//! Inputs a CPU second on Baby Shark, against `stressed` and online-judge-tools, which must be on PATH.
//!
//! The peers get every advantage: static C and C++ for the generator and the reference, programs
//! built beforehand, and the interpreter's own path in place of any launcher script.

mod shared;

use shared::{Bench, median};

const ROUNDS: usize = 3;
const PEER_SECONDS: f64 = 3.0;

/// The language, its source, the inputs for gridfuzz and for `stressed`, and the peers' command.
const PROGRAMS: [(&str, &str, u32, u32, &str); 4] = [
    ("C++", "shark.cpp", 50_000, 1500, "./shark"),
    ("Python", "shark.py", 10_000, 250, "./python"),
    ("Java", "Main.java", 10_000, 80, "./java"),
    ("JavaScript", "shark.cjs", 10_000, 120, "./node"),
];

const SET_UP: &str = r##"
    set -e
    stressed --help
    oj --version
    gcc -O2 -static generator.c -o generator
    g++ -O2 -static -std=gnu++17 shark.cpp -o shark
    javac Main.java
    { python3 -c 'import sys; print("#!" + sys.executable)'; cat shark.py; } > python
    { node -p '"#!" + process.execPath'; cat shark.cjs; } > node
    printf '#!/bin/sh\nexec java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xshare:auto Main\n' > java
    chmod +x python node java
"##;

fn main() {
    let bench = Bench::new();
    bench.cpu_seconds(SET_UP, 0);
    println!("| Program in | Inputs | gridfuzz | `stressed` | `oj` | Ratio to the faster |");
    println!("|---|---|---|---|---|---|");
    for (language, source, runs, peer_runs, command) in PROGRAMS {
        let hunt = |runs| format!("$GRIDFUZZ hunt baby-shark {source} --size small --runs {runs}");
        let stressed =
            format!("stressed --no-progress -n {peer_runs} -s ./generator -c ./shark {command}");
        // It stops only when it finds a difference, or is interrupted. It logs each input.
        let oj = format!(
            "timeout -s INT {PEER_SECONDS} oj generate-input -c ./shark --hack {command} ./generator 1000 >log 2>&1"
        );
        bench.cpu_seconds(&hunt(100), 0);

        let mut rates = [const { Vec::new() }; 3];
        for _ in 0..ROUNDS {
            rates[0].push(f64::from(runs) / bench.cpu_seconds(&hunt(runs), 0));
            rates[1].push(f64::from(peer_runs) / bench.cpu_seconds(&stressed, 0));
            let start_up = bench.cpu_seconds("oj generate-input --help", 0);
            let seconds = bench.cpu_seconds(&oj, 124) - start_up;
            let log = std::fs::read_to_string(bench.folder().join("log")).expect("its log");
            rates[2].push(log.matches("generate input").count() as f64 / seconds);
        }
        let [ours, stressed, oj] = rates.map(median);
        let ratio = ours / stressed.max(oj);
        println!("| {language} | {runs} | {ours:.0} | {stressed:.0} | {oj:.0} | {ratio:.1}× |");
    }
}
