//! What the benchmarks of whole commands share.

use std::path::Path;
use std::process::{Command, Output};
use std::time::Instant;

use tempfile::TempDir;

/// A folder with a copy of the benchmark programs, and a build cache of its own.
pub struct Bench(TempDir);

impl Bench {
    pub fn new() -> Self {
        let folder = TempDir::new().expect("a scratch folder");
        let programs = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/programs");
        for entry in std::fs::read_dir(programs).expect("the programs").flatten() {
            std::fs::copy(entry.path(), folder.path().join(entry.file_name())).expect("a copy");
        }
        Self(folder)
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    /// Runs a shell command, in which `$GRIDFUZZ` is the binary, and gives its seconds and output.
    pub fn time(&self, script: &str) -> (f64, Output) {
        let mut command = Command::new("sh");
        command.args(["-c", script]).current_dir(self.folder());
        command.env("GRIDFUZZ", env!("CARGO_BIN_EXE_gridfuzz"));
        command.env("GRIDFUZZ_CACHE", self.folder().join("cache"));
        // These slow down a plain start of Python or Node, and would flatter a ratio. So does the
        // library path that cargo sets.
        for variable in ["PYTHONUNBUFFERED", "NODE_EXTRA_CA_CERTS", "LD_LIBRARY_PATH"] {
            command.env_remove(variable);
        }
        let started = Instant::now();
        let output = command.output().expect("a shell");
        (started.elapsed().as_secs_f64(), output)
    }

    /// The seconds of a command that must end with `status`.
    pub fn seconds(&self, script: &str, status: i32) -> f64 {
        let (seconds, output) = self.time(script);
        assert_eq!(output.status.code(), Some(status), "{script}: {output:?}");
        seconds
    }
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
