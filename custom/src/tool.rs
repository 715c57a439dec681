//! One of a problem's own programs: built once, by whoever needs it first, and blamed by name.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{iter, thread};

use gridfuzz_engine::{Ending, Mode, Outcome};
use gridfuzz_messages::{Message, msg};
use gridfuzz_runner::{BuildError, Limits, Options, Program};
use parking_lot::Mutex;

use crate::{Code, GENEROUS_LIMITS, MESSAGES, text};

/// `-fwhole-program` drops the unused bulk of testlib before it is optimized, which halves its
/// build. Without `FOR_LINUX`, a testlib validator on Windows refuses plain line breaks.
const TESTLIB_FLAGS: [&str; 2] = ["-fwhole-program", "-DFOR_LINUX"];

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Reference,
    Generator,
    Validator,
    Checker,
}

pub struct Tool {
    role: Role,
    /// The first that builds is used.
    codes: Vec<Code>,
    options: Options,
    built: OnceLock<Result<(Program, usize), Message>>,
}

/// What the programs of one problem share.
#[derive(Clone, Copy)]
pub struct Settings<'a> {
    pub include_dirs: &'a [PathBuf],
    pub limits: Option<Limits>,
}

impl Settings<'_> {
    pub fn tool(&self, role: Role, codes: impl IntoIterator<Item = Code>) -> Arc<Tool> {
        let stated = self.limits.filter(|limits| limits.extra_time);
        let time = stated.map_or(Duration::ZERO, |limits| 5 * limits.time);
        let flags = TESTLIB_FLAGS.iter().filter(|_| role != Role::Reference);
        let options = Options {
            limits: Limits {
                time: time.max(GENEROUS_LIMITS.time),
                ..GENEROUS_LIMITS
            },
            include_dirs: self.include_dirs.into(),
            flags: flags.map(ToString::to_string).collect(),
            output_limit: text::LIMIT,
            ..Options::default()
        };
        Arc::new(Tool {
            role,
            codes: codes.into_iter().collect(),
            options,
            built: OnceLock::new(),
        })
    }
}

impl Tool {
    /// Builds the program, or waits for whoever is building it.
    pub fn program(&self) -> Result<&Program, Message> {
        let built = self.built.get_or_init(|| {
            let mut builds = (0..self.codes.len()).map(|index| Ok((self.build(index)?, index)));
            let first = builds.next().expect("a tool has a source");
            first.or_else(|error| builds.find_map(Result::ok).ok_or(error))
        });
        built.as_ref().map(|it| &it.0).map_err(Message::clone)
    }

    fn build(&self, index: usize) -> Result<Program, Message> {
        let code = &self.codes[index];
        let build = |standard| {
            let options = Options {
                language: code.language,
                standard,
                ..self.options.clone()
            };
            Program::build(&code.path, &options)
        };
        let built = match build(code.standard.clone()) {
            Err(BuildError::Interrupted(cause)) => return Err(cause),
            // The compiler may be too old for the standard that a folder names.
            Err(error) if code.standard.is_some() => build(None).or(Err(error)),
            built => built,
        };
        built.map_err(|error| {
            let (tool, cause) = (self.name_of(index), error.message().clone());
            match error {
                BuildError::Compile(_) if lacks_testlib(&cause.to_string()) => {
                    msg!("no-testlib", tool = tool)
                }
                _ => msg!("cannot-build", tool = tool, cause = cause),
            }
        })
    }

    /// Its role and its file.
    pub fn name(&self) -> Message {
        let built = self.built.get().and_then(|built| built.as_ref().ok());
        self.name_of(built.map_or(0, |it| it.1))
    }

    fn name_of(&self, index: usize) -> Message {
        let file = self.codes[index].path.display().to_string();
        match self.role {
            Role::Reference => msg!("reference", file = file),
            Role::Generator => msg!("generator", file = file),
            Role::Validator => msg!("validator", file = file),
            Role::Checker => msg!("checker", file = file),
        }
    }

    /// Runs warm, and unless that ends normally, in a fresh process, which has the last word.
    pub fn run(
        &self,
        arguments: &[&str],
        files: &[(&str, &[u8])],
        input: &[u8],
    ) -> Result<Outcome, Message> {
        let program = self.program()?;
        match program.run_with(arguments, files, input, Mode::Fast)? {
            outcome if outcome.ending == Ending::Finished => Ok(outcome),
            _ => program.run_with(arguments, files, input, Mode::Judge),
        }
    }

    /// How a run that did not end normally ended, in the program's own words if it had any.
    pub fn failure(&self, outcome: &Outcome) -> Message {
        let limits = self.options.limits;
        match &outcome.ending {
            Ending::Crashed(crash) => match &crash.line {
                Some(line) => msg!(
                    "crashed-at",
                    cause = crash.cause.clone(),
                    line = line.number
                ),
                None => {
                    let said = text::excerpt(&outcome.stderr);
                    let parts = iter::once(crash.cause.as_str()).chain(said.lines().last());
                    msg!("cause", cause = parts.collect::<Vec<_>>().join(": "))
                }
            },
            Ending::TimedOut => msg!("timed-out", limit = limits.time.as_secs()),
            Ending::OutOfMemory => msg!("out-of-memory", limit = limits.memory >> 20),
            _ => msg!("flooded", limit = text::LIMIT >> 20),
        }
    }

    /// The error for a run on `input` that did not end normally.
    pub fn fault(&self, outcome: &Outcome, input: &[u8]) -> Message {
        let (how, input) = (self.failure(outcome), text::excerpt(input));
        msg!("fails-on", tool = self.name(), how = how, input = input)
    }
}

/// GCC's words, or Clang's.
fn lacks_testlib(errors: &str) -> bool {
    errors.contains("testlib.h: No such file") || errors.contains("'testlib.h' file not found")
}

/// Builds tools in the background, in order, one on each core.
pub struct Builds(Arc<Mutex<Vec<Arc<Tool>>>>);

impl Builds {
    pub fn start(mut tools: Vec<Arc<Tool>>) -> Self {
        tools.reverse();
        let queue = Arc::new(Mutex::new(tools));
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            let queue = Arc::clone(&queue);
            thread::spawn(move || {
                // An error stays with the tool, for whoever needs it.
                iter::from_fn(|| queue.lock().pop()).for_each(|tool| drop(tool.program()));
            });
        }
        Self(queue)
    }
}

impl Drop for Builds {
    /// A build under way ends by itself, or with this process.
    fn drop(&mut self) {
        self.0.lock().clear();
    }
}
