//! What the tests share.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::Duration;
use std::{env, fs};

use gridfuzz_engine::{Crash, Ending, Mode, Outcome};
use gridfuzz_runner::{BuildError, Limits, Options, Program};
use tempfile::TempDir;

pub const MIB: u64 = 1 << 20;

/// Keeps the tests' builds out of the user's cache.
pub fn use_test_cache() {
    static ONCE: Once = Once::new();
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("runner-cache");
    // SAFETY: only Rust's standard library reads the environment here, and it takes a lock.
    ONCE.call_once(|| unsafe { env::set_var("GRIDFUZZ_CACHE", cache) });
}

/// Says that a test was skipped, past the harness's capture, or fails if none may be.
pub fn skip(reason: &str) {
    assert!(
        env::var_os("GRIDFUZZ_REQUIRE_TOOLCHAINS").is_none(),
        "{reason}"
    );
    let test = std::thread::current().name().unwrap_or_default().to_owned();
    let _ = writeln!(std::io::stderr(), "skipped in {test}: {reason}");
}

/// A user's folder.
pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        use_test_cache();
        Self(
            tempfile::Builder::new()
                .prefix("백준 풀이\u{2005}")
                .tempdir()
                .unwrap(),
        )
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn save(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        fs::create_dir_all(self.path(name).with_file_name("")).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }

    /// The result of building, or nothing if the toolchain is absent.
    pub fn try_build(
        &self,
        name: &str,
        source: impl AsRef<[u8]>,
        options: &Options,
    ) -> Option<Result<Program, BuildError>> {
        let built = Program::build(self.save(name, source), options);
        if let Err(error) = &built
            && error.message().id() == "missing-toolchain"
        {
            skip(&error.to_string());
            return None;
        }
        Some(built)
    }
}

pub fn build_with(name: &str, source: impl AsRef<[u8]>, options: &Options) -> Option<Program> {
    let built = Desk::new().try_build(name, source, options)?;
    Some(built.unwrap_or_else(|error| panic!("{name}: {error}")))
}

pub fn build(name: &str, source: impl AsRef<[u8]>) -> Option<Program> {
    build_with(name, source, &Options::default())
}

/// Exactly these limits, in every language.
pub fn limited(milliseconds: u64, mebibytes: u64) -> Options {
    Options {
        limits: Limits {
            time: Duration::from_millis(milliseconds),
            memory: mebibytes * MIB,
            extra_time: false,
            extra_memory: false,
        },
        output_limit: MIB,
        ..Options::default()
    }
}

#[track_caller]
pub fn assert_prints(program: &Program, input: &str, expected: &str) {
    for mode in [Mode::Judge, Mode::Fast, Mode::Fast] {
        let outcome = program.run(input, mode).unwrap();
        assert_eq!(outcome.ending, Ending::Finished, "{mode:?}: {outcome:?}");
        assert_eq!(outcome.stdout.to_string().trim_end(), expected, "{mode:?}");
    }
}

#[track_caller]
pub fn crash_of(outcome: Outcome) -> Crash {
    match outcome.ending {
        Ending::Crashed(crash) => crash,
        _ => panic!("no crash: {outcome:?}"),
    }
}

pub fn note_ids(program: &Program) -> Vec<String> {
    program
        .notes()
        .iter()
        .map(|note| note.id().into())
        .collect()
}
