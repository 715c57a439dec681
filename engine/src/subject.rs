//! What the engine knows of the thing under test: bytes go in, an outcome comes out.

use std::time::Duration;

use bstr::BString;
use gridfuzz_messages::Message;

/// A solver, a pitfall or somebody's program.
pub trait Subject: Sync {
    /// Runs once on `input`, whose right answer has `answer_size` bytes: any limit on the output
    /// leaves room for that. Several threads call this at once, each of them many times.
    ///
    /// # Errors
    ///
    /// Only when the run could not take place. A crash or a timeout is an ordinary [`Outcome`].
    fn solve(&self, input: &[u8], answer_size: usize, mode: Mode) -> Result<Outcome, Message>;

    /// How many builds [`Mode::Checked`] can name, the cheapest first. This never waits for them.
    fn checked_builds(&self) -> usize {
        0
    }

    /// The CPU time that one run may take.
    fn time_limit(&self) -> Duration;
}

/// How faithfully a run imitates the judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The quickest sound way. A failure counts only once [`Mode::Judge`] repeats it.
    Fast,
    /// As [`Mode::Fast`], but timed out after this much CPU time, so that shrinking need not sit
    /// through the whole limit for each candidate that loops.
    Hurried(Duration),
    /// A fresh process under the judge's settings.
    Judge,
    /// A build that traps undefined behaviour, by its index. The run waits for that build.
    /// Time and memory mean nothing here.
    Checked {
        /// Which of [`Subject::checked_builds`].
        build: usize,
        /// Whether to use a fresh process and explain a crash, as [`Mode::Judge`] does.
        fresh: bool,
    },
    /// As a fresh [`Mode::Checked`], but timed out after `limit` of CPU time at the latest.
    Inspection {
        /// Which of [`Subject::checked_builds`].
        build: usize,
        /// For an input on which the program may well loop.
        limit: Duration,
    },
}

/// What one run did.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output, as it was written.
    pub stdout: BString,
    /// The end of its standard error. Only fresh runs promise to fill this.
    pub stderr: String,
    /// The CPU time it used.
    pub cpu: Duration,
    /// Its peak memory in bytes, where that was measured.
    pub memory: Option<u64>,
    /// The user's line that a [`Mode::Judge`] run was at when it timed out, where that can be told.
    pub busy_line: Option<SourceLine>,
}

impl Outcome {
    /// Its crash, if it ended with one.
    pub fn crash(&self) -> Option<&Crash> {
        match &self.ending {
            Ending::Crashed(crash) => Some(crash),
            _ => None,
        }
    }
}

/// How a run ended.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Ending {
    /// Normally, within every limit.
    #[default]
    Finished,
    /// With a signal, an exception, a panic or an exit status other than 0.
    Crashed(Crash),
    /// Past the time limit.
    TimedOut,
    /// Past the memory limit.
    OutOfMemory,
    /// Past the output limit.
    Flooded,
    /// Not at all: the checked build asked for cannot be made or started here.
    Skipped,
}

/// Why and where a run crashed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Crash {
    /// The signal or exception, such as `SIGSEGV` or `IndexError: list index out of range`.
    pub cause: String,
    /// The exit status, if the program exited by itself.
    pub status: Option<i32>,
    /// The user's own line, where a fresh run could tell.
    pub line: Option<SourceLine>,
}

/// A line of the user's source file.
#[derive(Clone, Debug, PartialEq)]
pub struct SourceLine {
    /// Counted from 1.
    pub number: usize,
    /// What it says, trimmed.
    pub text: String,
}
