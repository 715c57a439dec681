//! An input as lines of words.

use std::borrow::Cow;
use std::ops::Range;
use std::str::SplitAsciiWhitespace;

/// Takes a few bytes a line, since an input may have a million of them.
pub struct Table {
    text: String,
    /// Where each line starts, and then where the text ends.
    starts: Vec<u32>,
    widths: Vec<u32>,
}

/// Where a word is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub line: usize,
    pub word: usize,
}

/// `word` as a number, unless writing that number would not give it back, as with a row `0110`.
pub fn number(word: &str) -> Option<i128> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    let is_plain = word == "0" || !digits.starts_with(['0', '+']);
    word.parse().ok().filter(|_| is_plain)
}

impl Table {
    pub fn new(text: String) -> Self {
        let (mut starts, mut widths, mut end) = (vec![0], Vec::new(), 0);
        for line in text.split_inclusive('\n') {
            end += line.len() as u32;
            starts.push(end);
            widths.push(line.split_ascii_whitespace().count() as u32);
        }
        Self {
            text,
            starts,
            widths,
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// How many lines there are.
    pub fn height(&self) -> usize {
        self.widths.len()
    }

    /// How many words a line has.
    pub fn width(&self, line: usize) -> usize {
        self.widths[line] as usize
    }

    pub fn slice(&self, lines: Range<usize>) -> &str {
        &self.text[self.starts[lines.start] as usize..self.starts[lines.end] as usize]
    }

    pub fn line(&self, line: usize) -> &str {
        self.slice(line..line + 1).trim_ascii_end()
    }

    pub fn words(&self, line: usize) -> SplitAsciiWhitespace<'_> {
        self.line(line).split_ascii_whitespace()
    }

    /// The word at each place of a line, if it could count something.
    pub fn counts(&self, line: usize) -> impl Iterator<Item = Option<usize>> {
        let count = |word| Some(u32::try_from(number(word)?).ok()? as usize);
        self.words(line).map(count)
    }

    /// The stretches of `lines` in which each line has as many words as the one before.
    pub fn runs(&self, lines: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let mut end = lines.start;
        self.widths[lines].chunk_by(u32::eq).map(move |run| {
            end += run.len();
            end - run.len()..end
        })
    }

    /// The text with each line replaced or left out. What ends a line stays as it is.
    pub fn rewrite<'a>(
        &'a self,
        mut change: impl FnMut(usize, &'a str) -> Option<Cow<'a, str>>,
    ) -> String {
        let mut text = String::with_capacity(self.text.len());
        for index in 0..self.height() {
            let line = self.line(index);
            if let Some(changed) = change(index, line) {
                text += &changed;
                text += &self.slice(index..index + 1)[line.len()..];
            }
        }
        text
    }

    /// The text with those words of `lines` replaced for which `change` gives something.
    pub fn rewrite_words(
        &self,
        lines: Range<usize>,
        mut change: impl FnMut(Place, &str) -> Option<String>,
    ) -> String {
        self.rewrite(|line, text| {
            Some(if lines.contains(&line) {
                change_words(text, |word, old| change(Place { line, word }, old)).into()
            } else {
                text.into()
            })
        })
    }

    /// As [`Table::rewrite_words`], for the words that are numbers.
    pub fn rewrite_numbers(
        &self,
        lines: Range<usize>,
        mut change: impl FnMut(Place, i128) -> Option<i128>,
    ) -> String {
        self.rewrite_words(lines, |place, word| {
            Some(change(place, number(word)?)?.to_string())
        })
    }
}

/// `line` with those words replaced for which `change` gives something. An empty word is dropped.
pub fn change_words(line: &str, mut change: impl FnMut(usize, &str) -> Option<String>) -> String {
    let mut changed = String::with_capacity(line.len());
    for (index, old) in line.split_ascii_whitespace().enumerate() {
        let new = change(index, old);
        let word = new.as_deref().unwrap_or(old);
        if !word.is_empty() && !changed.is_empty() {
            changed.push(' ');
        }
        changed += word;
    }
    changed
}
