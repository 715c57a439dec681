//! Inputs and outputs of a problem whose format is unknown, so that little may be changed. They
//! are bytes in no particular encoding.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use bstr::{BString, ByteSlice};
use encoding_rs_io::DecodeReaderBytesBuilder;
use gridfuzz_messages::{Message, msg};

use crate::MESSAGES;

/// The most that an input or an output may hold, in bytes, as on testcase.ac.
pub const LIMIT: u64 = 80 << 20;

/// A file or stream without a byte order mark and with plain line breaks. UTF-16 becomes UTF-8,
/// and all other bytes stay as they are.
///
/// # Errors
///
/// If it cannot be read, or is over [`LIMIT`].
pub fn read(source: impl Read) -> Result<BString, Message> {
    let mut options = DecodeReaderBytesBuilder::new();
    let source = options.utf8_passthru(true).strip_bom(true).build(source);
    let mut bytes = Vec::new();
    let length = source.take(LIMIT + 1).read_to_end(&mut bytes);
    if length.map_err(|error| msg!("cause", cause = error.to_string()))? as u64 > LIMIT {
        return Err(msg!("too-large", limit = LIMIT >> 20));
    }
    Ok(plain_breaks(bytes.into()))
}

/// As [`read`], with the file's name in an error.
///
/// # Errors
///
/// As [`read`].
pub fn read_file(path: &Path) -> Result<BString, Message> {
    let file = File::open(path).map_err(|error| msg!("cause", cause = error.to_string()));
    let shown = path.display().to_string();
    file.and_then(read)
        .map_err(|cause| msg!("unreadable", file = shown, cause = cause))
}

/// `text` with a line break at its end, unless it is empty.
pub fn terminated(text: impl Into<BString>) -> BString {
    let mut text = text.into();
    if text.last().is_some_and(|&last| last != b'\n') {
        text.push(b'\n');
    }
    text
}

/// `text` with LF for each CR LF, which Windows writes.
pub(crate) fn plain_breaks(text: BString) -> BString {
    if text.contains(&b'\r') {
        text.replace("\r\n", "\n").into()
    } else {
        text
    }
}

/// `text` as a strict validator wants it: single spaces between words, and no blank line.
pub(crate) fn tidied(text: &[u8]) -> BString {
    let line = |line: &[u8]| terminated(bstr::join(" ", line.fields_with(char::is_whitespace)));
    text.lines().map(line).collect()
}

/// `bytes` for people to read, with those that are not UTF-8 spelled out, as in `\xB3`.
pub fn readable(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().escape_bytes());
    }
    text
}

/// The start of `text`, for a message.
pub(crate) fn excerpt(text: impl AsRef<[u8]>) -> String {
    let text = readable(text.as_ref());
    let lines = text.trim_end().lines().take(12);
    let cut = |line: &str| line.chars().take(200).collect::<String>();
    let shown = lines.map(cut).collect::<Vec<_>>().join("\n");
    let is_cut = shown.len() < text.trim_end().len();
    shown + if is_cut { " …" } else { "" }
}
