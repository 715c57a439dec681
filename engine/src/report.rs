//! The result of a hunt, which the terminal, JSON and the page all render.

use std::fmt;
use std::time::Duration;

use bstr::BStr;

use crate::{
    Attempt, Condition, Crash, Diagnosis, Ending, Hazard, HazardKind, Origin, Pitfall, Twin,
};

/// The judge's word on a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Verdict {
    Pass,
    WrongAnswer,
    PresentationError,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
}

impl Verdict {
    /// The usual abbreviation, the same in every language.
    pub fn code(self) -> &'static str {
        match self {
            Self::Pass => "PASS",
            Self::WrongAnswer => "WA",
            Self::PresentationError => "PE",
            Self::RuntimeError => "RE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
        }
    }
}

/// What a hunt came to.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// How many inputs the search tried.
    pub runs: u64,
    /// How many of them were different, unless there were too many to count.
    pub distinct_inputs: Option<u64>,
    /// How many runs of a checked build came on top.
    pub checked_runs: u64,
    /// The most CPU time that a run of the search took.
    pub slowest: Duration,
    /// Whether the hunt was stopped from outside.
    pub interrupted: bool,
    /// The counterexample, if there is one.
    pub finding: Option<Finding>,
    /// What went wrong that the judge may never see.
    pub hazards: Vec<Hazard>,
}

impl Report {
    /// The counterexample's verdict, or a pass.
    pub fn verdict(&self) -> Verdict {
        self.finding
            .as_ref()
            .map_or(Verdict::Pass, |it| it.attempt.verdict)
    }
}

/// A confirmed counterexample.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The shrunk input, and what happened on it.
    pub attempt: Attempt,
    /// Where the input was from, before it was shrunk.
    pub origin: Origin,
    /// Whether no simpler neighbour fails. If not, shrinking was cut short.
    pub is_minimal: bool,
    /// Why the judge may never see it, if it counts only because the hunt was strict.
    pub hazard: Option<HazardKind>,
    /// The first fault that a checked build sees on this input.
    pub fault: Option<Crash>,
    /// Whether the right answer is in the output, among other text.
    pub is_buried: bool,
    /// Whether the subject timed out on a large input before this one was found.
    pub also_times_out: bool,
    /// How often it failed when run again.
    pub repeats: Repeats,
    /// The mistake behind it.
    pub diagnosis: Option<Diagnosis>,
    /// When it goes wrong.
    pub condition: Option<Condition>,
    /// The nearest input that it gets right.
    pub twin: Option<Twin>,
}

/// How often one input failed in fresh runs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Repeats {
    /// The runs that failed.
    pub failures: usize,
    /// All the runs.
    pub runs: usize,
}

impl Repeats {
    /// Whether the failure comes and goes.
    pub fn is_flaky(self) -> bool {
        self.failures < self.runs
    }
}

impl From<Hazard> for Finding {
    fn from(hazard: Hazard) -> Self {
        Self {
            is_minimal: hazard.is_minimal,
            hazard: Some(hazard.kind),
            ..Self::new(hazard.attempt, hazard.origin)
        }
    }
}

impl Finding {
    /// Neither shrunk nor explained yet.
    pub(crate) fn new(attempt: Attempt, origin: Origin) -> Self {
        Self {
            is_buried: attempt.is_buried(),
            also_times_out: false,
            attempt,
            origin,
            is_minimal: false,
            hazard: None,
            fault: None,
            repeats: Repeats {
                failures: 1,
                runs: 1,
            },
            diagnosis: None,
            condition: None,
            twin: None,
        }
    }

    /// The step of the right game's replay that tells the most about the failure, if one does.
    pub fn telling_step(&self) -> Option<usize> {
        self.condition.as_ref()?.step
    }

    /// The pitfall that was diagnosed, if any.
    pub fn pitfall(&self) -> Option<&Pitfall> {
        match &self.diagnosis {
            Some(Diagnosis::Pitfall { pitfall, .. }) => Some(pitfall),
            _ => None,
        }
    }
}

/// For the panic message of a test or a fuzz target.
impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Attempt {
            input,
            expected,
            outcome,
            ..
        } = &self.attempt;
        let (what, actual) = match &outcome.ending {
            Ending::Crashed(crash) => ("a panic", crash.cause.as_bytes()),
            Ending::TimedOut => ("a hang", "(no answer)".as_bytes()),
            _ => ("a wrong answer", outcome.stdout.trim_ascii_end()),
        };
        let actual = BStr::new(actual);
        writeln!(
            out,
            "{what}\ninput:\n{input}expected:\n{expected}actual:\n{actual}"
        )?;
        match self.pitfall() {
            Some(it) => writeln!(out, "It behaves as if {}. {}", it.mistake, it.rule),
            None => Ok(()),
        }
    }
}
