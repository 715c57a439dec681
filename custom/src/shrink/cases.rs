//! Finds the test cases of an input that holds several.

use super::dimension::{Dimension, Part};
use super::table::{Place, Table};

/// A guess at how long each case is.
#[derive(Clone, Copy)]
enum Rule {
    /// Some lines, and as many more as certain numbers of its first line say, by a bit each.
    Counted { fixed: usize, counts: u8 },
    /// The same, then a line with a count, and that many lines.
    TwoLists { fixed: usize, counts: u8 },
    /// Up to the next line with as many words as its first.
    UntilAlike,
}

/// Each way to cut the input into as many cases as its first line says, or else into cases that
/// reach to its end or to a closing line such as `0 0`.
pub fn find(table: &Table) -> Vec<Dimension> {
    let lengths = (0..=4).flat_map(|fixed| (0..8).map(move |counts| (fixed, counts)));
    let rules = lengths.flat_map(|(fixed, counts)| {
        [
            Rule::Counted { fixed, counts },
            Rule::TwoLists { fixed, counts },
        ]
    });
    let height = table.height();
    let total = (height > 0 && table.width(0) == 1).then(|| table.counts(0).next()?);
    let mut found = Vec::new();
    for rule in rules.chain([Rule::UntilAlike]) {
        let counted = total.flatten().and_then(|total| {
            let starts = rule
                .cut(table, 1, height)
                .filter(|it| it.len() == total + 1)?;
            Some((Some(Place { line: 0, word: 0 }), starts))
        });
        // Plain stretches of lines are removed anyway.
        let is_plain = matches!(
            rule,
            Rule::Counted {
                fixed: 1,
                counts: 0
            }
        );
        let ends = [height.saturating_sub(1), height].into_iter();
        let uncounted = ends.filter_map(|end| Some((None, rule.cut(table, 0, end)?)));
        for (count, starts) in counted.into_iter().chain(uncounted).filter(|_| !is_plain) {
            let size = starts.len() - 1;
            let cases = Dimension::new(count, Part::Cases(starts), size);
            if size > 1 && !found.contains(&cases) {
                found.push(cases);
            }
        }
    }
    found
}

impl Rule {
    /// Where each case starts, and then `end`, if the last one ends there and all start alike.
    fn cut(self, table: &Table, start: usize, end: usize) -> Option<Vec<usize>> {
        let (mut starts, mut line) = (vec![start], start);
        while line < end {
            if table.width(line) != table.width(start) {
                return None;
            }
            line = self.next(table, line, end).filter(|&next| next > line)?;
            starts.push(line);
        }
        (line == end).then_some(starts)
    }

    fn next(self, table: &Table, line: usize, end: usize) -> Option<usize> {
        match self {
            Self::Counted { fixed, counts } => {
                let mut chosen = (0..3).filter(|word| counts >> word & 1 == 1);
                chosen.try_fold(line + fixed, |next, word| {
                    next.checked_add(table.counts(line).nth(word)??)
                })
            }
            Self::TwoLists { fixed, counts } => {
                let second = Self::Counted { fixed, counts }.next(table, line, end)?;
                let is_count = line < second && second < end && table.width(second) == 1;
                let count = is_count.then(|| table.counts(second).next()?)??;
                (second + 1).checked_add(count)
            }
            Self::UntilAlike => {
                let is_alike = |&next: &usize| table.width(next) == table.width(line);
                Some((line + 1..end).find(is_alike).unwrap_or(end))
            }
        }
    }
}
