//! Runs one build of a program, in a fresh process or on a warm server.

mod agreement;
mod crash;
mod folder;
mod symbols;
mod verdict;
#[cfg(target_os = "linux")]
mod warm;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use gridfuzz_engine::Outcome;
use parking_lot::Mutex;

use crate::launch::Executable;
use crate::process::{Budget, Epoch, Setup, Streams, Supervisor};
use crate::source::{LocalFiles, Source};
use crate::{Language, MIB};
use agreement::Agreement;
use folder::Folder;

/// What all the builds of a program have in common.
pub struct Context {
    pub supervisor: Arc<Supervisor>,
    pub language: Option<Language>,
    /// The source as the user wrote it. A command has none.
    pub source: Option<Source>,
    pub local_files: LocalFiles,
    /// A folder whose contents each scratch folder links to.
    pub mirrored: Option<PathBuf>,
}

/// What a build is for, which decides what its endings mean.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Judge,
    Checked,
    Sanitized,
}

/// One run to make.
pub struct Request<'a> {
    pub arguments: &'a [&'a str],
    pub files: &'a [(&'a str, &'a [u8])],
    pub input: &'a [u8],
    /// The bytes of the right answer, or 0 if that is not known.
    pub answer_size: usize,
    /// A time limit below the usual one.
    pub hurry: Option<Duration>,
    pub fresh: bool,
    pub since: Epoch,
}

pub struct Runner {
    context: Arc<Context>,
    executable: Executable,
    role: Role,
    budget: Budget,
    folders: Mutex<Vec<Folder>>,
    agreement: Agreement,
    /// Set once this checked build has tripped over a harmless habit, as it would on every input.
    useless: AtomicBool,
    #[cfg(target_os = "linux")]
    workers: warm::Pool,
}

impl Runner {
    pub fn new(
        context: Arc<Context>,
        executable: Executable,
        role: Role,
        mut budget: Budget,
    ) -> Self {
        budget.memory += executable.memory_slack;
        if role != Role::Judge {
            budget.cpu *= 3;
            budget.memory = 2 * budget.memory + 256 * MIB;
        }
        Self {
            context,
            agreement: Agreement::new(executable.server.is_some()),
            executable,
            role,
            budget,
            folders: Mutex::default(),
            useless: AtomicBool::new(false),
            #[cfg(target_os = "linux")]
            workers: warm::Pool::default(),
        }
    }

    pub fn is_warm(&self) -> bool {
        self.agreement.trusted()
    }

    pub fn is_useless(&self) -> bool {
        self.useless.load(Ordering::Relaxed)
    }

    pub fn run(&self, request: &Request) -> io::Result<Outcome> {
        let cpu = request
            .hurry
            .map_or(self.budget.cpu, |hurry| hurry.min(self.budget.cpu));
        let output = self.budget.output + 2 * request.answer_size as u64;
        let budget = Budget {
            cpu,
            output,
            ..self.budget
        };
        #[cfg(target_os = "linux")]
        if !request.fresh
            && self.is_warm()
            && let Some(outcome) = self.run_warm(request, budget)?
        {
            self.agreement.record(request, &outcome, true);
            return Ok(outcome);
        }
        let outcome = self.run_fresh(request, budget)?;
        self.agreement.record(request, &outcome, false);
        Ok(outcome)
    }

    fn run_fresh(&self, request: &Request, budget: Budget) -> io::Result<Outcome> {
        let supervisor = &self.context.supervisor;
        let spare = self.folders.lock().pop();
        let spare =
            spare.filter(|folder| folder.prepare(request, &self.context.local_files).is_ok());
        let folder = spare.map_or_else(|| Folder::new(&self.context, request), Ok)?;
        let mut command = self.executable.launch.command(folder.path(), folder.path());
        command.args(request.arguments);
        let streams = Streams::new(supervisor.scratch(), request.input)?;
        let mut process = supervisor.spawn(command, streams, self.setup())?;
        let exit = process.finish(budget, request.since)?;
        let mut outcome = self.outcome(&exit, process.streams(), &folder, budget)?;
        self.folders.lock().push(folder);
        self.explain(&mut outcome, process.streams(), request)?;
        Ok(outcome)
    }

    fn setup(&self) -> Setup {
        // A checked build has larger frames, so it must run out of memory before it does of stack.
        let factor = if self.role == Role::Judge { 1 } else { 2 };
        let stack = (factor * self.budget.memory)
            .max(8 * MIB)
            .next_multiple_of(MIB);
        Setup {
            stack: Some(stack),
            file_size: self.budget.file_size(),
            background: false,
        }
    }
}
