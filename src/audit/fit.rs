//! Whether a program solves a problem at all, and in which format.

use gridfuzz_engine::{Attempt, Mode, Pace, Verdict, is_buried};
use gridfuzz_messages::Message;
use gridfuzz_runner::Program;

use crate::hunt::Target;

/// A program that gets none of the first so many inputs right is not worth a hunt.
const INPUTS: u64 = 20;
/// Each timeout costs the whole limit, so this many are enough.
const TIMEOUTS: usize = 2;

pub enum Fit {
    Plain,
    /// T cases, answered as `#1 answer`.
    Exam,
    /// With what happened on the first input.
    Neither(Box<Attempt>),
}

/// A right program costs one run.
pub fn of(
    program: &Program,
    plain: &Target,
    exam: Option<&Target>,
    pace: Pace,
) -> Result<Fit, Message> {
    let attempt = |target: &Target, index, mode| {
        let case = target.task().case(0, index)?;
        let attempt = case.map(|it| target.trial(program, pace).attempt(&it.input, mode));
        attempt.transpose()
    };
    // Without an input, it is for the hunt to say what is wrong.
    let Some(first) = attempt(plain, 0, Mode::Fast)? else {
        return Ok(Fit::Plain);
    };
    if has_the_answer(&first) && (exam.is_none() || !is_labelled(&first)) {
        return Ok(Fit::Plain);
    }
    if let Some(exam) = exam
        && attempt(exam, 0, Mode::Fast)?.is_some_and(|it| is_labelled(&it) || has_the_answer(&it))
    {
        return Ok(Fit::Exam);
    }
    let mut timeouts = usize::from(first.verdict == Verdict::TimeLimit);
    for index in 1..INPUTS {
        match attempt(plain, index, Mode::Fast)? {
            Some(it) if has_the_answer(&it) => return Ok(Fit::Plain),
            Some(it) => timeouts += usize::from(it.verdict == Verdict::TimeLimit),
            None => break,
        }
        if timeouts >= TIMEOUTS {
            break;
        }
    }
    // As ever, a fresh process has the last word.
    Ok(match attempt(plain, 0, Mode::Judge)? {
        Some(fresh) if !has_the_answer(&fresh) => Fit::Neither(Box::new(fresh)),
        _ => Fit::Plain,
    })
}

/// Even if among debug prints, or badly spaced.
fn has_the_answer(attempt: &Attempt) -> bool {
    matches!(attempt.verdict, Verdict::Pass | Verdict::PresentationError)
        || is_buried(&attempt.expected, &attempt.outcome.stdout)
}

fn is_labelled(attempt: &Attempt) -> bool {
    attempt.outcome.stdout.trim_ascii_start().starts_with(b"#1")
}
