//! Inputs a second on Baby Shark, against `stressed` and online-judge-tools, which must be on PATH.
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
    bench.seconds(SET_UP, 0);
    println!("| Program in | Inputs | gridfuzz | `stressed` | `oj -j 2` | Ratio to the faster |");
    println!("|---|---|---|---|---|---|");
    for (language, source, runs, peer_runs, command) in PROGRAMS {
        let hunt = |runs| format!("$GRIDFUZZ hunt baby-shark {source} --size small --runs {runs}");
        let stressed =
            format!("stressed --no-progress -n {peer_runs} -s ./generator -c ./shark {command}");
        // It stops only when it finds a difference, and logs each input that it makes.
        let oj = format!(
            "timeout -s KILL {PEER_SECONDS} oj generate-input -j 2 -c ./shark --hack {command} ./generator 1000 2>&1"
        );
        bench.seconds(&hunt(100), 0);

        let mut rates = [const { Vec::new() }; 3];
        for _ in 0..ROUNDS {
            rates[0].push(f64::from(runs) / bench.seconds(&hunt(runs), 0));
            rates[1].push(f64::from(peer_runs) / bench.seconds(&stressed, 0));
            let log = String::from_utf8_lossy(&bench.time(&oj).1.stdout).into_owned();
            let start_up = bench.seconds("oj generate-input --help", 0);
            rates[2].push(log.matches("generate input").count() as f64 / (PEER_SECONDS - start_up));
        }
        let [ours, stressed, oj] = rates.map(median);
        let ratio = ours / stressed.max(oj);
        println!("| {language} | {runs} | {ours:.0} | {stressed:.0} | {oj:.0} | {ratio:.1}× |");
    }
}
