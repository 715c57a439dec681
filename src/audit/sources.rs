//! The source files that an audit takes.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::Command;

use bstr::ByteSlice;
use gridfuzz_custom::is_problem_folder;
use gridfuzz_messages::{Message, msg};
use gridfuzz_runner::Language;
use ignore::{DirEntry, WalkBuilder};

use super::MESSAGES;
use super::outcome::{Outcome, Row, Skip};
use crate::lookup;

pub struct Sources {
    /// None lies within another.
    roots: Vec<PathBuf>,
    /// With `--since`: the canonical paths of the files to take.
    changed: Option<HashSet<PathBuf>>,
}

impl Sources {
    pub fn new(paths: &[PathBuf], since: Option<&str>) -> Result<Self, Message> {
        lookup::numbered_folders()?;
        let mut roots: Vec<(PathBuf, &PathBuf)> = Vec::new();
        for path in paths {
            let full = path.canonicalize().map_err(|error| {
                msg!(
                    "no-path",
                    path = path.display().to_string(),
                    cause = error.to_string()
                )
            })?;
            if !roots.iter().any(|(root, _)| full.starts_with(root)) {
                roots.retain(|(root, _)| !root.starts_with(&full));
                roots.push((full, path));
            }
        }
        let changed = since.map(|revision| {
            let each = roots.iter().map(|(root, _)| changed(root, revision));
            Ok::<_, Message>(
                each.collect::<Result<Vec<_>, _>>()?
                    .into_iter()
                    .flatten()
                    .collect(),
            )
        });
        Ok(Self {
            changed: changed.transpose()?,
            roots: roots.into_iter().map(|it| it.1.clone()).collect(),
        })
    }

    /// Each source in natural order, or the row of a folder that cannot be read.
    pub fn walk(&self) -> impl Iterator<Item = Result<PathBuf, Box<Row>>> + Send {
        self.roots.iter().flat_map(move |root| {
            let mut walk = WalkBuilder::new(root);
            // A downloaded copy of a repository has its `.gitignore`, but no `.git`.
            walk.require_git(false)
                .filter_entry(|entry| !holds_a_problem(entry))
                .sort_by_file_name(|a, b| {
                    natord::compare(&a.to_string_lossy(), &b.to_string_lossy())
                });
            walk.build().filter_map(move |entry| match entry {
                Ok(entry) => {
                    let path = entry.path().strip_prefix(".").unwrap_or(entry.path());
                    self.takes(path).then(|| Ok(path.into()))
                }
                Err(error) => Some(Err(Box::new(Row {
                    source: root.clone(),
                    outcome: Outcome::Skipped(
                        Skip::Error,
                        msg!("unreadable", cause = error.to_string()),
                    ),
                }))),
            })
        })
    }

    fn takes(&self, path: &Path) -> bool {
        let is_among = |all: &HashSet<_>| path.canonicalize().is_ok_and(|it| all.contains(&it));
        Language::from_path(path).is_some()
            && path.is_file()
            && self.changed.as_ref().is_none_or(is_among)
    }
}

/// A problem's own generators and validators, in a checkout within the tree, are no solutions.
fn holds_a_problem(entry: &DirEntry) -> bool {
    entry.file_type().is_some_and(|it| it.is_dir())
        && entry.path().join("metadata.yaml").is_file()
        && is_problem_folder(entry.path())
}

/// The files in or beside `root` that differ from `revision`, and those that git does not track.
fn changed(root: &Path, revision: &str) -> Result<Vec<PathBuf>, Message> {
    let folder = root.ancestors().find(|it| it.is_dir()).unwrap_or(root);
    let git = |arguments: &[&str]| {
        let failed = |cause: String| msg!("git-fails", revision = revision, cause = cause);
        let output = Command::new("git")
            .args(arguments)
            .current_dir(folder)
            .output();
        match output.map_err(|error| failed(error.to_string()))? {
            output if output.status.success() => Ok(output.stdout),
            output => Err(failed(output.stderr.to_str_lossy().into())),
        }
    };
    // This one goes first, since outside a repository `diff` answers with its whole usage.
    let new = git(&["ls-files", "-z", "--others", "--exclude-standard"])?;
    let edited = git(&[
        "diff",
        "-z",
        "--name-only",
        "--relative",
        "--end-of-options",
        revision,
        "--",
    ])?;
    let names = new.split_str("\0").chain(edited.split_str("\0"));
    Ok(names
        .flat_map(|name| folder.join(name.to_path_lossy()).canonicalize())
        .collect())
}
