//! The user's program as the command line names it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::value_parser;
use gridfuzz_runner::{BuildError, Language, Options, Program};

pub const SOURCE_HELP: &str =
    "The program, just as it is saved: C, C++, Python, Java, JavaScript, Rust, Kotlin or Go";

#[derive(Default, clap::Args)]
pub struct ProgramArguments {
    /// Each command knows which of its arguments this is.
    #[arg(skip)]
    pub source: Option<PathBuf>,
    /// A command to run instead of a source file
    #[arg(last = true)]
    pub command: Vec<OsString>,
    /// The program's language, such as pypy [default: by the extension]
    #[arg(long, value_name = "LANGUAGE")]
    pub lang: Option<Language>,
    /// CPU time for one run, with no extra for the language [default: the judge's, or else 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Memory for one run, with no extra for the language [default: the judge's, or else 2048]
    #[arg(long, value_name = "MB", value_parser = value_parser!(u64).range(1..=1 << 20))]
    pub memory_limit: Option<u64>,
    /// Fail on a hazard too, such as a read out of bounds that the judge's build gets away with
    #[arg(long)]
    pub strict: bool,
    #[arg(skip)]
    pub skips_checked_builds: bool,
}

impl ProgramArguments {
    /// What to call the program in a report.
    pub fn name(&self) -> String {
        let words = self
            .source
            .iter()
            .map(|path| path.file_name().unwrap_or(path.as_os_str()));
        let words = words.chain(self.command.iter().map(OsString::as_os_str));
        words
            .map(|word| word.to_string_lossy())
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// `python3 main.py` and `java Main` are owed the same extra time as their source files.
    fn language_of_command(&self) -> Option<Language> {
        let interpreter = Path::new(self.command.first()?).file_stem()?.to_str()?;
        let by_extension = || self.command.iter().find_map(Language::from_path);
        interpreter.parse().ok().or_else(by_extension)
    }

    pub fn overrides_limits(&self) -> bool {
        self.time_limit.is_some() || self.memory_limit.is_some()
    }

    /// Builds the program with the problem's `options`, but for those that the user overrides.
    pub fn build(&self, options: Options) -> Result<Program, BuildError> {
        self.build_as(self.lang.or_else(|| self.language_of_command()), options)
    }

    /// The same, in this `language` or else by the extension.
    pub fn build_as(
        &self,
        language: Option<Language>,
        mut options: Options,
    ) -> Result<Program, BuildError> {
        (options.language, options.checked) = (language, !self.skips_checked_builds);
        if let Some(time) = self.time_limit {
            (options.limits.time, options.limits.extra_time) = (time, false);
            options.time_exceptions.clear();
        }
        if let Some(mebibytes) = self.memory_limit {
            (options.limits.memory, options.limits.extra_memory) = (mebibytes << 20, false);
        }
        match &self.source {
            Some(source) => Program::build(source, &options),
            None => Program::command(&self.command, &options),
        }
    }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.001..=1e7).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected seconds from 0.001 to 10000000, such as 2.5")
}

pub const ERROR_HELP: &str = "Accept a number whose absolute or relative error is at most this";

pub fn tolerance(text: &str) -> Result<f64, &'static str> {
    let error = text.parse().ok().filter(|error| (0.0..1.0).contains(error));
    error.ok_or("expected a number from 0 to below 1, such as 1e-6")
}
