//! One hunt's result, and the sentences that every rendering of it shares.

pub mod difference;
pub mod excerpt;
mod json;
mod text;

use std::path::PathBuf;
use std::time::Duration;

use bstr::ByteSlice;
use gridfuzz_harness::{Attempt, Diagnosis, Ending, Finding, Origin, Report, Verdict};
use gridfuzz_messages::{Catalog, Message, catalog, msg};
use gridfuzz_runner::Language;

pub use json::json;
pub use text::text;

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
                [nearness, msg!("no-proof")]
                    .into_iter()
                    .chain(caveat)
                    .collect()
            }
        }
    }

    fn explain(&self, finding: &Finding) -> Vec<Message> {
        let mut sentences = ending(&finding.attempt.outcome.ending, self.limits);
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
        if finding.by_checked_build {
            let crashed = finding.attempt.verdict == Verdict::RuntimeError;
            sentences.push(msg!(if crashed {
                "checked-crash"
            } else {
                "checked-answer"
            }));
        }
        let is_labelled = |output: &[u8]| output.starts_with(b"#1");
        if is_labelled(&finding.attempt.outcome.stdout) && !is_labelled(&finding.attempt.expected) {
            sentences.push(msg!("try-multi"));
        } else if finding.is_buried {
            sentences.push(msg!("buried"));
        } else if finding.origin == Origin::Sample
            && !finding.by_checked_build
            && finding.diagnosis != Some(Diagnosis::LeftoverState)
        {
            sentences.push(msg!("fails-a-sample"));
        }
        if finding.repeats.is_flaky() {
            let (failures, runs) = (finding.repeats.failures, finding.repeats.runs);
            sentences.push(msg!("flaky", failures = failures, runs = runs));
        }
        match &finding.diagnosis {
            Some(Diagnosis::Pitfall { pitfall, probes }) => sentences.extend([
                msg!(
                    "behaves-as-if",
                    mistake = pitfall.mistake.clone(),
                    probes = *probes
                ),
                msg!("rule", rule = pitfall.rule.clone()),
            ]),
            Some(Diagnosis::LeftoverState) => sentences.push(msg!("leftover-state")),
            None => {}
        }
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

/// How a run ended, if not normally, under these limits of time and bytes.
pub fn ending(ending: &Ending, (time, memory): (Duration, u64)) -> Vec<Message> {
    match ending {
        Ending::Crashed(crash) => {
            let line = crash
                .line
                .iter()
                .map(|line| msg!("crash-line", number = line.number, text = line.text.clone()));
            [msg!("crashed", cause = crash.cause.clone())]
                .into_iter()
                .chain(line)
                .collect()
        }
        Ending::TimedOut => vec![msg!("timed-out", limit = seconds(time))],
        Ending::OutOfMemory => vec![msg!("out-of-memory", limit = memory >> 20)],
        Ending::Flooded => vec![msg!("flooded")],
        Ending::Finished | Ending::Skipped => Vec::new(),
    }
}
