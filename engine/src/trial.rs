//! One run of a subject on one input, and its verdict.

use bstr::BString;
use gridfuzz_messages::Message;

use crate::compare::is_buried;
use crate::{Ending, Mode, Outcome, Pace, Subject, Task, Verdict, as_text};

/// An input of up to this many bytes, with no number above this one, is tiny.
const TINY: (usize, u32) = (256, 10_000);

/// A subject and the problem that it should solve.
#[derive(Clone, Copy)]
pub struct Trial<'a> {
    /// The problem.
    pub task: &'a dyn Task,
    /// What is tested.
    pub subject: &'a dyn Subject,
    /// How the work on it is shared out and stopped.
    pub pace: Pace<'a>,
}

/// A judged run.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// What the subject was given.
    pub input: BString,
    /// The right output.
    pub expected: BString,
    /// What the subject did.
    pub outcome: Outcome,
    /// What the judge would say.
    pub verdict: Verdict,
}

impl Attempt {
    /// Whether the verdict is anything but a pass.
    pub fn failed(&self) -> bool {
        self.verdict != Verdict::Pass
    }

    /// Whether the right answer is in the output, among other text.
    pub fn is_buried(&self) -> bool {
        self.verdict == Verdict::WrongAnswer && is_buried(&self.expected, &self.outcome.stdout)
    }

    /// Whether the input is so small that a timeout on it suggests an endless loop.
    pub fn has_tiny_input(&self) -> bool {
        let numbers = || self.input.split(|byte| !byte.is_ascii_digit());
        // Where digits stand after a leading zero, they are rows of cells and no numbers.
        let has_rows = || numbers().any(|digits| matches!(digits, [b'0', _, ..]));
        let is_small = |digits: &[u8]| {
            digits.is_empty() || as_text(digits).parse().is_ok_and(|it: u32| it <= TINY.1)
        };
        self.input.len() <= TINY.0 && (has_rows() || numbers().all(is_small))
    }

    /// Whether this run went wrong as `model` did: the same verdict, the same signal or exception
    /// type, and not only by its debug prints unless that did too.
    pub(crate) fn fails_like(&self, model: &Self) -> bool {
        self.verdict == model.verdict
            && self.crash_kind() == model.crash_kind()
            && (!self.is_buried() || model.is_buried())
    }

    /// The number of the line at which it crashed, if that is known.
    pub fn line(&self) -> Option<usize> {
        Some(self.outcome.crash()?.line.as_ref()?.number)
    }

    fn crash_kind(&self) -> Option<&str> {
        let cause = &self.outcome.crash()?.cause;
        cause.split(|c: char| c == ':' || c.is_ascii_digit()).next()
    }
}

impl Ending {
    /// The verdict on a run that ended so, unless that depends on its output.
    pub fn failure(&self) -> Option<Verdict> {
        match self {
            Self::Crashed(_) => Some(Verdict::RuntimeError),
            Self::TimedOut => Some(Verdict::TimeLimit),
            Self::OutOfMemory => Some(Verdict::MemoryLimit),
            Self::Flooded => Some(Verdict::OutputLimit),
            Self::Finished | Self::Skipped => None,
        }
    }
}

impl Trial<'_> {
    /// Runs the subject on `input`, and judges it by the task's quick answer.
    pub fn attempt(&self, input: &[u8], mode: Mode) -> Result<Attempt, Message> {
        self.attempt_against(input, self.task.answer(input)?, mode)
    }

    /// Runs the subject on `input`, and judges it by the task's trusted answer.
    pub fn trusted_attempt(&self, input: &[u8], mode: Mode) -> Result<Attempt, Message> {
        self.attempt_against(input, self.task.trusted_answer(input)?, mode)
    }

    /// Runs the subject on `input`, and judges it by `expected`.
    pub fn attempt_against(
        &self,
        input: &[u8],
        expected: BString,
        mode: Mode,
    ) -> Result<Attempt, Message> {
        let outcome = self.subject.solve(input, expected.len(), mode)?;
        self.pace.control.count_run();
        let is_checked = matches!(mode, Mode::Checked { .. });
        let verdict = match outcome.ending {
            Ending::Finished => self.task.judge(input, &expected, &outcome.stdout)?,
            Ending::TimedOut | Ending::OutOfMemory | Ending::Flooded if is_checked => Verdict::Pass,
            ref ending => ending.failure().unwrap_or(Verdict::Pass),
        };
        Ok(Attempt {
            input: input.into(),
            expected,
            outcome,
            verdict,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_input_is_tiny_unless_it_holds_a_large_number() {
        let is_tiny = |input: &str| {
            let attempt = Attempt {
                input: input.into(),
                expected: "".into(),
                outcome: Outcome::default(),
                verdict: Verdict::TimeLimit,
            };
            attempt.has_tiny_input()
        };
        assert!(is_tiny("2\n0 0\n1 9\n") && is_tiny("10000000\n00000000\n"));
        assert!(is_tiny("4\n0\n1\n7751 D\n"));
        assert!(!is_tiny("1000000000\n") && !is_tiny(&"1 ".repeat(200)));
    }
}
