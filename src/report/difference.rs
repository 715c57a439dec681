//! Where two outputs differ. As when they are judged, each word is held against the word at the
//! same place among the other's, on whichever line that is.

use std::iter::{self, Peekable};
use std::str::SplitAsciiWhitespace;

use crate::terminal::visible;

/// The right output and another.
pub struct Comparison<'a> {
    outputs: [&'a str; 2],
    /// How many lines of the other come before what looks like its answer.
    lead: usize,
}

/// Lines that belong side by side. A blank or a surplus one stands alone.
pub type Row<'a> = [Option<Line<'a>>; 2];

pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
    /// The other output's words, from the one that this line's first is held against. A line that
    /// comes before the answer is held against nothing.
    against: Option<SplitAsciiWhitespace<'a>>,
}

/// The first difference.
pub struct Place {
    /// The index of its [`Row`].
    pub row: usize,
    /// Its line and column, from 1: in the right output, unless that has ended.
    pub line: usize,
    pub column: usize,
}

impl<'a> Comparison<'a> {
    pub fn new(expected: &'a str, actual: &'a str) -> Self {
        let outputs = [expected.trim_end(), actual.trim_end()];
        let [wanted, printed] = outputs.map(|it| it.lines().count());
        let shape = |line: &str| line.split_ascii_whitespace().count();
        let lead = printed.saturating_sub(wanted);
        let ends_alike =
            (outputs[0].lines().map(shape)).eq(outputs[1].lines().skip(lead).map(shape));
        let starts_alike = words(expected).next() == words(actual).next();
        let has_lead = ends_alike && !starts_alike && wanted > 0;
        Self {
            outputs,
            lead: if has_lead { lead } else { 0 },
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'a>> + use<'a> {
        let [expected, actual] = self.outputs;
        let lead: usize = actual
            .split_inclusive('\n')
            .take(self.lead)
            .map(str::len)
            .sum();
        let mut sides = [
            lines(expected, 0, &actual[lead..]),
            lines(actual, self.lead, expected),
        ];
        iter::from_fn(move || {
            let stands_alone = |line: &Line| line.is_blank() || line.against.is_none();
            let alone = sides
                .each_mut()
                .map(|side| side.peek().is_some_and(stands_alone));
            let row = [0, 1].map(|side| sides[side].next_if(|_| alone[side] || !alone[1 - side]));
            row.iter().any(Option::is_some).then_some(row)
        })
    }

    pub fn first(&self) -> Option<Place> {
        self.rows().enumerate().find_map(|(row, lines)| {
            lines.iter().flatten().find_map(|line| {
                let column = line.marked().iter().position(|it| it.1)? + 1;
                Some(Place {
                    row,
                    line: line.number,
                    column,
                })
            })
        })
    }

    /// The row to show in any case: the first that differs, or else the first that stands alone.
    pub fn focus(&self) -> usize {
        let lone = || {
            self.rows()
                .skip(self.lead)
                .position(|row| row.iter().any(Option::is_none))
        };
        self.first()
            .map_or_else(|| self.lead + lone().unwrap_or(0), |it| it.row)
    }
}

fn words(text: &str) -> SplitAsciiWhitespace<'_> {
    text.split_ascii_whitespace()
}

fn lines<'a>(
    output: &'a str,
    lead: usize,
    other: &'a str,
) -> Peekable<impl Iterator<Item = Line<'a>>> {
    let mut other = words(other);
    let line = move |(text, number)| {
        let against = (number > lead).then(|| other.clone());
        if against.is_some() {
            other.by_ref().take(words(text).count()).for_each(drop);
        }
        Line {
            number,
            text,
            against,
        }
    };
    output.lines().zip(1..).map(line).peekable()
}

impl Line<'_> {
    pub fn is_blank(&self) -> bool {
        self.text.trim_ascii().is_empty()
    }

    pub fn differs(&self) -> bool {
        let other = self.against.clone();
        other.is_some_and(|mut other| words(self.text).any(|word| other.next() != Some(word)))
    }

    /// Each character, and whether it differs. A row of a board is compared cell by cell; any other
    /// word differs as a whole.
    pub fn marked(&self) -> Vec<(char, bool)> {
        let (mut marked, mut other_words) = (Vec::new(), self.against.clone());
        let is_space = |it: char| it.is_ascii_whitespace();
        for piece in self.text.trim_ascii_end().split_inclusive(is_space) {
            let word = piece.trim_ascii_end();
            if !word.is_empty() {
                let other = other_words
                    .as_mut()
                    .map_or(word, |it| it.next().unwrap_or_default());
                let is_row = word.len() == other.len() && word.parse::<f64>().is_err();
                let mut cells = other.chars();
                let mut differs = |cell| match is_row {
                    true => cells.next() != Some(cell),
                    false => word != other,
                };
                marked.extend(word.chars().map(|cell| (cell, differs(cell))));
            }
            marked.extend(piece[word.len()..].chars().map(|space| (space, false)));
        }
        marked
    }
}

/// Each run of characters with the same mark, as visible text, and whether it differs.
pub fn pieces(marked: &[(char, bool)]) -> impl Iterator<Item = (String, bool)> {
    marked.chunk_by(|one, other| one.1 == other.1).map(|run| {
        let text: String = run.iter().map(|(character, _)| character).collect();
        (visible(&text), run[0].1)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The rows, with `^` for what differs and `-` for no line.
    fn shown(expected: &str, actual: &str) -> Vec<String> {
        let caret = |(character, differs)| if differs { '^' } else { character };
        let show = |line: Option<Line>| match line {
            Some(line) => line.marked().into_iter().map(caret).collect(),
            None => String::from("-"),
        };
        let rows = Comparison::new(expected, actual).rows();
        rows.map(|row| row.map(show).join("|")).collect()
    }

    #[test]
    fn rows_differ_by_cell_and_numbers_as_a_whole() {
        assert_eq!(shown("x..x", "x.xx"), ["x.^x|x.^x"]);
        assert_eq!(shown("#1  124", "#1 134"), ["#1  ^^^|#1 ^^^"]);
        assert_eq!(shown("7 8", "7"), ["7 ^|7"]);
    }

    #[test]
    fn layout_moves_no_mark() {
        let (expected, actual) = ("x.\n..\nxx\n", "\nx. \n\n..\nx.\n\n");
        assert_eq!(
            shown(expected, actual),
            ["-|", "x.|x.", "-|", "..|..", "x^|x^"]
        );
        let first = Comparison::new(expected, actual).first().unwrap();
        assert_eq!((first.row, first.line, first.column), (4, 3, 2));
        assert_eq!(shown("1 2 3", "1\n2\n4"), ["1 2 ^|1", "-|2", "-|^"]);
    }

    #[test]
    fn an_answer_after_debug_prints_is_the_one_compared() {
        assert_eq!(shown("5\n", "at 1\nat 2\n6\n"), ["-|at 1", "-|at 2", "^|^"]);
        assert_eq!(shown("5\n", "5\ndone\n"), ["5|5", "-|^^^^"]);
    }
}
