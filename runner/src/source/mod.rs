//! A source file as it was saved, and the clean copy that is built in its place.

mod addresses;
mod file_calls;
mod hash_order;
pub mod tokens;

use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};

use encoding_rs::{EUC_KR, UTF_8};
use gridfuzz_engine::SourceLine;
use gridfuzz_messages::{Message, msg};

use crate::{Language, MESSAGES, MIB};
pub use addresses::unchecked_addresses;
pub use file_calls::{GO_SHIM, JVM_SHIM, RUST_SHIM, with_wrapped_calls};
pub use hash_order::may_see_hash_order;

const SIZE_LIMIT: u64 = 4 * MIB;

#[derive(Clone)]
pub struct Source {
    /// The path as the user wrote it.
    pub shown: String,
    /// The absolute path of the folder that holds it.
    pub folder: PathBuf,
    pub language: Language,
    /// UTF-8 with `\n` line ends, whatever the file uses.
    pub text: String,
}

impl Source {
    pub fn read(path: &Path, language: Option<Language>) -> Result<Self, Message> {
        let shown = path.display().to_string();
        let complaint = |id: &'static str| {
            let (known, limit) = (Language::list(), SIZE_LIMIT / MIB);
            msg!(id, path = &*shown, known = known, limit = limit)
        };
        let mut bytes = Vec::new();
        let mut folder = File::open(path)
            .and_then(|file| file.take(SIZE_LIMIT + 1).read_to_end(&mut bytes))
            .and_then(|_| std::path::absolute(path))
            .map_err(|error| {
                msg!(
                    "unreadable-source",
                    path = &*shown,
                    reason = error.to_string()
                )
            })?;
        folder.pop();
        if bytes.len() as u64 > SIZE_LIMIT {
            return Err(complaint("oversized-source"));
        }
        // A byte order mark overrides this choice. The web's EUC-KR is Windows' CP949.
        let encoding = str::from_utf8(&bytes).map_or(EUC_KR, |_| UTF_8);
        let text = encoding.decode(&bytes).0;
        let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
        if text.contains('\0') {
            return Err(complaint("binary-source"));
        }
        if text.trim().is_empty() {
            return Err(complaint("empty-source"));
        }
        let language = language.or_else(|| Language::from_path(path));
        let language = language.ok_or_else(|| complaint("unknown-extension"))?;
        if matches!(language, Language::Python | Language::PyPy) {
            text = without_coding_line(&text);
        }
        Ok(Self {
            shown,
            folder,
            language,
            text,
        })
    }

    /// The line with this number, counted from 1.
    pub fn line(&self, number: usize) -> Option<SourceLine> {
        let text = self.text.lines().nth(number.checked_sub(1)?)?.trim().into();
        Some(SourceLine { number, text })
    }

    /// `text` with the user's own path wherever it names the built `copy`.
    pub fn restore_name(&self, text: &str, copy: &Path) -> String {
        let name = copy.file_name().unwrap_or_default().to_string_lossy();
        let short = text.replace(&*copy.to_string_lossy(), &name);
        let short = short.replace(&format!("./{name}"), &name);
        short.replace(&*name, &self.shown)
    }

    pub fn tokens(&self) -> Vec<tokens::Token<'_>> {
        tokens::split(&self.text, self.language)
    }

    pub fn edited(&self, edits: Vec<(Range<usize>, String)>) -> Self {
        let text = edited(&self.text, edits);
        Self {
            text,
            ..self.clone()
        }
    }
}

/// `text` with each range replaced. The ranges must not overlap.
fn edited(text: &str, mut edits: Vec<(Range<usize>, String)>) -> String {
    edits.sort_by_key(|(place, _)| place.start);
    let (mut result, mut copied) = (String::new(), 0);
    for (place, replacement) in edits {
        result += &text[copied..place.start];
        result += &replacement;
        copied = place.end;
    }
    result + &text[copied..]
}

/// Blanks a declaration such as `# coding: cp949`, which is no longer true of the copy.
fn without_coding_line(text: &str) -> String {
    let lines = text.split_inclusive('\n').enumerate();
    let kept = lines.map(|(index, line)| {
        let declares = index < 2 && line.trim_start().starts_with('#') && line.contains("coding");
        if declares { "\n" } else { line }
    });
    kept.collect()
}
