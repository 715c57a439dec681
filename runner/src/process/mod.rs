//! Starts processes, holds them to a budget, and makes sure that none is left behind.
//!
//! Whoever starts a run simply blocks until it ends. One monitor thread looks at the runs that
//! last longer than a tick, and kills those that pass their budget.

#[cfg(unix)]
mod inherited;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod streams;
#[cfg(unix)]
mod suspend;
#[cfg(unix)]
mod unix;
mod watch;
#[cfg(windows)]
mod windows;

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Weak};
use std::thread::{self, Thread};
use std::time::Duration;

use gridfuzz_messages::msg;
use parking_lot::Mutex;

use crate::MESSAGES;
#[cfg(unix)]
pub use inherited::blame as blame_inherited_limit;
pub use streams::{Channel, Streams, bytes};
#[cfg(unix)]
use unix as os;
pub use watch::{Breach, Budget};
use watch::{Question, TICK, Watch};
#[cfg(windows)]
use windows as os;

#[cfg(target_os = "linux")]
pub use linux::current_core;
pub use os::exit_status;

/// Only Linux is asked to keep a process on one core.
#[cfg(not(target_os = "linux"))]
pub fn current_core() -> Option<usize> {
    None
}

/// Windows has no such limits.
#[cfg(windows)]
pub fn blame_inherited_limit(_: Budget, _: &Exit) -> Option<gridfuzz_messages::Message> {
    None
}

static INTERRUPTS: AtomicU64 = AtomicU64::new(0);

/// Ends every run and build now in progress, each with an error. Later ones work as usual.
///
/// Programs never see the terminal's Ctrl-C, so its handler should call this.
pub fn interrupt() {
    INTERRUPTS.fetch_add(1, Ordering::SeqCst);
}

/// The moment a run or build began, as far as [`interrupt`] is concerned.
#[derive(Clone, Copy)]
pub struct Epoch(u64);

impl Epoch {
    pub fn now() -> Self {
        Self(INTERRUPTS.load(Ordering::SeqCst))
    }

    /// Fails if there has been an interrupt since.
    pub fn check(self) -> io::Result<()> {
        if self.0 == Self::now().0 {
            Ok(())
        } else {
            Err(interrupted())
        }
    }
}

fn interrupted() -> io::Error {
    io::Error::new(io::ErrorKind::Interrupted, msg!("interrupted"))
}

/// What the system is told about a process as it starts.
#[derive(Clone, Copy, Default)]
#[cfg_attr(windows, expect(dead_code, reason = "Windows has no resource limits"))]
pub struct Setup {
    /// The main thread's stack in bytes, if not the usual one.
    pub stack: Option<u64>,
    /// The most bytes that any one file may hold.
    pub file_size: u64,
    /// Whether it should give way to other work.
    pub background: bool,
    /// The limit that its peak memory must be exact enough for.
    #[cfg_attr(target_os = "macos", expect(dead_code, reason = "there it always is"))]
    pub memory: Option<u64>,
    /// Whether to ask it where it is, before it is killed for taking too long.
    pub questioned: bool,
}

/// How a run ended, and what it used.
pub struct Exit {
    pub status: ExitStatus,
    pub cpu: Duration,
    pub memory: Option<u64>,
    /// Why the monitor killed it, if it did.
    pub breach: Option<Breach>,
}

/// A process and all its descendants.
struct Tree {
    group: os::Group,
    streams: Streams,
    watch: Mutex<Option<Watch>>,
    /// Present if [`Setup::questioned`], and filled once it has been asked.
    question: Option<Mutex<Option<Question>>>,
}

impl Tree {
    /// Whether it is still being given time to say where it is.
    fn is_answering(&self) -> bool {
        let Some(mut question) = self.question.as_ref().map(Mutex::lock) else {
            return false;
        };
        if let Some(question) = question.as_mut() {
            return !question.tick(&self.streams);
        }
        *question = Some(Question::new(&self.streams));
        self.group.ask_where()
    }
}

type Trees = Mutex<Vec<Arc<Tree>>>;

/// Owns the processes and temporary folders of one program.
pub struct Supervisor {
    trees: Arc<Trees>,
    monitor: Thread,
    closed: AtomicBool,
    scratch: tempfile::TempDir,
    watchdog: os::Watchdog,
}

impl Supervisor {
    /// A supervisor with a new scratch folder. That folder and `also_remove` go when it does.
    pub fn new(also_remove: Option<PathBuf>) -> io::Result<Self> {
        let scratch = tempfile::Builder::new().prefix("gridfuzz-").tempdir()?;
        let watchdog = os::Watchdog::start(
            [scratch.path().into()]
                .into_iter()
                .chain(also_remove)
                .collect(),
        )?;
        let trees = Arc::default();
        let watched = Arc::downgrade(&trees);
        let monitor = thread::Builder::new().spawn(move || monitor(&watched))?;
        Ok(Self {
            trees,
            monitor: monitor.thread().clone(),
            closed: AtomicBool::new(false),
            scratch,
            watchdog,
        })
    }

    pub fn scratch(&self) -> &Path {
        self.scratch.path()
    }

    /// Starts `command`, which has been given `streams`. Nothing limits it until [`Process::watch`].
    pub fn spawn(
        self: &Arc<Self>,
        mut command: Command,
        streams: Streams,
        setup: Setup,
    ) -> io::Result<Process> {
        let group = self.watchdog.spawn(&mut command, setup).map_err(|error| {
            let tool = command.get_program().display().to_string();
            let reason = error.to_string();
            io::Error::other(msg!("cannot-start", tool = tool, reason = reason))
        })?;
        let watch = Mutex::new(None);
        let tree = Arc::new(Tree {
            group,
            streams,
            watch,
            question: setup.questioned.then(Mutex::default),
        });
        self.trees.lock().push(Arc::clone(&tree));
        let process = Process {
            supervisor: Arc::clone(self),
            tree,
            reaped: false,
        };
        // Asked only now that the process is listed, so that `close` cannot miss it.
        if self.is_closed() {
            return Err(interrupted());
        }
        Ok(process)
    }

    /// Kills every process and refuses to start more.
    pub fn close(&self) {
        self.closed.store(true, Ordering::SeqCst);
        for tree in self.trees.lock().iter() {
            tree.group.kill();
        }
    }

    fn is_closed(&self) -> bool {
        self.closed.load(Ordering::SeqCst)
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        // The monitor ends once it wakes to find the list gone.
        self.trees = Arc::default();
        self.monitor.unpark();
    }
}

fn monitor(trees: &Weak<Trees>) {
    loop {
        thread::sleep(TICK);
        let Some(listed) = trees.upgrade().map(|trees| trees.lock().clone()) else {
            return;
        };
        let mut busy = false;
        for tree in listed {
            if let Some(watch) = tree.watch.lock().as_mut() {
                busy = true;
                if watch.tick(|| tree.group.sample(), &tree.streams)
                    && !(watch.is_out_of_time() && tree.is_answering())
                {
                    tree.group.kill();
                }
            }
        }
        if !busy {
            thread::park();
        }
    }
}

/// A started process. Dropping it kills it, with its descendants.
pub struct Process {
    supervisor: Arc<Supervisor>,
    tree: Arc<Tree>,
    reaped: bool,
}

impl Process {
    pub fn streams(&self) -> &Streams {
        &self.tree.streams
    }

    #[cfg(target_os = "linux")]
    fn id(&self) -> libc::pid_t {
        self.tree.group.leader
    }

    /// Keeps it and its new children on `core`, or frees them.
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
    pub fn tie_to(&self, core: Option<usize>) {
        #[cfg(target_os = "linux")]
        linux::tie(self.id(), core);
    }

    /// The CPU time of all its threads so far.
    pub fn cpu(&self) -> Duration {
        self.tree.group.cpu()
    }

    /// The most memory that it has had so far.
    pub fn peak_memory(&self) -> u64 {
        self.tree.group.peak_memory()
    }

    pub fn kill(&self) {
        self.tree.group.kill();
    }

    /// Holds the process to `budget` from now on.
    pub fn watch(&self, budget: Budget, since: Epoch) {
        *self.tree.watch.lock() = Some(Watch::new(budget, since));
        self.supervisor.monitor.unpark();
    }

    /// Stops watching, and says whether the process was killed for passing its budget.
    pub fn unwatch(&self) -> io::Result<Option<Breach>> {
        let watch = self.tree.watch.lock().take();
        if self.supervisor.is_closed() {
            return Err(interrupted());
        }
        watch.map_or(Ok(None), Watch::finish)
    }

    /// Waits for the process to end within `budget`, then kills whatever it left running.
    pub fn finish(&mut self, budget: Budget, since: Epoch) -> io::Result<Exit> {
        self.watch(budget, since);
        #[cfg(target_os = "linux")]
        let own_peak = linux::follow_to_exit(self.id());
        self.tree.group.wait()?;
        let breach = self.unwatch()?;
        let exit = self.reap()?;
        #[cfg(target_os = "linux")]
        let exit = Exit {
            // A small figure is worth showing even if a little high, unless it decides a verdict.
            memory: exit
                .memory
                .filter(|&peak| {
                    peak <= budget.memory.min(16 * crate::MIB) || peak > linux::inherited_memory()
                })
                .or(own_peak),
            ..exit
        };
        Ok(Exit { breach, ..exit })
    }

    /// Takes out of its streams what it said when asked where it was.
    pub fn take_answer(&self) -> io::Result<String> {
        let question = self.tree.question.as_ref();
        let asked_at = question.and_then(|question| Some(question.lock().as_ref()?.asked_at));
        asked_at.map_or(Ok(String::new()), |sizes| self.streams().take_since(sizes))
    }

    fn reap(&mut self) -> io::Result<Exit> {
        self.reaped = true;
        // Once reaped, the id may pass to a stranger, so nobody may still hold it by then.
        *self.tree.watch.lock() = None;
        let others = |tree: &Arc<Tree>| !Arc::ptr_eq(tree, &self.tree);
        self.supervisor.trees.lock().retain(others);
        self.kill();
        self.supervisor.watchdog.reap(&self.tree.group)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if !self.reaped {
            let _ = self.reap();
        }
    }
}
