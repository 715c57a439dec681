//! Process trees as Unix process groups, with a watchdog that cleans up even after `SIGKILL`.

use std::io::{self, Write};
use std::os::fd::AsRawFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

#[cfg(target_os = "linux")]
use super::linux as system;
#[cfg(target_os = "macos")]
use super::macos as system;
use super::watch::Sample;
use super::{Exit, Setup, suspend};
pub use system::nameless_file;

const BACKGROUND_NICENESS: libc::c_int = 5;

pub fn exit_status(wait_status: i32) -> ExitStatus {
    ExitStatus::from_raw(wait_status)
}

/// A process group. Being outside the terminal's own group, it never gets Ctrl-C.
pub struct Group {
    pub(super) leader: libc::pid_t,
    ticket: u64,
}

impl Group {
    pub fn kill(&self) {
        // SAFETY: no pointers. The leader is not reaped yet, so both ids are still ours.
        unsafe {
            libc::killpg(self.leader, libc::SIGKILL);
            libc::kill(self.leader, libc::SIGKILL);
        }
    }

    /// The JVM and Go answer this signal with their stacks, and so do the shims for C and Python.
    pub fn ask_where(&self) -> bool {
        // SAFETY: no pointers. The leader is not reaped yet, so its id is still ours.
        unsafe { libc::kill(self.leader, libc::SIGQUIT) == 0 }
    }

    pub fn sample(&self) -> Sample {
        system::sample(self.leader)
    }

    pub fn cpu(&self) -> Duration {
        system::cpu(self.leader)
    }

    pub fn peak_memory(&self) -> u64 {
        system::peak_memory(self.leader).unwrap_or(0)
    }

    /// Blocks until the leader ends, leaving it to be reaped.
    pub fn wait(&self) -> io::Result<()> {
        // SAFETY: all zeroes is a valid `siginfo_t`, which outlives the call.
        retry(|| unsafe {
            let mut info = std::mem::zeroed();
            let options = libc::WEXITED | libc::WNOWAIT;
            libc::waitid(libc::P_PID, self.leader as _, &raw mut info, options)
        })
    }
}

/// A shell that acts when its input closes: see `watchdog.sh`.
pub struct Watchdog {
    shell: Child,
    tickets: AtomicU64,
}

impl Watchdog {
    pub fn start(folders: Vec<PathBuf>) -> io::Result<Self> {
        let script = include_str!("../../shims/watchdog.sh");
        let shell = Command::new("/bin/sh")
            .args(["-c", script, "watchdog"])
            .args(folders)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()?;
        let tickets = AtomicU64::new(0);
        Ok(Self { shell, tickets })
    }

    fn pipe(&self) -> &std::process::ChildStdin {
        self.shell.stdin.as_ref().expect("open until dropped")
    }

    pub fn spawn(&self, command: &mut Command, setup: Setup) -> io::Result<Group> {
        let ticket = self.tickets.fetch_add(1, Ordering::Relaxed);
        let pipe = self.pipe().as_raw_fd();
        command.process_group(0);
        // SAFETY: `prepare` neither allocates nor takes a lock.
        unsafe { command.pre_exec(move || prepare(pipe, ticket, setup)) };
        #[cfg(target_os = "linux")]
        system::trace_if_hidden(command, setup.memory);
        let start = || Ok(command.spawn()?.id().cast_signed());
        let leader = suspend::follow(start).inspect_err(|_| self.forget(ticket))?;
        Ok(Group { leader, ticket })
    }

    fn forget(&self, ticket: u64) {
        // Only a watchdog that somebody killed refuses this, and it has nothing left to forget.
        let _ = self.pipe().write_all(format!("{ticket}\n").as_bytes());
    }

    /// Collects a group whose leader has ended or been killed.
    pub fn reap(&self, group: &Group) -> io::Result<Exit> {
        #[cfg(target_os = "linux")]
        system::follow_to_exit(group.leader);
        self.forget(group.ticket);
        suspend::forget(group.leader);
        let mut status = 0;
        // SAFETY: all zeroes is a valid `rusage`.
        let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
        // SAFETY: both pointers outlive the call.
        retry(|| unsafe { libc::wait4(group.leader, &raw mut status, 0, &raw mut usage) })?;
        let duration = |time: libc::timeval| {
            Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
        };
        Ok(Exit {
            status: ExitStatus::from_raw(status),
            cpu: duration(usage.ru_utime) + duration(usage.ru_stime),
            memory: Some(usage.ru_maxrss as u64 * system::MAXRSS_UNIT),
            breach: None,
        })
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        // Waiting closes its input first.
        let _ = self.shell.wait();
    }
}

/// Runs in the child, between `fork` and `exec`.
fn prepare(watchdog: libc::c_int, ticket: u64, setup: Setup) -> io::Result<()> {
    // The child reports itself while it holds the pipe open, so there is no moment at which
    // gridfuzz could die with a child that the watchdog has not heard of.
    let mut line = io::Cursor::new([0; 40]);
    writeln!(line, "{ticket} {}", std::process::id())?;
    let limits = [
        (libc::RLIMIT_CORE, Some(0)),
        (libc::RLIMIT_FSIZE, Some(setup.file_size)),
        (libc::RLIMIT_STACK, setup.stack),
        (libc::RLIMIT_AS, Some(u64::MAX)),
        (libc::RLIMIT_DATA, Some(u64::MAX)),
        (libc::RLIMIT_CPU, Some(u64::MAX)),
    ];
    // SAFETY: each pointer is to a live local of the size that the call expects.
    unsafe {
        libc::signal(libc::SIGPIPE, libc::SIG_IGN);
        libc::write(
            watchdog,
            line.get_ref().as_ptr().cast(),
            line.position() as _,
        );
        libc::signal(libc::SIGPIPE, libc::SIG_DFL);
        for (resource, wanted) in limits {
            let mut limit: libc::rlimit = std::mem::zeroed();
            if let (Some(wanted), 0) = (wanted, libc::getrlimit(resource, &raw mut limit)) {
                limit.rlim_cur = limit.rlim_max.min(wanted as _);
                libc::setrlimit(resource, &raw const limit);
            }
        }
        if setup.background {
            libc::nice(BACKGROUND_NICENESS);
        }
    }
    #[cfg(target_os = "linux")]
    system::confine();
    Ok(())
}

/// Repeats a system call for as long as signals interrupt it.
fn retry(mut call: impl FnMut() -> libc::c_int) -> io::Result<()> {
    while call() == -1 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(())
}
