//! A built-in problem as a [`Task`].

use std::sync::OnceLock;

use bstr::{BString, ByteSlice};
use gridfuzz_messages::Message;
use gridfuzz_reference::{AnyProblem, Candidates, Choices, Reader, Size, pasted, stored};

use crate::{
    Attempt, Builtin, Case, Diagnosis, Origin, Pace, Subject, Task, Trial, Verdict, as_text,
    compare, compare_words, diagnose,
};

/// The first generated inputs are all small: they are the cheapest, and the easiest to shrink.
const SMALL_AT_FIRST: u64 = 200;
/// One generated input in this many is a stored one, changed a little.
const TWEAKED_ONE_IN: usize = 8;
/// How many small inputs are made for shrinking to start afresh from, and the most that it tries.
const FRESH_STARTS: (u64, usize) = (600, 120);
/// One of those in this many is tried before shrinking starts.
const SHORTCUT_ONE_IN: usize = 5;

/// Hunts with a built-in problem's stored inputs and generator.
pub struct BuiltinTask {
    pub(crate) problem: &'static dyn AnyProblem,
    solve: Option<fn(&str) -> String>,
    size: Option<Size>,
    opening: OnceLock<Vec<Case>>,
    stored_by_size: OnceLock<[Vec<&'static str>; 3]>,
    small_inputs: OnceLock<Vec<(Vec<usize>, String)>>,
}

impl BuiltinTask {
    /// With inputs of one size or of all. The solver answers, and the reference confirms.
    pub fn new(builtin: Builtin, size: Option<Size>) -> Self {
        Self {
            problem: builtin.problem,
            solve: Some(builtin.solve),
            size,
            opening: OnceLock::new(),
            stored_by_size: OnceLock::new(),
            small_inputs: OnceLock::new(),
        }
    }

    /// The reference gives every answer, so that the solver itself can be the subject. A function
    /// meets no judge, so its layout does not count.
    pub fn by_reference(self) -> Self {
        Self {
            solve: None,
            ..self
        }
    }

    /// Generated input number `index`, from the generator alone.
    pub fn generated(&self, seed: u64, index: u64) -> String {
        let mut choices = Choices::from_seed(seed, index);
        let size = self.draw_size(&mut choices);
        self.problem.generated(&mut choices, size)
    }

    /// A legal input a few tweaks away from `input`, or `input` itself.
    pub fn tweaked(&self, input: &str, choices: &mut Choices) -> String {
        let mut input = input.to_string();
        for _ in 0..choices.low(1..=6) {
            let tweaked = self.problem.tweaked(&input, choices);
            if self.reads(&tweaked) {
                input = tweaked;
            }
        }
        input
    }

    pub(crate) fn opening(&self) -> &[Case] {
        self.opening.get_or_init(|| {
            let case = |input: &str, origin| Case {
                input: input.into(),
                origin,
            };
            let files = &self.problem.info().stored;
            let samples = files
                .samples()
                .into_iter()
                .map(|(it, _)| case(it, Origin::Sample));
            let corners = stored::inputs(files.opening).map(|input| {
                let is_small = self.problem.has_size(input, Size::Small);
                case(
                    input,
                    if is_small {
                        Origin::Corner
                    } else {
                        Origin::Extreme
                    },
                )
            });
            let slowest = stored::inputs(files.slowest).map(|it| case(it, Origin::Extreme));
            let fits = |it: &Case| {
                self.size
                    .is_none_or(|size| self.problem.has_size(as_text(&it.input), size))
            };
            samples.chain(corners.chain(slowest).filter(fits)).collect()
        })
    }

    /// Input number `index` after the opening.
    pub(crate) fn later_input(&self, seed: u64, index: u64) -> String {
        let mut choices = Choices::from_seed(seed, index);
        let size = match self.size {
            None if index < SMALL_AT_FIRST => Size::Small,
            _ => self.draw_size(&mut choices),
        };
        let stored = &self.stored_by_size()[size as usize];
        if choices.index(TWEAKED_ONE_IN) == 0 && !stored.is_empty() {
            let tweaked = self.tweaked(choices.pick(stored), &mut choices);
            if self.problem.has_size(&tweaked, size) {
                return tweaked;
            }
        }
        self.problem.generated(&mut choices, size)
    }

    fn draw_size(&self, choices: &mut Choices) -> Size {
        let (medium, max) = self.problem.info().large_per_thousand;
        self.size.unwrap_or(match choices.index(1000) {
            drawn if drawn < max => Size::Max,
            drawn if drawn < max + medium => Size::Medium,
            _ => Size::Small,
        })
    }

    fn stored_by_size(&self) -> &[Vec<&'static str>; 3] {
        self.stored_by_size.get_or_init(|| {
            let files = &self.problem.info().stored;
            Size::ALL.map(|size| {
                files
                    .listed()
                    .filter(|input| self.problem.has_size(input, size))
                    .collect()
            })
        })
    }

    fn reads(&self, input: &str) -> bool {
        Reader::whole(input, |reader| self.problem.canonical(reader)).is_ok()
    }

    /// The pitfalls' smallest counterexamples, the lightest first.
    pub(crate) fn smallest(&self) -> Vec<String> {
        let smallest = stored::inputs(self.problem.info().stored.smallest).map(String::from);
        self.by_weight(smallest)
            .into_iter()
            .map(|(_, input)| input)
            .collect()
    }

    fn small_inputs(&self) -> &[(Vec<usize>, String)] {
        self.small_inputs.get_or_init(|| {
            let small = |index| {
                self.problem
                    .generated(&mut Choices::from_seed(1, index), Size::Small)
            };
            self.by_weight((0..FRESH_STARTS.0).map(small))
        })
    }

    /// Each input once with its weight, the lightest first.
    fn by_weight(&self, inputs: impl Iterator<Item = String>) -> Vec<(Vec<usize>, String)> {
        let mut weighed: Vec<_> = inputs
            .filter_map(|it| Some((self.problem.weight_of(&it)?, it)))
            .collect();
        weighed.sort();
        weighed.dedup();
        weighed
    }
}

impl Task for BuiltinTask {
    fn case(&self, seed: u64, index: u64) -> Result<Option<Case>, Message> {
        Ok(Some(match index.checked_sub(self.opening_length()) {
            None => self.opening()[index as usize].clone(),
            Some(index) => Case {
                input: self.later_input(seed, index).into(),
                origin: Origin::Generated,
            },
        }))
    }

    fn opening_length(&self) -> u64 {
        self.opening().len() as u64
    }

    fn answer(&self, input: &[u8]) -> Result<BString, Message> {
        self.solve.map_or_else(
            || self.trusted_answer(input),
            |solve| Ok(solve(as_text(input)).into()),
        )
    }

    fn trusted_answer(&self, input: &[u8]) -> Result<BString, Message> {
        Ok(self.problem.answer(as_text(input)).into())
    }

    fn judge(&self, _input: &[u8], expected: &[u8], actual: &[u8]) -> Result<Verdict, Message> {
        Ok(match self.solve {
            Some(_) => compare(expected, actual),
            None => compare_words(expected, actual),
        })
    }

    fn canonical(&self, text: &[u8]) -> Result<BString, Message> {
        pasted::read(&text.to_str_lossy(), |reader| {
            self.problem.canonical(reader)
        })
        .map(BString::from)
    }

    fn is_legal(&self, input: &[u8]) -> Result<bool, Message> {
        Ok(self.reads(as_text(input)))
    }

    fn weight(&self, input: &[u8]) -> Option<Vec<usize>> {
        self.problem.weight_of(as_text(input))
    }

    fn candidates(&self, input: &[u8]) -> Candidates<BString> {
        self.problem.candidates(as_text(input)).map(BString::from)
    }

    /// A mistake that is no known pitfall often shows on some small input too.
    fn shortcuts(&self) -> Vec<BString> {
        let spread = self.small_inputs().iter().step_by(SHORTCUT_ONE_IN);
        let spread = spread.map(|(_, input)| input.clone());
        self.smallest()
            .into_iter()
            .chain(spread)
            .map(BString::from)
            .collect()
    }

    /// The heaviest inputs on a smaller board, which are the likeliest of those to fail.
    fn fresh_starts(&self, input: &[u8]) -> Vec<BString> {
        let starts = self.small_inputs();
        let board = self.weight(input).map_or(0, |weight| weight[0]);
        let smaller = starts.iter().rev().filter(|(weight, _)| weight[0] < board);
        smaller
            .take(FRESH_STARTS.1)
            .map(|(_, input)| input.as_str().into())
            .collect()
    }

    fn diagnose(
        &self,
        subject: &dyn Subject,
        wrong: &Attempt,
        pace: Pace,
    ) -> Result<Option<Diagnosis>, Message> {
        diagnose::pitfall(
            self,
            Trial {
                task: self,
                subject,
                pace,
            },
            wrong,
        )
    }
}
