//! Sorts the failed runs of a search into the counterexample, hazards and false alarms.

use std::collections::HashSet;

use gridfuzz_messages::Message;

use crate::confirm::{Suspect, confirm};
use crate::{Attempt, Finding, Hazard, HazardKind, Mode, Origin, Phase, Trial, Verdict};

pub struct Failures<'a> {
    trial: Trial<'a>,
    strict: bool,
    pub finding: Option<Finding>,
    pub hazards: Vec<Hazard>,
    /// How many failures of fast runs no fresh process repeated.
    pub false_alarms: u32,
    /// How checked runs have failed so far.
    known_causes: HashSet<Option<String>>,
}

impl<'a> Failures<'a> {
    pub fn new(trial: Trial<'a>, strict: bool) -> Self {
        Self {
            trial,
            strict,
            finding: None,
            hazards: Vec::new(),
            false_alarms: 0,
            known_causes: HashSet::new(),
        }
    }

    /// Whether a checked run has failed like this before. One hazard often shows on most inputs,
    /// and finding its line each time would leave no time for others.
    pub fn is_known(&self, checked: &Attempt) -> bool {
        self.known_causes.contains(&cause(checked))
    }

    /// Whether the search can end.
    pub fn is_decided(&self) -> bool {
        self.finding.is_some() || self.strict && !self.hazards.is_empty()
    }

    /// Makes a failed run the counterexample or a hazard, unless it was a false alarm.
    pub fn follow_up(&mut self, suspect: Suspect) -> Result<(), Message> {
        let (input, origin, mode) = (&suspect.attempt.input, suspect.origin, suspect.mode);
        if let Mode::Checked { build, .. } = mode {
            self.known_causes.insert(cause(&suspect.attempt));
            self.ask_the_judge(input, origin)?;
            if !self.is_decided() {
                let fresh = Mode::Checked { build, fresh: true };
                let attempt = self.trial.trusted_attempt(input, fresh)?;
                let kind = HazardKind::UndefinedBehaviour(build);
                self.add_hazard(Hazard::new(kind, attempt, origin));
            }
            return Ok(());
        }
        match confirm(self.trial, suspect)? {
            Some(finding) if self.is_too_hard(&finding.attempt) => {
                self.add_hazard(Hazard::new(HazardKind::HardInput, finding.attempt, origin));
            }
            None => self.false_alarms += u32::from(mode == Mode::Fast),
            finding => self.finding = finding,
        }
        Ok(())
    }

    /// Whether a run timed out on an input that the judge does not have.
    pub fn is_too_hard(&self, attempt: &Attempt) -> bool {
        attempt.verdict == Verdict::TimeLimit && self.trial.task.exceeds_judge_data(&attempt.input)
    }

    /// An input that trips a checked build is the likeliest to break the judge's build too.
    fn ask_the_judge(&mut self, input: &[u8], origin: Origin) -> Result<(), Message> {
        let mode = Mode::Judge;
        let attempt = self.trial.attempt(input, mode)?;
        match attempt.failed() {
            true => self.follow_up(Suspect {
                attempt,
                origin,
                mode,
            }),
            false => Ok(()),
        }
    }

    fn add_hazard(&mut self, hazard: Hazard) {
        let known = &mut self.hazards;
        if hazard.attempt.failed() && !known.iter().any(|it| hazard.repeats(it)) {
            known.push(hazard);
        }
    }

    /// Hazards are shrunk last, since a failure of the judge's build makes that needless. The
    /// undefined behaviour that matters then is the counterexample's own.
    pub fn conclude(&mut self) -> Result<(), Message> {
        let mut hazards = self.hazards.clone();
        for hazard in hazards
            .iter_mut()
            .filter(|it| it.kind != HazardKind::HardInput)
        {
            if self.finding.is_some() || self.trial.pace.is_over() {
                break;
            }
            self.trial.pace.control.enter(Phase::Shrinking);
            let shrunk = hazard.shrink(self.trial);
            match shrunk.and_then(|()| self.ask_the_judge(&hazard.attempt.input, hazard.origin)) {
                Err(_) if self.trial.pace.control.is_interrupted() => {}
                asked => asked?,
            }
        }
        if self.finding.is_some() {
            hazards.retain(|it| it.kind == HazardKind::HardInput);
        } else if self.strict {
            self.finding = hazards.first().cloned().map(Into::into);
        }
        self.hazards = hazards;
        Ok(())
    }
}

/// Nothing stands for a wrong answer.
fn cause(failure: &Attempt) -> Option<String> {
    Some(failure.outcome.crash()?.cause.clone())
}
