//! Counterexamples on disk, as numbered `.in` and `.out` pairs.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::Builder;

/// Saves a pair under `prefix` and the first free number, unless `folder` already has it, and gives
/// the path of its `.in` file. No file is ever replaced, and none is seen half written.
pub fn save(folder: &Path, prefix: &str, input: &[u8], expected: &[u8]) -> io::Result<PathBuf> {
    let holds = |path: &Path, text: &[u8]| {
        fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() == text.len() as u64)
            && fs::read(path).is_ok_and(|bytes| bytes == text)
    };
    let is_same = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.starts_with(prefix)
            && holds(path, input)
            && holds(&path.with_extension("out"), expected)
    };
    match inputs(folder).into_iter().find(is_same) {
        Some(path) => Ok(path),
        None => Numbering::new(folder, prefix)?.save(input, expected),
    }
}

/// Makes `folder` so that git ignores it. One that is already there is the user's, and is left alone.
pub fn create_ignored(folder: &Path) -> io::Result<()> {
    match fs::create_dir(folder) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
        created => created.and_then(|()| fs::write(folder.join(".gitignore"), "*\n")),
    }
}

/// The `.in` files of `folder`, the newest first.
pub fn inputs(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let paths = entries.map(|entry| entry.path());
    let mut paths: Vec<_> = paths
        .filter(|it| it.extension() == Some("in".as_ref()))
        .collect();
    paths.retain(|path| path.is_file());
    paths.sort_by_cached_key(|path| {
        (
            path.metadata().and_then(|it| it.modified()).ok(),
            path.clone(),
        )
    });
    paths.reverse();
    paths
}

/// Saves many pairs in one folder, under the numbers that are free.
pub struct Numbering<'a> {
    folder: &'a Path,
    prefix: &'a str,
    last: u64,
}

impl<'a> Numbering<'a> {
    /// Makes the folder if need be.
    pub fn new(folder: &'a Path, prefix: &'a str) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        Ok(Self {
            folder,
            prefix,
            last: 0,
        })
    }

    /// Saves one pair, and gives the path of its `.in` file.
    pub fn save(&mut self, input: &[u8], expected: &[u8]) -> io::Result<PathBuf> {
        loop {
            self.last += 1;
            let path = self.folder.join(format!("{}{}.in", self.prefix, self.last));
            if path.symlink_metadata().is_ok() {
                continue;
            }
            // The answer goes first, so that an input is never there without it.
            let written = self.create(&path.with_extension("out"), expected);
            match written.and_then(|()| self.create(&path, input)) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                written => return written.map(|()| path),
            }
        }
    }

    fn create(&self, path: &Path, text: &[u8]) -> io::Result<()> {
        // A temporary file's own permissions would hide the pair from other users.
        let mut file = Builder::new().make_in(self.folder, |path| fs::File::create_new(path))?;
        file.write_all(text)?;
        file.persist_noclobber(path)?;
        Ok(())
    }
}
