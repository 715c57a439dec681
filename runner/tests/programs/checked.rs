//! Checked builds find real faults, and leave harmless habits alone.
#![cfg(target_os = "linux")]

use gridfuzz_engine::{Ending, Mode, Subject};
use gridfuzz_runner::Options;

use crate::support::*;

const SOURCE: &str = r#"#include <cstdio>
#include <cstring>
#include <vector>
int grid[4][4], row[4], after[64];
struct Fish { int size; bool alive; };
int sign(int n) { if (n < 0) return -1; }
void clear(int *from, int *to) { while (from < to) *from++ = 0; }
int main() {
    int fault, one, unset;
    scanf("%d %d", &fault, &one);
    std::vector<int> list(4);
    if (fault == 1) grid[1][-one] = 1;
    if (fault == 2) list[3 + one] = 1;
    if (fault == 3) sign(one);
    if (fault == 4) printf("%d", unset == 0);
    if (fault == 5) clear(row, row + 4 + one);
    if (fault == 6) clear(&grid[0][0], &grid[3 + one][0]);
    if (fault == 7) {
        int hash = 2147483647, empty[one - 1];
        hash = hash * (30 + one) + (one << (30 + one));
        Fish fish, copy;
        copy.alive = fish.alive;
        delete new int[4];
        new int[4];
        memcpy(row, nullptr, one - 1);
    }
    puts("done");
}"#;

#[test]
fn faults_are_named_and_habits_pass() {
    let options = Options {
        checked: true,
        ..Options::default()
    };
    let Some(program) = build_with("a.cpp", SOURCE, &options) else {
        return;
    };
    assert_eq!(program.checked_builds(), 2);
    let run = |fault: usize, build, fresh| {
        program
            .run(format!("{fault} 1\n"), Mode::Checked { build, fresh })
            .unwrap()
    };
    let assert_found = |fault, build, cause: &str, line| {
        let crash = crash_of(run(fault, build, true));
        assert!(crash.cause.contains(cause), "{crash:?}");
        assert_eq!(crash.line.unwrap().number, line);
        assert_eq!(crash_of(run(fault, build, false)).cause, crash.cause);
    };
    assert_found(1, 0, "index -1 out of bounds for type 'int", 12);
    assert_found(2, 0, "in operator[]", 13);
    assert_found(3, 0, "without return", 6);
    assert_eq!(run(4, 0, false).stdout, "0done\n");
    assert_eq!(run(7, 0, true).ending, Ending::Finished);
    for fresh in [true, false] {
        assert!(matches!(
            run(6, 0, fresh).ending,
            Ending::Skipped | Ending::Finished
        ));
    }

    if run(0, 1, true).ending == Ending::Skipped {
        return skip("AddressSanitizer does not work here");
    }
    assert_found(5, 1, "global-buffer-overflow (WRITE of size 4)", 7);
    for habit in [6, 7] {
        assert_eq!(run(habit, 1, true).ending, Ending::Finished);
    }
}
