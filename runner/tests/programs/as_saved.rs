//! Sources as people really save them.

use gridfuzz_engine::Mode;

use crate::support::*;

fn assert_doubles(name: &str, source: impl AsRef<[u8]>) {
    if let Some(program) = build(name, source) {
        assert_prints(&program, "21\n", "42");
    }
}

#[test]
fn any_encoding_and_line_end_gives_the_same_program() {
    let source = "# -*- coding: cp949 -*-\r\n상어 = int(input())  # 똠방각하\r\nprint(2 // 상어, '크기')\r\n";
    let utf16 = |order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{source}")
            .encode_utf16()
            .flat_map(order)
            .collect()
    };
    let forms = [
        encoding_rs::EUC_KR.encode(source).0.into_owned(),
        format!("\u{feff}{source}").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        source.replace("\r\n", "\r").into_bytes(),
    ];
    for bytes in forms {
        let Some(program) = build("a.py", bytes) else {
            return;
        };
        assert_eq!(
            program
                .run("1\n", Mode::Fast)
                .unwrap()
                .stdout
                .to_string()
                .trim_end(),
            "2 크기"
        );
        let line = crash_of(program.run("0\n", Mode::Judge).unwrap())
            .line
            .unwrap();
        assert_eq!((line.number, &*line.text), (3, "print(2 // 상어, '크기')"));
    }
}

#[test]
fn java_in_cp949_with_no_public_class_and_a_helper_that_has_a_main() {
    let source = "import java.io.*;
class 도우미 { static int 두배(int n) { return 2 * n; } static void main(int n) {} }
class Solution { // 풀이
    static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
    public static void main(String[] args) throws IOException {
        out.write(도우미.두배(Integer.parseInt(in.readLine())) + \"\\n\");
        in.close();
        out.close();
    }
}";
    assert_doubles("Main.java", encoding_rs::EUC_KR.encode(source).0);
}

#[test]
fn java_with_main_in_an_interface() {
    let source = "\u{feff}public interface 뱀 {
    java.util.Scanner IN = new java.util.Scanner(System.in);
    static void main(String[] args) { System.out.println(2 * IN.nextInt()); }
}";
    assert_doubles("3190.java", source);
}

#[test]
fn cpp_that_builds_only_as_cpp14_gets_a_note() {
    let source = "#include <string>
#include <cstdio>
using namespace std;
int size, data[3];
int main() { scanf(\"%d\", &size); data[0] = 2 * size; printf(\"%d\", data[0]); }";
    if let Some(program) = build("a.cpp", source) {
        assert_prints(&program, "21\n", "42");
        assert!(program.notes()[0].to_string().contains("Choose C++14"));
    }
}

#[test]
fn globals_may_have_the_names_of_library_functions() {
    let source = "#include <stdio.h>
#pragma warning(disable : 4996)
int map, time, wait, fork, kill, signal, raise, pipe, link, open, sigaction, sigaltstack, syscall;
int getauxval, getcontext, makecontext, setcontext, swapcontext;
main() { scanf(\"%d\", &wait); printf(\"%d\", twice(wait)); fflush(stdout); }
twice(n) { return 2 * n; }";
    assert_doubles("a.c", source);
}

#[cfg(unix)]
#[test]
fn a_pause_for_the_windows_console_does_no_harm() {
    let source = "#include <cstdio>
#include <cstdlib>
int main() { int n; scanf(\"%d\", &n); printf(\"%d\", 2 * n); system(\"pause\"); }";
    assert_doubles("a.cpp", source);
}

#[test]
fn javascript_as_a_module() {
    let source = "import fs from 'fs';\nconsole.log(2 * fs.readFileSync(0, 'utf8'));";
    assert_doubles("a.js", source);
    let source =
        "const fs = await import('node:fs');\nconsole.log(2 * fs.readFileSync(0, 'utf8'));";
    assert_doubles("a.mjs", source);
    assert_doubles("a.js", source);
}

#[test]
fn what_the_judges_gcc_accepts_builds_with_any_compiler() {
    let source = "#include <stdio.h>
int n;
char minus = -1;
int twice() { n *= 2; return; }
void show() { printf(\"%d\", n * -minus); return 0; }
int main() { scanf(\"%d\", &n); twice(); show(); }";
    assert_doubles("a.c", source);
    let source = "#include <iostream>
#include <vector>
struct Cell { int row; };
int main() {
    register int64_t twice = 2;
    int n;
    std::cin >> n;
    Cell cell = {std::vector<int>(n).size()};
    std::cout << twice * cell.row;
}";
    assert_doubles("a.cpp", source);
}
