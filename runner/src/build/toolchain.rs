//! Finds compilers and runtimes, and tells one version from another without running them.

use std::env;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use gridfuzz_messages::{Message, msg};

use super::Job;
use crate::launch::Launch;
use crate::{BuildError, Language, MESSAGES};

/// An installed program. Its hash changes when it is upgraded.
#[derive(Clone, Hash)]
pub struct Tool {
    pub launch: Launch,
    version: Option<(PathBuf, u64, SystemTime)>,
}

impl Tool {
    pub fn at(path: PathBuf) -> Self {
        let version = path.canonicalize().ok().and_then(|real| {
            let metadata = real.metadata().ok()?;
            Some((real, metadata.len(), metadata.modified().ok()?))
        });
        let launch = Launch::new(path);
        Self { launch, version }
    }

    /// The compiler or interpreter of `language`.
    pub fn of(language: Language) -> Result<Self, Message> {
        let (key, variable, names): (_, _, &[&str]) = match language {
            Language::C => ("gcc", "CC", &["gcc", "cc", "clang"]),
            Language::Cpp => ("gcc", "CXX", &["g++", "c++", "clang++"]),
            Language::Rust => ("rustc", "", &["rustc"]),
            // On Windows, `python3` is usually a stub that opens the Store.
            Language::Python if cfg!(windows) => ("python", "", &["py", "python"]),
            Language::Python => ("python", "", &["python3", "python"]),
            Language::PyPy => ("pypy", "", &["pypy3", "pypy"]),
            Language::Java => ("jdk", "", &["javac"]),
            Language::JavaScript => ("node", "", &["node", "nodejs"]),
            Language::Kotlin => ("kotlin", "", &["kotlinc"]),
            Language::Go => ("go", "", &["go"]),
        };
        let chosen = (!variable.is_empty())
            .then(|| env::var(variable).ok())
            .flatten();
        if let Some(value) = chosen.filter(|value| !value.trim().is_empty()) {
            let unknown = || msg!("bad-variable", variable = variable, value = &*value);
            return Self::from_variable(&value).ok_or_else(unknown);
        }
        let found = match language {
            Language::Java => in_java_home("javac").or_else(|| on_path("javac")),
            _ => names.iter().find_map(on_path),
        };
        found
            .map(Self::at)
            .ok_or_else(|| missing(language, names[0], key, variable))
    }

    /// The `java` that belongs with `javac`, so that it can load what that compiles.
    pub fn java(language: Language) -> Result<Self, Message> {
        let javac = Self::of(Language::Java).ok();
        let sibling = javac.and_then(|javac| on_path(javac.real_path().with_file_name("java")));
        let found = in_java_home("java").or(sibling).or_else(|| on_path("java"));
        found
            .map(Self::at)
            .ok_or_else(|| missing(language, "java", "jdk", ""))
    }

    /// A value such as `/opt/my gcc/bin/g++` or `ccache g++ -m64`.
    fn from_variable(value: &str) -> Option<Self> {
        on_path(value).map(Self::at).or_else(|| {
            let mut words = value.split_whitespace();
            let mut tool = Self::at(on_path(words.next()?)?);
            tool.launch = tool.launch.args(words);
            Some(tool)
        })
    }

    /// Where it is once links are followed.
    pub fn real_path(&self) -> &Path {
        match &self.version {
            // On Windows that is a `\\?\` path, which many programs cannot read.
            Some((real, ..)) if cfg!(unix) => real,
            _ => &self.launch.program,
        }
    }

    /// The real program behind a version manager's script, such as a pyenv shim, which would
    /// otherwise run before every input. `question` are arguments that make it print its path.
    pub fn unwrapped(self, job: &Job, question: &[&str]) -> Result<Self, BuildError> {
        let mut start = [0; 2];
        let read =
            File::open(&self.launch.program).and_then(|mut file| file.read_exact(&mut start));
        if read.is_err() || &start != b"#!" {
            return Ok(self);
        }
        Ok(on_path(self.ask(job, question)?).map_or(self, Self::at))
    }

    /// What it prints, asked where the user is, since version managers choose by folder.
    pub fn ask(&self, job: &Job, question: &[&str]) -> Result<String, BuildError> {
        let answer = job.run(&self.launch.args(question), &env::current_dir()?, "")?;
        Ok(answer.trim().into())
    }
}

/// The absolute path of the program `name`, as a shell would find it.
pub fn on_path(name: impl AsRef<std::ffi::OsStr>) -> Option<PathBuf> {
    std::path::absolute(which::which(name).ok()?).ok()
}

fn in_java_home(name: &str) -> Option<PathBuf> {
    let home = env::var_os("JAVA_HOME").filter(|home| !home.is_empty())?;
    on_path(Path::new(&home).join("bin").join(name))
}

fn missing(language: Language, tool: &str, key: &str, variable: &str) -> Message {
    let language = language.to_string();
    msg!(
        "missing-toolchain",
        language = language,
        tool = tool,
        key = key,
        variable = variable
    )
}
