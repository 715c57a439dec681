//! Just enough of a lexer to tell code from comments and strings, in every language at once.

use std::ops::Range;

use crate::Language;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// An identifier, keyword or number.
    Word,
    /// A string or character literal, with its quotes.
    Quoted,
    /// Any other single character.
    Symbol,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Its offset in the source, in bytes.
    pub start: usize,
    /// Counted from 1.
    pub line: usize,
}

impl<'a> Token<'a> {
    /// What stands between the quotes, if this is a literal.
    pub fn literal(&self) -> Option<&'a str> {
        (self.kind == Kind::Quoted).then(|| self.text.trim_matches(QUOTES))
    }

    /// How the token changes the depth of brackets.
    pub fn nesting(&self) -> isize {
        match self.text {
            "(" | "[" | "{" => 1,
            ")" | "]" | "}" => -1,
            _ => 0,
        }
    }
}

const QUOTES: [char; 3] = ['"', '\'', '`'];

/// The bytes of the source that `tokens`, which must not be empty, stand on.
pub fn span(tokens: &[Token]) -> Range<usize> {
    let last = tokens[tokens.len() - 1];
    tokens[0].start..last.start + last.text.len()
}

/// The token that closes the bracket `open`, if it is near enough to keep a search linear.
pub fn closing(tokens: &[Token], open: usize) -> Option<usize> {
    let mut depth = 0;
    (open..tokens.len()).take(1000).find(|&at| {
        depth += tokens[at].nesting();
        depth == 0
    })
}

pub fn split(source: &str, language: Language) -> Vec<Token<'_>> {
    let python = matches!(language, Language::Python | Language::PyPy);
    let in_word = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let (mut tokens, mut start, mut line) = (Vec::new(), 0, 1);
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        let (kind, length) = if rest.starts_with(if python { "#" } else { "//" }) {
            (None, rest.find('\n'))
        } else if !python && rest.starts_with("/*") {
            (None, rest[2..].find("*/").map(|end| end + 4))
        } else if in_word(first) {
            (Some(Kind::Word), rest.find(|c| !in_word(c)))
        } else if let Some(length) = quoted_length(rest) {
            (Some(Kind::Quoted), Some(length))
        } else {
            let kind = (!first.is_whitespace()).then_some(Kind::Symbol);
            (kind, Some(first.len_utf8()))
        };
        let text = &rest[..length.unwrap_or(rest.len())];
        tokens.extend(kind.map(|kind| Token {
            kind,
            text,
            start,
            line,
        }));
        start += text.len();
        line += text.matches('\n').count();
    }
    tokens
}

/// The length of the literal that `text` starts with. A quote that is not closed, such as a Rust
/// lifetime, starts none.
fn quoted_length(text: &str) -> Option<usize> {
    let mut quotes = ["\"\"\"", "'''", "`", "\"", "'"].into_iter();
    let quote = quotes.find(|quote| text.starts_with(quote))?;
    let mut characters = text.char_indices().skip(quote.len());
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => drop(characters.next()),
            '\n' if matches!(quote, "\"" | "'") => return None,
            _ if text[at..].starts_with(quote) => return Some(at + quote.len()),
            _ => {}
        }
    }
    None
}
