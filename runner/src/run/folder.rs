//! The scratch folder that a run has as its working directory.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use super::{Context, Request};
use crate::source::LocalFiles;

pub struct Folder {
    folder: tempfile::TempDir,
    mirrors: bool,
}

impl Folder {
    pub fn new(context: &Context) -> io::Result<Self> {
        let folder = tempfile::tempdir_in(context.supervisor.scratch())?;
        #[cfg(unix)]
        if let Some(original) = &context.mirrored {
            mirror(original, folder.path());
        }
        let mirrors = context.mirrored.is_some();
        Ok(Self { folder, mirrors })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Removes what the last run left. A folder for which this fails must not be used again.
    pub fn clear(&self) -> io::Result<()> {
        for item in fs::read_dir(self.path())? {
            let item = item?;
            match item.file_type()? {
                kind if kind.is_symlink() && self.mirrors => {}
                kind if kind.is_dir() => fs::remove_dir_all(item.path())?,
                _ => fs::remove_file(item.path())?,
            }
        }
        Ok(())
    }

    /// Adds the files that a run is given.
    pub fn fill(&self, request: &Request, local: &LocalFiles) -> io::Result<()> {
        let input = local.input.map(|name| (name, request.input));
        for (name, text) in input.iter().chain(request.files) {
            let path = self.path().join(name);
            if self.mirrors {
                // Writing through a link would change the user's file.
                let _ = fs::remove_file(&path);
            }
            fs::write(path, text)?;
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
