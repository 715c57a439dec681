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
    /// The symbols of the last row of them that was read.
    alphabet: &'static str,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(text: &'a str, first_line: usize) -> Self {
        Self {
            rest: text,
            line: first_line,
            alphabet: "",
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

    /// The line of the last value read.
    pub(crate) fn line(&self) -> usize {
        self.line
    }

    /// An error on the line of the last value read.
    pub(crate) fn refuse(&self, reason: Message) -> Message {
        Self::refuse_line(self.line, reason)
    }

    /// An error on a line noted earlier.
    pub(crate) fn refuse_line(line: usize, reason: Message) -> Message {
        msg!("on-line", line = line, reason = reason)
    }

    /// A whole number within `limits`.
    pub fn number(
        &mut self,
        limits: RangeInclusive<i32>,
        what: impl Fn() -> Message,
    ) -> Result<i32, Message> {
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

    /// A word or a number, as its place among the `options`. Letter case does not matter.
    pub(crate) fn one_of<'o>(
        &mut self,
        options: impl Iterator<Item = &'o str> + Clone,
        what: impl Fn() -> Message,
    ) -> Result<usize, Message> {
        let word = self.word(&what)?;
        let number = word.parse::<i32>().ok();
        let is_meant = |option: &str| {
            option.eq_ignore_ascii_case(word) || number.is_some() && option.parse().ok() == number
        };
        options.clone().position(is_meant).ok_or_else(|| {
            let (found, options) = (Self::quote(word), Vec::from_iter(options).join(", "));
            self.refuse(msg!(
                "not-an-option",
                what = what(),
                found = found,
                options = options
            ))
        })
    }

    /// A word of `count` characters of an ASCII `alphabet` in either case, or as many single
    /// characters with spaces between them. They come back as their places in the alphabet.
    pub(crate) fn symbols(
        &mut self,
        count: usize,
        alphabet: &'static str,
        what: impl Fn() -> Message,
    ) -> Result<Vec<usize>, Message> {
        self.alphabet = alphabet;
        let mut symbols = Vec::with_capacity(count);
        while symbols.len() < count {
            let word = self.word(&what)?;
            for found in word.chars().take(count + 1) {
                symbols.push(self.place_of(found).ok_or_else(|| {
                    let options = Vec::from_iter(alphabet.chars().map(|it| format!("\"{it}\"")));
                    self.refuse(msg!(
                        "wrong-symbol",
                        what = what(),
                        found = Self::quote(&found.to_string()),
                        options = options.join(", "),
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

    /// The place of `symbol` in the alphabet of the last row of symbols.
    pub(crate) fn place_of(&self, symbol: char) -> Option<usize> {
        self.alphabet
            .find(|it: char| it.eq_ignore_ascii_case(&symbol))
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
