//! The one shrinker. A task lists candidates; this owns legality, order, the cache and the budget.

use std::collections::{HashSet, VecDeque};
use std::hash::{BuildHasher, RandomState};
use std::sync::Mutex;

use bstr::BString;
use gridfuzz_messages::Message;

use crate::parallel::first;
use crate::{Pace, Task};

/// How many of the last improvements are kept, in case the very last does not hold up.
const TRAIL: usize = 16;
/// Of large inputs only as many are kept as fit in this many bytes, and at least two.
const TRAIL_BYTES: usize = 4 << 20;

/// An input of more bytes than this has too many fine steps to go through before the bold ones.
const LONG: usize = 1000;

/// Makes one failing input lighter for as long as it still fails.
pub struct Shrinker<'a, T, F> {
    task: &'a dyn Task,
    pace: Pace<'a>,
    fails: F,
    best: BString,
    weight: Option<Vec<usize>>,
    trail: VecDeque<T>,
    hasher: RandomState,
    /// Only refusals are kept: which successes a second thread gets to see is a matter of timing.
    refused: Mutex<HashSet<u64>>,
}

/// Where shrinking ended.
pub struct Shrunk<T> {
    /// The lightest failing input.
    pub input: BString,
    /// What the test gave for the last few improvements, the lightest first.
    pub trail: Vec<T>,
    /// Whether it ended by itself, at a local minimum.
    pub is_minimal: bool,
}

impl<'a, T, F> Shrinker<'a, T, F>
where
    T: Send + Sync,
    F: Fn(&[u8]) -> Result<Option<T>, Message> + Sync,
{
    /// Starts from `input`. `fails` gives some evidence for an input that still fails.
    pub fn new(task: &'a dyn Task, input: &[u8], pace: Pace<'a>, fails: F) -> Self {
        Self {
            task,
            pace,
            fails,
            best: input.into(),
            weight: task.weight(input),
            trail: VecDeque::new(),
            hasher: RandomState::new(),
            refused: Mutex::default(),
        }
    }

    /// Moves to the first of `inputs` that is lighter and fails, and says whether there was one.
    pub fn jump(&mut self, inputs: &[BString]) -> Result<bool, Message> {
        let found = self.improve(0, inputs.len(), |index| inputs[index].clone())?;
        Ok(found.is_some())
    }

    /// Goes down to a local minimum, and on from any fresh start that is lighter still.
    pub fn finish(self) -> Result<Shrunk<T>, Message> {
        self.finish_after(1)
    }

    /// The same, until so many `rounds` of fresh starts in a row have brought nothing.
    pub fn finish_after(mut self, rounds: u64) -> Result<Shrunk<T>, Message> {
        let mut is_minimal = self.descend()?;
        let mut round = 0;
        while round < rounds && !self.pace.is_over() {
            round += 1;
            if self.jump(&self.task.fresh_starts(&self.best, round))? {
                is_minimal = self.descend()?;
                round = 0;
            }
        }
        Ok(Shrunk {
            // More rounds than the first are a bonus, and may well be cut short.
            is_minimal: is_minimal && (round > 1 || !self.pace.is_over()),
            input: self.best,
            trail: self.trail.into(),
        })
    }

    /// Says whether it reached a local minimum. After a success the list is picked up where it was,
    /// as the earlier steps have just failed, unless a long input has since lost much of its length.
    fn descend(&mut self) -> Result<bool, Message> {
        let (mut resume, mut length) = (0, self.best.len());
        while !self.pace.is_over() {
            let candidates = self.task.candidates(&self.best);
            let Some(index) = self.improve(resume, candidates.count, &candidates.build)? else {
                break;
            };
            resume = index;
            if length > LONG && self.best.len() <= length - length / 4 {
                (resume, length) = (0, self.best.len());
            }
        }
        Ok(!self.pace.is_over())
    }

    /// Tries all `count` candidates, going round from `start`, and takes the first that is better.
    fn improve(
        &mut self,
        start: usize,
        count: usize,
        build: impl Fn(usize) -> BString + Sync,
    ) -> Result<Option<usize>, Message> {
        let start = if start < count { start } else { 0 };
        let searched = first(0..count as u64, self.pace, |offset| {
            let index = (start + offset as usize) % count;
            let candidate = build(index);
            Ok(self
                .test(&candidate)?
                .map(|evidence| (index, candidate, evidence)))
        })?;
        Ok(searched.found.map(|(index, candidate, evidence)| {
            self.weight = self.task.weight(&candidate);
            self.best = candidate;
            self.trail.push_front(evidence);
            let fitting = TRAIL_BYTES / self.best.len().max(1);
            self.trail.truncate(fitting.clamp(2, TRAIL));
            index
        }))
    }

    fn test(&self, candidate: &[u8]) -> Result<Option<T>, Message> {
        let hash = self.hasher.hash_one(candidate);
        let refused = || self.refused.lock().expect("nothing panics with the lock");
        if refused().contains(&hash) {
            return Ok(None);
        }
        let weight = self.task.weight(candidate);
        let is_lighter = weight.is_some() && weight < self.weight;
        if is_lighter
            && self.task.is_legal(candidate)?
            && let Some(evidence) = (self.fails)(candidate)?
        {
            return Ok(Some(evidence));
        }
        refused().insert(hash);
        Ok(None)
    }
}
