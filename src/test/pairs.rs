//! The `.in` and `.out` files of a test folder.

use std::fs;
use std::path::{Path, PathBuf};

use bstr::BString;
use gridfuzz_custom::text;
use gridfuzz_messages::{Message, msg};

use super::MESSAGES;

pub struct Pair {
    pub name: String,
    input: PathBuf,
}

/// The pairs in `folder`, with `2` before `10`.
pub fn find(folder: &Path) -> Result<Vec<Pair>, Message> {
    let shown = || folder.display().to_string();
    let entries = fs::read_dir(folder)
        .map_err(|error| msg!("no-folder", folder = shown(), cause = error.to_string()))?;
    let pair = |input: PathBuf| {
        let name = input.file_name()?.to_string_lossy();
        let name = name.strip_suffix(".in")?.to_string();
        // macOS leaves a hidden twin of each file on foreign disks and in archives.
        (!name.starts_with('.') && input.is_file()).then_some(Pair { name, input })
    };
    let mut pairs = Vec::from_iter(entries.flatten().filter_map(|entry| pair(entry.path())));
    pairs.sort_by(|one, other| natord::compare(&one.name, &other.name));
    if pairs.is_empty() {
        return Err(msg!("no-pairs", folder = shown()));
    }
    Ok(pairs)
}

impl Pair {
    pub fn input(&self) -> Result<BString, Message> {
        text::read_file(&self.input).map(text::terminated)
    }

    /// Nothing if there is no `.out` file.
    pub fn expected(&self) -> Result<Option<BString>, Message> {
        let path = self.input.with_extension("out");
        path.is_file().then(|| text::read_file(&path)).transpose()
    }
}
