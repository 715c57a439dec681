//! One hunt's result, and the sentences that every rendering of it shares.

pub mod difference;
pub mod excerpt;
pub mod explanation;
pub mod hazard;
pub mod json;
pub mod single;
pub mod text;

use std::path::PathBuf;
use std::time::Duration;

use bstr::ByteSlice;
use gridfuzz_custom::text::readable;
use gridfuzz_engine::{
    Attempt, Crash, Ending, Finding, Hazard, Outcome, Report, SourceLine, Verdict,
};
use gridfuzz_messages::{Catalog, Message, catalog, msg};
use gridfuzz_runner::Language;

pub use json::json;

static MESSAGES: Catalog = catalog!();

#[derive(Default)]
pub struct Summary {
    pub problem: String,
    pub program: String,
    pub seed: u64,
    pub elapsed: Duration,
    /// The program's CPU time and bytes, with its language's allowances.
    pub limits: (Duration, u64),
    /// Whether a warm runner was still in use at the end.
    pub warm: bool,
    pub language: Option<Language>,
    pub compile_error: Option<Message>,
    pub report: Report,
    /// Whether nothing has checked that the inputs are legal, or shrunk the counterexample.
    pub is_unvalidated: bool,
    /// Whether the inputs are from the user's generators, which may repeat themselves.
    pub has_own_generator: bool,
    /// Reminders about the program, and about the problem's own programs.
    pub notes: Vec<Message>,
    /// What the problem has to add about the counterexample.
    pub remark: Option<Message>,
    /// The number of the first official sample that the program fails.
    pub failed_sample: Option<usize>,
    /// Whether the program reads a number of cases first, which the input does not have.
    pub expects_count: bool,
    /// What PyPy did on the input that CPython is too slow for.
    pub under_pypy: Option<Attempt>,
    pub saved: Option<PathBuf>,
    /// Commands to type next.
    pub rerun: Option<String>,
    pub run: Option<String>,
    pub replay: Option<String>,
}

/// The judge's own word for a verdict.
pub fn verdict_name(verdict: Verdict) -> Message {
    msg!(format!("verdict-{}", verdict.code()))
}

/// What stands over a counterexample, its right output and the program's.
pub fn headings() -> [Message; 3] {
    [msg!("input"), msg!("expected"), msg!("actual")]
}

pub fn standard_error() -> Message {
    msg!("standard-error")
}

fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}

impl Summary {
    pub fn new(problem: &str, program: String, seed: u64) -> Self {
        Self {
            problem: problem.into(),
            program,
            seed,
            ..Self::default()
        }
    }

    pub fn verdict(&self) -> Verdict {
        match self.compile_error {
            Some(_) => Verdict::CompileError,
            None => self.report.verdict(),
        }
    }

    /// What was hunted, and how far.
    pub fn subtitle(&self) -> Message {
        msg!(
            if self.compile_error.is_some() {
                "subtitle-unbuilt"
            } else {
                "subtitle"
            },
            program = self.program.clone(),
            problem = self.problem.clone(),
            runs = self.report.runs,
            seconds = format!("{:.1}", self.elapsed.as_secs_f64()),
            seed = self.seed.to_string(),
        )
    }

    /// What happened and why, a sentence at a time.
    pub fn explanation(&self) -> Vec<Message> {
        match (&self.compile_error, &self.report.finding) {
            (Some(errors), _) => vec![errors.clone()],
            (None, Some(finding)) => self.explain(finding),
            (None, None) if self.report.interrupted => vec![msg!("stopped-early")],
            (None, None) => {
                let (slowest, limit) = (self.report.slowest, self.limits.0);
                let percent = (100.0 * slowest.div_duration_f64(limit)).ceil();
                let slowest = (slowest.as_secs_f64() * 1000.0).ceil();
                let nearness = msg!(
                    "slowest",
                    milliseconds = slowest,
                    percent = percent,
                    limit = seconds(limit)
                );
                let caveat = self.is_unvalidated.then(|| msg!("unvalidated"));
                (self.repetition().into_iter())
                    .chain([nearness, msg!("no-proof")])
                    .chain(caveat)
                    .collect()
            }
        }
    }

    /// The hazards to show after a pass. A strict hunt's is its counterexample.
    pub fn hazards(&self) -> &[Hazard] {
        match self.report.finding {
            Some(_) => &[],
            None => &self.report.hazards,
        }
    }

    /// Any generator repeats a few of its smallest inputs, which is not worth a word.
    fn repetition(&self) -> Option<Message> {
        let (distinct, runs) = (self.report.distinct_inputs?, self.report.runs);
        (self.has_own_generator && distinct <= runs - runs.div_ceil(10))
            .then(|| msg!("few-distinct", distinct = distinct, runs = runs))
    }

    fn explain(&self, finding: &Finding) -> Vec<Message> {
        let mut sentences = match finding.hazard {
            Some(kind) => hazard::sentences(kind, &finding.attempt, self.limits),
            None => ending(
                &finding.attempt.outcome,
                finding.fault.as_ref(),
                self.limits,
            ),
        };
        let attempt = &finding.attempt;
        if attempt.verdict == Verdict::TimeLimit && finding.hazard.is_none() {
            sentences.extend(self.timeout(attempt));
        }
        sentences.extend(mismatch(
            attempt.verdict,
            &attempt.expected,
            &attempt.outcome.stdout,
        ));
        sentences.extend(self.remark.clone());
        sentences.extend(match self.expects_count {
            true => Some(msg!("try-multi")),
            false => debug_prints(attempt),
        });
        sentences.extend(
            self.failed_sample
                .map(|it| msg!("fails-a-sample", number = it)),
        );
        if finding.repeats.is_flaky() {
            let (failures, runs) = (finding.repeats.failures, finding.repeats.runs);
            sentences.push(msg!("flaky", failures = failures, runs = runs));
        }
        sentences.extend(explanation::sentences(finding));
        sentences.extend(finding.also_times_out.then(|| msg!("also-times-out")));
        if self.is_unvalidated {
            sentences.extend([msg!("unvalidated"), msg!("shortest-found")]);
        } else if !finding.is_minimal && finding.attempt.verdict != Verdict::TimeLimit {
            sentences.push(msg!("not-minimal"));
        }
        sentences
    }

    /// Whether the program is stuck or slow, and whether PyPy would do.
    fn timeout(&self, attempt: &Attempt) -> Vec<Message> {
        let pypy = self.under_pypy.as_ref();
        if let Some(passed) = pypy.filter(|it| !it.failed()) {
            return vec![msg!("pypy-passes", seconds = seconds(passed.outcome.cpu))];
        }
        if attempt.has_tiny_input() {
            return vec![msg!("endless-loop")];
        }
        let python = match pypy {
            Some(it) => Some(msg!("pypy-fails", verdict = verdict_name(it.verdict))),
            None => (self.language == Some(Language::Python)).then(|| msg!("try-pypy")),
        };
        [msg!("too-slow")].into_iter().chain(python).collect()
    }
}

/// What an output with more than the answer means for the answer.
fn debug_prints(attempt: &Attempt) -> Option<Message> {
    if attempt.is_buried() {
        return Some(msg!("buried"));
    }
    let [expected, actual] = [&attempt.expected, &attempt.outcome.stdout].map(|it| readable(it));
    let has_more = |count: fn(&str) -> usize| count(actual.trim()) > count(expected.trim());
    let is_wrong = attempt.verdict == Verdict::WrongAnswer
        && has_more(|it| it.lines().count())
        && has_more(|it| it.split_whitespace().count())
        && !actual.trim().ends_with(expected.trim());
    is_wrong.then(|| msg!("wrong-under-prints"))
}

/// What is wrong with an output, where the eye would miss it.
pub fn mismatch(verdict: Verdict, expected: &[u8], actual: &[u8]) -> Option<Message> {
    match verdict {
        Verdict::PresentationError => Some(msg!("spacing-differs")),
        Verdict::WrongAnswer if expected.is_utf8() != actual.is_utf8() => Some(msg!("not-utf8")),
        _ => None,
    }
}

/// How a run ended, if not normally, under these limits of time and bytes. A checked build's first
/// `fault` takes the place of the line that crashed, which is often only its victim.
pub fn ending(
    outcome: &Outcome,
    fault: Option<&Crash>,
    (time, memory): (Duration, u64),
) -> Vec<Message> {
    let (how, crash) = match &outcome.ending {
        Ending::Crashed(it) => (Some(msg!("crashed", cause = it.cause.clone())), Some(it)),
        Ending::TimedOut => (Some(msg!("timed-out", limit = seconds(time))), None),
        Ending::OutOfMemory => (Some(msg!("out-of-memory", limit = memory >> 20)), None),
        Ending::Flooded => (Some(msg!("flooded")), None),
        Ending::Finished | Ending::Skipped => (None, None),
    };
    let news = fault.filter(|fault| crash.is_none_or(|crash| crash.cause != fault.cause));
    let news = news.map(|fault| msg!("first-fault", cause = fault.cause.clone()));
    let place = fault.or(crash).and_then(place);
    let busy = |SourceLine { number, text }| msg!("busy-line", number = number, text = text);
    let is_too_deep = crash.is_some_and(|it| it.cause.starts_with("RecursionError"));
    let depth = is_too_deep.then(|| msg!("recursion-limit"));
    [how, news, place, outcome.busy_line.clone().map(busy), depth]
        .into_iter()
        .flatten()
        .collect()
}

fn place(crash: &Crash) -> Option<Message> {
    let line = crash.line.as_ref()?;
    Some(msg!(
        "crash-line",
        number = line.number,
        text = line.text.clone()
    ))
}
