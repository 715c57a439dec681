//! Shrink steps for an input whose format is unknown.
//!
//! They guess which numbers count what, and guess freely: the validator throws out each candidate
//! that a wrong guess makes.

mod cases;
mod dimension;
mod infer;
mod labels;
mod removals;
mod table;
mod values;

use std::ops::Range;

use bstr::{BString, ByteSlice};
use encoding_rs::{UTF_8, X_USER_DEFINED};
use gridfuzz_engine::{Candidates, spans, trimmed};

use crate::text;
use table::Table;

/// Above this many bytes each run is dear, so only the bolder steps are listed.
const LARGE: usize = 20_000;

/// Simpler inputs made from `input`, the boldest first. Many of them are illegal.
///
/// ```
/// let candidates = gridfuzz_custom::shrink::candidates(b"3\n7 8 9\n");
/// let mut all = (0..candidates.count).map(&candidates.build);
/// assert!(all.any(|candidate| candidate == "2\n7 9\n"));
/// ```
pub fn candidates(input: &[u8]) -> Candidates<BString> {
    // The steps edit characters. The second encoding has one for each byte, and so loses nothing.
    let encoding = if input.is_utf8() {
        UTF_8
    } else {
        X_USER_DEFINED
    };
    let table = Table::new(encoding.decode_without_bom_handling(input).0.into());
    let mut steps = Steps {
        list: Vec::new(),
        most: if input.len() > LARGE { 32 } else { 512 },
    };
    steps.add(0, |table| text::tidied(table.text().as_bytes()).to_string());
    steps.add(0, |table| {
        text::terminated(trimmed(table.text().as_bytes())).to_string()
    });
    removals::list(&table, &mut steps);
    labels::list(&table, &mut steps);
    values::list(&table, &mut steps);
    let mut list = steps.list;
    list.sort_by_key(|(fineness, _)| *fineness);
    Candidates {
        count: list.len(),
        build: Box::new(move |index| {
            // Even if it is legal, an empty input shows nothing.
            let candidate = Some(list[index].1(&table))
                .filter(|candidate| !candidate.trim().is_empty())
                .unwrap_or_else(|| table.text().into());
            encoding.encode(&candidate).0.into_owned().into()
        }),
    }
}

/// How complicated `input` is: its length, then its numbers, then its characters.
pub fn weight(input: &[u8]) -> Vec<usize> {
    let text = input.to_str_lossy();
    let numbers = text.split_ascii_whitespace().flat_map(str::parse::<i128>);
    let sum = numbers
        .map(i128::unsigned_abs)
        .fold(0, u128::saturating_add);
    let characters = text.chars().map(values::complexity).sum();
    // In pieces that fit a `usize` anywhere.
    let pieces = [96, 64, 32, 0].map(|shift| (sum >> shift) as u32 as usize);
    [&[input.len()][..], &pieces, &[characters]].concat()
}

type Step = Box<dyn Fn(&Table) -> String + Send + Sync>;

/// Steps, each with its fineness: 0 if it changes all of something, 1 for a half, and so on.
struct Steps {
    list: Vec<(u32, Step)>,
    /// How many steps of one kind are listed for one thing.
    most: usize,
}

impl Steps {
    fn add(&mut self, fineness: u32, step: impl Fn(&Table) -> String + Send + Sync + 'static) {
        self.list.push((fineness, Box::new(step)));
    }

    /// Stretches of `length` items, ever shorter, each with its fineness.
    fn spans(&self, length: usize) -> Vec<(u32, Range<usize>)> {
        // Halving alone would never take out a pair of brackets at an odd place.
        let odd_pairs = (1..length.saturating_sub(1))
            .step_by(2)
            .map(|at| at..at + 2);
        let all = spans(length).chain(odd_pairs).take(self.most);
        let mut fineness = 0;
        all.map(|span| {
            // The first span of each round is whatever the others leave over.
            let share = (length / span.len()).ilog2();
            fineness = if span.end == length { fineness } else { share };
            (fineness, span)
        })
        .collect()
    }
}
