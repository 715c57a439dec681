//! Numbers that name things, such as vertices and positions, and must follow when things go.

use std::ops::Range;

use super::Steps;
use super::dimension::{Dimension, Part};
use super::infer::MOST;
use super::table::{Place, Table, number};

/// The usual places of labels in a line, by a bit each: all, `r c r c`, `u v cost`, `type l r`.
const PATTERNS: [u64; 5] = [u64::MAX, 0b0101, 0b1010, 0b0011, 0b0110];
const ENDS_OF_AN_EDGE: u64 = 0b11;
/// How many lines or numbers are enough to guess what all of them are.
const SAMPLE: usize = 1000;

/// Certain columns of certain lines.
#[derive(Clone, PartialEq)]
pub struct Labels {
    lines: Range<usize>,
    /// A bit for each word. The last stands for all further ones.
    columns: u64,
}

/// Steps that renumber without removing anything.
pub fn list(table: &Table, steps: &mut Steps) {
    for lines in bodies(table).take(MOST) {
        for columns in [u64::MAX, ENDS_OF_AN_EDGE] {
            let lines = lines.clone();
            let labels = Labels { lines, columns };
            steps.add(1, move |table| labels.ranked(table));
        }
    }
}

/// The runs of lines, where the first line may be a header that only looks like the rest.
fn bodies(table: &Table) -> impl Iterator<Item = Range<usize>> {
    let height = table.height();
    table.runs(height.min(1)..height)
}

/// The columns of the input's last lines that may point at the items of `dimension`.
pub fn pointers(table: &Table, dimension: &Dimension) -> Vec<Labels> {
    let end = dimension.parts.iter().map(|part| part.lines().end).max();
    let below = end.unwrap_or(0)..table.height();
    let last = table.runs(below).last();
    let Some(lines) = last.filter(|_| dimension.count.is_some()) else {
        return Vec::new();
    };
    let in_range = columns_up_to(table, &lines, dimension.size);
    let mut choices = PATTERNS.map(|pattern| pattern & in_range).to_vec();
    choices.sort_unstable_by(|one, other| other.cmp(one));
    choices.dedup();
    choices.retain(|&columns| columns != 0);
    let labels = |columns| Labels {
        lines: lines.clone(),
        columns,
    };
    choices.into_iter().map(labels).collect()
}

/// Those of the first eight columns of `lines` that hold no number above `most`, by a bit each.
fn columns_up_to(table: &Table, lines: &Range<usize>, most: usize) -> u64 {
    let mut columns = (1 << table.width(lines.start).min(8)) - 1;
    for line in lines.clone().take(SAMPLE) {
        for (word, value) in table.counts(line).take(8).enumerate() {
            if value.is_none_or(|value| value > most) {
                columns &= !(1 << word);
            }
        }
    }
    columns
}

/// The numbers in the items of `dimension` that may not be allowed to exceed its count.
pub fn bounded(table: &Table, dimension: &Dimension) -> Option<Labels> {
    let count = dimension.counted(table)?;
    let (lines, columns) = match &dimension.parts[..] {
        [Part::Words { lines, skipped: 0 }] => (lines.clone(), u64::MAX),
        [Part::Rows(lines)] => (lines.clone(), columns_up_to(table, lines, count)),
        _ => return None,
    };
    let labels = Labels { lines, columns };
    let count = count as i128;
    // Numbers that stay far below the count are held by something else.
    let is_near = |largest: &i128| (count / 2..=count).contains(largest);
    let largest = labels.numbers(table).take(SAMPLE).max();
    largest.filter(is_near).map(|_| labels)
}

/// The items of `dimension`, if they look like a permutation or the edges of a tree.
pub fn ranking(table: &Table, dimension: &Dimension) -> Option<Labels> {
    let count = dimension.counted(table)?;
    let (lines, columns) = match &dimension.parts[..] {
        [Part::Words { lines, skipped: 0 }] => (lines.clone(), u64::MAX),
        [Part::Rows(lines)] => (lines.clone(), ENDS_OF_AN_EDGE),
        _ => return None,
    };
    let labels = Labels { lines, columns };
    if labels.numbers(table).any(|it| it > count as i128) {
        return None;
    }
    let values = labels.values(table);
    let is_whole = values.len() == count;
    is_whole.then_some(labels)
}

impl Labels {
    fn holds(&self, word: usize) -> bool {
        self.columns >> word.min(63) & 1 == 1
    }

    fn numbers(&self, table: &Table) -> impl Iterator<Item = i128> {
        let words = (self.lines.clone()).flat_map(|at| table.words(at).enumerate());
        let words = words.filter(|(word, _)| self.holds(*word));
        words.filter_map(|(_, text)| number(text))
    }

    /// Each of them once, in order.
    fn values(&self, table: &Table) -> Vec<i128> {
        let mut values = Vec::from_iter(self.numbers(table));
        values.sort_unstable();
        values.dedup();
        values
    }

    fn rewrite(&self, table: &Table, change: impl Fn(i128) -> i128) -> String {
        table.rewrite_numbers(self.lines.clone(), |Place { word, .. }, value| {
            self.holds(word).then(|| change(value))
        })
    }

    /// The same, once `lost` of its lines are gone.
    pub fn shortened(&self, lost: usize) -> Self {
        Self {
            lines: self.lines.start..self.lines.end - lost,
            columns: self.columns,
        }
    }

    /// The text with the labels replaced by 1, 2, 3 and so on, in the same order.
    pub fn ranked(&self, table: &Table) -> String {
        self.squeezed(table, usize::MAX)
    }

    /// As [`Self::ranked`], but neighbours share a rank where there would be more than `most`.
    pub fn squeezed(&self, table: &Table, most: usize) -> String {
        let values = self.values(table);
        let first = values.first().map_or(1, |&least| least.clamp(0, 1));
        self.rewrite(table, |value| {
            let rank = values.partition_point(|&it| it < value);
            first + (rank * most.min(values.len()) / values.len()) as i128
        })
    }

    /// The text with the labels, counted from 1, moved down over the items at `gone`.
    pub fn closing_up(&self, table: &Table, gone: &Range<usize>) -> String {
        let (kept, length) = (gone.start.max(1) as i128, gone.len() as i128);
        self.rewrite(table, |value| {
            value.saturating_sub(length).max(value.min(kept))
        })
    }
}
