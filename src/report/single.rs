//! The report on a single run, in which nothing that the program printed is left out.

use std::time::Duration;

use gridfuzz_custom::text::readable;
use gridfuzz_engine::{Attempt, Crash};
use gridfuzz_messages::msg;

use super::{MESSAGES, debug_prints, ending, excerpt, mismatch, verdict_name};
use crate::terminal::{BAD, FAINT, GOOD, paint, say};

/// The comparison comes last, since a long output scrolls away.
pub fn outputs(attempt: &Attempt) -> String {
    let (expected, actual) = (
        readable(&attempt.expected),
        readable(&attempt.outcome.stdout),
    );
    let mut parts = vec![excerpt::whole_stream(
        &msg!("standard-error"),
        &attempt.outcome.stderr,
    )];
    if !excerpt::fits_side_by_side(&expected, &actual) {
        parts.push(excerpt::whole_stream(&msg!("standard-output"), &actual));
        if !excerpt::fits_side_by_side(&expected, "") {
            parts.push(excerpt::whole_stream(&msg!("expected"), &expected));
        }
    }
    parts.push(excerpt::side_by_side(&expected, &actual, &msg!("actual")));
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}

/// The verdict and its reasons, under these limits of time and bytes.
pub fn verdict(attempt: &Attempt, fault: Option<&Crash>, limits: (Duration, u64)) -> String {
    let (style, name) = match attempt.failed() {
        true => (BAD, verdict_name(attempt.verdict)),
        false => (GOOD, msg!("right-answer")),
    };
    let title = paint(
        style,
        &format!("{} ({})", say(&name), attempt.verdict.code()),
    );
    let time = paint(FAINT, &format!("{} ms", attempt.outcome.cpu.as_millis()));
    let mut sentences = ending(&attempt.outcome, fault, limits);
    sentences.extend(mismatch(
        attempt.verdict,
        &attempt.expected,
        &attempt.outcome.stdout,
    ));
    sentences.extend(debug_prints(attempt));
    let sentences = String::from_iter(sentences.iter().map(|it| say(it) + "\n"));
    format!("\n{title}  {time}\n{sentences}")
}
