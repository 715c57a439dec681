//! From a suspicious run to a finding: nothing is reported that a fresh process did not do and
//! the trusted answer does not contradict.

use std::sync::Mutex;
use std::time::Duration;

use gridfuzz_messages::Message;

use crate::parallel::first;
use crate::{
    Attempt, Finding, Mode, Origin, Phase, Repeats, Shrinker, Shrunk, Trial, Verdict, first_fault,
    inspect,
};

const SHRINK_TIME: Duration = Duration::from_secs(10);
/// A looping candidate is given up after this share of the time limit.
const HURRY: u32 = 25;
/// A failure that comes and goes gets this many runs to show it.
const RERUNS: usize = 12;
/// How long fast runs look for a sign that a failure comes and goes.
const PROBE_TIME: Duration = Duration::from_millis(40);
/// Without such a sign, fresh runs stop once they have used this much CPU time.
const RERUN_CPU: Duration = Duration::from_millis(250);

/// A run of the search that failed.
pub struct Suspect {
    pub attempt: Attempt,
    pub origin: Origin,
    pub mode: Mode,
}

/// Runs one input as the judge would, and confirms, shrinks and diagnoses a failure.
pub fn examine(trial: Trial, input: &[u8]) -> Result<Option<Finding>, Message> {
    let (origin, mode) = (Origin::Given, Mode::Judge);
    let attempt = trial.attempt(input, mode)?;
    if !attempt.failed() {
        return Ok(None);
    }
    confirm(
        trial,
        Suspect {
            attempt,
            origin,
            mode,
        },
    )
}

/// Confirms, shrinks and explains a failure of the judge's build. Gives nothing if it does not
/// hold up.
pub fn confirm(trial: Trial, suspect: Suspect) -> Result<Option<Finding>, Message> {
    trial.pace.control.enter(Phase::Shrinking);
    let timed_out = suspect.attempt.verdict == Verdict::TimeLimit;
    let confirmed = match timed_out {
        true => confirm_timeout(trial, &suspect)?,
        false => fresh_failure(trial, &suspect)?.map(|it| Finding::new(it, suspect.origin)),
    };
    let Some(mut finding) = confirmed else {
        return Ok(None);
    };
    // Each step improves the finding, so that an interruption leaves the best so far.
    let mut improve = || {
        if !timed_out {
            shrink(trial, &mut finding)?;
        }
        diagnose(trial, &mut finding)?;
        find_fault(trial, &mut finding)
    };
    match improve() {
        Err(error) if !trial.pace.control.is_interrupted() => Err(error),
        _ => Ok(Some(finding)),
    }
}

/// A fresh run that fails by the trusted answer, which may be the suspect itself.
fn fresh_failure(trial: Trial, suspect: &Suspect) -> Result<Option<Attempt>, Message> {
    let Attempt {
        input, expected, ..
    } = &suspect.attempt;
    let trusted = trial.task.trusted_answer(input)?;
    if suspect.mode == Mode::Judge && trusted == *expected {
        return Ok(Some(suspect.attempt.clone()));
    }
    for _ in 0..3 {
        let attempt = trial.attempt_against(input, trusted.clone(), Mode::Judge)?;
        if attempt.failed() {
            return Ok(Some(attempt));
        }
    }
    Ok(None)
}

fn shrink(trial: Trial, finding: &mut Finding) -> Result<(), Message> {
    let confirmed = finding.attempt.clone();
    // Some failures, such as a stack overflow, show in a fresh process only.
    let in_fast = trial.attempt(&confirmed.input, Mode::Fast)?;
    let (mode, model) = if in_fast.verdict == confirmed.verdict {
        (Mode::Fast, in_fast)
    } else {
        (Mode::Judge, confirmed.clone())
    };
    // A program that is wrong here may well loop there, and one such candidate costs a whole limit.
    let patience = 4 * model.outcome.cpu + 2 * trial.subject.time_limit() / HURRY;
    let hurried = if mode == Mode::Fast {
        Mode::Hurried(patience)
    } else {
        mode
    };
    let pace = trial.pace.lasting(SHRINK_TIME);
    let mut shrinker = Shrinker::new(trial.task, &confirmed.input, pace, |input| {
        Ok(Some(trial.attempt(input, hurried)?).filter(|it| it.fails_like(&model)))
    });
    shrinker.jump(&trial.task.shortcuts())?;
    let Shrunk {
        trail, is_minimal, ..
    } = shrinker.finish()?;

    // A minimum lies on an edge, where a warm runner and a fresh process may just differ.
    let fallbacks = [0, 1, 3, 7, 15]
        .into_iter()
        .filter_map(|back| trail.get(back));
    for (rank, candidate) in fallbacks.enumerate() {
        if let Some((attempt, repeats)) = repeat(trial, candidate, mode)? {
            let smaller = Finding::new(attempt, finding.origin);
            *finding = Finding {
                is_buried: finding.is_buried && smaller.is_buried,
                is_minimal: is_minimal && rank == 0,
                repeats,
                ..smaller
            };
            return Ok(());
        }
    }
    let reruns = repeat(trial, &confirmed, mode)?.map(|(_, repeats)| repeats);
    let Repeats { failures, runs } = reruns.unwrap_or(Repeats {
        failures: 0,
        runs: RERUNS,
    });
    finding.repeats = Repeats {
        failures: failures + 1,
        runs: runs + 1,
    };
    finding.is_minimal = is_minimal && trail.is_empty();
    Ok(())
}

/// Runs a failure again in fresh processes. Gives nothing if it never fails that way there.
fn repeat(
    trial: Trial,
    failure: &Attempt,
    fast: Mode,
) -> Result<Option<(Attempt, Repeats)>, Message> {
    let expected = trial.task.trusted_answer(&failure.input)?;
    let run = |mode| trial.attempt_against(&failure.input, expected.clone(), mode);
    // Fresh runs can be dear, so cheap ones look first for a sign that the failure wavers.
    let wavers = first(0..RERUNS as u64, trial.pace.lasting(PROBE_TIME), |_| {
        Ok((run(fast)?.verdict != failure.verdict).then_some(()))
    })?;
    let fails = |attempt: &Attempt| attempt.verdict == failure.verdict;
    // This first one takes place after an interruption too.
    let runs = Mutex::new(vec![run(Mode::Judge)?]);
    let lock = || runs.lock().expect("nothing panics with the lock");
    first(1..RERUNS as u64, trial.pace, |_| {
        let is_steady = wavers.found.is_none() && lock().iter().all(fails);
        let spent: Duration = lock().iter().map(|it| it.outcome.cpu).sum();
        if is_steady && spent > RERUN_CPU {
            return Ok(Some(()));
        }
        let attempt = run(Mode::Judge)?;
        lock().push(attempt);
        Ok(None)
    })?;
    let runs = lock();
    let repeats = Repeats {
        failures: runs.iter().filter(|it| fails(it)).count(),
        runs: runs.len(),
    };
    Ok((runs.iter().find(|it| fails(it))).map(|attempt| (attempt.clone(), repeats)))
}

fn diagnose(trial: Trial, finding: &mut Finding) -> Result<(), Message> {
    let has_right_words = finding.attempt.verdict == Verdict::PresentationError;
    if !has_right_words && !finding.repeats.is_flaky() && !finding.is_buried {
        trial.pace.control.enter(Phase::Diagnosing);
        finding.diagnosis = trial
            .task
            .diagnose(trial.subject, &finding.attempt, trial.pace)?;
    }
    Ok(())
}

fn find_fault(trial: Trial, finding: &mut Finding) -> Result<(), Message> {
    if !trial.pace.is_over() {
        trial.pace.control.enter(Phase::Checking);
        let Attempt { input, outcome, .. } = &finding.attempt;
        let inspected = inspect(trial.subject, input, outcome)?;
        finding.fault = first_fault(&inspected).map(|(_, fault)| fault.clone());
    }
    Ok(())
}

/// Each run that times out costs the whole limit, so there are as few as can be. A timeout that
/// does not repeat is taken for a slow moment of the machine.
fn confirm_timeout(trial: Trial, suspect: &Suspect) -> Result<Option<Finding>, Message> {
    let limit = trial.subject.time_limit();
    let pace = trial
        .pace
        .lasting(limit.clamp(Duration::from_secs(2), Duration::from_secs(4)));
    let mut shrinker = Shrinker::new(trial.task, &suspect.attempt.input, pace, |input| {
        let attempt = trial.attempt(input, Mode::Hurried(limit / HURRY))?;
        Ok((attempt.verdict == Verdict::TimeLimit).then_some(()))
    });
    // A program that is merely slow on an extreme input would pass on any smaller one.
    let loops = shrinker.jump(&trial.task.shortcuts())? || suspect.origin != Origin::Extreme;
    let mut inputs = vec![(suspect.attempt.input.clone(), false)];
    if loops {
        let shrunk = shrinker.finish()?;
        inputs.insert(0, (shrunk.input, shrunk.is_minimal));
        inputs.dedup_by(|later, earlier| later.0 == earlier.0);
    }
    for (input, is_minimal) in inputs {
        match trial.trusted_attempt(&input, Mode::Judge) {
            Ok(attempt) if attempt.failed() => {
                let finding = Finding::new(attempt, suspect.origin);
                return Ok(Some(Finding {
                    is_minimal,
                    ..finding
                }));
            }
            Ok(_) => {}
            Err(_) if trial.pace.control.is_interrupted() => {
                return Ok(Some(Finding::new(suspect.attempt.clone(), suspect.origin)));
            }
            Err(error) => return Err(error),
        }
    }
    Ok(None)
}
