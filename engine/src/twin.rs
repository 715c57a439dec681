//! The nearest input that a program gets right, as the one change that makes the difference.

use std::time::Duration;

use bstr::{BString, ByteSlice};
use gridfuzz_messages::Message;

use crate::parallel::first;
use crate::{Attempt, Mode, Trial, Verdict};

/// In a longer input, one change among so many tells little.
const LONGEST: usize = 4000;
/// The most edits of each kind that are looked at.
const MOST_EDITS: usize = 400;
const TIME: Duration = Duration::from_millis(400);

/// An input next to a counterexample, on which the program is right.
#[derive(Clone, Debug)]
pub struct Twin {
    /// Its text.
    pub input: BString,
    /// Its answer.
    pub expected: BString,
    /// One or two lines, in order.
    pub changes: Vec<LineChange>,
}

/// How one line of the counterexample differs in its twin.
#[derive(Clone, Debug, PartialEq)]
pub struct LineChange {
    /// From 1.
    pub line: usize,
    /// What the counterexample has.
    pub from: BString,
    /// What the twin has, unless it lacks the line.
    pub to: Option<BString>,
}

pub fn find(trial: Trial, wrong: &Attempt) -> Result<Option<Twin>, Message> {
    if wrong.input.len() > LONGEST || !trial.task.checks_legality() {
        return Ok(None);
    }
    let simpler = trial.task.candidates(&wrong.input);
    let edits = (0..simpler.count.min(MOST_EDITS))
        .map(&simpler.build)
        .chain(nudges(&wrong.input).take(MOST_EDITS));
    let mut near =
        Vec::from_iter(edits.filter_map(|input| Some((changes(&wrong.input, &input)?, input))));
    near.sort_by_cached_key(|(changes, _)| changes.iter().map(LineChange::distance).sum::<usize>());

    let patience = 4 * wrong.outcome.cpu + trial.subject.time_limit() / 25;
    let searched = first(0..near.len() as u64, trial.pace.lasting(TIME), |index| {
        let (changes, input) = near[index as usize].clone();
        if !trial.task.is_legal(&input)? {
            return Ok(None);
        }
        let Attempt {
            expected, verdict, ..
        } = trial.attempt(&input, Mode::Hurried(patience))?;
        Ok((verdict == Verdict::Pass).then_some(Twin {
            input,
            expected,
            changes,
        }))
    })?;
    Ok(searched.found)
}

/// The input with one of its numbers one lower, or one higher.
fn nudges(input: &[u8]) -> impl Iterator<Item = BString> {
    let words = input.split_inclusive(u8::is_ascii_whitespace);
    let places = words.scan(0, |end, word| {
        Some((
            std::mem::replace(end, *end + word.len()),
            word.trim_ascii_end(),
        ))
    });
    places.flat_map(move |(start, word)| {
        let number = word.to_str().ok().and_then(|it| it.parse::<i32>().ok());
        let beside = number
            .into_iter()
            .flat_map(|it| [-1, 1].map(|by| i64::from(it) + by));
        beside.map(move |it| {
            [
                &input[..start],
                it.to_string().as_bytes(),
                &input[start + word.len()..],
            ]
            .concat()
            .into()
        })
    })
}

/// What turns one text into the other, if that is one or two lines, of which one may go.
fn changes(before: &[u8], after: &[u8]) -> Option<Vec<LineChange>> {
    let (old, new) = (
        Vec::from_iter(before.lines()),
        Vec::from_iter(after.lines()),
    );
    let without = |gone: usize| {
        let now = |index: usize| (index != gone).then(|| new[index - usize::from(index > gone)]);
        let changed = (0..old.len()).filter(|&index| now(index) != Some(old[index]));
        let change = |index: usize| LineChange {
            line: index + 1,
            from: old[index].into(),
            to: now(index).map(Into::into),
        };
        Some(Vec::from_iter(changed.take(3).map(change))).filter(|it| matches!(it.len(), 1 | 2))
    };
    match old.len().checked_sub(new.len())? {
        0 => without(old.len()),
        1 => (0..old.len()).rev().find_map(without),
        _ => None,
    }
}

impl LineChange {
    /// One for the line, and one for each byte that is not where it was. A line that goes counts as
    /// much as one that changes a byte.
    fn distance(&self) -> usize {
        let Some(to) = &self.to else { return 2 };
        let same = self
            .from
            .iter()
            .zip(to.iter())
            .filter(|(old, new)| old == new)
            .count();
        1 + self.from.len().max(to.len()) - same
    }
}

#[cfg(test)]
mod tests {
    use super::{changes, nudges};

    #[test]
    fn a_dropped_record_is_its_line_and_its_count() {
        let found = changes(b"3\n1 D\n2 L\n3 D\n", b"2\n1 D\n3 D\n").unwrap();
        let found = Vec::from_iter(
            found
                .iter()
                .map(|it| (it.line, it.to.as_ref().map(ToString::to_string))),
        );
        assert_eq!(found, [(1, Some("2".into())), (3, None)]);
        assert_eq!(changes(b"1\n2\n3\n", b"4\n5\n6\n"), None);
        assert_eq!(changes(b"1\n", b"1\n"), None);
    }

    #[test]
    fn each_number_is_nudged_both_ways() {
        assert_eq!(
            Vec::from_iter(nudges(b"10 D\n0\n")),
            ["9 D\n0\n", "11 D\n0\n", "10 D\n-1\n", "10 D\n1\n"]
        );
    }
}
