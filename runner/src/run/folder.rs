//! The scratch folder that a run has as its working directory.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::{Context, Request};

pub struct Folder {
    folder: tempfile::TempDir,
}

impl Folder {
    /// A folder that is prepared for `request`.
    pub fn new(context: &Context, request: &Request) -> io::Result<Self> {
        let folder = tempfile::tempdir_in(context.supervisor.scratch())?;
        #[cfg(unix)]
        if let Some(original) = &context.mirrored {
            for item in fs::read_dir(original)?.flatten() {
                std::os::unix::fs::symlink(item.path(), folder.path().join(item.file_name()))?;
            }
        }
        let folder = Self { folder };
        folder.prepare(context, request)?;
        Ok(folder)
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Leaves in the folder only the files that `request` is given. A folder for which this fails
    /// must not be used again.
    pub fn prepare(&self, context: &Context, request: &Request) -> io::Result<()> {
        let input = context
            .input
            .file
            .get()
            .map(|name| (name.as_str(), request.input));
        let given = || input.iter().chain(request.files);
        for item in fs::read_dir(self.path())? {
            let item = item?;
            let (kind, name) = (item.file_type()?, item.file_name());
            let is_given = given().any(|(given, _)| name == *given);
            // Rewriting a file costs far less than making it, but a link leads to a shared one.
            let stays = if is_given {
                kind.is_file()
            } else {
                kind.is_symlink() && context.mirrored.is_some()
            };
            if kind.is_dir() {
                fs::remove_dir_all(item.path())?;
            } else if !stays {
                fs::remove_file(item.path())?;
            }
        }
        for (name, text) in given() {
            let path = self.path().join(name);
            let mut file = File::options()
                .write(true)
                .create(true)
                .truncate(false)
                .open(path)?;
            file.write_all(text)?;
            file.set_len(text.len() as u64)?;
        }
        Ok(())
    }
}
