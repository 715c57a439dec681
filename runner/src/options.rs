//! What the caller decides, and the allowances that the judge adds.

use std::path::PathBuf;
use std::time::Duration;

use crate::{Language, MIB};

/// A problem's limits, as its statement gives them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// CPU time for one run.
    pub time: Duration,
    /// Resident memory, in bytes.
    pub memory: u64,
    /// Whether slower languages get the judge's extra time.
    pub extra_time: bool,
    /// Whether languages with a runtime get the judge's extra memory.
    pub extra_memory: bool,
}

impl Default for Limits {
    /// 2 seconds and 512 MiB, with both allowances.
    fn default() -> Self {
        Self {
            time: Duration::from_secs(2),
            memory: 512 * MIB,
            extra_time: true,
            extra_memory: true,
        }
    }
}

impl Limits {
    /// The limits for a program in `language`, with the allowances added in.
    fn allowing_for(self, language: Language) -> Self {
        let (time_factor, seconds, memory_factor, mebibytes) = match language {
            Language::C | Language::Cpp => (1, 0, 1, 0),
            Language::Rust => (1, 0, 1, 16),
            Language::Python => (3, 2, 2, 32),
            Language::PyPy => (3, 2, 2, 128),
            Language::Java | Language::Kotlin => (2, 1, 2, 16),
            Language::JavaScript => (3, 2, 2, 0),
            Language::Go => (1, 2, 1, 512),
        };
        let mut limits = self.bounded();
        if self.extra_time {
            limits.time = limits.time * time_factor + Duration::from_secs(seconds);
        }
        if self.extra_memory {
            limits.memory = limits.memory * memory_factor + mebibytes * MIB;
        }
        limits
    }

    /// At most a year and a tebibyte, so that no sum or multiple of a limit overflows.
    pub(crate) fn bounded(self) -> Self {
        Self {
            time: self.time.min(Duration::from_hours(365 * 24)),
            memory: self.memory.min(MIB * MIB),
            ..self
        }
    }
}

/// How to build and run a program.
#[derive(Clone, Debug)]
pub struct Options {
    /// The language, if not the one that the extension names. For a command it only selects the
    /// allowances.
    pub language: Option<Language>,
    /// A C or C++ standard such as `c++20`, or a Rust edition. Without one, the judge's usual
    /// standard is tried first.
    pub standard: Option<String>,
    /// The problem's limits.
    pub limits: Limits,
    /// The languages that have a time limit of their own, with no extra time on top.
    pub time_exceptions: Vec<(Language, Duration)>,
    /// Where C and C++ look for headers, besides the source's own folder.
    pub include_dirs: Vec<PathBuf>,
    /// Further flags for a C or C++ compiler.
    pub flags: Vec<String>,
    /// Whether C and C++ also get builds that trap undefined behaviour.
    pub checked: bool,
    /// Whether fast runs may reuse a started process.
    pub warm: bool,
    /// How many bytes one run may print, on top of twice the right answer where that is known.
    pub output_limit: u64,
    /// Whether an outcome has all the standard error, and all the output of a run that died.
    pub keeps_all_output: bool,
    /// Decides what differs from one process to the next, such as Python's hash seed.
    pub seed: u64,
    /// The Java class that the judge starts.
    pub main_class: &'static str,
}

impl Options {
    /// The limits that a program in `language` is held to.
    pub(crate) fn limits_for(&self, language: Language) -> Limits {
        let mut limits = self.limits;
        if let Some(&(_, time)) = self.time_exceptions.iter().find(|it| it.0 == language) {
            (limits.time, limits.extra_time) = (time, false);
        }
        limits.allowing_for(language)
    }
}

impl Default for Options {
    /// Warm, not checked, with 16 MiB of output.
    fn default() -> Self {
        Self {
            language: None,
            standard: None,
            limits: Limits::default(),
            time_exceptions: Vec::new(),
            include_dirs: Vec::new(),
            flags: Vec::new(),
            checked: false,
            warm: true,
            output_limit: 16 * MIB,
            keeps_all_output: false,
            seed: 0,
            main_class: "Main",
        }
    }
}
