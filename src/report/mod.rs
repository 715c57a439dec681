//! One hunt's result, and the sentences that every rendering of it shares.

pub mod difference;
pub mod excerpt;
pub mod explanation;
pub mod hazard;
pub mod json;
pub mod text;

use std::path::PathBuf;
use std::time::Duration;

use bstr::ByteSlice;
use gridfuzz_engine::{
    Attempt, Crash, Diagnosis, Ending, Finding, Hazard, Origin, Report, Verdict,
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
    pub saved: Option<PathBuf>,
    /// Commands to type next.
    pub rerun: Option<String>,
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
                &finding.attempt.outcome.ending,
                finding.fault.as_ref(),
                self.limits,
            ),
        };
        if finding.attempt.verdict == Verdict::TimeLimit && self.language == Some(Language::Python)
        {
            sentences.push(msg!("try-pypy"));
        }
        let Attempt {
            expected,
            outcome,
            verdict,
            ..
        } = &finding.attempt;
        sentences.extend(mismatch(*verdict, expected, &outcome.stdout));
        sentences.extend(self.remark.clone());
        let is_labelled = |output: &[u8]| output.starts_with(b"#1");
        if is_labelled(&finding.attempt.outcome.stdout) && !is_labelled(&finding.attempt.expected) {
            sentences.push(msg!("try-multi"));
        } else if finding.is_buried {
            sentences.push(msg!("buried"));
        } else if finding.origin == Origin::Sample
            && finding.hazard.is_none()
            && finding.diagnosis != Some(Diagnosis::LeftoverState)
        {
            sentences.push(msg!("fails-a-sample"));
        }
        if finding.repeats.is_flaky() {
            let (failures, runs) = (finding.repeats.failures, finding.repeats.runs);
            sentences.push(msg!("flaky", failures = failures, runs = runs));
        }
        sentences.extend(explanation::sentences(finding));
        if self.is_unvalidated {
            sentences.extend([msg!("unvalidated"), msg!("shortest-found")]);
        } else if !finding.is_minimal && finding.attempt.verdict != Verdict::TimeLimit {
            sentences.push(msg!("not-minimal"));
        }
        sentences
    }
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
    ending: &Ending,
    fault: Option<&Crash>,
    (time, memory): (Duration, u64),
) -> Vec<Message> {
    let (how, crash) = match ending {
        Ending::Crashed(it) => (Some(msg!("crashed", cause = it.cause.clone())), Some(it)),
        Ending::TimedOut => (Some(msg!("timed-out", limit = seconds(time))), None),
        Ending::OutOfMemory => (Some(msg!("out-of-memory", limit = memory >> 20)), None),
        Ending::Flooded => (Some(msg!("flooded")), None),
        Ending::Finished | Ending::Skipped => (None, None),
    };
    let news = fault.filter(|fault| crash.is_none_or(|crash| crash.cause != fault.cause));
    let news = news.map(|fault| msg!("first-fault", cause = fault.cause.clone()));
    let place = fault.or(crash).and_then(place);
    [how, news, place].into_iter().flatten().collect()
}

fn place(crash: &Crash) -> Option<Message> {
    let line = crash.line.as_ref()?;
    Some(msg!(
        "crash-line",
        number = line.number,
        text = line.text.clone()
    ))
}
