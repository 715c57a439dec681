//! One case of a test folder: its run, its verdict and how they are shown.

use std::time::Duration;

use bstr::BString;
use gridfuzz_custom::text::readable;
use gridfuzz_custom::{Checker, Ruling, near_miss};
use gridfuzz_engine::{
    Attempt, Crash, Ending, Hazard, HazardKind, Mode, Origin, Outcome, Subject, Verdict,
    compare_within, compare_words, first_fault, inspect,
};
use gridfuzz_messages::{Message, msg};
use gridfuzz_runner::Program;

use super::MESSAGES;
use super::pairs::Pair;
use crate::report::{ending, excerpt, hazard, mismatch, verdict_name};
use crate::terminal::{BAD, GOOD, NOTICE, pad, paint, say};

/// A program, and how it is judged.
pub struct Tester<'a> {
    pub program: &'a Program,
    pub checker: Option<&'a Checker>,
    pub error: Option<f64>,
    pub strict: bool,
}

/// A run, judged if there was an answer to judge it by.
pub struct Run {
    input: BString,
    expected: Option<BString>,
    outcome: Outcome,
    pub verdict: Option<Verdict>,
    /// Why it failed.
    sentences: Vec<Message>,
    /// What a checked build has against a run that did not fail.
    pub hazard: Option<Hazard>,
}

impl Tester<'_> {
    pub fn run(&self, pair: &Pair) -> Result<Run, Message> {
        let (input, expected) = (pair.input()?, pair.expected()?);
        let answer_size = expected.as_ref().map_or(0, |it| it.len());
        let outcome = self.program.solve(&input, answer_size, Mode::Judge)?;
        let inspected = inspect(self.program, &input, &outcome)?;
        let fault = first_fault(&inspected);
        let mut run = self.judge(input, expected, outcome, fault.map(|it| it.1))?;
        if !run.failed() {
            run.hazard = self.hazard(&run, &inspected)?;
        }
        if let Some(Hazard { kind, attempt, .. }) = run.hazard.take_if(|_| self.strict) {
            run.sentences = hazard::sentences(kind, &attempt, self.limits());
            (run.verdict, run.outcome.stdout) = (Some(attempt.verdict), attempt.outcome.stdout);
        }
        Ok(run)
    }

    pub fn limits(&self) -> (Duration, u64) {
        (self.program.time_limit(), self.program.memory_limit())
    }

    fn judge(
        &self,
        input: BString,
        expected: Option<BString>,
        outcome: Outcome,
        fault: Option<&Crash>,
    ) -> Result<Run, Message> {
        let (verdict, reason) = match (outcome.ending.failure(), &expected) {
            (None, Some(expected)) => match self.ruling(&input, expected, &outcome.stdout)? {
                Ruling::Accepted => (Some(Verdict::Pass), None),
                Ruling::Refused(reason) => (Some(Verdict::WrongAnswer), reason),
            },
            (failure, _) => (failure, None),
        };
        let mut sentences = ending(&outcome, fault, self.limits());
        sentences.extend(reason);
        Ok(Run {
            input,
            expected,
            outcome,
            verdict,
            sentences,
            hazard: None,
        })
    }

    fn ruling(&self, input: &[u8], expected: &[u8], actual: &[u8]) -> Result<Ruling, Message> {
        let compared = match self.error {
            Some(error) => compare_within(expected, actual, error),
            None => compare_words(expected, actual),
        };
        match (self.checker, compared) {
            (Some(checker), _) => checker.judge(input, expected, actual),
            (None, Verdict::Pass) => Ok(Ruling::Accepted),
            (None, wrong) => Ok(Ruling::Refused(
                mismatch(wrong, expected, actual).or_else(|| near_miss(expected, actual)),
            )),
        }
    }

    /// The first fault of the checked builds, or else a wrong answer of one.
    fn hazard(&self, run: &Run, inspected: &[Outcome]) -> Result<Option<Hazard>, Message> {
        let Some(expected) = &run.expected else {
            return Ok(None);
        };
        let hazard = |build: usize, verdict| {
            let attempt = Attempt {
                input: run.input.clone(),
                expected: expected.clone(),
                outcome: inspected[build].clone(),
                verdict,
            };
            let kind = HazardKind::UndefinedBehaviour(build);
            Ok(Some(Hazard::new(kind, attempt, Origin::Given)))
        };
        if let Some((build, _)) = first_fault(inspected) {
            return hazard(build, Verdict::RuntimeError);
        }
        for (build, outcome) in inspected.iter().enumerate() {
            if outcome.ending == Ending::Finished
                && self.ruling(&run.input, expected, &outcome.stdout)? != Ruling::Accepted
            {
                return hazard(build, Verdict::WrongAnswer);
            }
        }
        Ok(None)
    }
}

impl Run {
    pub fn failed(&self) -> bool {
        self.verdict.is_some_and(|it| it != Verdict::Pass)
    }

    /// The verdict, the CPU time and the memory.
    pub fn line(&self) -> String {
        let (code, remark) = match self.verdict {
            Some(Verdict::Pass) => (paint(GOOD, "PASS"), None),
            Some(verdict) => (paint(BAD, verdict.code()), Some(verdict_name(verdict))),
            None => (paint(NOTICE, "?"), Some(msg!("no-answer"))),
        };
        let mebibytes = |bytes| format!("{:6.1} MB", bytes as f64 / f64::from(1 << 20));
        let line = format!(
            "{} {:5} ms {}  {}",
            pad(&code, 4),
            self.outcome.cpu.as_millis(),
            self.outcome.memory.map_or(String::new(), mebibytes),
            remark.as_ref().map_or(String::new(), say)
        );
        line.trim_end().into()
    }

    pub fn details(&self) -> String {
        let mut parts = vec![excerpt::input(&readable(&self.input))];
        let actual = readable(&self.outcome.stdout);
        let beside = |it: &BString| excerpt::side_by_side(&readable(it), &actual, &msg!("actual"));
        parts.extend(self.expected.as_ref().map(beside));
        parts.push(self.sentences.iter().map(|it| say(it) + "\n").collect());
        parts.retain(|part| !part.is_empty());
        format!("\n{}\n", parts.join("\n"))
    }
}
