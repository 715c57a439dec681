//! What a fuzzer's bytes stand for, and how they are mutated.
//!
//! Bytes that are the text of a legal input stand for that input. Any others are choices, which
//! draw one or mutate a stored one. So a fuzzer wastes no run, and keeps its finds as plain text.

use gridfuzz_kit::{Choices, Input, Reader, Size};

use crate::builtin::BuiltinTask;

/// How long new choices are. Past their end, they go on from a seed.
const CHOICE_BYTES: usize = 24;

/// The input that `bytes` stand for. The first byte of choices picks the size, mostly small.
pub fn input(task: &BuiltinTask, bytes: &[u8]) -> Input {
    let read = |text| Reader::whole(text, |reader| task.problem.read(reader)).ok();
    if let Some(input) = str::from_utf8(bytes).ok().and_then(read) {
        return input;
    }
    let (&first, rest) = bytes.split_first().unwrap_or((&0, &[]));
    let size = match first {
        252.. => Size::Max,
        224.. => Size::Medium,
        _ => Size::Small,
    };
    let choices = &mut Choices::from_bytes(rest);
    let mutant = (first % 2 == 1)
        .then(|| task.inputs.mutant(size, choices))
        .flatten();
    mutant.unwrap_or_else(|| task.problem.draw(choices, size))
}

/// At most `room` bytes that stand for a mutation of what `bytes` do, or for a new start.
pub fn mutated(task: &BuiltinTask, bytes: &[u8], room: usize, seed: u32) -> Vec<u8> {
    let choices = &mut Choices::from_seed(seed.into(), 0);
    let mutant = choices
        .percent(75)
        .then(|| input(task, bytes).mutated(choices))
        .flatten();
    match mutant.filter(|it| it.text().len() <= room) {
        Some(mutant) => mutant.into_text().into(),
        None => (0..CHOICE_BYTES.min(room))
            .map(|_| choices.index(256) as u8)
            .collect(),
    }
}
