//! From a suspicious run to a finding: nothing is reported that a fresh process did not do and
//! the trusted answer does not contradict.

use std::time::{Duration, Instant};

use gridfuzz_messages::Message;

use crate::compare::is_buried;
use crate::parallel::first;
use crate::{Attempt, Finding, Mode, Origin, Phase, Repeats, Shrinker, Shrunk, Trial, Verdict};

const SHRINK_TIME: Duration = Duration::from_secs(10);
/// A looping candidate is given up after this share of the time limit.
const HURRY: u32 = 25;
/// A failure that comes and goes gets this many runs to show it.
const RERUNS: usize = 12;
/// Once a failure has repeated, further fresh runs stop after this long.
const RERUN_TIME: Duration = Duration::from_millis(40);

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
    settle(
        trial,
        Suspect {
            attempt,
            origin,
            mode,
        },
    )
}

/// Confirms, shrinks and diagnoses. Gives nothing if the failure does not hold up.
pub fn settle(trial: Trial, suspect: Suspect) -> Result<Option<Finding>, Message> {
    trial.pace.control.enter(Phase::Shrinking);
    if suspect.attempt.verdict == Verdict::TimeLimit {
        return settle_timeout(trial, suspect);
    }
    let (fast, fresh) = match suspect.mode {
        Mode::Checked { build, .. } => {
            let checked = |fresh| Mode::Checked { build, fresh };
            (checked(false), checked(true))
        }
        _ => (Mode::Fast, Mode::Judge),
    };
    let Some(confirmed) = confirm(trial, &suspect, fresh)? else {
        return Ok(None);
    };
    let mut finding = unshrunk(confirmed, &suspect);
    match refine(trial, &mut finding, fast, fresh) {
        Err(error) if !trial.pace.control.is_interrupted() => Err(error),
        _ => Ok(Some(finding)),
    }
}

fn unshrunk(attempt: Attempt, suspect: &Suspect) -> Finding {
    Finding {
        is_buried: shows_buried_answer(&attempt),
        attempt,
        origin: suspect.origin,
        is_minimal: false,
        by_checked_build: matches!(suspect.mode, Mode::Checked { .. }),
        repeats: Repeats::default(),
        diagnosis: None,
    }
}

fn shows_buried_answer(attempt: &Attempt) -> bool {
    attempt.verdict == Verdict::WrongAnswer && is_buried(&attempt.expected, &attempt.outcome.stdout)
}

/// A fresh run that fails by the trusted answer, which may be the suspect itself.
fn confirm(trial: Trial, suspect: &Suspect, fresh: Mode) -> Result<Option<Attempt>, Message> {
    let Attempt {
        input, expected, ..
    } = &suspect.attempt;
    let trusted = trial.task.trusted_answer(input)?;
    if suspect.mode == fresh && trusted == *expected {
        return Ok(Some(suspect.attempt.clone()));
    }
    for _ in 0..3 {
        let attempt = trial.attempt_against(input, trusted.clone(), fresh)?;
        if attempt.failed() {
            return Ok(Some(attempt));
        }
    }
    Ok(None)
}

/// Improves `finding` step by step, so that an interruption leaves the best so far.
fn refine(trial: Trial, finding: &mut Finding, fast: Mode, fresh: Mode) -> Result<(), Message> {
    let confirmed = finding.attempt.clone();
    // Some failures, such as a stack overflow, show in a fresh process only.
    let in_fast = trial.attempt(&confirmed.input, fast)?;
    let (mode, model) = if in_fast.verdict == confirmed.verdict {
        (fast, in_fast)
    } else {
        (fresh, confirmed.clone())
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
        if let Some((attempt, repeats)) = repeat(trial, candidate, mode, fresh)? {
            finding.is_buried &= shows_buried_answer(&attempt);
            (finding.attempt, finding.repeats) = (attempt, repeats);
            finding.is_minimal = is_minimal && rank == 0;
            return diagnose(trial, finding);
        }
    }
    let reruns = repeat(trial, &confirmed, mode, fresh)?.map(|(_, repeats)| repeats);
    let Repeats { failures, runs } = reruns.unwrap_or(Repeats {
        failures: 0,
        runs: RERUNS,
    });
    finding.repeats = Repeats {
        failures: failures + 1,
        runs: runs + 1,
    };
    finding.is_minimal = is_minimal && trail.is_empty();
    diagnose(trial, finding)
}

/// Runs a failure again in fresh processes. Gives nothing if it never fails that way there.
fn repeat(
    trial: Trial,
    failure: &Attempt,
    fast: Mode,
    fresh: Mode,
) -> Result<Option<(Attempt, Repeats)>, Message> {
    let expected = trial.task.trusted_answer(&failure.input)?;
    let run = |mode| trial.attempt_against(&failure.input, expected.clone(), mode);
    // Fresh runs can be dear, so cheap ones look first for a sign that the failure wavers.
    let wavers = first(0..RERUNS as u64, trial.pace.lasting(RERUN_TIME), |_| {
        Ok((run(fast)?.verdict != failure.verdict).then_some(()))
    })?;
    let (mut shown, mut repeats, started) = (None, Repeats::default(), Instant::now());
    while repeats.runs < RERUNS {
        let attempt = run(fresh)?;
        repeats.runs += 1;
        if attempt.verdict == failure.verdict {
            repeats.failures += 1;
            shown.get_or_insert(attempt);
        }
        let is_steady = wavers.found.is_none() && !repeats.is_flaky();
        if is_steady && started.elapsed() > RERUN_TIME || trial.pace.is_over() {
            break;
        }
    }
    Ok(shown.map(|attempt| (attempt, repeats)))
}

fn diagnose(trial: Trial, finding: &mut Finding) -> Result<(), Message> {
    if !finding.by_checked_build && !finding.repeats.is_flaky() && !finding.is_buried {
        trial.pace.control.enter(Phase::Diagnosing);
        finding.diagnosis = trial
            .task
            .diagnose(trial.subject, &finding.attempt, trial.pace)?;
    }
    Ok(())
}

/// Each run that times out costs the whole limit, so there are as few as can be. A timeout that
/// does not repeat is taken for a slow moment of the machine.
fn settle_timeout(trial: Trial, suspect: Suspect) -> Result<Option<Finding>, Message> {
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
        let expected = trial.task.trusted_answer(&input)?;
        match trial.attempt_against(&input, expected, Mode::Judge) {
            Ok(attempt) if attempt.failed() => {
                let finding = unshrunk(attempt, &suspect);
                return Ok(Some(Finding {
                    is_minimal,
                    ..finding
                }));
            }
            Ok(_) => {}
            Err(_) if trial.pace.control.is_interrupted() => {
                return Ok(Some(unshrunk(suspect.attempt.clone(), &suspect)));
            }
            Err(error) => return Err(error),
        }
    }
    Ok(None)
}
