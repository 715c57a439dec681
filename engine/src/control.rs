//! How a hunt is followed and stopped from outside.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// What a hunt is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    /// Nothing yet: its program is being built.
    #[default]
    Building,
    /// Trying inputs.
    Searching,
    /// Trying inputs on a checked build.
    Checking,
    /// Simplifying a failure.
    Shrinking,
    /// Comparing the program with known mistakes.
    Diagnosing,
}

/// Shared between a hunt and whoever waits for it.
#[derive(Debug, Default)]
pub struct Control {
    phase: Mutex<Phase>,
    runs: AtomicU64,
    interrupted: AtomicBool,
}

impl Control {
    /// Asks the hunt to end now, with the best that it has.
    pub fn interrupt(&self) {
        self.interrupted.store(true, Relaxed);
    }

    /// Whether [`Control::interrupt`] was called.
    pub fn is_interrupted(&self) -> bool {
        self.interrupted.load(Relaxed)
    }

    /// What the hunt is doing.
    pub fn phase(&self) -> Phase {
        *self.phase.lock().expect("nothing panics with the lock")
    }

    /// How many times the subject has run, in all phases.
    pub fn runs(&self) -> u64 {
        self.runs.load(Relaxed)
    }

    pub(crate) fn enter(&self, phase: Phase) {
        *self.phase.lock().expect("nothing panics with the lock") = phase;
    }

    pub(crate) fn count_run(&self) {
        self.runs.fetch_add(1, Relaxed);
    }
}

/// On how many threads some work runs, and until when.
#[derive(Clone, Copy)]
pub struct Pace<'a> {
    /// At least 1.
    pub jobs: usize,
    /// After this, nothing new is started.
    pub deadline: Option<Instant>,
    /// How long the user would have a counterexample shrunk, if not for the usual time.
    pub shrink_time: Option<Duration>,
    /// Stops the work too.
    pub control: &'a Control,
}

impl<'a> Pace<'a> {
    /// With no deadline.
    pub fn new(jobs: usize, control: &'a Control) -> Self {
        Self {
            jobs: jobs.max(1),
            deadline: None,
            shrink_time: None,
            control,
        }
    }

    /// The same, ending `time` from now.
    pub fn lasting(self, time: Duration) -> Self {
        let deadline = Instant::now().checked_add(time);
        Self { deadline, ..self }
    }

    /// Whether to stop.
    pub fn is_over(&self) -> bool {
        self.control.is_interrupted() || self.deadline.is_some_and(|end| Instant::now() >= end)
    }
}
