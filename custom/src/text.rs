//! Inputs and outputs of a problem whose format is unknown, so that little may be changed.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use gridfuzz_messages::{Message, msg};

use crate::MESSAGES;

/// The most that an input or an output may hold, in bytes.
pub const LIMIT: u64 = 64 << 20;

/// The text of a file or stream, without a byte order mark and with plain line breaks.
///
/// # Errors
///
/// If it cannot be read, or is over [`LIMIT`].
pub fn read(source: impl Read) -> Result<String, Message> {
    let mut bytes = Vec::new();
    let length = source.take(LIMIT + 1).read_to_end(&mut bytes);
    if length.map_err(|error| msg!("cause", cause = error.to_string()))? as u64 > LIMIT {
        return Err(msg!("too-large", limit = LIMIT >> 20));
    }
    Ok(plain_breaks(encoding_rs::UTF_8.decode(&bytes).0.into()))
}

/// As [`read`], with the file's name in an error.
///
/// # Errors
///
/// As [`read`].
pub fn read_file(path: &Path) -> Result<String, Message> {
    let file = File::open(path).map_err(|error| msg!("cause", cause = error.to_string()));
    let shown = path.display().to_string();
    file.and_then(read)
        .map_err(|cause| msg!("unreadable", file = shown, cause = cause))
}

/// `text` with a line break at its end, unless it is empty.
pub fn terminated(mut text: String) -> String {
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    text
}

pub(crate) fn plain_breaks(text: String) -> String {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text
    }
}

/// `text` with no space at the end of a line, and nothing after its last word.
pub(crate) fn trimmed(text: &str) -> String {
    let mut lines = text.trim_ascii_end().lines().map(str::trim_ascii_end);
    let first = lines.next().unwrap_or_default().to_string();
    lines.fold(first, |text, line| text + "\n" + line)
}

/// `text` as a strict validator wants it: single spaces between words, and no blank line.
pub(crate) fn tidied(text: &str) -> String {
    let line = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    text.lines().map(line).map(terminated).collect()
}

/// Whether two outputs are the same to testcase.ac, where a line break counts as one space and
/// spaces count, so that a drawing must be exact. Those that end a line may be there or not.
pub(crate) fn same_layout(expected: &str, actual: &str) -> bool {
    let same = |one: &str, other: &str| one.split([' ', '\n']).eq(other.split([' ', '\n']));
    same(expected.trim_ascii_end(), actual.trim_ascii_end())
        || same(&trimmed(expected), &trimmed(actual))
}

/// The start of `text`, for a message.
pub(crate) fn excerpt(text: &str) -> String {
    let lines = text.trim_end().lines().take(12);
    let cut = |line: &str| line.chars().take(200).collect::<String>();
    let shown = lines.map(cut).collect::<Vec<_>>().join("\n");
    let is_cut = shown.len() < text.trim_end().len();
    shown + if is_cut { " …" } else { "" }
}

#[cfg(test)]
mod tests {
    use super::same_layout;

    #[test]
    fn spaces_count_except_at_the_end_of_a_line() {
        assert!(same_layout("1\n2\n", "1 2 "));
        assert!(same_layout("1 2\n3\n", "1 2 \r\n3\r\n\r\n"));
        assert!(!same_layout(" *\n**\n", "*\n**\n"));
        assert!(!same_layout("1\n\n2\n", "1\n2\n"));
    }
}
