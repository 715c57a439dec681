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
    assert_found(2, 0, "[]", 13);
    assert_found(3, 0, "without return", 6);
    assert_eq!(run(4, 0, false).stdout, "0done\n");
    assert_eq!(run(7, 0, true).ending, Ending::Finished);
    assert_eq!(run(6, 0, true).ending, Ending::Finished);

    if run(0, 1, true).ending == Ending::Skipped {
        return skip("AddressSanitizer does not work here");
    }
    assert_found(5, 1, "global-buffer-overflow (WRITE of size 4)", 7);
    assert_found(1, 1, "index -1 out of bounds for type 'int", 12);
    for habit in [6, 7] {
        assert_eq!(run(habit, 1, true).ending, Ending::Finished);
    }
}

/// `body` runs with `n` at 4. Then `1` does a real read out of bounds, and `2` a write by `scanf`.
fn assert_only_takes_addresses(name: &str, head: &str, body: &str) {
    let source = format!(
        "#include <stdio.h>
#define END(a) &a[n][0]
#define ADDRESS(x) (&(x))
#define CELL(r) grid[r][0]
int grid[4][4], cube[4][4][4], n;
struct Fish {{ int size, trail[4]; }} fish[4];
const void *volatile kept;
{head}
int *past(void) {{ return &grid[n + 1][0]; }}
int main() {{
    int fault, sized[scanf(\"%d %d\", &fault, &n) + 2][n];
    kept = (int *)&grid[n][0], kept = &(grid[n][n]), kept = &
        grid[n][0];
    kept = END(grid), kept = ADDRESS(grid[n][0]), kept = &CELL(n), kept = past();
    kept = &fish[n].size, kept = &fish[n].trail[n + 1], kept = &sized[n][0], kept = &grid[-1][0];
    kept = cube[n][0], kept = grid[n] + n, kept = grid[n + 1], kept = grid[0] + n * n, kept = fish - 1;
    {body}
    if (fault == 1) kept = &grid[n][0], n = (n) & grid[1][-fault];
    if (fault == 2) sscanf(\"1\", \"%d\", &grid[1][n + 1]);
}}"
    );
    let options = Options {
        checked: true,
        ..Options::default()
    };
    let Some(program) = build_with(name, source, &options) else {
        return;
    };
    let run = |fault: usize, build| {
        program
            .run(format!("{fault} 4\n"), Mode::Checked { build, fresh: true })
            .unwrap()
    };
    assert_eq!(run(0, 0).ending, Ending::Finished);
    assert!(matches!(
        run(0, 1).ending,
        Ending::Finished | Ending::Skipped
    ));
    for fault in [1, 2] {
        let line = crash_of(run(fault, 0)).line.unwrap().text;
        assert!(
            line.starts_with(&format!("if (fault == {fault})")),
            "{line}"
        );
    }
}

#[test]
fn taking_an_address_is_no_fault_in_c() {
    assert_only_takes_addresses("a.c", "", "");
}

#[test]
fn taking_an_address_is_no_fault_in_cpp() {
    let head = "#include <array>\n#include <map>\n#include <memory>\n#include <queue>\n#include <string>\n#include <vector>";
    let body = "std::vector<int> none, four(4);
    std::vector<std::vector<int>> rows(4, four);
    std::array<int, 4> fixed;
    std::map<int, int> sizes;
    std::string text;
    kept = &none[0], kept = &four[four.size()], kept = &rows[3][n], kept = &fixed[n], kept = &text[n];
    kept = std::addressof(grid[n][0]), kept = reinterpret_cast<char *>(&grid[n][0]);
    kept = &*none.end(), kept = &none.front(), kept = &none.back() + 1;
    std::queue<int> line({1});
    typedef char *Bytes;
    kept = &line.front(), kept = (Bytes)&grid[n][0];
    if (kept = &sizes[n], sizes.size() != 1) __builtin_trap();";
    assert_only_takes_addresses("a.cpp", head, body);
}
