//! What Linux does its own way: files in memory, `/proc`, and a group that nobody can leave.

use std::fs::{self, File};
use std::io;
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::watch::Sample;

/// A fork bomb is over any memory limit long before this many processes.
const MOST_PROCESSES: usize = 256;

pub fn nameless_file(folder: &Path) -> io::Result<File> {
    // SAFETY: the name is a C string.
    match unsafe { libc::memfd_create(c"stream".as_ptr(), libc::MFD_CLOEXEC) } {
        -1 => tempfile::tempfile_in(folder),
        // SAFETY: the descriptor is new, so nobody else owns it.
        descriptor => Ok(unsafe { File::from_raw_fd(descriptor) }),
    }
}

/// A file in memory, and the path by which another process can open it.
pub fn named_file(folder: &Path) -> io::Result<(File, PathBuf)> {
    let file = nameless_file(folder)?;
    let path = fs::canonicalize("/proc/self/fd")?.join(file.as_raw_fd().to_string());
    Ok((file, path))
}

pub fn current_core() -> Option<usize> {
    // SAFETY: no pointers.
    let core = usize::try_from(unsafe { libc::sched_getcpu() }).ok();
    core.filter(|&core| core < libc::CPU_SETSIZE as usize)
}

/// Ties `process` to a `core` that [`current_core`] gave, or else frees it.
pub fn tie(process: libc::pid_t, core: Option<usize>) {
    // SAFETY: all zeroes is an empty set, the core fits in it, and the size is its own.
    unsafe {
        let (mut cores, size) = (std::mem::zeroed(), size_of::<libc::cpu_set_t>());
        match core {
            Some(core) => libc::CPU_SET(core, &mut cores),
            None => drop(libc::sched_getaffinity(0, size, &raw mut cores)),
        }
        libc::sched_setaffinity(process, size, &raw const cores);
    }
}

pub fn cpu(process: libc::pid_t) -> Duration {
    // SAFETY: all zeroes is a valid `timespec`, and both pointers are to live locals.
    let time = unsafe {
        let (mut clock, mut time) = (0, std::mem::zeroed());
        if libc::clock_getcpuclockid(process, &raw mut clock) == 0 {
            libc::clock_gettime(clock, &raw mut time);
        }
        time
    };
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

/// Keeps the caller's descendants below it and in its process group, so that all of them are
/// measured and killed with it. `setsid` and `setpgid` report success and do nothing.
pub fn confine() {
    let step = |code: u32, jump: u8, k: u32| libc::sock_filter {
        code: code as u16,
        jt: jump,
        jf: 0,
        k,
    };
    let jump_if_equal = libc::BPF_JMP | libc::BPF_JEQ | libc::BPF_K;
    let mut steps = [
        step(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
        step(jump_if_equal, 2, libc::SYS_setsid as u32),
        step(jump_if_equal, 1, libc::SYS_setpgid as u32),
        step(libc::BPF_RET, 0, libc::SECCOMP_RET_ALLOW),
        step(libc::BPF_RET, 0, libc::SECCOMP_RET_ERRNO),
    ];
    let filter = libc::sock_fprog {
        len: steps.len() as u16,
        filter: steps.as_mut_ptr(),
    };
    let (on, unused): (libc::c_ulong, libc::c_ulong) = (1, 0);
    // SAFETY: the filter outlives the call. A kernel that refuses leaves a plain process group.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, on, unused, unused, unused);
        libc::prctl(libc::PR_SET_NO_NEW_PRIVS, on, unused, unused, unused);
        libc::syscall(
            libc::SYS_seccomp,
            libc::SECCOMP_SET_MODE_FILTER,
            libc::SECCOMP_FILTER_FLAG_SPEC_ALLOW,
            &raw const filter,
        );
    }
}

/// The fields of a `stat` file from the third on: see proc_pid_stat(5).
struct Stat(Vec<String>);

impl Stat {
    fn read(folder: &Path) -> Option<Self> {
        let bytes = fs::read(folder.join("stat")).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        let fields = text.rsplit_once(") ")?.1.split(' ');
        Some(Self(fields.take(22).map(String::from).collect()))
    }

    fn number(&self, field: usize) -> u64 {
        let text = self.0.get(field - 3);
        text.and_then(|text| text.parse().ok()).unwrap_or(0)
    }

    fn awake(&self) -> bool {
        matches!(self.0[0].as_str(), "R" | "D")
    }

    /// Its own CPU time and that of the children it has reaped.
    fn cpu(&self) -> Duration {
        let ticks = (14..=17).map(|field| self.number(field)).sum();
        Duration::from_secs(ticks) / configured(libc::_SC_CLK_TCK) as u32
    }

    fn memory(&self) -> u64 {
        self.number(24) * configured(libc::_SC_PAGESIZE)
    }
}

fn configured(name: libc::c_int) -> u64 {
    // SAFETY: no pointers.
    unsafe { libc::sysconf(name) as u64 }
}

pub fn sample(leader: libc::pid_t) -> Sample {
    let mut sample = Sample::default();
    let mut pending = vec![leader.to_string()];
    let mut memories = Vec::new();
    while let Some(process) = pending.pop() {
        let folder = Path::new("/proc").join(process);
        let Some(stat) = Stat::read(&folder) else {
            continue;
        };
        sample.cpu += stat.cpu();
        memories.push(stat.memory());
        if memories.len() > MOST_PROCESSES {
            sample.memory = u64::MAX;
            return sample;
        }
        let threads = fs::read_dir(folder.join("task")).into_iter().flatten();
        for thread in threads.flatten().map(|entry| entry.path()) {
            sample.awake = sample.awake || Stat::read(&thread).is_some_and(|stat| stat.awake());
            let children = fs::read_to_string(thread.join("children")).unwrap_or_default();
            pending.extend(children.split_whitespace().map(String::from));
        }
    }
    // A leader with children is a wrapper or a fork server, and shares its pages with them.
    if let [leader, others @ ..] = memories.as_slice() {
        sample.memory = others.iter().sum::<u64>().max(*leader);
    }
    sample
}

/// The unit of `ru_maxrss`, in bytes.
pub const MAXRSS_UNIT: u64 = 1024;

/// The most memory that this process has had. A child's peak starts from what it shared with this
/// process before `exec`, so up to here it may not be the child's own.
pub fn inherited_memory() -> u64 {
    peak_memory("self").unwrap_or(0)
}

pub fn peak_memory(process: impl std::fmt::Display) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let field = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    Some(field?.split_whitespace().next()?.parse::<u64>().ok()? * 1024)
}

/// Has `command` traced if [`inherited_memory`] could hide that it passes `limit`. A traced process
/// stops just before it ends, when its own peak can still be read.
pub fn trace_if_hidden(command: &mut Command, limit: Option<u64>) {
    if limit.is_some_and(|limit| 2 * inherited_memory() > limit) {
        // SAFETY: the call is safe after a fork, and has no pointers. If refused, it does nothing.
        unsafe {
            command.pre_exec(|| {
                libc::ptrace(libc::PTRACE_TRACEME, 0, 0_usize, 0_usize);
                Ok(())
            })
        };
    }
}

/// Waits until the child `process` has ended, leaving it to be reaped. Gives its peak memory if it
/// was traced, in which case only the thread that started it may call this.
pub fn follow_to_exit(process: libc::pid_t) -> Option<u64> {
    let (mut peak, mut started) = (None, false);
    loop {
        // SAFETY: all zeroes is a valid `siginfo_t`, which outlives the calls. They pass no others.
        unsafe {
            let mut info: libc::siginfo_t = std::mem::zeroed();
            let options = libc::WEXITED | libc::WNOWAIT;
            if libc::waitid(libc::P_PID, process as _, &raw mut info, options) == -1
                && io::Error::last_os_error().kind() == io::ErrorKind::Interrupted
            {
                continue;
            } else if info.si_code != libc::CLD_TRAPPED {
                return peak;
            }
            let (event, signal) = (info.si_status() >> 8, info.si_status());
            if event == libc::PTRACE_EVENT_EXIT {
                peak = peak_memory(process);
            }
            // The first stop is that of `exec`. Any later signal is the program's own.
            let passed = if started && event == 0 { signal } else { 0 };
            started = true;
            let events = libc::PTRACE_O_TRACEEXIT | libc::PTRACE_O_TRACEEXEC;
            libc::ptrace(libc::PTRACE_SETOPTIONS, process, 0_usize, events as usize);
            libc::ptrace(libc::PTRACE_CONT, process, 0_usize, passed as usize);
        }
    }
}
