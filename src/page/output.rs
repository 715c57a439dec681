//! An output for the page, with what differs from another marked.

use askama::Template;
use gridfuzz_messages::{Message, msg};

use super::{MESSAGES, text};
use crate::report::difference::{self, Comparison, pieces};

/// The most lines, and characters in a line, that are shown. The largest board fits.
const MOST: usize = 120;

#[derive(Template)]
#[template(path = "output.html")]
pub struct Output {
    pub heading: String,
    pub lines: Vec<Line>,
    pub remarks: Vec<String>,
}

pub struct Line {
    pub number: usize,
    pub differs: bool,
    /// Stretches of text, and whether each differs.
    pub pieces: Vec<(String, bool)>,
}

impl Output {
    /// An output with nothing to compare it to.
    pub fn alone(heading: &Message, output: &str) -> Self {
        Self::new(heading, &Comparison::new(output, output), 0)
    }

    /// The right output and another, under these headings.
    pub fn pair(headings: [&Message; 2], expected: &str, actual: &str) -> Vec<Self> {
        let comparison = Comparison::new(expected, actual);
        let mut pair = [0, 1].map(|side| Self::new(headings[side], &comparison, side));
        let is_large = expected.trim_end().contains(['\n', ' ']) && !actual.trim().is_empty();
        if let Some(first) = comparison.first().filter(|_| is_large) {
            let place = msg!("first-difference", line = first.line, column = first.column);
            pair[0].remarks.insert(0, text(&place));
        }
        pair.into()
    }

    /// If it is long, from just before the first difference.
    fn new(heading: &Message, comparison: &Comparison, side: usize) -> Self {
        let lines = |rows| {
            comparison
                .rows()
                .take(rows)
                .filter_map(move |mut row| row[side].take())
        };
        let count = lines(usize::MAX).count();
        let top = lines(comparison.focus()).count().saturating_sub(2);
        let shown = lines(usize::MAX)
            .skip(top.min(count.saturating_sub(MOST)))
            .take(MOST);
        let remark = match count {
            0 => Some(msg!("nothing-printed")),
            1..=MOST => None,
            _ => Some(msg!("lines-left-out", count = count - MOST)),
        };
        Self {
            heading: text(heading),
            lines: shown.map(|line| Line::new(&line)).collect(),
            remarks: remark.iter().map(text).collect(),
        }
    }
}

impl Line {
    fn new(line: &difference::Line) -> Self {
        let mut characters = line.marked();
        if let Some(first @ MOST..) = characters.iter().position(|it| it.1) {
            characters.splice(..first - MOST / 2, [('…', false)]);
        }
        if characters.len() > MOST {
            let rest_differs = characters.drain(MOST..).any(|it| it.1);
            characters.push(('…', rest_differs));
        }
        Self {
            number: line.number,
            differs: line.differs(),
            pieces: pieces(&characters).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_output_is_cut_around_its_first_difference() {
        let ending_in = |last| "0\n".repeat(500) + &"1 ".repeat(500) + last;
        let output = &Output::pair([&msg!("input"); 2], &ending_in("7"), &ending_in("8"))[0];
        assert_eq!(output.remarks[0], "First difference: row 501, column 1001");
        let line = output.lines.last().unwrap();
        assert_eq!((output.lines.len(), line.number), (MOST, 501));
        assert!(line.pieces[0].0.starts_with('…'));
        assert_eq!(line.pieces[1..], [("7".into(), true)]);
    }
}
