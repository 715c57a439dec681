//! Reads an input's values one by one, and says on which line one is wrong.

use std::ops::RangeInclusive;

use gridfuzz_messages::{Message, msg};

use crate::MESSAGES;

/// The words of an input. Where its lines break does not matter.
///
/// Each method takes `what`, which names the value and is called only for an error.
pub struct Reader<'a> {
    rest: &'a str,
    line: usize,
    trusting: bool,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(text: &'a str, first_line: usize) -> Self {
        Self {
            rest: text,
            line: first_line,
            trusting: false,
        }
    }

    /// A reader of text that is known to be legal.
    pub fn trusting(text: &'a str) -> Self {
        Self {
            trusting: true,
            ..Self::new(text, 1)
        }
    }

    /// Reads `text` with `read`, and allows nothing after what that takes.
    pub fn whole<T>(
        text: &'a str,
        read: impl FnOnce(&mut Self) -> Result<T, Message>,
    ) -> Result<T, Message> {
        let mut reader = Self::new(text, 1);
        let input = read(&mut reader)?;
        reader.end()?;
        Ok(input)
    }

    /// Whether a guarantee that takes a whole game to check can be left unchecked.
    pub fn is_trusting(&self) -> bool {
        self.trusting
    }

    /// The line of the last value read.
    pub fn line(&self) -> usize {
        self.line
    }

    /// An error on the line of the last value read.
    pub fn refuse(&self, reason: Message) -> Message {
        Self::refuse_line(self.line, reason)
    }

    /// An error on a line noted earlier.
    pub fn refuse_line(line: usize, reason: Message) -> Message {
        msg!("on-line", line = line, reason = reason)
    }

    /// A whole number within `limits`.
    pub fn number(
        &mut self,
        limits: RangeInclusive<usize>,
        what: impl Fn() -> Message,
    ) -> Result<usize, Message> {
        let word = self.word(&what)?;
        match word.parse() {
            Ok(number) if limits.contains(&number) => Ok(number),
            _ => Err(self.refuse(msg!(
                "not-in-range",
                what = what(),
                found = Self::quote(word),
                least = *limits.start(),
                most = *limits.end(),
            ))),
        }
    }

    /// A word of `count` characters, each one of `allowed` in either case, or as many single
    /// characters with spaces between them. They come back as `allowed` spells them.
    pub fn symbols(
        &mut self,
        count: usize,
        allowed: [char; 2],
        what: impl Fn() -> Message,
    ) -> Result<Vec<char>, Message> {
        let mut symbols = Vec::with_capacity(count);
        while symbols.len() < count {
            let word = self.word(&what)?;
            for found in word.chars().take(count + 1) {
                let symbol = allowed.iter().find(|it| it.eq_ignore_ascii_case(&found));
                symbols.push(*symbol.ok_or_else(|| {
                    self.refuse(msg!(
                        "wrong-symbol",
                        what = what(),
                        found = Self::quote(&found.to_string()),
                        one = allowed[0].to_string(),
                        other = allowed[1].to_string(),
                    ))
                })?);
            }
            let goes_on = word.len() == 1 && self.line_has_more();
            if symbols.len() != count && !goes_on {
                let (what, found) = (what(), symbols.len().max(word.chars().count()));
                let reason = msg!("wrong-length", what = what, found = found, length = count);
                return Err(self.refuse(reason));
            }
        }
        Ok(symbols)
    }

    pub(crate) fn rest(&self) -> &'a str {
        self.rest
    }

    pub(crate) fn end(&mut self) -> Result<(), Message> {
        match self.next_word() {
            Some(word) => Err(self.refuse(msg!("surplus", found = Self::quote(word)))),
            None => Ok(()),
        }
    }

    /// The start of some text of the user's, safe to show on a terminal.
    pub(crate) fn quote(text: &str) -> String {
        let shown = text.chars().take(30).flat_map(char::escape_debug);
        let ellipsis = text.chars().nth(30).map(|_| '…');
        shown.chain(ellipsis).collect()
    }

    fn line_has_more(&self) -> bool {
        let next = self.rest.chars().find(|&c| c == '\n' || !c.is_whitespace());
        next.is_some_and(|character| character != '\n')
    }

    fn word(&mut self, what: impl Fn() -> Message) -> Result<&'a str, Message> {
        let word = self.next_word();
        word.ok_or_else(|| self.refuse(msg!("missing", what = what())))
    }

    fn next_word(&mut self) -> Option<&'a str> {
        let start = self.rest.find(|c: char| !c.is_whitespace())?;
        let (space, rest) = self.rest.split_at(start);
        self.line += space.bytes().filter(|&byte| byte == b'\n').count();
        let word;
        (word, self.rest) = rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len()));
        Some(word)
    }
}
