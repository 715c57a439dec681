//! The hard limits that gridfuzz was started under, such as by `ulimit`, and cannot lift.

use gridfuzz_messages::{Message, msg};

use super::{Budget, Exit};
use crate::{MESSAGES, MIB};

/// The address space that a JVM, Node or a thread's stack reserves without using it.
const RESERVED: u64 = 16 * 1024 * MIB;

/// The complaint about a limit that may be why a run within `budget` ended badly, as in `exit`.
pub fn blame(budget: Budget, exit: &Exit) -> Option<Message> {
    if exit.memory > Some(budget.memory) {
        return None;
    }
    let hard = |resource| {
        // SAFETY: all zeroes is a valid `rlimit`, which outlives the call.
        unsafe {
            let mut limit: libc::rlimit = std::mem::zeroed();
            (libc::getrlimit(resource, &raw mut limit) == 0).then_some(limit.rlim_max)
        }
    };
    let signal = std::os::unix::process::ExitStatusExt::signal(&exit.status);
    // A stack can only have overflowed if the run used that much. On macOS the linker sets its size.
    let overflowed =
        cfg!(target_os = "linux") && matches!(signal, Some(libc::SIGSEGV | libc::SIGABRT));
    let stack = exit
        .memory
        .map_or(budget.memory, |used| budget.memory.min(used + MIB));
    let killed = exit.breach.is_none() && matches!(signal, Some(libc::SIGKILL | libc::SIGXCPU));
    let needs = [
        ("-s", libc::RLIMIT_STACK, if overflowed { stack } else { 0 }),
        ("-v", libc::RLIMIT_AS, 2 * budget.memory + RESERVED),
        ("-d", libc::RLIMIT_DATA, 2 * budget.memory + RESERVED),
        ("-f", libc::RLIMIT_FSIZE, budget.output),
        (
            "-t",
            libc::RLIMIT_CPU,
            if killed { budget.cpu.as_secs() + 1 } else { 0 },
        ),
    ];
    let mut short = needs
        .into_iter()
        .filter(|&(_, resource, need)| hard(resource).is_some_and(|limit| limit < need));
    short
        .next()
        .map(|(flag, ..)| msg!("inherited-limit", flag = flag))
}
