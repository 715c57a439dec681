//! The inputs of a test folder, each with its answer.
//!
//! One rule pairs them: an answer's path is its input's, with "out" or "ans" for "in".

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use bstr::BString;
use gridfuzz_custom::text;
use gridfuzz_messages::{Message, msg};
use gridfuzz_runner::Language;
use ignore::WalkBuilder;

use super::MESSAGES;
use crate::terminal;

const INPUT_WORDS: [&str; 3] = ["in", "input", "inputs"];
/// Of two answers to one input, the earlier word wins.
const ANSWER_WORDS: [&str; 7] = [
    "out", "output", "outputs", "ans", "answer", "answers", "expected",
];
const ARCHIVES: [&str; 7] = ["zip", "7z", "rar", "tar", "gz", "tgz", "xz"];
/// How many of the files that were left out are named.
const NAMED: usize = 5;

pub struct Pair {
    pub name: String,
    input: PathBuf,
    answer: Option<PathBuf>,
}

/// The inputs in and under `folder`, with `2` before `10`. A note names the other files.
pub fn find(folder: &Path) -> Result<Vec<Pair>, Message> {
    let shown = || folder.display().to_string();
    if is_archive(folder) && folder.is_file() {
        return Err(msg!("unpack", file = shown()));
    }
    fs::read_dir(folder)
        .map_err(|error| msg!("no-folder", folder = shown(), cause = error.to_string()))?;
    let (mut pairs, mut others) = paired(files(folder));
    pairs.sort_by(|one, other| natord::compare(&one.name, &other.name));
    others.sort_by(|one, other| natord::compare(&one.name, &other.name));
    let archives = others.extract_if(.., |file| is_archive(&file.path));
    let archives = archives.map(|it| msg!("unpack", file = it.path.display().to_string()));
    let mut notes = Vec::from_iter(archives);
    if pairs.is_empty() {
        return Err(notes
            .pop()
            .unwrap_or_else(|| msg!("no-pairs", folder = shown())));
    }
    if !others.is_empty() {
        let names = Vec::from_iter(others.iter().take(NAMED).map(|it| it.name.as_str()));
        let more = if others.len() > NAMED { ", …" } else { "" };
        notes.push(msg!(
            "left-out",
            count = others.len(),
            files = names.join(", ") + more
        ));
    }
    notes.iter().for_each(terminal::note);
    Ok(pairs)
}

/// All but sources and hidden files, such as the twins that macOS leaves in archives.
fn files(folder: &Path) -> Vec<File> {
    let mut walk = WalkBuilder::new(folder);
    walk.standard_filters(false).hidden(true).follow_links(true);
    let unreadable = |error: &ignore::Error| {
        terminal::note(&msg!("unreadable", cause = error.to_string()));
    };
    let entries = walk
        .build()
        .filter_map(|it| it.inspect_err(unreadable).ok());
    entries
        .map(ignore::DirEntry::into_path)
        .filter(|path| !path.is_dir() && Language::from_path(path).is_none())
        .map(|path| File::new(folder, path))
        .collect()
}

/// The cases, and the files that belong to none.
fn paired(files: Vec<File>) -> (Vec<Pair>, Vec<File>) {
    let mut alike: HashMap<_, Vec<File>> = HashMap::new();
    for file in files {
        alike.entry(file.pattern()).or_default().push(file);
    }
    let (mut pairs, mut others) = (Vec::new(), Vec::new());
    for mut files in alike.into_values() {
        let mut inputs = Vec::from_iter(files.extract_if(.., |it| it.role == Some(Role::Input)));
        // The closest first, so that `in-order.in` does not take the answer to `out-order.in`.
        while let Some((input, answer)) = closest(&inputs, &files) {
            pairs.push(inputs.remove(input).with(Some(files.remove(answer))));
        }
        pairs.extend(
            inputs
                .extract_if(.., |it| it.is_data())
                .map(|it| it.with(None)),
        );
        others.extend(inputs.into_iter().chain(files));
    }
    (pairs, others)
}

fn closest(inputs: &[File], answers: &[File]) -> Option<(usize, usize)> {
    let all = (0..inputs.len()).flat_map(|input| (0..answers.len()).map(move |it| (input, it)));
    all.filter(|&(_, answer)| answers[answer].role.is_some())
        .min_by_key(|&(input, answer)| {
            let (input, answer) = (&inputs[input], &answers[answer]);
            let words = input.words.iter().zip(&answer.words);
            (
                words.filter(|it| it.0 != it.1).count(),
                answer.role,
                &input.name,
                &answer.name,
            )
        })
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Input,
    /// With its place in [`ANSWER_WORDS`].
    Answer(usize),
}

fn role(word: &str) -> Option<Role> {
    let place = |words: &[&str]| words.iter().position(|it| it.eq_ignore_ascii_case(word));
    let input = place(&INPUT_WORDS).map(|_| Role::Input);
    input.or_else(|| place(&ANSWER_WORDS).map(Role::Answer))
}

struct File {
    path: PathBuf,
    /// Its path within the test folder.
    name: String,
    /// That path, cut around each word, and without a `.txt` that Notepad may have added.
    words: Vec<String>,
    /// What the last word that has a role says.
    role: Option<Role>,
}

impl File {
    fn new(folder: &Path, path: PathBuf) -> Self {
        let within = path.strip_prefix(folder).unwrap_or(&path);
        let bare = match extension(within).as_str() {
            "txt" => within.with_extension(""),
            _ => within.into(),
        };
        let characters = Vec::from_iter(bare.to_string_lossy().chars());
        let words = characters.chunk_by(|one, next| {
            one.is_ascii_alphabetic() == next.is_ascii_alphabetic()
                && !(one.is_ascii_lowercase() && next.is_ascii_uppercase())
        });
        let words = Vec::from_iter(words.map(String::from_iter));
        // Reading a pipe would never end.
        let role = words
            .iter()
            .rev()
            .find_map(|it| role(it))
            .filter(|_| path.is_file());
        Self {
            name: within.display().to_string(),
            words,
            role,
            path,
        }
    }

    /// What an input and its answer have in common.
    fn pattern(&self) -> Vec<Option<String>> {
        let common = |word: &String| role(word).is_none().then(|| word.to_lowercase());
        self.words.iter().map(common).collect()
    }

    /// Unlike `in/README.md` or `1.in.bak`, it is worth a run even without an answer.
    fn is_data(&self) -> bool {
        let extension = extension(&self.path);
        extension == "txt" || role(&extension).is_some() || !extension.contains(char::is_alphabetic)
    }

    fn with(self, answer: Option<Self>) -> Pair {
        Pair {
            name: self.name.strip_suffix(".in").unwrap_or(&self.name).into(),
            input: self.path,
            answer: answer.map(|it| it.path),
        }
    }
}

fn extension(path: &Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

fn is_archive(path: &Path) -> bool {
    ARCHIVES.contains(&extension(path).as_str())
}

impl Pair {
    pub fn input(&self) -> Result<BString, Message> {
        text::read_file(&self.input).map(text::terminated)
    }

    /// Nothing if the input has no answer.
    pub fn expected(&self) -> Result<Option<BString>, Message> {
        self.answer.as_deref().map(text::read_file).transpose()
    }
}
