//! The files that a program opens, such as a leftover `open("input.txt")`.
//!
//! A shim in each language replaces any path outside the system's folders with a flat name in the
//! scratch folder, `GRIDFUZZ_FOLDER`. So the program finds no file of the user's, as on the judge,
//! and overwrites none. If that name is absent, the shim adds `KIND\tNAME\tPATH` to the log there.
//!
//! | Kind | Meaning |
//! |---|---|
//! | `file` | If it exists after the run, the program wrote it. If not, it wanted to read it |
//! | `stdin`, `stdout` | A `freopen` of a standard stream, which the shim left as it was |
//! | `module` | An import from beside the source |
//!
//! A program that misses a file and leaves its standard input unread has its input in that file.
//! It is run again with the input there. One that falls back on standard input is left alone.

use std::fs::{self, File};
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use gridfuzz_messages::msg;

use super::Context;
use super::reminders::Topic;
use crate::MESSAGES;
use crate::source::Source;

const LOG: &str = ".gridfuzz-log";

/// What the runs so far have shown of where a program takes its input.
#[derive(Default)]
pub struct InputHabit {
    /// The name in the scratch folder that it reads, in place of standard input.
    pub file: OnceLock<String>,
    has_read: AtomicBool,
    has_ignored: AtomicBool,
}

impl InputHabit {
    /// A command has no shim to say which file it reads, so it gets the customary one.
    pub fn of_command() -> Self {
        Self {
            file: OnceLock::from("input.txt".to_owned()),
            ..Self::default()
        }
    }

    pub fn is_unknown(&self) -> bool {
        !self.has_read.load(Relaxed) && self.file.get().is_none()
    }

    pub fn record(&self, read: bool, finished: bool) {
        self.has_read.fetch_or(read, Relaxed);
        self.has_ignored.fetch_or(finished && !read, Relaxed);
    }

    pub fn never_reads(&self) -> bool {
        self.is_unknown() && self.has_ignored.load(Relaxed)
    }
}

/// Learns from the log of a run in `folder`. Gives the file that holds its answer if it printed none.
pub fn review(context: &Context, folder: &Path, left_input_unread: bool) -> Option<File> {
    let Some(source) = &context.source else {
        return written(folder, "output.txt");
    };
    let log = fs::read(folder.join(LOG)).ok()?;
    let log = String::from_utf8_lossy(&log);
    let remind = |topic, path| {
        context
            .reminders
            .add(topic, || reminder(topic, source, path))
    };
    let (mut outputs, mut missed) = (Vec::new(), None);
    for line in log.lines() {
        match *line.splitn(3, '\t').collect::<Vec<_>>() {
            // The standard library tries some imports of its own.
            ["module", name, _] if source.text.contains(name) => remind(Topic::OneFile, name),
            ["stdin", _, path] => remind(Topic::Reads, path),
            ["stdout", _, path] => remind(Topic::Writes, path),
            ["file", name, path] if folder.join(name).exists() => {
                remind(Topic::Writes, path);
                outputs.push(name);
            }
            // One call may pass through the shim twice, the second time with the stand-in's path.
            ["file", name, path] if missed.is_none_or(|(last, _)| last != name) => {
                missed = Some((name, path))
            }
            _ => {}
        }
    }
    if let Some((name, path)) = missed.filter(|_| left_input_unread) {
        context.input.file.get_or_init(|| name.into());
        remind(Topic::Reads, path);
    }
    outputs.sort_by_key(|name| {
        let file = name.rsplit(['_', '.']).take(2).collect::<String>();
        ["err", "log", "debug"]
            .iter()
            .any(|word| file.contains(word))
    });
    outputs.into_iter().find_map(|name| written(folder, name))
}

fn written(folder: &Path, name: &str) -> Option<File> {
    let path = folder.join(name);
    let metadata = path.symlink_metadata().ok()?;
    (metadata.is_file() && metadata.len() > 0).then(|| File::open(path).ok())?
}

/// What to say about `path`, unless the judge has no quarrel with it.
fn reminder(topic: Topic, source: &Source, path: &str) -> Option<gridfuzz_messages::Message> {
    // Off Linux, a program that chooses by platform takes the branch that the judge does not.
    let chooses = !cfg!(target_os = "linux") && source.text.contains("dev/std");
    if path.contains("dev/std") || chooses {
        return None;
    }
    let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let tokens = source.tokens();
    let mut naming = tokens
        .iter()
        .filter(|token| token.literal().is_some_and(|text| text.contains(file)));
    let line = naming.next().map_or(0, |token| token.line);
    Some(match topic {
        Topic::Reads => msg!("reads-local-file", line = line, file = file),
        Topic::Writes => msg!("writes-local-file", line = line, file = file),
        _ => msg!("one-file", other = file),
    })
}
