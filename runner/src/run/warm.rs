//! Runs on warm servers, the programs in `shims/`, which all speak one protocol on every system.
//!
//! A server reads requests from its standard input and writes replies to its standard output. The
//! streams of its runs are the files that `GRIDFUZZ_STDIN`, `GRIDFUZZ_STDOUT` and `GRIDFUZZ_STDERR`
//! name. They are refilled before each request, and the server starts each at its beginning.
//!
//! - A request is one write: a NUL, then each argument followed by a NUL.
//! - A reply is five little-endian 64-bit numbers: the server's state, the run's Unix wait status,
//!   its CPU time in microseconds, its peak memory in KiB, and whether it read any input. Only a
//!   forking server gives the time and the memory.
//! - A server sends one reply unasked, when it is ready.
//!
//! `GRIDFUZZ_RESTORE` allows a server to share its memory with each run and restore it afterwards.

use std::io::{self, Read, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use gridfuzz_engine::Outcome;
use parking_lot::Mutex;

use super::folder::Folder;
use super::{Request, Runner};
use crate::launch::{Server, Unsuitable};
use crate::process::{Breach, Budget, Channel, Exit, Process, Streams, current_core, exit_status};

/// The server can take another run.
const REUSABLE: u64 = 0;
/// The run counts, but it left something behind, so the server must go.
const SPENT: u64 = 1;
/// The run does not count, and the program needs fresh processes because of what the last line of
/// its standard error names.
const UNSUITABLE: u64 = 2;
/// The same, because of a thread.
const THREADED: u64 = 3;

/// The most that a pipe delivers in one piece everywhere.
const REQUEST_SIZE: usize = 512;

const START_TIME: Duration = Duration::from_secs(10);

/// Runs shorter than this are kept on their caller's core, and cannot have taken much memory.
const BRIEF: Duration = Duration::from_millis(2);

/// A program that has used up this many restoring servers is better off forked.
const MOST_LOST: usize = 8;

#[derive(Default)]
pub struct Pool {
    /// The servers that are not in use.
    idle: Mutex<Vec<Worker>>,
    /// How many restoring servers did not last.
    lost: AtomicUsize,
}

struct Worker {
    process: Process,
    channel: Channel,
    folder: Folder,
    /// How many arguments its runs have.
    arity: usize,
    hash_seed: Option<u32>,
    /// The only core that it may use, if it is tied to one.
    core: Option<usize>,
    /// The CPU time of its last run.
    last_run: Duration,
    /// Whether it may share its memory with its runs.
    restores: bool,
}

struct Reply {
    /// There is none if the server died or was killed.
    state: Option<u64>,
    exit: Exit,
    was_read: bool,
}

impl Worker {
    /// Waits for a reply within `budget`.
    fn reply(&mut self, budget: Budget, request: &Request) -> io::Result<Reply> {
        let mut bytes = [[0; 8]; 5];
        self.process.watch(budget, request.since);
        let answered = self.channel.replies.read_exact(bytes.as_flattened_mut());
        let [state, status, microseconds, kibibytes, read] = bytes.map(u64::from_le_bytes);
        Ok(Reply {
            state: answered.is_ok().then_some(state),
            exit: Exit {
                status: exit_status(status as i32),
                cpu: Duration::from_micros(microseconds),
                memory: (kibibytes > 0).then(|| kibibytes.saturating_mul(1024)),
                breach: self.process.unwatch()?,
            },
            was_read: read != 0,
        })
    }

    /// Sends `message` and waits for the reply, adding what only a forking server measures itself.
    fn ask(
        &mut self,
        server: &Server,
        message: &[u8],
        budget: Budget,
        request: &Request,
    ) -> io::Result<Reply> {
        let before = (!server.forks).then(|| self.process.cpu());
        // A server that has died shows it by not replying.
        let _ = self.channel.requests.write_all(message);
        let mut reply = self.reply(budget, request)?;
        if let Some(cpu) = before {
            reply.exit.cpu = self.process.cpu().saturating_sub(cpu);
            if reply.exit.cpu > BRIEF && self.process.peak_memory() > budget.memory {
                reply.exit.breach.get_or_insert(Breach::Memory);
            }
        }
        self.last_run = reply.exit.cpu;
        Ok(reply)
    }

    /// Why a server that gave this `state` cannot run the program.
    fn complaint(&self, state: Option<u64>) -> io::Result<Unsuitable> {
        Ok(match state {
            Some(UNSUITABLE) => {
                let said = self.process.streams().stderr_tail(200)?;
                Unsuitable::Uses(said.lines().last().unwrap_or_default().into())
            }
            Some(THREADED) => Unsuitable::Thread,
            _ => Unsuitable::Failed,
        })
    }

    /// Ties the server and its children to `core`, or frees them. Caller, server and child take
    /// turns, and waking another core for each turn can cost more than a brief run itself.
    fn move_to(&mut self, core: Option<usize>) {
        if std::mem::replace(&mut self.core, core) != core {
            self.process.tie_to(core);
        }
    }
}

impl Runner {
    /// The outcome of a warm run, or nothing if this one has to be made afresh.
    pub(super) fn run_warm(
        &self,
        request: &Request,
        budget: Budget,
        hash_seed: Option<u32>,
    ) -> io::Result<Option<Outcome>> {
        let words = request
            .arguments
            .iter()
            .flat_map(|word| word.bytes().chain([0]));
        let message: Vec<u8> = [0].into_iter().chain(words).collect();
        let fits = message.len() <= REQUEST_SIZE && !request.arguments.concat().contains('\0');
        // A server's limit on the size of files was set when it started.
        let fits = fits && budget.output < self.budget.file_size();
        let Some(server) = self.executable.server.as_ref().filter(|_| fits) else {
            return Ok(None);
        };
        let Some(mut worker) = self.worker(server, request, hash_seed)? else {
            return Ok(None);
        };
        worker.process.streams().refill(request.input)?;
        if self.context.input.is_unknown() {
            worker.process.streams().forget_reads();
        }
        let Reply {
            state,
            exit,
            was_read,
        } = worker.ask(server, &message, budget, request)?;
        let reusable = state == Some(REUSABLE) && exit.breach.is_none();
        if !reusable {
            worker.process.kill();
            let lost = usize::from(worker.restores);
            self.workers.lost.fetch_add(lost, Ordering::Relaxed);
        }
        match (state, exit.breach) {
            // The run may have damaged the memory that it shared with its server.
            (None, None) if worker.restores => {
                self.workers.lost.store(MOST_LOST, Ordering::Relaxed);
                return self.run_warm(request, budget, hash_seed);
            }
            // A server's own memory, with the garbage of earlier runs, is not this run's fault.
            (_, Some(Breach::Memory)) | (None, None) if !server.forks => {
                return Ok(None);
            }
            (Some(REUSABLE | SPENT), _) | (_, Some(_)) => {}
            _ => {
                self.agreement.distrust(worker.complaint(state)?);
                return Ok(None);
            }
        }
        let streams = worker.process.streams();
        let was_read = || match state {
            Some(_) => Some(was_read || streams.was_accessed() == Some(true)),
            None => streams.was_accessed(),
        };
        let outcome = self.outcome(&exit, streams, was_read, &worker.folder, request, budget)?;
        if reusable {
            self.workers.idle.lock().push(worker);
        }
        Ok(Some(outcome))
    }

    /// A server that is ready for `request`, unless none can run this program.
    fn worker(
        &self,
        server: &Server,
        request: &Request,
        hash_seed: Option<u32>,
    ) -> io::Result<Option<Worker>> {
        let core = current_core();
        let mut workers = self.workers.idle.lock();
        let seeded = (0..workers.len()).filter(|&index| workers[index].hash_seed == hash_seed);
        let nearest = seeded.max_by_key(|&index| workers[index].core == core);
        let spare = nearest.map(|index| workers.swap_remove(index));
        drop(workers);
        let Some(mut worker) = spare.filter(|worker| {
            worker.arity == request.arguments.len()
                && worker.folder.prepare(&self.context, request).is_ok()
        }) else {
            return self.start(server, request, hash_seed);
        };
        worker.move_to(core.filter(|_| server.one_thread && worker.last_run < BRIEF));
        Ok(Some(worker))
    }

    fn start(
        &self,
        server: &Server,
        request: &Request,
        hash_seed: Option<u32>,
    ) -> io::Result<Option<Worker>> {
        let (supervisor, folder) = (
            &self.context.supervisor,
            Folder::new(&self.context, request)?,
        );
        let mut command = super::command(&server.launch, &folder, request, hash_seed);
        let restores = server.restores && self.workers.lost.load(Ordering::Relaxed) < MOST_LOST;
        if restores {
            command.env("GRIDFUZZ_RESTORE", "1");
        } else {
            command.env_remove("GRIDFUZZ_RESTORE");
        }
        let (streams, channel) = Streams::for_server(supervisor.scratch(), &mut command)?;
        let mut worker = Worker {
            process: supervisor.spawn(command, streams, self.setup(self.budget))?,
            channel,
            folder,
            arity: request.arguments.len(),
            hash_seed,
            core: None,
            last_run: Duration::ZERO,
            restores,
        };
        let budget = Budget {
            cpu: START_TIME,
            ..self.budget
        };
        let Reply { state, exit, .. } = worker.reply(budget, request)?;
        if state == Some(REUSABLE) && exit.breach.is_none() {
            return Ok(Some(worker));
        }
        self.agreement.distrust(worker.complaint(state)?);
        Ok(None)
    }
}
