//! From a confirmed counterexample to why it fails. Nothing here changes its input or its outputs,
//! so they can be shown before this has ended.

use std::sync::Mutex;
use std::time::Duration;

use gridfuzz_messages::Message;

use crate::confirm::RERUNS;
use crate::parallel::first;
use crate::{Attempt, Diagnosis, Finding, Mode, Phase, Trial, Verdict, first_fault, inspect, twin};

/// How long fast runs look for a sign that a failure comes and goes.
const PROBE_TIME: Duration = Duration::from_millis(40);
/// Without such a sign, fresh runs stop once they have used this much CPU time.
const RERUN_CPU: Duration = Duration::from_millis(250);

/// Adds to a finding all that can be said about it. An interruption leaves what is known so far.
///
/// # Errors
///
/// If the subject cannot be run, or the task fails.
pub fn explain(trial: Trial, finding: &mut Finding) -> Result<(), Message> {
    // A hazard is its own explanation.
    if finding.hazard.is_some() {
        return Ok(());
    }
    let steps = [rerun, diagnose, find_twin, find_fault];
    let mut steps = steps.iter().take_while(|_| !trial.pace.is_over());
    trial.pace.control.enter(Phase::Diagnosing);
    match steps.try_for_each(|step| step(trial, finding)) {
        Err(_) if trial.pace.control.is_interrupted() => Ok(()),
        explained => explained,
    }
}

/// Tells whether the failure comes and goes, unless each run would cost the whole time limit.
fn rerun(trial: Trial, finding: &mut Finding) -> Result<(), Message> {
    let failure = &finding.attempt;
    if failure.verdict == Verdict::TimeLimit {
        return Ok(());
    }
    let run = |mode| trial.attempt_against(&failure.input, failure.expected.clone(), mode);
    // Fresh runs can be dear, so cheap ones look first for a sign that the failure wavers.
    let wavers = first(0..RERUNS as u64, trial.pace.lasting(PROBE_TIME), |_| {
        Ok((run(Mode::Fast)?.verdict != failure.verdict).then_some(()))
    })?;
    let left = finding.repeats.runs as u64..RERUNS as u64;
    let tally = Mutex::new((&mut finding.repeats, failure.outcome.cpu));
    let lock = || tally.lock().expect("nothing panics with the lock");
    first(left, trial.pace, |_| {
        let is_steady = wavers.found.is_none() && !lock().0.is_flaky();
        if is_steady && lock().1 > RERUN_CPU {
            return Ok(Some(()));
        }
        let attempt = run(Mode::Judge)?;
        let (repeats, spent) = &mut *lock();
        repeats.runs += 1;
        repeats.failures += usize::from(attempt.verdict == failure.verdict);
        *spent += attempt.outcome.cpu;
        Ok(None)
    })?;
    Ok(())
}

/// Whether other runs can be told apart by whether they fail.
fn is_steady_mistake(finding: &Finding) -> bool {
    let has_right_words = finding.attempt.verdict == Verdict::PresentationError;
    !has_right_words && !finding.repeats.is_flaky() && !finding.is_buried
}

fn diagnose(trial: Trial, finding: &mut Finding) -> Result<(), Message> {
    if is_steady_mistake(finding) {
        let explanation = trial
            .task
            .diagnose(trial.subject, &finding.attempt, trial.pace)?;
        (finding.diagnosis, finding.condition) = (explanation.diagnosis, explanation.condition);
    }
    Ok(())
}

fn find_twin(trial: Trial, finding: &mut Finding) -> Result<(), Message> {
    // Such a program is right only by chance, and each run of one that loops is dear.
    let is_blind = matches!(
        finding.diagnosis,
        Some(Diagnosis::Constant { .. } | Diagnosis::Surplus { .. })
    );
    if is_steady_mistake(finding) && !is_blind && finding.attempt.verdict != Verdict::TimeLimit {
        finding.twin = twin::find(trial, &finding.attempt)?;
    }
    Ok(())
}

fn find_fault(trial: Trial, finding: &mut Finding) -> Result<(), Message> {
    trial.pace.control.enter(Phase::Checking);
    let Attempt { input, outcome, .. } = &finding.attempt;
    let inspected = inspect(trial.subject, input, outcome)?;
    finding.fault = first_fault(&inspected).map(|(_, fault)| fault.clone());
    Ok(())
}
