//! Reads a folder in testcase.ac's format, where a file's name tells its role.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use gridfuzz_messages::{Message, msg};

use crate::metadata::Metadata;
use crate::parts::{Fixed, FixedSource, Folder};
use crate::{Code, MESSAGES, Parts};

/// Where a checkout of testcase.ac keeps `testlib.h`.
const TESTLIB: &str = "third_party/testlib";

/// Whether `path` is a folder with a right solution in it.
pub fn is_problem_folder(path: &Path) -> bool {
    file_names(path).is_ok_and(|names| names.iter().any(|name| plays(name, "correct")))
}

/// The title that a problem folder's metadata gives.
pub fn title_of_folder(path: &Path) -> Option<String> {
    Metadata::of(path).ok()?.title
}

impl Parts {
    /// The problem in `path`.
    ///
    /// # Errors
    ///
    /// If the folder cannot be read, or lacks a right solution or inputs.
    pub fn of_folder(path: &Path) -> Result<Self, Message> {
        let shown = || path.display().to_string();
        let names = file_names(path)
            .map_err(|error| msg!("unreadable", file = shown(), cause = error.to_string()))?;
        let metadata = Metadata::of(path)?;
        let code = |name: &String| metadata.code(path, name);
        let having = |role| -> Vec<Code> {
            let codes = names.iter().filter(|name| plays(name, role)).map(code);
            // An editor's backup or a compiled program is no source, but C# deserves an error.
            let is_source = |code: &Code| {
                code.language.is_some() || code.path.extension() == Some("cs".as_ref())
            };
            codes.filter(is_source).collect()
        };
        let only = |role| {
            let is_named = |code: &Code| code.path.file_stem().is_some_and(|stem| stem == role);
            having(role).into_iter().find(is_named)
        };
        let mut parts = Self {
            references: having("correct"),
            checker: only("checker"),
            include_dirs: [path.into()].into_iter().chain(testlib(path)).collect(),
            limits: metadata.limits(),
            ..Self::default()
        };
        let mut folder = Folder {
            fixed: Vec::new(),
            is_output_only: metadata.output_only,
            needs_checker: metadata.is_special_judge,
        };
        if parts.references.is_empty() {
            return Err(msg!("no-reference", folder = shown()));
        }
        if !folder.is_output_only {
            (parts.generators, parts.validator) = (having("generator"), only("validator"));
            folder.fixed = stored_inputs(path, &names);
            let printed = having("singlegen").into_iter().map(|code| Fixed {
                answer: Some(code.path.with_added_extension("out")).filter(|it| it.is_file()),
                source: FixedSource::Program(code),
            });
            folder.fixed.extend(printed);
            if folder.fixed.is_empty() && parts.generators.is_empty() {
                return Err(msg!("no-inputs", folder = shown()));
            }
        }
        parts.folder = Some(folder);
        Ok(parts)
    }
}

/// In the order that decides which right solution comes first.
fn file_names(folder: &Path) -> io::Result<BTreeSet<String>> {
    let files = fs::read_dir(folder)?.flatten();
    let names = files
        .filter(|entry| entry.path().is_file())
        .filter_map(|entry| entry.file_name().into_string().ok());
    Ok(names.filter(|name| !name.starts_with('.')).collect())
}

/// Whether `name` is `ROLE.EXT` or `ROLE_ANYTHING.EXT`.
fn plays(name: &str, role: &str) -> bool {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    stem.strip_prefix(role)
        .is_some_and(|rest| rest.is_empty() || rest.starts_with('_'))
}

/// The files that hold an input, the samples first, by their numbers, and then the shortest.
fn stored_inputs(folder: &Path, names: &BTreeSet<String>) -> Vec<Fixed> {
    let answer_to = |name: &String| {
        names
            .get(&name.replacen(".in", ".out", 1))
            .filter(|answer| *answer != name)
    };
    let answers: BTreeSet<_> = names.iter().filter_map(answer_to).collect();
    let roles = ["correct", "rejected", "generator", "singlegen"];
    let is_input = |name: &&String| {
        (name.starts_with("testcase") || name.contains(".in"))
            && !answers.contains(name)
            && !roles.iter().any(|role| plays(name, role))
    };
    let mut inputs: Vec<_> = names.iter().filter(is_input).collect();
    let length = |name: &str| folder.join(name).metadata().map_or(0, |file| file.len());
    inputs.sort_by_cached_key(|name| match name.starts_with("sample") {
        true => (false, name.len() as u64),
        false => (true, length(name)),
    });
    let fixed = |name: &String| Fixed {
        source: FixedSource::File(folder.join(name)),
        answer: answer_to(name).map(|answer| folder.join(answer)),
    };
    inputs.into_iter().map(fixed).collect()
}

fn testlib(folder: &Path) -> Option<PathBuf> {
    let folder = std::path::absolute(folder).ok()?;
    let mut places = folder.ancestors().map(|above| above.join(TESTLIB));
    places.find(|place| place.join("testlib.h").is_file())
}
