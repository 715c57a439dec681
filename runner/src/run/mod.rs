//! Runs one build of a program, in a fresh process or on a warm server.

mod agreement;
mod crash;
mod folder;
mod hash_seeds;
mod local_files;
mod reminders;
mod symbols;
mod verdict;
mod warm;

use std::hash::{Hash, Hasher};
use std::io;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use gridfuzz_engine::Outcome;
use parking_lot::Mutex;
use xxhash_rust::xxh3::Xxh3Default;

use crate::MIB;
use crate::launch::{Executable, Launch, Unsuitable};
use crate::process::{Budget, Epoch, Setup, Streams, Supervisor};
use crate::source::Source;
use agreement::Agreement;
use folder::Folder;
use hash_seeds::HashSeeds;
pub use local_files::InputHabit;
pub use reminders::Reminders;

/// What all the builds of a program have in common.
pub struct Context {
    pub supervisor: Arc<Supervisor>,
    /// The source as the user wrote it. A command has none.
    pub source: Option<Source>,
    pub input: InputHabit,
    pub reminders: Reminders,
    pub seed: u64,
    pub keeps_all_output: bool,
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
    hash_seeds: Option<HashSeeds>,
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
            hash_seeds: executable
                .hash_seeds
                .map(|warm| HashSeeds::new(context.seed, warm)),
            context,
            agreement: Agreement::new(&executable),
            executable,
            role,
            budget,
            folders: Mutex::default(),
            workers: warm::Pool::default(),
        }
    }

    pub fn is_warm(&self) -> bool {
        self.agreement.trusted()
    }

    pub fn unsuitable(&self) -> Option<&Unsuitable> {
        self.agreement.loss()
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
        let given = self.context.input.file.get();
        let seeds = self.hash_seeds.as_ref();
        let hash_seed = seeds.map(|seeds| seeds.for_warm_run(request));
        let warm = if !request.fresh && self.is_warm() {
            self.run_warm(request, budget, hash_seed)?
        } else {
            None
        };
        let (outcome, hash_seed, was_warm) = if let Some(outcome) = warm {
            (outcome, hash_seed, true)
        } else {
            let hash_seed = seeds.map(|seeds| seeds.for_fresh_run(request));
            (
                self.run_fresh(request, budget, hash_seed)?,
                hash_seed,
                false,
            )
        };
        // It has only now shown which file it wants its input in.
        if self.context.input.file.get() != given {
            return self.run(request);
        }
        self.agreement
            .record(request, hash_seed, &outcome, was_warm);
        Ok(outcome)
    }

    fn run_fresh(
        &self,
        request: &Request,
        budget: Budget,
        hash_seed: Option<u32>,
    ) -> io::Result<Outcome> {
        let supervisor = &self.context.supervisor;
        let spare = self.folders.lock().pop();
        let spare = spare.filter(|folder| folder.prepare(&self.context, request).is_ok());
        let folder = spare.map_or_else(|| Folder::new(&self.context, request), Ok)?;
        let mut command = command(&self.executable.launch, &folder, request, hash_seed);
        let streams = Streams::new(supervisor.scratch(), request.input, &mut command)?;
        streams.forget_reads();
        let setup = Setup {
            memory: (self.role == Role::Judge).then_some(budget.memory),
            questioned: request.fresh && self.role == Role::Judge && self.context.source.is_some(),
            ..self.setup(budget)
        };
        let mut process = supervisor.spawn(command, streams, setup)?;
        let exit = process.finish(budget, request.since)?;
        let stacks = process.take_answer()?;
        let was_read = || Some(process.streams().was_read());
        let mut outcome =
            self.outcome(&exit, process.streams(), was_read, &folder, request, budget)?;
        self.folders.lock().push(folder);
        self.explain(&mut outcome, process.streams(), request)?;
        outcome.busy_line = self.busy_line(&stacks, request)?;
        self.excuse(outcome, &exit, request, budget)
    }

    fn setup(&self, budget: Budget) -> Setup {
        // A checked build has larger frames, so it must run out of memory before it does of stack.
        let factor = if self.role == Role::Judge { 1 } else { 2 };
        let stack = (factor * budget.memory).max(8 * MIB).next_multiple_of(MIB);
        Setup {
            stack: Some(stack),
            file_size: budget.file_size(),
            ..Setup::default()
        }
    }
}

fn command(launch: &Launch, folder: &Folder, request: &Request, hash_seed: Option<u32>) -> Command {
    let mut command = launch.command(folder.path(), folder.path());
    command.args(request.arguments);
    command.envs(hash_seed.map(|seed| ("PYTHONHASHSEED", seed.to_string())));
    command
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = Xxh3Default::new();
    value.hash(&mut hasher);
    hasher.finish()
}
