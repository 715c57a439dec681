//! Says so when a wrong answer is all but right.

use gridfuzz_engine::{Verdict, compare_within, same_tokens};
use gridfuzz_messages::{Message, msg};

use crate::MESSAGES;

/// The tolerances that statements give, the tightest first.
const USUAL_ERRORS: [f64; 4] = [1e-6, 1e-4, 1e-3, 1e-2];

/// What to add about the wrong answer `actual`, if only its rounding or letter case differs.
pub fn near_miss(expected: &[u8], actual: &[u8]) -> Option<Message> {
    if same_tokens(expected.to_ascii_lowercase(), actual.to_ascii_lowercase()) {
        return Some(msg!("case-differs"));
    }
    let words = |text| <[u8]>::split(text, u8::is_ascii_whitespace).filter(|it| !it.is_empty());
    // Two integers that are close are still two answers.
    let mut pairs = words(expected).zip(words(actual));
    if !pairs.all(|(one, other)| one == other || one.contains(&b'.') || other.contains(&b'.')) {
        return None;
    }
    let accepts = |&error: &f64| compare_within(expected, actual, error) == Verdict::Pass;
    let error = USUAL_ERRORS.into_iter().find(accepts)?;
    Some(msg!("rounding-differs", error = format!("{error:e}")))
}
