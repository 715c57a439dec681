//! The CPU time of each whole command, on small and maximum inputs.

mod shared;

use shared::{Bench, median};

const ROUNDS: usize = 3;

const SET_UP: &str = "
    set -e
    g++ -O2 -static shark.cpp -o shark
    $GRIDFUZZ gen baby-shark --seed 4242 --count 50 --out pairs
    for size in small max; do
        for problem in baby-shark snake mineral; do
            $GRIDFUZZ gen $problem --seed 4242 --size $size > $problem-$size
        done
    done
    $GRIDFUZZ run baby-shark shark.py baby-shark-small
    $GRIDFUZZ hunt --gen generator.c --reference shark.cpp shark.cpp --runs 10
";

/// How often each is repeated, to last well over a tick of the clock, and its arguments.
const COMMANDS: [(u32, &str); 20] = [
    (40, "--version"),
    (40, "list"),
    (20, "completions bash"),
    (20, "pitfalls mineral"),
    (20, "gen mineral --size small"),
    (20, "gen mineral --size max"),
    (20, "validate mineral mineral-small"),
    (20, "validate mineral mineral-max"),
    (20, "solve mineral mineral-small"),
    (20, "solve mineral mineral-max"),
    (20, "solve mineral mineral-max --reference"),
    (10, "replay snake snake-small"),
    (5, "replay snake snake-max"),
    (5, "replay mineral mineral-max --all"),
    (5, "replay mineral mineral-max --html page.html"),
    (3, "run baby-shark shark.py baby-shark-small"),
    (3, "run baby-shark shark.py baby-shark-max"),
    (2, "test pairs -- ./shark"),
    (
        1,
        "hunt --gen generator.c --reference shark.cpp shark.cpp --runs 1000",
    ),
    (1, "check --runs 500"),
];

fn main() {
    let bench = Bench::new();
    bench.cpu_seconds(SET_UP, 0);
    println!("| Command | CPU time |\n|---|---|");
    for (times, arguments) in COMMANDS {
        let script = format!("$GRIDFUZZ {arguments} >printed || exit\n").repeat(times as usize);
        let rounds = (0..ROUNDS).map(|_| bench.cpu_seconds(&script, 0));
        let milliseconds = 1000.0 * median(rounds.collect()) / f64::from(times);
        println!("| `{arguments}` | {milliseconds:.1} ms |");
    }
}
