//! What macOS does its own way: measuring a process group through libproc.

use std::fs::File;
use std::io;
use std::path::Path;
use std::time::Duration;

use super::watch::Sample;

/// The `mach_timebase_info` of `<mach/mach_time.h>`: nanoseconds per tick, as a fraction.
#[repr(C)]
struct Timebase {
    numerator: u32,
    denominator: u32,
}

unsafe extern "C" {
    fn mach_timebase_info(timebase: *mut Timebase) -> libc::c_int;
}

pub fn nameless_file(folder: &Path) -> io::Result<File> {
    tempfile::tempfile_in(folder)
}

pub fn sample(leader: libc::pid_t) -> Sample {
    let mut members: [libc::pid_t; 256] = [0; 256];
    let mut timebase = Timebase {
        numerator: 1,
        denominator: 1,
    };
    // SAFETY: both pointers are to live locals, and the size is the buffer's own.
    unsafe {
        let size = size_of_val(&members) as libc::c_int;
        libc::proc_listpgrppids(leader, members.as_mut_ptr().cast(), size);
        mach_timebase_info(&raw mut timebase);
    }
    let mut sample = Sample::default();
    let members = members.into_iter().filter(|&member| member != 0);
    for task in members.filter_map(task_info) {
        let ticks = task.pti_total_user + task.pti_total_system;
        sample.cpu += Duration::from_nanos(ticks) * timebase.numerator / timebase.denominator;
        sample.memory += task.pti_resident_size;
        sample.awake |= task.pti_numrunning > 0;
    }
    sample
}

pub fn cpu(leader: libc::pid_t) -> Duration {
    sample(leader).cpu
}

pub fn peak_memory(process: libc::pid_t) -> Option<u64> {
    // SAFETY: all zeroes is a valid `rusage_info_v4`, which is what this flavour fills.
    unsafe {
        let mut usage: libc::rusage_info_v4 = std::mem::zeroed();
        let status = libc::proc_pid_rusage(process, libc::RUSAGE_INFO_V4, (&raw mut usage).cast());
        (status == 0).then_some(usage.ri_lifetime_max_phys_footprint)
    }
}

fn task_info(process: libc::pid_t) -> Option<libc::proc_taskinfo> {
    // SAFETY: all zeroes is a valid `proc_taskinfo`, and the size is its own.
    unsafe {
        let mut task: libc::proc_taskinfo = std::mem::zeroed();
        let size = size_of_val(&task) as libc::c_int;
        let buffer = (&raw mut task).cast();
        let filled = libc::proc_pidinfo(process, libc::PROC_PIDTASKINFO, 0, buffer, size);
        (filled == size).then_some(task)
    }
}

/// The unit of `ru_maxrss`, in bytes.
pub const MAXRSS_UNIT: u64 = 1;
