//! The binary being measured. Only its documented commands are used, so any release will do.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde::Deserialize;
use tempfile::TempDir;

/// A gridfuzz binary, with a build cache of its own.
pub struct Binary {
    path: PathBuf,
    cache: TempDir,
}

/// What `hunt --json` reports.
#[derive(Deserialize)]
pub struct Hunt {
    pub verdict: String,
    pub runs: u64,
    pub seconds: f64,
    pub counterexample: Option<Counterexample>,
}

#[derive(Deserialize)]
pub struct Counterexample {
    pub checked_build: bool,
}

impl Hunt {
    pub fn caught(&self) -> bool {
        self.counterexample.is_some()
    }
}

/// Each sample in a folder of its own. Testing can then stop at the first failure, which matters
/// because many edits loop until the time limit.
pub struct Samples(Vec<TempDir>);

impl Samples {
    pub fn read(folder: &Path) -> Self {
        let entries = fs::read_dir(folder).unwrap_or_else(|error| panic!("{folder:?}: {error}"));
        let mut inputs: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
        inputs.retain(|path| path.extension().is_some_and(|ending| ending == "in"));
        inputs.sort();
        assert!(!inputs.is_empty(), "{folder:?} has no .in files");
        let alone = |input: &PathBuf| {
            let folder = scratch();
            for ending in ["in", "out"] {
                let copy = folder.path().join("1").with_extension(ending);
                fs::copy(input.with_extension(ending), copy).expect("an .out for each .in");
            }
            folder
        };
        Self(inputs.iter().map(alone).collect())
    }
}

impl Binary {
    pub fn new(path: PathBuf) -> Self {
        let cache = scratch();
        Self { path, cache }
    }

    /// Whether the program builds and answers every sample.
    pub fn passes(&self, source: &Path, samples: &Samples) -> bool {
        samples.0.iter().all(|sample| {
            let test = self.run(|command| {
                command.args(["test", "--time-limit", "1", "--memory-limit", "512"]);
                command.arg(source).arg(sample.path())
            });
            test.status.success()
        })
    }

    pub fn hunt(&self, problem: &str, source: &Path, options: &[String]) -> Hunt {
        // A new folder, or this hunt would start from the counterexamples of earlier ones.
        let out = scratch();
        let output = self.run(|command| {
            command.args(["hunt", problem]).arg(source).args(options);
            command.args(["--json", "--out"]).arg(out.path())
        });
        assert!(
            matches!(output.status.code(), Some(0 | 1)),
            "the hunt could not be done: {output:?}"
        );
        serde_json::from_slice(&output.stdout).expect("the hunt's JSON")
    }

    fn run(&self, arguments: impl FnOnce(&mut Command) -> &mut Command) -> Output {
        let mut command = Command::new(&self.path);
        command.env("GRIDFUZZ_CACHE", self.cache.path());
        let output = arguments(&mut command).output();
        output.unwrap_or_else(|error| panic!("{:?}: {error}", self.path))
    }
}

pub fn scratch() -> TempDir {
    TempDir::new().expect("a scratch folder")
}
