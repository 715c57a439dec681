//! A copy of the current folder, so that a command such as `sh -c ./a.out` finds its files and can
//! overwrite none of the user's.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::{Language, MIB};

/// How many entries and bytes are copied of what the command names, and then of everything else.
const NAMED: (usize, u64) = (20_000, 1024 * MIB);
const OTHERS: (usize, u64) = (1000, 32 * MIB);

const LONGEST_SCRIPT: u64 = MIB / 16;

/// Fills `copy` from `original`, for the command `words`. Data files are left out: a command is
/// not to read the user's own input.
pub fn copy_folder(original: &Path, copy: &Path, words: &[OsString]) {
    let mut text = words.join(" ".as_ref()).to_string_lossy().into_owned();
    let entries: Vec<PathBuf> = listing(original).filter(|path| !is_data(path)).collect();
    let is_named = |path: &Path, text: &str| {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let mut places = text.match_indices(&*stem);
        places.any(|(at, _)| {
            let in_word = |c: char| c.is_alphanumeric() || c == '_' || c == '-';
            !text[..at].ends_with(in_word) && !text[at + stem.len()..].starts_with(in_word)
        })
    };
    // What a named shell script names counts too. A source file's words would match by chance.
    let scripts = entries.iter().filter(|path| {
        let small = |data: fs::Metadata| data.is_file() && data.len() <= LONGEST_SCRIPT;
        is_named(path, &text)
            && Language::from_path(path).is_none()
            && path.metadata().is_ok_and(small)
    });
    text += &scripts.flat_map(fs::read_to_string).collect::<String>();
    let (named, others) = entries.into_iter().partition(|path| is_named(path, &text));
    copy_some(named, original, copy, NAMED);
    copy_some(others, original, copy, OTHERS);
}

fn listing(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let items = fs::read_dir(folder).into_iter().flatten().flatten();
    items.map(|item| item.path()).take(NAMED.0)
}

fn is_data(path: &Path) -> bool {
    const DATA: [&str; 6] = ["txt", "in", "inp", "ans", "log", "csv"];
    let extension = path.extension().unwrap_or_default();
    DATA.iter().any(|data| extension == *data) || extension == "out" && which::which(path).is_err()
}

/// Copies the shallowest first, until the allowance is used up.
fn copy_some(
    mut pending: VecDeque<PathBuf>,
    original: &Path,
    copy: &Path,
    allowance: (usize, u64),
) {
    let (entries, mut bytes) = allowance;
    for _ in 0..entries {
        let Some(path) = pending.pop_front() else {
            return;
        };
        let (Ok(metadata), Ok(inner)) = (path.metadata(), path.strip_prefix(original)) else {
            continue;
        };
        let is_scratch = copy.parent() == Some(&path);
        if metadata.is_dir() && !is_scratch && fs::create_dir(copy.join(inner)).is_ok() {
            pending.extend(listing(&path));
        } else if metadata.is_file() && metadata.len() <= bytes {
            bytes -= metadata.len();
            // What cannot be read here, the command could not have read either.
            let _ = copy_file(&path, &copy.join(inner), &metadata);
        }
    }
}

/// Keeps the time too, which is what `make` goes by.
fn copy_file(from: &Path, to: &Path, metadata: &fs::Metadata) -> io::Result<()> {
    fs::copy(from, to)?;
    File::open(to)?.set_modified(metadata.modified()?)
}
