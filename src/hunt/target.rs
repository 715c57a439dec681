//! The problem that a hunt is about: built in, a folder, or the user's own programs.

use std::path::{self, Path};

use bstr::BString;
use gridfuzz_custom::{Code, CustomTask, GENEROUS_LIMITS, Parts, is_problem_folder, text};
use gridfuzz_engine::{Task, Verdict};
use gridfuzz_harness::Builtin;
use gridfuzz_messages::{Message, msg};
use gridfuzz_runner::{Limits, Options};

use super::{Arguments, MESSAGES};
use crate::problem::{Problem, read_input, read_input_with};
use crate::program::ProgramArguments;
use crate::report::Summary;

/// Far more than any right answer, and little enough to hold several outputs in memory.
const BUILTIN_OUTPUT_LIMIT: u64 = 1 << 20;

pub struct Target {
    /// For the report, and for the folder of saved counterexamples.
    pub name: String,
    /// How the user's program is built and limited.
    pub options: Options,
    /// The problem, if it can be replayed.
    pub builtin: Option<Builtin>,
    kind: Kind,
}

enum Kind {
    Builtin(Problem),
    Custom(Box<CustomTask>),
}

impl Target {
    pub fn new(arguments: &Arguments) -> Result<Self, Message> {
        let (own, name) = (&arguments.own, arguments.problem.as_deref());
        let Some(name) = name.filter(|_| own.reference.is_none()) else {
            let parts = Parts {
                references: own.reference.iter().map(Code::from).collect(),
                generators: own.generator.iter().map(Code::from).collect(),
                ..Parts::default()
            };
            return Self::custom(name.unwrap_or_default().as_ref(), parts, arguments);
        };
        let folder = Path::new(name);
        let is_path = name.contains(path::is_separator) && is_problem_folder(folder);
        match Builtin::find(name) {
            Ok(builtin) if !is_path => Self::builtin(builtin, arguments),
            Err(error) if !folder.is_dir() => Err(msg!("no-such-problem", error = error)),
            _ => {
                let named = folder.canonicalize().unwrap_or_else(|_| folder.into());
                Self::custom(&named, Parts::of_folder(folder)?, arguments)
            }
        }
    }

    fn builtin(builtin: Builtin, arguments: &Arguments) -> Result<Self, Message> {
        let (info, own) = (&builtin.problem.info, &arguments.own);
        if own.validator.is_some() || own.checker.is_some() {
            return Err(msg!("only-for-custom", problem = info.name));
        }
        let limits = Limits {
            time: info.time_limit,
            memory: info.memory_limit << 20,
            extra_time: info.extra_time,
            extra_memory: true,
        };
        Ok(Self {
            name: info.name.into(),
            options: Options {
                limits,
                include_dirs: own.include.clone(),
                output_limit: BUILTIN_OUTPUT_LIMIT,
                main_class: if arguments.multi { "Solution" } else { "Main" },
                ..Options::default()
            },
            builtin: Some(builtin),
            kind: Kind::Builtin(Problem::new(builtin, arguments.multi, arguments.size)),
        })
    }

    fn custom(name: &Path, mut parts: Parts, arguments: &Arguments) -> Result<Self, Message> {
        if arguments.multi || arguments.size.is_some() {
            return Err(msg!("only-for-builtin"));
        }
        let own = &arguments.own;
        parts.validator = own.validator.as_ref().map(Code::from).or(parts.validator);
        parts.checker = own.checker.as_ref().map(Code::from).or(parts.checker);
        parts.include_dirs.splice(..0, own.include.clone());
        let name = name.file_name().map(|name| name.to_string_lossy());
        Ok(Self {
            name: name.map_or("custom".into(), String::from),
            options: Options {
                limits: parts.limits.unwrap_or(GENEROUS_LIMITS),
                include_dirs: own.include.clone(),
                output_limit: text::LIMIT,
                ..Options::default()
            },
            builtin: None,
            kind: Kind::Custom(Box::new(CustomTask::new(parts))),
        })
    }

    pub fn task(&self) -> &dyn Task {
        match &self.kind {
            Kind::Builtin(problem) => problem.task(),
            Kind::Custom(task) => &**task,
        }
    }

    fn as_custom(&self) -> Option<&CustomTask> {
        match &self.kind {
            Kind::Builtin(_) => None,
            Kind::Custom(task) => Some(task),
        }
    }

    /// Waits until runs can be judged.
    pub fn wait(&self) -> Result<(), Message> {
        self.as_custom().map_or(Ok(()), CustomTask::wait_for_judges)
    }

    /// The canonical text of a file or why it is illegal. The outer error is for anything else.
    pub fn read_input(&self, path: &Path) -> Result<Result<BString, Message>, Message> {
        match self.as_custom() {
            Some(task) => {
                task.wait_for_judges()?;
                read_input_with(|source| text::read(source), task, path)
            }
            None => Ok(read_input(self.task(), path)?.map(BString::from)),
        }
    }

    pub fn checks_legality(&self) -> bool {
        self.as_custom().is_none_or(CustomTask::checks_legality)
    }

    /// What has turned up about the problem's own programs.
    pub fn notes(&self) -> Vec<Message> {
        self.as_custom().map_or(Vec::new(), CustomTask::notes)
    }

    /// What the report should add about a counterexample. The error is for one that is unfair.
    pub fn remark(
        &self,
        summary: &Summary,
        program: &ProgramArguments,
    ) -> Result<Option<Message>, Message> {
        let (Some(task), Some(finding)) = (self.as_custom(), &summary.report.finding) else {
            return Ok(None);
        };
        let failure = &finding.attempt;
        if program.overrides_limits() || summary.report.interrupted {
            return Ok(task.reason(failure));
        }
        task.check_limits(failure, summary.limits)?;
        let is_assumed = self.options.limits == GENEROUS_LIMITS;
        Ok(match failure.verdict {
            Verdict::TimeLimit if is_assumed => Some(msg!("limit-assumed")),
            _ => task.reason(failure),
        })
    }
}

impl Drop for Target {
    /// Ends the builds of generators that were never needed.
    fn drop(&mut self) {
        gridfuzz_runner::interrupt();
    }
}
