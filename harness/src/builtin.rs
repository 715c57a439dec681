//! A built-in problem as a [`Task`].

use std::collections::BTreeSet;

use bstr::{BString, ByteSlice};
use gridfuzz_engine::{
    Attempt, Candidates, Case, Explanation, Pace, Subject, Task, Trial, Verdict, as_text, compare,
    compare_words,
};
use gridfuzz_kit::{Choices, Input, Problem, Reader, Size, pasted, stored};
use gridfuzz_messages::Message;

use crate::explain::explain;
use crate::inputs::Inputs;
use crate::registry::Builtin;

/// The reference confirms a game of up to this cost, which takes it about a second. A dearer one
/// is left to the solver.
const CONFIRMED_COST: u64 = 300_000_000;
/// How many small draws are tried before shrinking starts.
const SHORTCUT_DRAWS: u64 = 100;
/// A local minimum is shaken for as many lighter inputs, as far as they fit in so many bytes.
const SHAKES: (usize, usize) = (200, 500_000);

/// Hunts with a built-in problem's stored inputs and form.
pub struct BuiltinTask {
    pub(crate) problem: &'static Problem,
    pub(crate) inputs: Inputs,
    solve: fn(&str) -> String,
    /// If the reference gives every answer: the cost of the dearest game that it plays.
    reference_within: Option<u64>,
}

impl BuiltinTask {
    /// With inputs of one size or of all. The solver answers, and the reference confirms.
    pub fn new(builtin: Builtin, size: Option<Size>) -> Self {
        Self {
            problem: builtin.problem,
            inputs: Inputs::new(builtin.problem, size),
            solve: builtin.solve,
            reference_within: None,
        }
    }

    /// The reference gives every answer, so that the solver itself can be the subject. A function
    /// meets no judge, so its layout does not count.
    pub fn by_reference(self) -> Self {
        self.by_reference_within(u64::MAX)
    }

    pub(crate) fn by_reference_within(self, cost: u64) -> Self {
        Self {
            reference_within: Some(cost),
            ..self
        }
    }

    /// Generated input number `index`: a fresh draw, which owes nothing to the stored inputs.
    pub fn generated(&self, seed: u64, index: u64) -> String {
        self.inputs.drawn(seed, index).into_text()
    }

    /// The pitfalls' smallest counterexamples, the lightest first.
    pub(crate) fn smallest(&self) -> Vec<BString> {
        let smallest =
            stored::entries(self.problem.stored.smallest).map(|it| it.input(self.problem));
        by_weight(smallest)
    }

    pub(crate) fn recall(&self, input: &[u8]) -> Input {
        self.problem.recall(as_text(input))
    }
}

/// Each input once, the lightest first.
fn by_weight(inputs: impl Iterator<Item = Input>) -> Vec<BString> {
    let weighed = BTreeSet::from_iter(inputs.map(|it| (it.weight(), it.into_text())));
    weighed.into_iter().map(|it| it.1.into()).collect()
}

impl Task for BuiltinTask {
    fn case(&self, seed: u64, index: u64) -> Result<Option<Case>, Message> {
        Ok(Some(self.inputs.case(seed, index)))
    }

    fn opening_length(&self) -> u64 {
        self.inputs.opening_length()
    }

    fn answer(&self, input: &[u8]) -> Result<BString, Message> {
        match self.reference_within {
            Some(_) => self.trusted_answer(input),
            None => Ok((self.solve)(as_text(input)).into()),
        }
    }

    fn trusted_answer(&self, input: &[u8]) -> Result<BString, Message> {
        let played = self
            .recall(input)
            .answer_within(self.reference_within.unwrap_or(CONFIRMED_COST));
        Ok(played
            .unwrap_or_else(|| (self.solve)(as_text(input)))
            .into())
    }

    fn judge(&self, _input: &[u8], expected: &[u8], actual: &[u8]) -> Result<Verdict, Message> {
        Ok(match self.reference_within {
            Some(_) => compare_words(expected, actual),
            None => compare(expected, actual),
        })
    }

    fn exceeds_judge_data(&self, input: &[u8]) -> bool {
        let judge_cost = self.problem.info.judge_cost;
        judge_cost.is_some_and(|cost| self.recall(input).answer_within(cost).is_none())
    }

    fn canonical(&self, text: &[u8]) -> Result<BString, Message> {
        let input = pasted::read(&text.to_str_lossy(), |reader| self.problem.read(reader))?;
        Ok(input.into_text().into())
    }

    fn is_legal(&self, input: &[u8]) -> Result<bool, Message> {
        Ok(Reader::whole(as_text(input), |reader| self.problem.read(reader)).is_ok())
    }

    fn weight(&self, input: &[u8]) -> Option<Vec<usize>> {
        let input = Reader::whole(as_text(input), |reader| self.problem.read_unplayed(reader));
        Some(input.ok()?.weight())
    }

    fn candidates(&self, input: &[u8]) -> Candidates<BString> {
        self.recall(input).simplifications().map(BString::from)
    }

    /// A mistake that is no known pitfall often shows on some small input too.
    fn shortcuts(&self) -> Vec<BString> {
        let draw = |index| {
            self.problem
                .draw(&mut Choices::from_seed(1, index), Size::Small)
        };
        [self.smallest(), by_weight((0..SHORTCUT_DRAWS).map(draw))].concat()
    }

    fn fresh_starts(&self, text: &[u8], round: u64) -> Vec<BString> {
        let input = self.recall(text);
        let (weight, count) = (input.weight(), SHAKES.0.min(SHAKES.1 / text.len()));
        let shakes = (0..3 * count as u64)
            .filter_map(|index| input.shaken(&mut Choices::from_seed(round, index)));
        let lighter = shakes.filter(|it| it.weight() < weight);
        lighter
            .take(count)
            .map(|it| it.into_text().into())
            .collect()
    }

    fn diagnose(
        &self,
        subject: &dyn Subject,
        wrong: &Attempt,
        pace: Pace,
    ) -> Result<Explanation, Message> {
        explain(
            self.problem,
            Trial {
                task: self,
                subject,
                pace,
            },
            wrong,
        )
    }
}
