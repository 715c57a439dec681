//! Runs the `gridfuzz` command in a folder of its own.

// Each test file is a crate, and none uses all of this.
#![allow(dead_code)]

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;

/// Passes the samples, and forgets that the snake starts on a cell.
pub const WRONG_SNAKE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/snake.rs");
/// Its smallest counterexample.
pub const BITES_START: &str = "2\n3\n1 2\n2 1\n2 2\n3\n1 D\n2 D\n3 D\n";

pub struct Student {
    folder: TempDir,
}

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Student {
    pub fn new() -> Self {
        Self {
            folder: TempDir::new().unwrap(),
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridfuzz"));
        command.args(arguments).current_dir(self.folder.path());
        command.env(
            "GRIDFUZZ_CACHE",
            concat!(env!("CARGO_TARGET_TMPDIR"), "/cache"),
        );
        command
            .env("GRIDFUZZ_LOCALE", "en")
            .env_remove("CLICOLOR_FORCE");
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        self.run_on(arguments, b"")
    }

    pub fn run_on(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
        let mut child = self.command(arguments).spawn().unwrap();
        // A command that refuses its input need not read it all.
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        child.wait_with_output().unwrap().into()
    }
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code().expect("gridfuzz exits by itself"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Ran {
    /// Checks the exit status, and that each of `phrases` is in one output or the other.
    #[track_caller]
    pub fn assert(self, status: i32, phrases: &[&str]) -> Self {
        let all = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.status, status, "{all}");
        for phrase in phrases {
            assert!(all.contains(phrase), "no {phrase:?} in:\n{all}");
        }
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).expect(&self.stderr)
    }
}

/// Whether `program` is installed. If not, this says that the test is skipped, or fails it in CI.
pub fn has(program: &str) -> bool {
    let found = Command::new(program).arg("--version").output().is_ok();
    if !found {
        assert!(
            env::var_os("GRIDFUZZ_REQUIRE_TOOLCHAINS").is_none(),
            "no {program}"
        );
        let test = std::thread::current()
            .name()
            .unwrap_or("a test")
            .to_string();
        // Unlike `eprintln!`, this is not captured.
        let line = format!("skipped {test}: {program} is not installed\n");
        std::io::stderr().write_all(line.as_bytes()).unwrap();
    }
    found
}

/// `source` with `right` replaced by `wrong`.
#[track_caller]
pub fn planted(source: &str, right: &str, wrong: &str) -> String {
    assert!(source.contains(right), "no {right:?} to replace");
    source.replacen(right, wrong, 1)
}

/// A snake that goes round the edge of the largest board for almost 10,000 seconds.
pub fn longest_snake() -> String {
    let turns: String = (1..=100).map(|leg| format!("{} D\n", leg * 99)).collect();
    format!("100\n2\n1 50\n100 50\n100\n{turns}")
}
