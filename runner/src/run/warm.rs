//! Runs on warm servers, the programs in `shims/`, which all speak one protocol.
//!
//! A server's standard streams are files, which are refilled and rewound before each run. The
//! variable `GRIDFUZZ_CHANNEL` holds two descriptors: a pipe of requests and a pipe of replies.
//!
//! - A request is one write: a NUL, then each argument followed by a NUL.
//! - A reply is four little-endian 64-bit numbers: the server's state, the run's wait status, its
//!   CPU time in microseconds and its peak memory in KiB. Only a forking server gives the last two.
//! - A server sends one reply unasked, when it is ready.
//!
//! `GRIDFUZZ_RESTORE` allows a server to share its memory with each run and restore it afterwards.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::ExitStatus;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use gridfuzz_engine::Outcome;
use parking_lot::Mutex;

use super::folder::Folder;
use super::{Request, Runner};
use crate::launch::Server;
use crate::process::{Breach, Budget, Exit, Process, Streams};

/// The server can take another run.
const REUSABLE: u64 = 0;
/// The run counts, but it left something behind, so the server must go. With any other state the
/// run does not count either, and the program needs fresh processes.
const SPENT: u64 = 1;

/// The most that a pipe delivers in one piece.
const REQUEST_SIZE: usize = libc::PIPE_BUF;

const START_TIME: Duration = Duration::from_secs(10);

/// Runs shorter than this are kept on their caller's core.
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
    requests: PipeWriter,
    replies: PipeReader,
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

impl Worker {
    /// Waits for a reply within `budget`. There is none if the server died or was killed.
    fn reply(&mut self, budget: Budget, request: &Request) -> io::Result<(Option<u64>, Exit)> {
        let mut bytes = [[0; 8]; 4];
        self.process.watch(budget, request.since);
        let answered = self.replies.read_exact(bytes.as_flattened_mut()).is_ok();
        let [state, status, microseconds, kibibytes] = bytes.map(u64::from_le_bytes);
        let exit = Exit {
            status: ExitStatus::from_raw(status as i32),
            cpu: Duration::from_micros(microseconds),
            memory: (kibibytes > 0).then(|| kibibytes * 1024),
            breach: self.process.unwatch()?,
        };
        Ok((answered.then_some(state), exit))
    }

    /// Ties the server and its children to `core`, or frees them. Caller, server and child take
    /// turns, and waking another core for each turn can cost more than a brief run itself.
    fn move_to(&mut self, core: Option<usize>) {
        let core = core.filter(|&core| core < libc::CPU_SETSIZE as usize);
        if std::mem::replace(&mut self.core, core) == core {
            return;
        }
        // SAFETY: all zeroes is an empty set, the core fits in it, and the size is its own.
        unsafe {
            let (mut cores, size) = (std::mem::zeroed(), size_of::<libc::cpu_set_t>());
            match core {
                Some(core) => libc::CPU_SET(core, &mut cores),
                None => drop(libc::sched_getaffinity(0, size, &raw mut cores)),
            }
            libc::sched_setaffinity(self.process.id(), size, &raw const cores);
        }
    }

    /// The CPU time of all the server's threads so far.
    fn cpu(&self) -> Duration {
        // SAFETY: all zeroes is a valid `timespec`, and both pointers are to live locals.
        let time = unsafe {
            let (mut clock, mut time) = (0, std::mem::zeroed());
            if libc::clock_getcpuclockid(self.process.id(), &raw mut clock) == 0 {
                libc::clock_gettime(clock, &raw mut time);
            }
            time
        };
        Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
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
            self.agreement.distrust();
            return Ok(None);
        };
        worker.process.streams().reset(request.input)?;
        if self.context.input.is_unknown() {
            worker.process.streams().forget_reads();
        }
        let before = (!server.forks).then(|| worker.cpu());
        // A server that has died shows it by not replying.
        let _ = worker.requests.write_all(&message);
        let (state, mut exit) = worker.reply(budget, request)?;
        if let Some(before) = before {
            exit.cpu = worker.cpu().saturating_sub(before);
        }
        worker.last_run = exit.cpu;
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
                self.agreement.distrust();
                return Ok(None);
            }
        }
        let outcome = self.outcome(
            &exit,
            worker.process.streams(),
            &worker.folder,
            request,
            budget,
        )?;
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
        // SAFETY: no pointers.
        let core = usize::try_from(unsafe { libc::sched_getcpu() }).ok();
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
        worker.move_to(core.filter(|_| server.forks && worker.last_run < BRIEF));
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
        let ((their_requests, requests), (replies, their_replies)) = (io::pipe()?, io::pipe()?);
        let theirs = [their_requests.as_raw_fd(), their_replies.as_raw_fd()];
        let mut command = super::command(&server.launch, &folder, request, hash_seed);
        command.env("GRIDFUZZ_CHANNEL", format!("{} {}", theirs[0], theirs[1]));
        let restores = server.restores && self.workers.lost.load(Ordering::Relaxed) < MOST_LOST;
        if restores {
            command.env("GRIDFUZZ_RESTORE", "1");
        } else {
            command.env_remove("GRIDFUZZ_RESTORE");
        }
        // SAFETY: `fcntl` is safe to call after a fork. It keeps the two open across `exec`.
        unsafe {
            command.pre_exec(move || {
                for descriptor in theirs {
                    libc::fcntl(descriptor, libc::F_SETFD, 0);
                }
                Ok(())
            })
        };
        let streams = Streams::new(supervisor.scratch(), b"")?;
        let process = supervisor.spawn(command, streams, self.setup(self.budget))?;
        drop((their_requests, their_replies));
        let mut worker = Worker {
            process,
            requests,
            replies,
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
        let (state, exit) = worker.reply(budget, request)?;
        Ok((state == Some(REUSABLE) && exit.breach.is_none()).then_some(worker))
    }
}
