//! From a suspicious run to a finding: nothing is reported that a fresh process did not do and
//! the trusted answer does not contradict.

use std::time::Duration;

use gridfuzz_messages::Message;

use crate::{
    Attempt, Finding, Mode, Origin, Phase, Repeats, Shrinker, Shrunk, Trial, Verdict, explain,
};

const SHRINK_TIME: Duration = Duration::from_secs(10);
/// A looping candidate is given up after this share of the time limit.
const HURRY: u32 = 25;
/// A failure that comes and goes gets this many runs to show it.
pub const RERUNS: usize = 12;

/// A run of the search that failed.
pub struct Suspect {
    pub attempt: Attempt,
    pub origin: Origin,
    pub mode: Mode,
}

/// Runs one input as the judge would, and confirms, shrinks and explains a failure.
pub fn examine(trial: Trial, input: &[u8]) -> Result<Option<Finding>, Message> {
    let (origin, mode) = (Origin::Given, Mode::Judge);
    let attempt = trial.attempt(input, mode)?;
    if !attempt.failed() {
        return Ok(None);
    }
    let suspect = Suspect {
        attempt,
        origin,
        mode,
    };
    let mut finding = confirm(trial, suspect)?;
    finding.as_mut().map_or(Ok(()), |it| explain(trial, it))?;
    Ok(finding)
}

/// Confirms and shrinks a failure of the judge's build. Gives nothing if it does not hold up.
pub fn confirm(trial: Trial, suspect: Suspect) -> Result<Option<Finding>, Message> {
    trial.pace.control.enter(Phase::Shrinking);
    if suspect.attempt.verdict == Verdict::TimeLimit {
        return confirm_timeout(trial, &suspect);
    }
    let Some(attempt) = fresh_failure(trial, &suspect)? else {
        return Ok(None);
    };
    let mut finding = Finding::new(attempt, suspect.origin);
    match shrink(trial, &mut finding) {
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
    let (mode, model) = if in_fast.fails_like(&confirmed) {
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
    let time = trial.pace.shrink_time.unwrap_or(SHRINK_TIME);
    // Time beyond the usual also buys patience: a round of fresh starts for each second.
    let rounds = 1 + time.saturating_sub(SHRINK_TIME).as_secs();
    let pace = trial.pace.lasting(time);
    let mut shrinker = Shrinker::new(trial.task, &confirmed.input, pace, |input| {
        Ok(Some(trial.attempt(input, hurried)?).filter(|it| it.fails_like(&model)))
    });
    shrinker.jump(&trial.task.shortcuts())?;
    let Shrunk {
        trail, is_minimal, ..
    } = shrinker.finish_after(rounds)?;

    // A minimum lies on an edge, where a warm runner and a fresh process may just differ.
    let fallbacks = [0, 1, 3, 7, 15]
        .into_iter()
        .filter_map(|back| trail.get(back));
    for (rank, candidate) in fallbacks.enumerate() {
        if let Some((attempt, repeats)) = fresh_repeat(trial, candidate)? {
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
    finding.is_minimal = is_minimal && trail.is_empty();
    Ok(())
}

/// Runs a failure in fresh processes until one fails that way. Gives nothing if none does.
fn fresh_repeat(trial: Trial, failure: &Attempt) -> Result<Option<(Attempt, Repeats)>, Message> {
    let expected = trial.task.trusted_answer(&failure.input)?;
    for runs in 1..=RERUNS {
        let attempt = trial.attempt_against(&failure.input, expected.clone(), Mode::Judge)?;
        if attempt.fails_like(failure) {
            return Ok(Some((attempt, Repeats { failures: 1, runs })));
        }
        if trial.pace.is_over() {
            break;
        }
    }
    Ok(None)
}

/// Each run that times out costs the whole limit, so there are as few as can be. A timeout that
/// does not repeat is taken for a slow moment of the machine.
fn confirm_timeout(trial: Trial, suspect: &Suspect) -> Result<Option<Finding>, Message> {
    let limit = trial.subject.time_limit();
    let usual = limit.clamp(Duration::from_secs(2), Duration::from_secs(4));
    let pace = trial.pace.lasting(trial.pace.shrink_time.unwrap_or(usual));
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
