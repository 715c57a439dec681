//! A count and the things that it counts, which must go together.

use std::ops::Range;

use super::table::{Place, Table, change_words};

#[derive(Clone, Debug, PartialEq)]
pub struct Dimension {
    /// The number that says how many items there are, if one does.
    pub count: Option<Place>,
    /// One for a list, and two for the side of a square or for two lists of one length.
    pub parts: Vec<Part>,
    /// How many items can be removed.
    pub size: usize,
}

/// What the items are.
#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    /// Each of these lines.
    Rows(Range<usize>),
    /// The lines from each of these to the next.
    Cases(Vec<usize>),
    /// The words of each of these lines, but for the first few.
    Words { lines: Range<usize>, skipped: usize },
    /// The characters of one word in each of these lines.
    Letters { lines: Range<usize>, word: usize },
}

impl Part {
    pub fn lines(&self) -> Range<usize> {
        match self {
            Self::Rows(lines) | Self::Words { lines, .. } | Self::Letters { lines, .. } => {
                lines.clone()
            }
            Self::Cases(starts) => starts[0]..starts[starts.len() - 1],
        }
    }
}

impl Dimension {
    pub fn new(count: Option<Place>, part: Part, size: usize) -> Self {
        Self {
            count,
            parts: vec![part],
            size,
        }
    }

    /// What its count says in `table`.
    pub fn counted(&self, table: &Table) -> Option<usize> {
        let count = self.count?;
        table.counts(count.line).nth(count.word)?
    }

    /// Whether it counts both rows and columns.
    pub fn is_square(&self) -> bool {
        let is_rows = |part: &Part| matches!(part, Part::Rows(_));
        self.parts.iter().any(is_rows) && !self.parts.iter().all(is_rows)
    }

    /// The text without the items at `rows`, where they are lines, and at `columns`, where they
    /// lie within lines. The two are equally long.
    pub fn without(&self, table: &Table, rows: &Range<usize>, columns: &Range<usize>) -> String {
        table.rewrite(|index, line| {
            let mut line = std::borrow::Cow::from(line);
            let parts = self.parts.iter();
            for part in parts.filter(|part| part.lines().contains(&index)) {
                line = match part {
                    Part::Rows(lines) if rows.contains(&(index - lines.start)) => return None,
                    Part::Cases(at) if (at[rows.start]..at[rows.end]).contains(&index) => {
                        return None;
                    }
                    Part::Rows(_) | Part::Cases(_) => line,
                    Part::Words { skipped, .. } => {
                        let gone = columns.start + skipped..columns.end + skipped;
                        change_words(&line, |at, _| gone.contains(&at).then(String::new)).into()
                    }
                    Part::Letters { word, .. } => change_words(&line, |at, old| {
                        let letters = old.chars().enumerate();
                        let kept = letters.filter(|(at, _)| !columns.contains(at));
                        (at == *word).then(|| kept.map(|(_, letter)| letter).collect())
                    })
                    .into(),
                };
            }
            if let Some(count) = self.count.filter(|count| count.line == index) {
                let lowered = |old: &str| old.parse::<usize>().ok()?.checked_sub(rows.len());
                line = change_words(&line, |at, old| {
                    Some(lowered(old).filter(|_| at == count.word)?.to_string())
                })
                .into();
            }
            Some(line)
        })
    }
}
