//! The search: which inputs are tried, in which order and in which way.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use gridfuzz_messages::Message;

use crate::confirm::{Suspect, confirm};
use crate::parallel::first;
use crate::{
    Attempt, Case, Control, Hazard, HazardKind, Mode, Origin, Pace, Phase, Report, Subject, Task,
    Trial, Verdict,
};

/// How long a hunt searches if its plan sets no limit.
pub const DEFAULT_TIME: Duration = Duration::from_secs(10);

/// Generated inputs that come before the slower ways of running, since most bugs show by then.
const EARLY_RUNS: u64 = 200;
/// After this many failures that no fresh process repeats, the fast way is not trusted any more.
const FALSE_ALARMS: u32 = 5;
/// The checked builds are put aside once they have shown this many hazards.
const MOST_HAZARDS: usize = 3;
/// Different inputs are counted up to this many.
const MOST_COUNTED: usize = 1 << 20;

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
    let mut search = Search {
        trial: Trial {
            task,
            subject,
            pace,
        },
        plan,
        started: Instant::now(),
        end: plan.runs.unwrap_or(u64::MAX / 2),
        report: Report::default(),
        slowest_micros: AtomicU64::new(0),
        false_alarms: 0,
        inputs: Mutex::default(),
        hasher: RandomState::new(),
        known_causes: HashSet::new(),
    };
    search.run()?;
    search.conclude_hazards()?;
    let distinct = search.inputs.into_inner().expect("no panic").len();
    Ok(Report {
        distinct_inputs: (distinct < MOST_COUNTED).then(|| search.report.runs.min(distinct as u64)),
        slowest: Duration::from_micros(search.slowest_micros.into_inner()),
        interrupted: control.is_interrupted(),
        ..search.report
    })
}

struct Search<'a> {
    trial: Trial<'a>,
    plan: &'a Plan,
    started: Instant,
    /// The index at which the plan or the task has no more inputs.
    end: u64,
    report: Report,
    slowest_micros: AtomicU64,
    false_alarms: u32,
    /// The hashes of the inputs tried.
    inputs: Mutex<HashSet<u64>>,
    hasher: RandomState,
    /// How checked runs have failed so far. One hazard often shows on most inputs, and finding
    /// the line of each would leave no time for others.
    known_causes: HashSet<Option<String>>,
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
        let (strict, deadline) = (self.after(self.plan.time), self.after(time));
        self.search_on(opening + EARLY_RUNS, deadline)?;
        self.pass(Pass::Audit, 0..opening.min(self.report.runs), strict)?;
        // A plain failure is worth more than a checked build's, and needs no wait for that build.
        self.search_on(self.end, self.after(time.map(|time| time / 5)))?;
        for build in 0..self.trial.subject.checked_builds() {
            let (pass, runs) = (Pass::Checked(build), self.report.runs);
            let done = self.pass(pass, 0..opening.min(runs), strict)?;
            // Each build is several times dearer than the one before.
            let (end, until) = match time {
                Some(time) => (self.end, Instant::now().checked_add(time / 7).min(deadline)),
                None => (done + (runs >> (6 + 3 * build)), None),
            };
            self.report.checked_runs += self.pass(pass, done..end, until)?;
        }
        self.search_on(self.end, deadline)
    }

    fn after(&self, time: Option<Duration>) -> Option<Instant> {
        self.started.checked_add(time?)
    }

    fn wait_for_generators(&mut self) -> Result<(), Message> {
        let pace = self.trial.pace;
        if !self.is_decided() && self.report.runs < self.end && !pace.is_over() {
            pace.control.enter(Phase::Building);
            let since = Instant::now();
            self.trial.task.prepare_generators()?;
            self.started += since.elapsed();
        }
        Ok(())
    }

    fn search_on(&mut self, end: u64, deadline: Option<Instant>) -> Result<(), Message> {
        self.report.runs = self.pass(Pass::Main, self.report.runs..end, deadline)?;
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
        while !(self.is_decided() || is_checked && self.report.hazards.len() >= MOST_HAZARDS) {
            pace.control.enter(if is_checked {
                Phase::Checking
            } else {
                Phase::Searching
            });
            let rest = next..indices.end.min(self.end);
            let searched = first(rest, pace, |index| self.examine(pass, index))?;
            next = searched.next;
            match searched.found {
                Some(Stop::Suspect(suspect)) => match self.follow_up(*suspect) {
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

    fn is_decided(&self) -> bool {
        self.report.finding.is_some() || self.plan.strict && !self.report.hazards.is_empty()
    }

    /// Makes a failed run the counterexample or a hazard, unless it was a false alarm.
    fn follow_up(&mut self, suspect: Suspect) -> Result<(), Message> {
        let (input, origin, mode) = (&suspect.attempt.input, suspect.origin, suspect.mode);
        if let Mode::Checked { build, .. } = mode {
            self.known_causes.insert(cause(&suspect.attempt));
            self.ask_the_judge(input, origin)?;
            if !self.is_decided() {
                let fresh = Mode::Checked { build, fresh: true };
                let attempt = self.trial.trusted_attempt(input, fresh)?;
                let kind = HazardKind::UndefinedBehaviour(build);
                self.add_hazard(Hazard::new(kind, attempt, origin));
            }
            return Ok(());
        }
        match confirm(self.trial, suspect)? {
            Some(finding) if self.is_too_hard(&finding.attempt) => {
                self.add_hazard(Hazard::new(HazardKind::HardInput, finding.attempt, origin));
            }
            None => self.false_alarms += u32::from(mode == Mode::Fast),
            finding => self.report.finding = finding,
        }
        Ok(())
    }

    fn is_too_hard(&self, attempt: &Attempt) -> bool {
        attempt.verdict == Verdict::TimeLimit && self.trial.task.exceeds_judge_data(&attempt.input)
    }

    /// An input that trips a checked build is the likeliest to break the judge's build too.
    fn ask_the_judge(&mut self, input: &[u8], origin: Origin) -> Result<(), Message> {
        let mode = Mode::Judge;
        let attempt = self.trial.attempt(input, mode)?;
        match attempt.failed() {
            true => self.follow_up(Suspect {
                attempt,
                origin,
                mode,
            }),
            false => Ok(()),
        }
    }

    fn add_hazard(&mut self, hazard: Hazard) {
        let known = &mut self.report.hazards;
        if hazard.attempt.failed() && !known.iter().any(|it| hazard.repeats(it)) {
            known.push(hazard);
        }
    }

    /// Hazards are shrunk last, since a failure of the judge's build makes them needless.
    fn conclude_hazards(&mut self) -> Result<(), Message> {
        let mut hazards = self.report.hazards.clone();
        for hazard in hazards
            .iter_mut()
            .filter(|it| it.kind != HazardKind::HardInput)
        {
            if self.report.finding.is_some() || self.trial.pace.is_over() {
                break;
            }
            self.trial.pace.control.enter(Phase::Shrinking);
            let shrunk = hazard.shrink(self.trial);
            match shrunk.and_then(|()| self.ask_the_judge(&hazard.attempt.input, hazard.origin)) {
                Err(_) if self.trial.pace.control.is_interrupted() => {}
                asked => asked?,
            }
        }
        if self.report.finding.is_some() {
            hazards.clear();
        } else if self.plan.strict {
            self.report.finding = hazards.first().cloned().map(Into::into);
        }
        self.report.hazards = hazards;
        Ok(())
    }

    fn count_input(&self, input: &[u8]) {
        let hash = self.hasher.hash_one(input);
        let mut inputs = self.inputs.lock().expect("nothing panics with the lock");
        if inputs.len() < MOST_COUNTED {
            inputs.insert(hash);
        }
    }

    fn examine(&self, pass: Pass, index: u64) -> Result<Option<Stop>, Message> {
        let case = match index.checked_sub(self.plan.first.len() as u64) {
            Some(index) => self.trial.task.case(self.plan.seed, index)?,
            None => Some(self.plan.first[index as usize].clone()),
        };
        let Some(Case { input, origin }) = case else {
            return Ok(Some(Stop::NoMoreInputs));
        };
        let mode = match (pass, origin) {
            (Pass::Checked(build), _) => Mode::Checked {
                build,
                fresh: false,
            },
            (Pass::Audit, Origin::Given | Origin::Saved | Origin::Sample) => Mode::Judge,
            (Pass::Audit, _) => return Ok(None),
            (Pass::Main, Origin::Extreme) => Mode::Judge,
            (Pass::Main, _) if self.false_alarms >= FALSE_ALARMS => Mode::Judge,
            (Pass::Main, _) => Mode::Fast,
        };
        let attempt = self.trial.attempt(&input, mode)?;
        let ran_in_full = attempt.verdict == Verdict::Pass || mode == Mode::Judge;
        if ran_in_full && !matches!(pass, Pass::Checked(_)) && !self.is_too_hard(&attempt) {
            self.slowest_micros
                .fetch_max(attempt.outcome.cpu.as_micros() as u64, Relaxed);
        }
        let is_news = match pass {
            Pass::Checked(_) => !self.known_causes.contains(&cause(&attempt)),
            Pass::Main | Pass::Audit => true,
        };
        if pass == Pass::Main {
            self.count_input(&input);
        }
        Ok((attempt.failed() && is_news).then(|| {
            Stop::Suspect(Box::new(Suspect {
                attempt,
                origin,
                mode,
            }))
        }))
    }
}

/// Nothing stands for a wrong answer.
fn cause(failure: &Attempt) -> Option<String> {
    Some(failure.outcome.crash()?.cause.clone())
}
