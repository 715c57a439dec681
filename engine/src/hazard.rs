//! Faults that do not decide the verdict, since the judge may never meet them.

use std::time::Duration;

use gridfuzz_messages::Message;

use crate::{Attempt, Crash, Ending, Mode, Origin, Outcome, Shrinker, Subject, Trial};

/// How long one hazard's input is shrunk.
const SHRINK_TIME: Duration = Duration::from_secs(3);
/// A checked build gets this much CPU time to show a fault, on top of [`SLOWDOWN`] times what the
/// judge's build needed to end. What starts an endless loop comes early.
const INSPECTION_TIME: Duration = Duration::from_millis(300);
const SLOWDOWN: u32 = 50;

/// A failure that the judge may never see.
#[derive(Clone, Debug)]
pub struct Hazard {
    /// Why it is not the verdict.
    pub kind: HazardKind,
    /// The run that shows it.
    pub attempt: Attempt,
    /// Where the input was from, before it was shrunk.
    pub origin: Origin,
    /// Whether no simpler neighbour shows it.
    pub is_minimal: bool,
}

/// Why a failure is only a hazard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HazardKind {
    /// The checked build with this index fails where the judge's build is right.
    UndefinedBehaviour(usize),
    /// The program is too slow on an input that is harder than the judge's data.
    HardInput,
}

impl HazardKind {
    /// Its name in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::UndefinedBehaviour(_) => "undefined-behaviour",
            Self::HardInput => "hard-input",
        }
    }
}

impl Hazard {
    /// With its input as it was found.
    pub fn new(kind: HazardKind, attempt: Attempt, origin: Origin) -> Self {
        Self {
            kind,
            attempt,
            origin,
            is_minimal: false,
        }
    }

    /// Whether this tells nothing that `known` does not. A fault with no line, such as a wrong
    /// answer, most likely follows from any other of its kind.
    pub fn repeats(&self, known: &Self) -> bool {
        let line = self.attempt.line();
        self.kind.id() == known.kind.id() && (line.is_none() || line == known.attempt.line())
    }

    /// Looks for a smaller input that shows the same fault on the same line.
    pub(crate) fn shrink(&mut self, trial: Trial) -> Result<(), Message> {
        let HazardKind::UndefinedBehaviour(build) = self.kind else {
            return Ok(());
        };
        let (model, checked) = (&self.attempt, |fresh| Mode::Checked { build, fresh });
        let pace = trial
            .pace
            .lasting(trial.pace.shrink_time.unwrap_or(SHRINK_TIME));
        let mut shrinker = Shrinker::new(trial.task, &model.input, pace, |input| {
            if !trial.attempt(input, checked(false))?.failed() {
                return Ok(None);
            }
            let fresh = trial.trusted_attempt(input, checked(true))?;
            Ok(Some(fresh).filter(|it| it.fails_like(model) && it.line() == model.line()))
        });
        shrinker.jump(&trial.task.shortcuts())?;
        let shrunk = shrinker.finish()?;
        self.is_minimal = shrunk.is_minimal;
        if let Some(smallest) = shrunk.trail.into_iter().next() {
            self.attempt = smallest;
        }
        Ok(())
    }
}

/// What each checked build does on an input, on which the judge's build gave `judged`.
///
/// # Errors
///
/// If a run cannot take place.
pub fn inspect(
    subject: &dyn Subject,
    input: &[u8],
    judged: &Outcome,
) -> Result<Vec<Outcome>, Message> {
    let limit = match judged.ending {
        Ending::TimedOut => INSPECTION_TIME,
        _ => INSPECTION_TIME + SLOWDOWN * judged.cpu,
    };
    let run = |build| {
        subject.solve(
            input,
            judged.stdout.len(),
            Mode::Inspection { build, limit },
        )
    };
    (0..subject.checked_builds()).map(run).collect()
}

/// The first fault among the outcomes of [`inspect`], and the build that names it. A later build
/// sees more and so stops sooner, but an earlier one has plainer words for the same line.
pub fn first_fault(inspected: &[Outcome]) -> Option<(usize, &Crash)> {
    let crashes = || (inspected.iter().enumerate()).filter_map(|(at, it)| Some((at, it.crash()?)));
    let line = crashes().rev().find_map(|(_, crash)| crash.line.as_ref());
    crashes().find(|(_, crash)| crash.line.as_ref() == line)
}
