//! The scratch folder that a run has as its working directory.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::{Context, Request};
use crate::source::LocalFiles;

pub struct Folder {
    folder: tempfile::TempDir,
    mirrors: bool,
}

impl Folder {
    /// A folder that is prepared for `request`.
    pub fn new(context: &Context, request: &Request) -> io::Result<Self> {
        let folder = tempfile::tempdir_in(context.supervisor.scratch())?;
        #[cfg(unix)]
        if let Some(original) = &context.mirrored {
            mirror(original, folder.path());
        }
        let mirrors = context.mirrored.is_some();
        let folder = Self { folder, mirrors };
        folder.prepare(request, &context.local_files)?;
        Ok(folder)
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Leaves in the folder only the files that `request` is given. A folder for which this fails
    /// must not be used again.
    pub fn prepare(&self, request: &Request, local: &LocalFiles) -> io::Result<()> {
        let input = local.input.map(|name| (name, request.input));
        let given = || input.iter().chain(request.files);
        for item in fs::read_dir(self.path())? {
            let item = item?;
            let (kind, name) = (item.file_type()?, item.file_name());
            let is_given = given().any(|(given, _)| name == *given);
            // Rewriting a file costs far less than making it, but a link leads to the user's own.
            let stays = if is_given {
                kind.is_file()
            } else {
                kind.is_symlink() && self.mirrors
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

    /// The file that the program wrote its answer to, if it has such a habit.
    pub fn answer(&self, local: &LocalFiles) -> Option<File> {
        local.outputs.iter().find_map(|name| {
            let path = self.path().join(name);
            let metadata = path.symlink_metadata().ok()?;
            (metadata.is_file() && metadata.len() > 0).then(|| File::open(path).ok())?
        })
    }
}

/// Links what is in `original` into `folder`, so that a command such as `sh -c ./a.out` finds it.
/// Data files are left out: a command is neither to read the user's own input nor to overwrite it.
#[cfg(unix)]
fn mirror(original: &Path, folder: &Path) {
    const MOST_LINKS: usize = 5000;
    const DATA: [&str; 7] = ["txt", "in", "inp", "out", "ans", "log", "csv"];
    for item in fs::read_dir(original)
        .into_iter()
        .flatten()
        .flatten()
        .take(MOST_LINKS)
    {
        let path = item.path();
        let data = path
            .extension()
            .is_some_and(|extension| DATA.iter().any(|data| extension == *data));
        if !data || which::which(&path).is_ok() {
            let _ = std::os::unix::fs::symlink(path, folder.join(item.file_name()));
        }
    }
}
