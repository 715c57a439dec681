//! An input as people save and paste it: any encoding mark, odd spaces, and text around it.

use std::io::Read;

use gridfuzz_messages::{Message, msg};
use unicode_normalization::UnicodeNormalization;

use crate::MESSAGES;
use crate::reader::Reader;

/// The most that is read of an input, in MiB.
const LIMIT_MIB: u64 = 16;

/// The text of a file or stream, with each look-alike character replaced by the plain one.
///
/// # Errors
///
/// If it cannot be read, or is over 16 MiB.
pub fn text(source: impl Read) -> Result<String, Message> {
    let mut bytes = Vec::new();
    let read = source.take((LIMIT_MIB << 20) + 1).read_to_end(&mut bytes);
    if read.map_err(|error| msg!("unreadable", cause = error.to_string()))? as u64 > LIMIT_MIB << 20
    {
        return Err(msg!("too-large", limit = LIMIT_MIB));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    // NFKC undoes non-breaking spaces, full-width digits and an editor's "…" for three dots.
    let visible = |&character: &char| !matches!(character, '\u{200b}' | '\u{feff}' | '\u{1a}');
    Ok(text.nfkc().filter(visible).collect())
}

/// Reads the input in `text` with `read`, past a heading above it and a labelled answer below.
///
/// # Errors
///
/// The first thing that makes the input illegal, with its line.
pub fn read<T>(
    text: &str,
    read: impl FnOnce(&mut Reader) -> Result<T, Message>,
) -> Result<T, Message> {
    let (heading, body) = text.split_at(start_of_input(text));
    let mut reader = Reader::new(body, 1 + heading.matches('\n').count());
    let input = read(&mut reader).map_err(|error| mention_heading(error, heading))?;
    let mut below = reader.rest().split_whitespace().peekable();
    if below.peek().is_some_and(|word| is_label(word, &reader)) {
        if below.any(|word| word.starts_with("입력") || word.to_lowercase().starts_with("input"))
        {
            return Err(reader.refuse(msg!("second-input")));
        }
    } else {
        reader
            .end()
            .map_err(|error| mention_heading(error, heading))?;
    }
    Ok(input)
}

/// Where the first line that starts with a number begins, perhaps after a label and a colon.
fn start_of_input(text: &str) -> usize {
    let starts_input = |line: &str| {
        let mut words = line.split_whitespace();
        // The second word tells "3190 뱀", which is a title, from "3 3".
        let is_number = |word: &str| word.parse::<f64>().is_ok() && !word.ends_with('.');
        words.next().is_some_and(is_number) && words.next().is_none_or(str::is_ascii)
    };
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        if starts_input(line) {
            return offset;
        }
        if let Some((label, rest)) = line.split_once(':')
            && starts_input(rest)
        {
            return offset + label.len() + 1;
        }
        offset += line.len();
    }
    0
}

/// Whether a word after the input opens a remark, and is not more of the input.
fn is_label(word: &str, reader: &Reader) -> bool {
    let is_value = word
        .trim_start_matches(['-', '+'])
        .starts_with(|c: char| c.is_ascii_digit());
    let is_letter = word.len() == 1 && word.chars().all(|c| c.is_ascii_alphabetic());
    let is_row = word.chars().all(|c| reader.place_of(c).is_some());
    !(is_value || is_letter || is_row)
}

/// A mistyped first line looks like a heading, and the error then falls on a later line.
fn mention_heading(error: Message, heading: &str) -> Message {
    let lines = heading.lines().enumerate();
    match lines.filter(|(_, line)| !line.trim().is_empty()).last() {
        Some((index, line)) if line.contains(char::is_alphanumeric) => {
            let heading = Reader::quote(line.trim());
            msg!(
                "after-heading",
                error = error,
                line = index + 1,
                heading = heading
            )
        }
        _ => error,
    }
}
