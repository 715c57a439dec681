//! The search: which inputs are tried, in which order and in which way.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use gridfuzz_messages::Message;

use crate::confirm::{Suspect, confirm};
use crate::distinct::Distinct;
use crate::failures::Failures;
use crate::parallel::first;
use crate::{
    Case, Control, Finding, Mode, Origin, Pace, Phase, Report, Subject, Task, Trial, Verdict,
    explain,
};

/// How long a hunt searches if its plan sets no limit.
pub const DEFAULT_TIME: Duration = Duration::from_secs(10);

/// Generated inputs that come before the slower ways of running, since most bugs show by then.
const EARLY_RUNS: u64 = 200;
/// So many of the first inputs run in fresh processes too, even where there is no sample.
const AUDITED_AT_LEAST: u64 = 3;
/// After this many failures that no fresh process repeats, the fast way is not trusted any more.
const FALSE_ALARMS: u32 = 5;
/// The checked builds are put aside once they have shown this many hazards.
const MOST_HAZARDS: usize = 3;
/// The search goes on for these shares of its time after a timeout on a large input, and after a
/// right answer among debug prints.
const FURTHER: (u32, u32) = (3, 20);
/// A run of that search gets this share of the time limit.
const FURTHER_HURRY: u32 = 10;
/// That search is given up after this many runs have timed out.
const FURTHER_TIMEOUTS: u64 = 30;

/// How much to search. With neither limit, the whole opening is tried, however long it takes, and
/// then generated inputs until [`DEFAULT_TIME`] has passed.
#[derive(Clone, Debug)]
pub struct Plan {
    /// Decides the generated inputs.
    pub seed: u64,
    /// The most inputs to try.
    pub runs: Option<u64>,
    /// The longest time to search. Shrinking comes on top.
    pub time: Option<Duration>,
    /// How many threads to use.
    pub jobs: usize,
    /// Inputs to try before the task's own.
    pub first: Vec<Case>,
    /// Whether a hazard ends the hunt, as its counterexample.
    pub strict: bool,
}

impl Plan {
    /// When the search of generated inputs ends, unless only `runs` ends it.
    pub fn search_time(&self) -> Option<Duration> {
        self.time.or(self.runs.is_none().then_some(DEFAULT_TIME))
    }
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            seed: 0,
            runs: None,
            time: None,
            jobs: std::thread::available_parallelism().map_or(1, usize::from),
            first: Vec::new(),
            strict: false,
        }
    }
}

/// Looks for an input of `task` that `subject` gets wrong, and shrinks and explains the first.
///
/// # Errors
///
/// If the subject cannot be run, or the task fails.
pub fn hunt(
    task: &dyn Task,
    subject: &dyn Subject,
    plan: &Plan,
    control: &Control,
) -> Result<Report, Message> {
    let pace = Pace::new(plan.jobs, control);
    let trial = Trial {
        task,
        subject,
        pace,
    };
    let mut report = find(trial, plan)?;
    if let Some(finding) = &mut report.finding {
        explain(trial, finding)?;
    }
    report.interrupted = control.is_interrupted();
    Ok(report)
}

/// The first half of [`hunt`]: the finding is shrunk and confirmed, and [`explain`] does the rest.
///
/// # Errors
///
/// If the subject cannot be run, or the task fails.
pub fn find(trial: Trial, plan: &Plan) -> Result<Report, Message> {
    let mut search = Search {
        trial,
        plan,
        started: Instant::now(),
        end: plan.runs.unwrap_or(u64::MAX / 2),
        runs: 0,
        checked_runs: 0,
        slowest_micros: AtomicU64::new(0),
        inputs: Distinct::default(),
        failures: Failures::new(trial, plan.strict),
    };
    search.run()?;
    search.look_further()?;
    search.failures.conclude()?;
    Ok(Report {
        runs: search.runs,
        // Other threads may have gone past the input that ended the search.
        distinct_inputs: search.inputs.count().map(|count| count.min(search.runs)),
        checked_runs: search.checked_runs,
        slowest: Duration::from_micros(search.slowest_micros.into_inner()),
        interrupted: trial.pace.control.is_interrupted(),
        finding: search.failures.finding,
        hazards: search.failures.hazards,
    })
}

struct Search<'a> {
    trial: Trial<'a>,
    plan: &'a Plan,
    started: Instant,
    /// The index at which the plan or the task has no more inputs.
    end: u64,
    runs: u64,
    checked_runs: u64,
    slowest_micros: AtomicU64,
    inputs: Distinct,
    failures: Failures<'a>,
}

/// One way to go through the inputs.
#[derive(Clone, Copy, PartialEq)]
enum Pass {
    Main,
    /// The samples and the user's own inputs once more, in fresh processes.
    Audit,
    Checked(usize),
}

enum Stop {
    Suspect(Box<Suspect>),
    NoMoreInputs,
}

impl Search<'_> {
    fn run(&mut self) -> Result<(), Message> {
        let opening = self.plan.first.len() as u64 + self.trial.task.opening_length();
        let time = self.plan.search_time();
        self.search_on(opening, self.after(self.plan.time))?;
        self.wait_for_generators()?;
        let (given_deadline, deadline) = (self.after(self.plan.time), self.after(time));
        self.search_on(opening + EARLY_RUNS, deadline)?;
        self.pass(Pass::Audit, 0..opening.min(self.runs), given_deadline)?;
        // A plain failure is worth more than a checked build's, and needs no wait for that build.
        self.search_on(self.end, self.after(time.map(|time| time / 5)))?;
        for build in 0..self.trial.subject.checked_builds() {
            let (pass, runs) = (Pass::Checked(build), self.runs);
            let done = self.pass(pass, 0..opening.min(runs), given_deadline)?;
            // Each build is several times dearer than the one before.
            let (end, until) = match time {
                Some(time) => (self.end, Instant::now().checked_add(time / 7).min(deadline)),
                None => (done + (runs >> (6 + 3 * build)), None),
            };
            self.checked_runs += self.pass(pass, done..end, until)?;
        }
        self.search_on(self.end, deadline)
    }

    /// A timeout on a large input, or a debug print, may hide a wrong answer or a crash on a small
    /// input, which is worth more.
    fn look_further(&mut self) -> Result<(), Message> {
        let (trial, Some(Finding { attempt, .. })) = (self.trial, &self.failures.finding) else {
            return Ok(());
        };
        let is_slow = attempt.verdict == Verdict::TimeLimit && !attempt.has_tiny_input();
        let share = match is_slow {
            true => FURTHER.0,
            false if attempt.is_buried() => FURTHER.1,
            false => return Ok(()),
        };
        let time = self.plan.search_time();
        let pace = time.map_or(trial.pace, |time| trial.pace.lasting(time / share));
        let hurried = Mode::Hurried(trial.subject.time_limit() / FURTHER_HURRY);
        pace.control.enter(Phase::Searching);
        let timeouts = AtomicU64::new(0);
        let searched = first(self.runs..self.end, pace, |index| {
            let Some(Case { input, origin }) = self.case(index)? else {
                return Ok(Some(Stop::NoMoreInputs));
            };
            if origin == Origin::Extreme {
                return Ok(None);
            }
            self.inputs.add(&input);
            let attempt = trial.attempt(&input, hurried)?;
            if attempt.verdict == Verdict::TimeLimit
                && timeouts.fetch_add(1, Relaxed) >= FURTHER_TIMEOUTS
            {
                return Ok(Some(Stop::NoMoreInputs));
            }
            let is_plain = matches!(
                attempt.verdict,
                Verdict::WrongAnswer | Verdict::RuntimeError
            );
            let mode = Mode::Fast;
            Ok((is_plain && !attempt.is_buried()).then(|| {
                Stop::Suspect(Box::new(Suspect {
                    attempt,
                    origin,
                    mode,
                }))
            }))
        })?;
        self.runs = searched.next;
        match searched.found {
            Some(Stop::Suspect(suspect)) => match confirm(trial, *suspect) {
                Ok(Some(finding)) => {
                    self.failures.finding = Some(Finding {
                        also_times_out: is_slow,
                        ..finding
                    });
                }
                Err(error) if !pace.control.is_interrupted() => return Err(error),
                _ => {}
            },
            Some(Stop::NoMoreInputs) => self.runs -= 1,
            None => {}
        }
        Ok(())
    }

    fn case(&self, index: u64) -> Result<Option<Case>, Message> {
        match index.checked_sub(self.plan.first.len() as u64) {
            Some(index) => self.trial.task.case(self.plan.seed, index),
            None => Ok(Some(self.plan.first[index as usize].clone())),
        }
    }

    fn after(&self, time: Option<Duration>) -> Option<Instant> {
        self.started.checked_add(time?)
    }

    fn wait_for_generators(&mut self) -> Result<(), Message> {
        let pace = self.trial.pace;
        if !self.failures.is_decided() && self.runs < self.end && !pace.is_over() {
            pace.control.enter(Phase::Building);
            let since = Instant::now();
            self.trial.task.prepare_generators()?;
            self.started += since.elapsed();
        }
        Ok(())
    }

    fn search_on(&mut self, end: u64, deadline: Option<Instant>) -> Result<(), Message> {
        self.runs = self.pass(Pass::Main, self.runs..end, deadline)?;
        Ok(())
    }

    /// Goes through `indices` unless something is found, and gives the first one not tried.
    fn pass(
        &mut self,
        pass: Pass,
        indices: Range<u64>,
        deadline: Option<Instant>,
    ) -> Result<u64, Message> {
        let pace = Pace {
            deadline,
            ..self.trial.pace
        };
        let mut next = indices.start;
        let is_checked = matches!(pass, Pass::Checked(_));
        while !(self.failures.is_decided()
            || is_checked && self.failures.hazards.len() >= MOST_HAZARDS)
        {
            pace.control.enter(if is_checked {
                Phase::Checking
            } else {
                Phase::Searching
            });
            let rest = next..indices.end.min(self.end);
            let searched = first(rest, pace, |index| self.examine(pass, index))?;
            next = searched.next;
            match searched.found {
                Some(Stop::Suspect(suspect)) => match self.failures.follow_up(*suspect) {
                    // This input has no verdict, and so does not count as tried.
                    Err(_) if pace.control.is_interrupted() => return Ok(next - 1),
                    followed => followed?,
                },
                Some(Stop::NoMoreInputs) => (next, self.end) = (next - 1, next - 1),
                None => break,
            }
        }
        Ok(next)
    }

    fn examine(&self, pass: Pass, index: u64) -> Result<Option<Stop>, Message> {
        let Some(Case { input, origin }) = self.case(index)? else {
            return Ok(Some(Stop::NoMoreInputs));
        };
        let mode = match (pass, origin) {
            (Pass::Checked(build), _) => Mode::Checked {
                build,
                fresh: false,
            },
            (Pass::Audit, Origin::Given | Origin::Saved | Origin::Sample) => Mode::Judge,
            (Pass::Audit, _) if index < AUDITED_AT_LEAST => Mode::Judge,
            (Pass::Audit, _) => return Ok(None),
            (Pass::Main, Origin::Extreme) => Mode::Judge,
            (Pass::Main, _) if self.failures.false_alarms >= FALSE_ALARMS => Mode::Judge,
            (Pass::Main, _) => Mode::Fast,
        };
        let attempt = self.trial.attempt(&input, mode)?;
        let ran_in_full = attempt.verdict == Verdict::Pass || mode == Mode::Judge;
        let is_checked = matches!(pass, Pass::Checked(_));
        if ran_in_full && !is_checked && !self.failures.is_too_hard(&attempt) {
            self.slowest_micros
                .fetch_max(attempt.outcome.cpu.as_micros() as u64, Relaxed);
        }
        if pass == Pass::Main {
            self.inputs.add(&input);
        }
        let is_known = is_checked && self.failures.is_known(&attempt);
        Ok((attempt.failed() && !is_known).then(|| {
            Stop::Suspect(Box::new(Suspect {
                attempt,
                origin,
                mode,
            }))
        }))
    }
}
