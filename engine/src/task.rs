//! What the engine knows of a problem: where inputs come from and what a right answer is.

use std::ops::Range;

use bstr::BString;
use gridfuzz_messages::Message;

use crate::{Attempt, Explanation, Pace, Subject, Verdict, compare};

/// A problem, built in or not. An error from any method is the problem's fault, and ends the hunt.
pub trait Task: Sync {
    /// Input number `index` of a hunt, or nothing if there are no more. It depends on the two
    /// arguments alone, which is why the number of threads cannot change a result.
    fn case(&self, seed: u64, index: u64) -> Result<Option<Case>, Message>;

    /// How many cases come before the generated ones.
    fn opening_length(&self) -> u64;

    /// Waits for whatever the generated cases need. That time is not counted as searching.
    fn prepare_generators(&self) -> Result<(), Message> {
        Ok(())
    }

    /// The right output, by the quickest way.
    fn answer(&self, input: &[u8]) -> Result<BString, Message>;

    /// The right output, by the most trusted way. Nothing is reported without it.
    fn trusted_answer(&self, input: &[u8]) -> Result<BString, Message> {
        self.answer(input)
    }

    /// The verdict on the output `actual`.
    fn judge(&self, _input: &[u8], expected: &[u8], actual: &[u8]) -> Result<Verdict, Message> {
        Ok(compare(expected, actual))
    }

    /// Whether a legal input asks more than the judge's data does, so that a program which the
    /// judge accepts may be too slow for it. A timeout there is a hazard.
    fn exceeds_judge_data(&self, _input: &[u8]) -> bool {
        false
    }

    /// The canonical text of an input that a user saved or pasted, or why it is illegal.
    fn canonical(&self, pasted: &[u8]) -> Result<BString, Message>;

    /// Whether [`Task::is_legal`] can really tell.
    fn checks_legality(&self) -> bool {
        true
    }

    /// Whether a candidate may be given to a program.
    fn is_legal(&self, input: &[u8]) -> Result<bool, Message>;

    /// How complicated a candidate is, the most important number first. An illegal one may get
    /// no weight at all. Shrinking only ever lowers it, and so ends.
    fn weight(&self, input: &[u8]) -> Option<Vec<usize>>;

    /// Simpler inputs made from this one, the boldest first.
    fn candidates(&self, input: &[u8]) -> Candidates<BString>;

    /// Small inputs that often fail, the best first. Shrinking tries them before anything else.
    fn shortcuts(&self) -> Vec<BString> {
        Vec::new()
    }

    /// Unrelated inputs that shrinking tries when `input` has no simpler neighbour left. Each
    /// further `round` may give others.
    fn fresh_starts(&self, _input: &[u8], _round: u64) -> Vec<BString> {
        Vec::new()
    }

    /// What is behind a failure, as far as other runs of `subject` can tell.
    fn diagnose(
        &self,
        _subject: &dyn Subject,
        _wrong: &Attempt,
        _pace: Pace,
    ) -> Result<Explanation, Message> {
        Ok(Explanation::default())
    }
}

/// One input of a hunt.
#[derive(Clone, Debug)]
pub struct Case {
    /// Its canonical text.
    pub input: BString,
    /// Where it is from.
    pub origin: Origin,
}

/// Where an input is from, which decides how it is run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The user named it. It runs the fast way and the judge's way.
    Given,
    /// An earlier hunt saved it. It runs both ways.
    Saved,
    /// An official sample. It runs both ways.
    Sample,
    /// A small stored input. It runs the fast way.
    Corner,
    /// A large stored input. It runs the judge's way, so that no stack overflow or timeout hides.
    Extreme,
    /// A generator made it. It runs the fast way.
    Generated,
}

/// Simpler inputs to try, each built only when it is asked for. Some may be illegal.
pub struct Candidates<T = String> {
    /// How many there are.
    pub count: usize,
    /// Builds one, by index.
    pub build: Box<dyn Fn(usize) -> T + Send + Sync>,
}

impl<T: 'static> Candidates<T> {
    /// The same candidates, each changed once it is built.
    pub fn map<U>(self, change: impl Fn(T) -> U + Send + Sync + 'static) -> Candidates<U> {
        Candidates {
            count: self.count,
            build: Box::new(move |index| change((self.build)(index))),
        }
    }
}

/// An input or an answer of a problem that has only text, as every built-in one does.
///
/// # Panics
///
/// If it is not UTF-8.
pub fn as_text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).expect("the problem has only text")
}

/// The stretches of a list worth removing: all of it, its halves, and so on down to single items.
pub fn spans(length: usize) -> impl Iterator<Item = Range<usize>> {
    let halve = |&width: &usize| (width > 1).then(|| width.div_ceil(2));
    std::iter::successors((length > 0).then_some(length), halve).flat_map(move |width| {
        let starts = (0..length).step_by(width).rev();
        starts.map(move |start| start..(start + width).min(length))
    })
}
