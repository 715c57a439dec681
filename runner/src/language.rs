//! The languages, and what users call them.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use gridfuzz_messages::{Message, msg};

use crate::MESSAGES;

/// A language that programs can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    /// C11 with GNU extensions.
    C,
    /// C++17 with GNU extensions, or another standard where only that one builds.
    Cpp,
    /// Rust, without crates.
    Rust,
    /// Python 3 under CPython.
    Python,
    /// Python 3 under PyPy.
    PyPy,
    /// Java.
    Java,
    /// JavaScript under Node.js.
    JavaScript,
    /// Kotlin on the JVM.
    Kotlin,
    /// Go.
    Go,
}

impl Language {
    /// Every language.
    pub const ALL: [Self; 9] = [
        Self::C,
        Self::Cpp,
        Self::Rust,
        Self::Python,
        Self::PyPy,
        Self::Java,
        Self::JavaScript,
        Self::Kotlin,
        Self::Go,
    ];

    /// The language that a file's extension stands for. `.py` is [`Language::Python`].
    pub fn from_path(path: impl AsRef<Path>) -> Option<Self> {
        let extension = path.as_ref().extension()?.to_str()?.to_lowercase();
        let known = |language: &Self| language.extensions().contains(&extension.as_str());
        Self::ALL.into_iter().find(known)
    }

    /// The usual extension comes first.
    pub(crate) fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::C => &["c"],
            Self::Cpp => &["cpp", "cc", "cxx", "c++"],
            Self::Rust => &["rs"],
            Self::Python | Self::PyPy => &["py"],
            Self::Java => &["java"],
            Self::JavaScript => &["js", "cjs", "mjs"],
            Self::Kotlin => &["kt"],
            Self::Go => &["go"],
        }
    }

    /// The proper name, then aliases other than extensions.
    fn names(self) -> &'static [&'static str] {
        match self {
            Self::C => &["C", "gcc"],
            Self::Cpp => &["C++", "g++"],
            Self::Rust => &["Rust"],
            Self::Python => &["Python", "cpython", "파이썬"],
            Self::PyPy => &["PyPy"],
            Self::Java => &["Java", "자바"],
            Self::JavaScript => &["JavaScript", "node", "nodejs", "node.js"],
            Self::Kotlin => &["Kotlin"],
            Self::Go => &["Go", "golang"],
        }
    }

    pub(crate) fn list() -> String {
        let names = Self::ALL.map(|language| language.to_string().to_lowercase());
        names.join(", ")
    }
}

impl fmt::Display for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.names()[0])
    }
}

impl FromStr for Language {
    type Err = Message;

    /// Reads a name or an extension in either case, ignoring a version as in `PyPy3` or `c++17`.
    fn from_str(text: &str) -> Result<Self, Message> {
        let name = text.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.' || c == ' ');
        let answers = |language: &Self| {
            let mut names = language.names().iter().chain(language.extensions());
            names.any(|known| known.eq_ignore_ascii_case(name))
        };
        let unknown = || msg!("unknown-language", name = text, known = Self::list());
        Self::ALL.into_iter().find(answers).ok_or_else(unknown)
    }
}
