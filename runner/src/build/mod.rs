//! Turns a source into an [`Executable`], with one module for each toolchain.

mod cache;
mod classfile;
pub mod command;
mod folder_copy;
mod go;
mod headers;
mod java_sources;
mod jvm;
pub mod native;
mod node;
mod python;
pub mod recipes;
mod rust;
mod toolchain;

use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{fs, io};

use gridfuzz_messages::{Message, msg};
use parking_lot::Mutex;

use crate::launch::{Executable, Launch};
use crate::process::{
    Budget, Epoch, Exit, Process, Setup, Streams, Supervisor, blame_inherited_limit,
};
use crate::source::Source;
use crate::{BuildError, Language, MESSAGES, MIB, Options};
use cache::Cache;
pub use cache::location as cache_folder;

const COMPILER_BUDGET: Budget = Budget {
    cpu: Duration::from_secs(120),
    memory: 4096 * MIB,
    output: 1024 * MIB,
};

/// How much of a compiler's output is kept. The first error is the one that matters.
const SHOWN_OUTPUT: u64 = 16 * 1024;

/// What the builds and runs of one program share.
pub struct Workshop {
    pub supervisor: Arc<Supervisor>,
    cache: Cache,
    background: Mutex<Vec<JoinHandle<()>>>,
}

impl Workshop {
    pub fn open() -> io::Result<Arc<Self>> {
        let (cache, supervisor) = Cache::open()?;
        Ok(Arc::new(Self {
            supervisor: Arc::new(supervisor),
            cache,
            background: Mutex::default(),
        }))
    }

    /// Abandons the builds still under way.
    pub fn close(&self) {
        self.supervisor.close();
        for thread in std::mem::take(&mut *self.background.lock()) {
            let _ = thread.join();
        }
    }
}

/// The judge's build of a source.
pub struct Built {
    pub executable: Executable,
    /// The C or C++ standard that it needed.
    pub standard: String,
    pub notes: Vec<Message>,
}

impl Built {
    fn noting(executable: Executable, notes: impl IntoIterator<Item = Message>) -> Self {
        Self {
            notes: notes.into_iter().collect(),
            ..executable.into()
        }
    }
}

impl From<Executable> for Built {
    fn from(executable: Executable) -> Self {
        Self {
            executable,
            standard: String::new(),
            notes: Vec::new(),
        }
    }
}

/// One source to build.
#[derive(Clone)]
pub struct Job {
    workshop: Arc<Workshop>,
    pub source: Source,
    /// With the allowances already in the limits.
    options: Options,
    since: Epoch,
    background: bool,
}

impl Job {
    pub fn new(workshop: &Arc<Workshop>, source: Source, options: &Options, since: Epoch) -> Self {
        Self {
            workshop: Arc::clone(workshop),
            source,
            options: options.clone(),
            since,
            background: false,
        }
    }

    pub fn build(&self) -> Result<Built, BuildError> {
        let built = match self.source.language {
            Language::C | Language::Cpp => native::build(self),
            Language::Rust => rust::build(self),
            Language::Python | Language::PyPy => python::build(self).map(Built::from),
            Language::Java | Language::Kotlin => jvm::build(self),
            Language::JavaScript => node::build(self),
            Language::Go => go::build(self).map(Built::from),
        };
        // An interrupt must not pass for the failure of whichever attempt it cut short.
        self.since.check()?;
        built
    }

    /// Does `work` at low priority, until it ends or the workshop closes.
    pub fn in_background(&self, work: impl FnOnce(&Self) + Send + 'static) {
        let job = Self {
            background: true,
            ..self.clone()
        };
        let thread = thread::spawn(move || work(&job));
        self.workshop.background.lock().push(thread);
    }

    /// Whether to prepare a server that forks. Its runs can be limited only if `/proc` lists them.
    fn forks(&self) -> bool {
        let supported = cfg!(all(target_os = "linux", target_endian = "little"));
        self.options.warm && supported && Path::new("/proc/thread-self/children").exists()
    }

    /// The cached folder for `key` that holds `text` as the file `name`, with whatever `make` adds.
    fn cached(
        &self,
        key: impl Hash,
        (name, text): (&str, &str),
        make: impl FnOnce(&Path) -> Result<(), BuildError>,
    ) -> Result<PathBuf, BuildError> {
        self.workshop
            .cache
            .get_or_make((key, name, text), |folder| {
                fs::write(folder.join(name), text)?;
                make(folder)
            })
    }

    /// Runs `tool` in `folder` and returns its standard output. If it fails, the error is a compile
    /// error only where it speaks of the file `copy`, which is then shown under the user's name.
    fn run(&self, tool: &Launch, folder: &Path, copy: &str) -> Result<String, BuildError> {
        let (process, exit) = self.execute(tool, folder, COMPILER_BUDGET)?;
        let stdout = process.streams().stdout(SHOWN_OUTPUT)?;
        let tool = tool.program.display().to_string();
        if exit.breach.is_some() {
            return Err(BuildError::Compile(msg!("compiler-overran", tool = tool)));
        } else if exit.status.success() {
            return Ok(stdout);
        }
        let output = stdout + &process.streams().stderr(SHOWN_OUTPUT)?;
        // After an error, GCC lists the flags that were meant for other compilers.
        let is_about_flags = |line: &&str| {
            line.contains("-Wno-")
                || ["At top level:", "At global scope:"].contains(&line.trim_end())
        };
        let output: String = output
            .split_inclusive('\n')
            .filter(|line| !is_about_flags(line))
            .collect();
        if ["out of memory", "memory exhausted", "size limit exceeded"]
            .iter()
            .any(|words| output.contains(words))
            && let Some(complaint) = blame_inherited_limit(COMPILER_BUDGET, &exit)
        {
            return Err(complaint.into());
        }
        let linker_words = [
            "undefined",
            "Undefined",
            "undeclared",
            "definition",
            "relocation",
        ];
        let blames = |word: &&str| !copy.is_empty() && output.contains(word);
        // The error may be in a module or a class beside the source.
        if blames(&copy) || blames(&".java:") || blames(&".rs:") || linker_words.iter().any(blames)
        {
            let output = self
                .source
                .restore_name(output.trim_end(), &folder.join(copy));
            Err(BuildError::Compile(msg!(
                "compiler-output",
                output = output
            )))
        } else {
            Err(msg!("broken-toolchain", tool = tool, output = output.trim_end()).into())
        }
    }

    fn execute(&self, tool: &Launch, folder: &Path, budget: Budget) -> io::Result<(Process, Exit)> {
        self.since.check()?;
        let supervisor = &self.workshop.supervisor;
        let setup = Setup {
            file_size: budget.file_size(),
            background: self.background,
            ..Setup::default()
        };
        let mut command = tool.command(folder, supervisor.scratch());
        let streams = Streams::new(supervisor.scratch(), b"", &mut command)?;
        let mut process = supervisor.spawn(command, streams, setup)?;
        let exit = process.finish(budget, self.since)?;
        Ok((process, exit))
    }

    /// The path of a cached copy of `shim`, a file's name and its text.
    fn stored(&self, shim: (&str, &str)) -> Result<PathBuf, BuildError> {
        Ok(self.cached((), shim, |_| Ok(()))?.join(shim.0))
    }

    /// The name of the source's copy, where the language leaves it open.
    fn copy_name(&self) -> String {
        format!("Main.{}", self.source.language.extensions()[0])
    }
}

/// The name of the binary in a cached folder.
const BINARY: &str = if cfg!(windows) { "Main.exe" } else { "Main" };

/// The reminder that the judge will not have the file at `path`.
fn one_file(path: &Path) -> Message {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    msg!("one-file", other = &*name)
}

/// The first attempt that succeeds, or else the first error.
fn first_success<T>(
    attempts: impl IntoIterator<Item = Result<T, BuildError>>,
) -> Result<T, BuildError> {
    let mut attempts = attempts.into_iter();
    let first = attempts.next().expect("at least one attempt");
    first.or_else(|error| attempts.find_map(Result::ok).ok_or(error))
}

/// Does `first` and `second` at the same time.
fn both<A, B: Send>(first: impl FnOnce() -> A, second: impl FnOnce() -> B + Send) -> (A, B) {
    thread::scope(|scope| {
        let second = scope.spawn(second);
        (first(), second.join().expect("builds do not panic"))
    })
}
