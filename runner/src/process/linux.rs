//! What Linux does its own way: files in memory, `/proc`, and a group that nobody can leave.

use std::fs::{self, File};
use std::io;
use std::os::fd::FromRawFd;
use std::path::Path;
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
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let field = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kibibytes = field.and_then(|field| field.split_whitespace().next()?.parse().ok());
    kibibytes.unwrap_or(0) * 1024
}
