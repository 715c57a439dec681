//! A built-in problem as the command line names it, and its input files.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use bstr::BString;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridfuzz_engine::Task;
use gridfuzz_harness::{Builtin, BuiltinTask, Multi, Size};
use gridfuzz_kit::pasted;
use gridfuzz_messages::{Message, msg};

use crate::{MESSAGES, terminal};

#[derive(clap::Args)]
pub struct InputArguments {
    /// A name, a number or a Korean title, as `gridfuzz list` shows them
    pub problem: String,
    /// The input, saved or pasted in any way; - is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// The Samsung exam's format: T, then T cases, answered as "#1 answer"
    #[arg(long)]
    pub multi: bool,
}

/// A built-in problem, with one case in each input or several.
pub enum Problem {
    Single(BuiltinTask),
    Multi(Multi),
}

impl Problem {
    pub fn new(builtin: Builtin, multi: bool, size: Option<Size>) -> Self {
        Self::of(BuiltinTask::new(builtin, size), multi)
    }

    pub fn of(task: BuiltinTask, multi: bool) -> Self {
        if multi {
            Self::Multi(Multi(task))
        } else {
            Self::Single(task)
        }
    }

    pub fn task(&self) -> &dyn Task {
        match self {
            Self::Single(task) => task,
            Self::Multi(task) => task,
        }
    }

    pub fn generated(&self, seed: u64, index: u64) -> String {
        match self {
            Self::Single(task) => task.generated(seed, index),
            Self::Multi(task) => task.generated(seed, index),
        }
    }
}

impl InputArguments {
    /// The problem, and the canonical text of the input or why it is illegal.
    pub fn read(&self) -> Result<(Problem, Result<String, Message>), Message> {
        let problem = Problem::new(Builtin::find(&self.problem)?, self.multi, None);
        let input = read_input(problem.task(), &self.file)?;
        Ok((problem, input))
    }
}

/// The canonical text of a file or why it is illegal. The outer error is for an unreadable file.
pub fn read_input(task: &dyn Task, path: &Path) -> Result<Result<String, Message>, Message> {
    let input = read_input_with(|source| Ok(pasted::text(source)?.into()), task, path)?;
    Ok(input.map(|input| input.to_string()))
}

/// The same, with `decode` to undo what saving has added.
pub fn read_input_with(
    decode: fn(&mut dyn Read) -> Result<BString, Message>,
    task: &dyn Task,
    path: &Path,
) -> Result<Result<BString, Message>, Message> {
    let (name, text) = if path == "-" {
        if io::stdin().is_terminal() {
            terminal::note(&msg!("paste-input"));
        }
        (msg!("standard-input").into(), decode(&mut io::stdin()))
    } else {
        let unreadable = |error: io::Error| msg!("cannot-open", cause = error.to_string());
        let text = File::open(path)
            .map_err(unreadable)
            .and_then(|mut file| decode(&mut file));
        (
            gridfuzz_messages::Argument::from(path.display().to_string()),
            text,
        )
    };
    let in_file = |error: Message| msg!("in-file", file = name.clone(), error = error);
    Ok(task.canonical(&text.map_err(in_file)?).map_err(in_file))
}

pub fn size_parser() -> impl TypedValueParser<Value = Size> {
    PossibleValuesParser::new(Size::ALL.map(Size::name)).map(|name| {
        Size::ALL
            .into_iter()
            .find(|size| size.name() == name)
            .expect("a listed name")
    })
}

/// A new seed, short enough to type.
pub fn any_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

pub fn cannot_save(folder: &Path, error: &io::Error) -> Message {
    msg!(
        "cannot-save",
        path = folder.display().to_string(),
        cause = error.to_string()
    )
}
