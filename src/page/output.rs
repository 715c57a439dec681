//! An output for the page, with what differs from another marked.

use gridfuzz_messages::{Message, msg};

use super::{MESSAGES, text};
use crate::report::difference::{first_line, marked, padded_lines, pieces};

/// The most lines, and characters in a line, that are shown. The largest board fits.
const MOST: usize = 120;

pub struct Output {
    pub heading: String,
    pub lines: Vec<Line>,
    pub remark: Option<String>,
}

pub struct Line {
    pub number: usize,
    pub differs: bool,
    /// Stretches of text, and whether each differs.
    pub pieces: Vec<(String, bool)>,
}

impl Output {
    /// If it is long, from just before the first difference.
    pub fn new(heading: &Message, output: &str, other: &str) -> Self {
        let count = output.trim_end().lines().count();
        let top = first_line(output, other).unwrap_or(0).saturating_sub(2);
        let top = top.min(count.saturating_sub(MOST));
        let pairs = output.lines().zip(padded_lines(other)).take(count);
        let shown = pairs.enumerate().skip(top).take(MOST);
        Self {
            heading: text(heading),
            lines: shown
                .map(|(index, (line, other))| Line::new(index + 1, line, other))
                .collect(),
            remark: match count {
                0 => Some(text(&msg!("nothing-printed"))),
                1..=MOST => None,
                _ => Some(text(&msg!("lines-left-out", count = count - MOST))),
            },
        }
    }
}

impl Line {
    fn new(number: usize, line: &str, other: &str) -> Self {
        let mut characters = marked(line, other);
        if let Some(first @ MOST..) = characters.iter().position(|it| it.1) {
            characters.splice(..first - MOST / 2, [('…', false)]);
        }
        if characters.len() > MOST {
            let rest_differs = characters.drain(MOST..).any(|it| it.1);
            characters.push(('…', rest_differs));
        }
        Self {
            number,
            differs: first_line(line, other).is_some(),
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
        let output = Output::new(&msg!("input"), &ending_in("7"), &ending_in("8"));
        let line = output.lines.last().unwrap();
        assert_eq!((output.lines.len(), line.number), (MOST, 501));
        assert!(line.pieces[0].0.starts_with('…'));
        assert_eq!(line.pieces[1..], [("7".into(), true)]);
    }
}
