//! The problem that a hunt is about: built in, a folder, or the user's own programs.

use std::path::Path;

use bstr::BString;
use gridfuzz_custom::{Code, CustomTask, GENEROUS_LIMITS, Parts, text};
use gridfuzz_engine::{Pace, Plan, Subject, Task, Trial, Verdict, find};
use gridfuzz_harness::{Builtin, Size};
use gridfuzz_messages::{Message, msg};
use gridfuzz_runner::{Limits, Options, Program};

use super::{Arguments, MESSAGES, OwnProblem};
use crate::lookup::Named;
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
        let (own, multi, size) = (&arguments.own, arguments.multi, arguments.size);
        let name = arguments.problem.as_deref();
        let named = match (name, &arguments.program.source) {
            (Some(name), _) if own.reference.is_none() => Named::find(name)?,
            (None, Some(source)) if own.reference.is_none() => Named::of_source(source)?,
            _ if multi || size.is_some() => return Err(msg!("only-for-builtin")),
            _ => {
                let parts = Parts {
                    references: own.reference.iter().map(Code::from).collect(),
                    generators: own.generator.iter().map(Code::from).collect(),
                    ..Parts::default()
                };
                return Ok(Self::custom(name.unwrap_or_default().as_ref(), parts, own));
            }
        };
        Self::of(&named, multi, size, own)
    }

    pub fn of(
        named: &Named,
        multi: bool,
        size: Option<Size>,
        own: &OwnProblem,
    ) -> Result<Self, Message> {
        match named {
            Named::Builtin(builtin) => Self::builtin(*builtin, multi, size, own),
            Named::Folder(_) if multi || size.is_some() => Err(msg!("only-for-builtin")),
            Named::Folder(folder) => {
                let name = folder.canonicalize().unwrap_or_else(|_| folder.into());
                Ok(Self::custom(&name, Parts::of_folder(folder)?, own))
            }
        }
    }

    fn builtin(
        builtin: Builtin,
        multi: bool,
        size: Option<Size>,
        own: &OwnProblem,
    ) -> Result<Self, Message> {
        let info = &builtin.problem.info;
        if own.validator.is_some() || own.checker.is_some() || own.error.is_some() {
            return Err(msg!("only-for-custom", problem = info.name));
        }
        let limits = Limits {
            time: info.time_limit,
            memory: info.memory_limit << 20,
            extra_time: info.extra_time,
            extra_memory: true,
        };
        let exceptions = info.time_exceptions.iter();
        let exceptions = exceptions.map(|&(language, time)| Ok((language.parse()?, time)));
        Ok(Self {
            name: info.name.into(),
            options: Options {
                limits,
                time_exceptions: exceptions.collect::<Result<_, Message>>()?,
                include_dirs: own.include.clone(),
                output_limit: BUILTIN_OUTPUT_LIMIT,
                main_class: if multi { "Solution" } else { "Main" },
                ..Options::default()
            },
            builtin: Some(builtin),
            kind: Kind::Builtin(Problem::new(builtin, multi, size)),
        })
    }

    pub fn custom(name: &Path, mut parts: Parts, own: &OwnProblem) -> Self {
        parts.error = own.error;
        parts.validator = own.validator.as_ref().map(Code::from).or(parts.validator);
        parts.checker = own.checker.as_ref().map(Code::from).or(parts.checker);
        parts.include_dirs.splice(..0, own.include.clone());
        let name = name.file_name().map(|name| name.to_string_lossy());
        Self {
            name: name.map_or("custom".into(), String::from),
            options: Options {
                limits: parts.limits.unwrap_or(GENEROUS_LIMITS),
                include_dirs: own.include.clone(),
                output_limit: text::LIMIT,
                ..Options::default()
            },
            builtin: None,
            kind: Kind::Custom(Box::new(CustomTask::new(parts))),
        }
    }

    /// The name of the folder for its counterexamples.
    pub fn folder_name(&self) -> String {
        match self.kind {
            Kind::Builtin(Problem::Multi(_)) => format!("{}-multi", self.name),
            _ => self.name.clone(),
        }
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

    /// A summary of nothing yet.
    pub fn summary(&self, program: &ProgramArguments, seed: u64) -> Summary {
        Summary {
            is_unvalidated: !self.checks_legality(),
            has_own_generator: self.builtin.is_none(),
            ..Summary::new(&self.name, program.name(), seed)
        }
    }

    pub fn trial<'a>(&'a self, subject: &'a Program, pace: Pace<'a>) -> Trial<'a> {
        let task = self.task();
        Trial {
            task,
            subject,
            pace,
        }
    }

    /// Looks for a counterexample, and fills in `summary` as far as it gets.
    pub fn find(
        &self,
        program: &Program,
        plan: &Plan,
        pace: Pace,
        summary: &mut Summary,
    ) -> Result<(), Message> {
        summary.limits = (program.time_limit(), program.memory_limit());
        let report = self
            .wait()
            .and_then(|()| find(self.trial(program, pace), plan));
        (summary.warm, summary.language) = (program.is_warm(), program.language());
        summary.notes = program.notes();
        summary.notes.extend(program.why_not_warm());
        summary.report = report?;
        Ok(())
    }

    /// Generated input number `index`, which owes nothing to the stored ones.
    pub fn generated(&self, seed: u64, index: u64) -> Result<BString, Message> {
        let task = match &self.kind {
            Kind::Builtin(problem) => return Ok(problem.generated(seed, index).into()),
            Kind::Custom(task) => task,
        };
        let case = task.case(seed, task.opening_length() + index)?;
        case.map(|it| it.input).ok_or_else(|| msg!("no-generator"))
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
