//! Decides, tick by tick, whether a run has passed its budget.

use std::io;
use std::time::Duration;

use super::{Epoch, Streams};
use crate::MIB;

pub const TICK: Duration = Duration::from_millis(10);

/// A run is killed only this far past its memory limit, so that endless recursion lives to
/// overflow its stack and say where. Its peak still counts against the limit itself.
const GRACE: u64 = 32 * MIB;

/// How many ticks a process gets to say where it is, and how many of silence end its answer.
const TIME_TO_ANSWER: u32 = 50;
const PAUSE: u32 = 3;

/// What one run may use.
#[derive(Clone, Copy)]
pub struct Budget {
    pub cpu: Duration,
    pub memory: u64,
    /// Bytes of standard output.
    pub output: u64,
}

impl Budget {
    /// Bytes of standard error or of any other file. The judge ignores those, so this is generous.
    pub fn file_size(&self) -> u64 {
        self.output.saturating_add(64 * MIB)
    }

    /// Whether so many bytes of standard output and standard error are too many.
    pub fn flooded(&self, stdout: u64, stderr: u64) -> bool {
        stdout > self.output || stderr >= self.file_size()
    }

    /// How long the run may sleep. Waiting for a core is not sleep, so load does not count.
    fn sleep(&self) -> Duration {
        self.cpu + self.cpu.clamp(10 * TICK, Duration::from_secs(1))
    }
}

/// The part of a [`Budget`] that a run passed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breach {
    Time,
    Memory,
    Output,
}

/// A glance at a process and its descendants.
#[derive(Default)]
pub struct Sample {
    pub cpu: Duration,
    pub memory: u64,
    /// Whether any thread is running or ready to.
    pub awake: bool,
}

/// One run's account.
pub struct Watch {
    budget: Budget,
    since: Epoch,
    seen: bool,
    /// The CPU time at the first sample. A warm process has used some before the run.
    baseline: Option<Duration>,
    slept: Duration,
    breach: Option<Breach>,
}

/// The wait for a process that is out of time, and has been asked where it is.
pub struct Question {
    /// The sizes of its two outputs when it was asked.
    pub asked_at: [u64; 2],
    latest: [u64; 2],
    ticks: u32,
    silent: u32,
}

impl Question {
    pub fn new(streams: &Streams) -> Self {
        Self {
            asked_at: streams.sizes(),
            latest: streams.sizes(),
            ticks: 0,
            silent: 0,
        }
    }

    /// Accounts for one tick, and says whether the wait is over.
    pub fn tick(&mut self, streams: &Streams) -> bool {
        let earlier = std::mem::replace(&mut self.latest, streams.sizes());
        let paused = earlier == self.latest && earlier != self.asked_at;
        self.silent = if paused { self.silent + 1 } else { 0 };
        self.ticks += 1;
        self.silent >= PAUSE || self.ticks >= TIME_TO_ANSWER
    }
}

impl Watch {
    pub fn new(budget: Budget, since: Epoch) -> Self {
        Self {
            budget,
            since,
            seen: false,
            baseline: None,
            slept: Duration::ZERO,
            breach: None,
        }
    }

    /// Accounts for one tick, and says whether the run must be killed.
    pub fn tick(&mut self, sample: impl FnOnce() -> Sample, streams: &Streams) -> bool {
        // Most runs are over before their second tick, and are never sampled.
        if std::mem::replace(&mut self.seen, true) && self.breach.is_none() {
            self.breach = self.account(&sample(), streams);
        }
        self.breach.is_some() || self.since.check().is_err()
    }

    fn account(&mut self, sample: &Sample, streams: &Streams) -> Option<Breach> {
        let baseline = *self.baseline.get_or_insert(sample.cpu);
        if !sample.awake {
            self.slept += TICK;
        }
        // The system counts CPU time in steps as long as a tick.
        let cpu = sample.cpu.saturating_sub(baseline + TICK);
        if self
            .budget
            .flooded(streams.stdout_size(), streams.stderr_size())
        {
            Some(Breach::Output)
        } else if sample.memory > self.budget.memory + GRACE {
            Some(Breach::Memory)
        } else if cpu > self.budget.cpu || self.slept > self.budget.sleep() {
            Some(Breach::Time)
        } else {
            None
        }
    }

    pub fn is_out_of_time(&self) -> bool {
        self.breach == Some(Breach::Time)
    }

    pub fn finish(self) -> io::Result<Option<Breach>> {
        self.since.check().map(|()| self.breach)
    }
}
