//! Saves a page whole or not at all, and never over anything but an earlier page.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use gridfuzz_messages::{Message, msg};
use tempfile::NamedTempFile;

use super::MESSAGES;

/// How every page begins.
pub const SIGNATURE: &str = "<!doctype html><!-- Written by gridfuzz, which may write over it. -->";

/// Whether a page can be saved as `path`, to be asked before any long work.
pub fn check(path: &Path) -> Result<(), Message> {
    prepare(path).map(drop)
}

pub fn save(path: &Path, page: &str) -> Result<(), Message> {
    let (mut draft, destination) = prepare(path)?;
    let written = draft.write_all(page.as_bytes());
    let saved = written.and_then(|()| Ok(draft.persist(destination)?));
    saved.map(drop).map_err(|error| cannot_write(path, &error))
}

/// An empty draft, beside the file that it is to become.
fn prepare(path: &Path) -> Result<(NamedTempFile, PathBuf), Message> {
    let failed = |error| cannot_write(path, &error);
    // Through a link, it is the page that is replaced, not the link.
    let destination = match fs::canonicalize(path) {
        Ok(file) if is_replaceable(&file).map_err(failed)? => file,
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(failed(error)),
        Err(_) if !path.is_symlink() => std::path::absolute(path).map_err(failed)?,
        _ => return Err(msg!("not-a-page", path = path.display().to_string())),
    };
    let folder = destination.parent().unwrap_or(&destination);
    // Unlike the crate's own files, this one gets the usual permissions: a page is for sharing.
    let draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path));
    Ok((draft.map_err(failed)?, destination))
}

fn is_replaceable(path: &Path) -> io::Result<bool> {
    if !path.is_file() {
        return Ok(false);
    }
    let mut beginning = Vec::new();
    File::open(path)?
        .take(SIGNATURE.len() as u64)
        .read_to_end(&mut beginning)?;
    Ok(beginning == SIGNATURE.as_bytes())
}

fn cannot_write(path: &Path, error: &io::Error) -> Message {
    msg!(
        "cannot-write",
        path = path.display().to_string(),
        cause = error.to_string()
    )
}
