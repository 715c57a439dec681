//! Guesses what each number of a header counts, from the lines and words that there are.

use std::collections::BTreeSet;
use std::ops::Range;

use super::cases;
use super::dimension::{Dimension, Part};
use super::table::{Place, Table};

/// A line with more words than this is no header.
const HEADER_WIDTH: usize = 7;
/// How many lines or runs of lines are looked at, for each purpose.
pub const MOST: usize = 24;

/// Every guess, those that remove whole cases first.
pub fn dimensions(table: &Table) -> Vec<Dimension> {
    let mut found = cases::find(table);
    for line in headers(table, &found) {
        let counts = Vec::from_iter(table.counts(line).flatten());
        let header = Header {
            table,
            line,
            counts,
        };
        for (word, count) in table.counts(line).enumerate() {
            let count = count.filter(|count| (1..=table.text().len()).contains(count));
            let guesses = count.map(|count| header.guesses(Place { line, word }, count));
            found.extend(guesses.into_iter().flatten());
        }
    }
    found.extend((0..table.height().min(MOST)).flat_map(|line| within_line(table, line)));
    let all = 0..table.height();
    found.push(Dimension::new(None, Part::Rows(all.clone()), all.len()));
    let mut distinct = Vec::new();
    for dimension in found {
        if !distinct.contains(&dimension) {
            distinct.push(dimension);
        }
    }
    distinct
}

/// The first lines, those that start a case, those unlike their neighbours, and those that come
/// right after what a header may count.
fn headers(table: &Table, cases: &[Dimension]) -> Vec<usize> {
    let lonely = table.runs(0..table.height()).filter(|run| run.len() == 1);
    let mut pending = BTreeSet::from_iter((0..3).chain(lonely.take(MOST).map(|run| run.start)));
    for part in cases.iter().flat_map(|cases| &cases.parts) {
        if let Part::Cases(starts) = part {
            pending.extend(starts.iter().take(4));
        }
    }
    let mut headers = Vec::new();
    while let Some(line) = pending.pop_first().filter(|&line| line < table.height())
        && headers.len() < MOST
    {
        if table.width(line) <= HEADER_WIDTH {
            headers.push(line);
            let counts = table.counts(line).flatten().filter(|&count| count > 1);
            pending.extend(counts.map(|count| (line + 1).saturating_add(count)));
        }
    }
    headers
}

struct Header<'a> {
    table: &'a Table,
    line: usize,
    /// All its numbers.
    counts: Vec<usize>,
}

impl Header<'_> {
    /// Each part that `count` may count alone, each square, and all its parts together.
    fn guesses(&self, place: Place, count: usize) -> Vec<Dimension> {
        let dimension = |parts: Vec<(Part, usize)>| Dimension {
            count: Some(place),
            size: parts.iter().map(|part| part.1).min().unwrap_or(0),
            parts: parts.into_iter().map(|part| part.0).collect(),
        };
        let mut guesses = Vec::new();
        for rows in self.blocks(count) {
            let columns = self.columns(rows.clone(), count);
            let rows = (Part::Rows(rows), count);
            guesses.extend(columns.map(|columns| vec![rows.clone(), columns]));
            guesses.push(vec![rows]);
        }
        // A grid's rows may be followed by other lines of the same width.
        let heights = self.counts.iter().copied().chain([1, 2]);
        for lines in heights.flat_map(|height| self.blocks(height)) {
            guesses.extend(self.columns(lines, count).map(|columns| vec![columns]));
        }
        let mut together = Vec::new();
        for run in self.runs() {
            // A tree has one edge fewer than it has vertices, as a sum has signs.
            for size in [count, count - 1] {
                together.extend((run.len() == size).then(|| (Part::Rows(run.clone()), size)));
                together.extend(self.columns(run.clone(), size));
            }
        }
        guesses.extend(together.iter().map(|part| vec![part.clone()]));
        let exact = together.iter().filter(|part| part.1 == count).cloned();
        guesses.extend([exact.collect(), together]);
        let guesses = guesses.into_iter().map(dimension);
        guesses.filter(|guess| guess.size > 0).collect()
    }

    fn runs(&self) -> impl Iterator<Item = Range<usize>> {
        let below = self.line + 1..self.table.height();
        self.table.runs(below).take(MOST)
    }

    /// Where `height` lines may be: next, after a line or after what another number counts, or last.
    fn blocks(&self, height: usize) -> Vec<Range<usize>> {
        let (next, end) = (self.line + 1, self.table.height());
        let others = self.counts.iter().filter(|&&count| count <= end);
        let offsets = others.flat_map(|&count| [count, count + 1]).chain([0, 1]);
        let starts = offsets.map(|offset| next + offset);
        let starts = BTreeSet::from_iter(starts.chain(end.checked_sub(height)));
        let blocks = starts.into_iter().map(|at| at..at.saturating_add(height));
        let is_likely = |block: &Range<usize>| {
            let is_even = || self.table.runs(block.clone()).next().as_ref() == Some(block);
            block.start == next || block.end == end || is_even()
        };
        blocks
            .filter(|block| next <= block.start && block.end <= end && !block.is_empty())
            .filter(is_likely)
            .collect()
    }

    /// The columns of `lines`, if each line has `size` words, or is one word of `size` letters.
    fn columns(&self, lines: Range<usize>, size: usize) -> Option<(Part, usize)> {
        let table = self.table;
        let is_word = |line| table.width(line) == 1 && table.line(line).chars().count() == size;
        if lines.clone().all(|line| table.width(line) == size) {
            Some((Part::Words { lines, skipped: 0 }, size))
        } else {
            let is_letters = lines.clone().all(is_word);
            is_letters.then_some((Part::Letters { lines, word: 0 }, size))
        }
    }
}

/// The words of a line and the letters of its words, with a count if the line has one for them.
fn within_line(table: &Table, line: usize) -> Vec<Dimension> {
    let (lines, width) = (line..line + 1, table.width(line));
    let counts = Vec::from_iter(table.counts(line).take(3));
    let count_of = |size, before: usize| {
        let word = counts
            .iter()
            .take(before)
            .position(|&it| it == Some(size))?;
        Some(Place { line, word })
    };
    let mut found = Vec::new();
    for skipped in 0..width.min(4) {
        let (lines, size) = (lines.clone(), width - skipped);
        let count = count_of(size, skipped);
        // A line that is as wide as the next is a row of something, and no list of its own.
        let is_alone = line + 1 == table.height() || table.width(line + 1) != width;
        if count.is_some() || skipped == 0 && width > 1 && is_alone {
            found.push(Dimension::new(count, Part::Words { lines, skipped }, size));
        }
    }
    for (word, text) in table.words(line).enumerate().take(HEADER_WIDTH) {
        let (lines, size) = (lines.clone(), text.chars().count());
        let counts = [None].into_iter().chain(count_of(size, word).map(Some));
        let letters = |count| {
            Dimension::new(
                count,
                Part::Letters {
                    lines: lines.clone(),
                    word,
                },
                size,
            )
        };
        found.extend(counts.filter(|_| size > 1).map(letters));
    }
    found
}
