//! A few more runs, which tell what the counterexample alone does not.

use gridfuzz_engine::{
    Attempt, Finding, Mode, Origin, Subject, Task, Trial, Verdict, compare_words,
};
use gridfuzz_harness::{BuiltinTask, Multi};
use gridfuzz_messages::Message;
use gridfuzz_runner::Language;

use super::Hunter;
use crate::report::Summary;

/// A run that may well loop gets this share of the time limit.
const HURRY: u32 = 10;

impl Hunter<'_> {
    pub(super) fn advise(&self, trial: Trial, summary: &mut Summary) -> Result<(), Message> {
        let Some(finding) = summary
            .report
            .finding
            .as_ref()
            .filter(|it| it.hazard.is_none())
        else {
            return Ok(());
        };
        let single = self.target.builtin.map(|it| BuiltinTask::new(it, None));
        let mut samples = samples(single.as_ref().map_or(trial.task, |it| it))?;
        if self.arguments.multi {
            samples = samples.iter().map(|it| as_only_case(it)).collect();
        }
        let failed = first_failed(trial, &samples, finding)?;
        summary.failed_sample = failed.map(|index| index + 1);
        if let (Some(index), Some(single), false) = (failed, single, self.arguments.multi) {
            summary.expects_count = expects_count(trial, single, &samples[index])?;
        }
        if finding.attempt.verdict == Verdict::TimeLimit
            && summary.language == Some(Language::Python)
        {
            summary.under_pypy = self.under_pypy(trial, &finding.attempt);
        }
        Ok(())
    }

    /// Nothing if PyPy is not there, or cannot run the program.
    fn under_pypy(&self, trial: Trial, slow: &Attempt) -> Option<Attempt> {
        let program = &self.arguments.program;
        program.source.as_ref()?;
        let subject = &program
            .build_as(Some(Language::PyPy), self.target.options.clone())
            .ok()?;
        let mode = match slow.has_tiny_input() {
            true => Mode::Hurried(2 * subject.time_limit() / HURRY),
            false => Mode::Judge,
        };
        let trial = Trial { subject, ..trial };
        trial
            .attempt_against(&slow.input, slow.expected.clone(), mode)
            .ok()
    }
}

/// The official samples, which come first in a task.
fn samples(task: &dyn Task) -> Result<Vec<Vec<u8>>, Message> {
    let mut samples = Vec::new();
    for index in 0..task.opening_length() {
        match task.case(0, index)? {
            Some(case) if case.origin == Origin::Sample => samples.push(case.input.into()),
            _ => break,
        }
    }
    Ok(samples)
}

fn as_only_case(input: &[u8]) -> Vec<u8> {
    [b"1\n", input].concat()
}

fn first_failed(
    trial: Trial,
    samples: &[Vec<u8>],
    finding: &Finding,
) -> Result<Option<usize>, Message> {
    let hurried = Mode::Hurried(trial.subject.time_limit() / HURRY);
    let (is_sample, failure) = (finding.origin == Origin::Sample, &finding.attempt);
    for (index, sample) in samples.iter().enumerate() {
        let quick = trial.attempt(sample, hurried)?;
        // The search has sat through a sample's whole time limit already.
        let loops = is_sample
            && [&quick, failure]
                .iter()
                .all(|it| it.verdict == Verdict::TimeLimit);
        // Some failures show in a fresh process only.
        let is_suspect = quick.failed() || is_sample;
        if *sample == *failure.input
            || loops
            || is_suspect && trial.trusted_attempt(sample, Mode::Judge)?.failed()
        {
            return Ok(Some(index));
        }
    }
    Ok(None)
}

/// Whether the program labels its answer, or is right, once a failed sample has a T before it.
fn expects_count(trial: Trial, single: BuiltinTask, sample: &[u8]) -> Result<bool, Message> {
    let (expected, task) = (single.answer(sample)?, &Multi(single));
    let hurried = Mode::Hurried(trial.subject.time_limit() / HURRY);
    let printed = (Trial { task, ..trial })
        .attempt(&as_only_case(sample), hurried)?
        .outcome
        .stdout;
    Ok(printed.trim_ascii_start().starts_with(b"#1")
        || compare_words(&expected, &printed) == Verdict::Pass)
}
