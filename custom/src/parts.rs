//! What a problem is made of, before anything is built.

use std::path::PathBuf;
use std::time::Duration;

use gridfuzz_runner::{Language, Limits};

/// The limits where a problem states none, which no right program should come near.
pub const GENEROUS_LIMITS: Limits = Limits {
    time: Duration::from_secs(10),
    memory: 2048 << 20,
    extra_time: false,
    extra_memory: false,
};

/// A source file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Code {
    pub(crate) path: PathBuf,
    /// If not the extension's.
    pub(crate) language: Option<Language>,
    /// If not the runner's choice.
    pub(crate) standard: Option<String>,
}

impl From<&PathBuf> for Code {
    fn from(path: &PathBuf) -> Self {
        Self {
            path: path.clone(),
            ..Self::default()
        }
    }
}

/// The files of a problem.
#[derive(Debug, Default)]
pub struct Parts {
    /// Right solutions. The first that builds is used.
    pub references: Vec<Code>,
    /// Each takes a seed as its first argument, and prints an input.
    pub generators: Vec<Code>,
    /// Exits with status 0 if its standard input is legal.
    pub validator: Option<Code>,
    /// Judges an output where several are right: see [`Checker`](crate::Checker).
    pub checker: Option<Code>,
    /// Without a checker: the absolute or relative error that a number may have.
    pub error: Option<f64>,
    /// Where C and C++ look for headers.
    pub include_dirs: Vec<PathBuf>,
    /// The statement's limits.
    pub limits: Option<Limits>,
    /// What only a problem folder has.
    pub folder: Option<Folder>,
}

/// What a problem folder has besides programs.
#[derive(Debug, Default)]
pub struct Folder {
    /// The inputs that come before the generated ones.
    pub(crate) fixed: Vec<Fixed>,
    /// Whether the problem has no input.
    pub(crate) is_output_only: bool,
    /// Whether several outputs are right, so that nothing can be judged without a checker.
    pub(crate) needs_checker: bool,
}

/// An input that is the same in every hunt.
#[derive(Debug)]
pub struct Fixed {
    pub source: FixedSource,
    /// The file with its official answer.
    pub answer: Option<PathBuf>,
}

#[derive(Debug)]
pub enum FixedSource {
    File(PathBuf),
    Program(Code),
}
