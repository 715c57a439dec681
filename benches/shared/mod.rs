//! What the benchmarks of whole commands share.

use std::path::Path;
use std::process::Command;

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

    /// Runs a shell command that must end with `status`, in which `$GRIDFUZZ` is the binary. Gives
    /// the CPU seconds of all its processes, which other work on the machine changes least.
    pub fn cpu_seconds(&self, script: &str, status: i32) -> f64 {
        let mut command = Command::new("sh");
        command.args(["-c", script]).current_dir(self.folder());
        command.env("GRIDFUZZ", env!("CARGO_BIN_EXE_gridfuzz"));
        command.env("GRIDFUZZ_CACHE", self.folder().join("cache"));
        // These slow down a plain start of Python or Node, and would flatter a ratio. So does the
        // library path that cargo sets.
        for variable in ["PYTHONUNBUFFERED", "NODE_EXTRA_CA_CERTS", "LD_LIBRARY_PATH"] {
            command.env_remove(variable);
        }
        let before = children_cpu_seconds();
        let output = command.output().expect("a shell");
        assert_eq!(output.status.code(), Some(status), "{script}: {output:?}");
        children_cpu_seconds() - before
    }
}

/// Fields 16 and 17 of proc_pid_stat(5), in hundredths of a second.
fn children_cpu_seconds() -> f64 {
    let stat = std::fs::read_to_string("/proc/self/stat").expect("Linux");
    let fields = stat.rsplit(") ").take(1).flat_map(|rest| rest.split(' '));
    let ticks = fields.skip(13).take(2).flat_map(str::parse::<f64>);
    ticks.sum::<f64>() / 100.0
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
