//! Process trees as Windows job objects, which the system kills when gridfuzz ends.

use std::fs::{self, File};
use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::ptr::{null, null_mut};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use windows_sys::Win32::Foundation::{HANDLE, INVALID_HANDLE_VALUE};
use windows_sys::Win32::System::Diagnostics::ToolHelp as toolhelp;
use windows_sys::Win32::System::{Console, JobObjects as jobs, ProcessStatus as status, Threading};

use super::watch::Sample;
use super::{Exit, Setup};

/// Windows does not say whether a thread is ready to run, so a job counts as asleep once it has
/// used no CPU time for this long.
const DROWSY: Duration = Duration::from_secs(1);

pub fn nameless_file(folder: &Path) -> io::Result<File> {
    tempfile::tempfile_in(folder)
}

/// Servers give every status as Unix does.
pub fn exit_status(wait_status: i32) -> ExitStatus {
    ExitStatus::from_raw(wait_status.cast_unsigned() >> 8)
}

pub struct Group {
    job: OwnedHandle,
    leader: Child,
    /// The CPU time last seen, and when it first had that value.
    progress: Mutex<(Duration, Instant)>,
}

impl Group {
    pub fn kill(&self) {
        // SAFETY: both handles are open. The second call covers a leader not yet in the job.
        unsafe {
            jobs::TerminateJobObject(self.job.as_raw_handle(), 1);
            Threading::TerminateProcess(self.leader.as_raw_handle(), 1);
        }
    }

    /// The JVM answers Ctrl-Break with its stacks, and so does the shim for Python.
    pub fn ask_where(&self) -> bool {
        // SAFETY: no pointers. The leader's id names its process group.
        unsafe {
            Console::GenerateConsoleCtrlEvent(Console::CTRL_BREAK_EVENT, self.leader.id()) != 0
        }
    }

    pub fn sample(&self) -> Sample {
        let cpu = self.cpu();
        let mut progress = self.progress.lock();
        if progress.0 != cpu {
            *progress = (cpu, Instant::now());
        }
        Sample {
            cpu,
            memory: self.peak_memory(),
            awake: progress.1.elapsed() < DROWSY,
        }
    }

    pub fn wait(&self) -> io::Result<()> {
        let leader = self.leader.as_raw_handle();
        // SAFETY: the handle is open.
        check(unsafe { Threading::WaitForSingleObject(leader, Threading::INFINITE) } == 0)
    }

    fn query<T: Default>(&self, class: jobs::JOBOBJECTINFOCLASS) -> T {
        let mut answer = T::default();
        let (buffer, size) = ((&raw mut answer).cast(), size_of::<T>() as u32);
        let job = self.job.as_raw_handle();
        // SAFETY: the size is the buffer's own. A failure leaves it at zero.
        unsafe { jobs::QueryInformationJobObject(job, class, buffer, size, null_mut()) };
        answer
    }

    pub fn cpu(&self) -> Duration {
        let account: jobs::JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            self.query(jobs::JobObjectBasicAccountingInformation);
        Duration::from_nanos((account.TotalUserTime + account.TotalKernelTime) as u64 * 100)
    }

    /// The largest working set that any living member, or the leader, has had.
    pub fn peak_memory(&self) -> u64 {
        /// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more than one id.
        #[repr(C)]
        #[derive(Default)]
        struct Members {
            counts: [u32; 2],
            ids: [usize; 32],
        }
        let members: Members = self.query(jobs::JobObjectBasicProcessIdList);
        let ids = members.ids.into_iter().take(members.counts[1] as usize);
        let access = Threading::PROCESS_QUERY_LIMITED_INFORMATION;
        // SAFETY: no pointers.
        let open = |id| owned(unsafe { Threading::OpenProcess(access, 0, id as u32) }).ok();
        let peaks = ids.filter_map(open).map(|member| working_set(&member));
        peaks.fold(working_set(&self.leader), u64::max)
    }

    /// Puts the suspended leader in the job, then lets it run, so that no child can escape.
    fn start(&self) -> io::Result<()> {
        let mut limits = jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = jobs::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | jobs::JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (job, class) = (
            self.job.as_raw_handle(),
            jobs::JobObjectExtendedLimitInformation,
        );
        let mut thread = toolhelp::THREADENTRY32 {
            dwSize: size_of::<toolhelp::THREADENTRY32>() as u32,
            ..Default::default()
        };
        // SAFETY: the handles are open, and each pointer is to a live local of the stated size.
        unsafe {
            let size = size_of_val(&limits) as u32;
            check(
                jobs::SetInformationJobObject(job, class, (&raw const limits).cast(), size) != 0,
            )?;
            check(jobs::AssignProcessToJobObject(job, self.leader.as_raw_handle()) != 0)?;
            let threads = owned(toolhelp::CreateToolhelp32Snapshot(
                toolhelp::TH32CS_SNAPTHREAD,
                0,
            ))?;
            check(toolhelp::Thread32First(threads.as_raw_handle(), &raw mut thread) != 0)?;
            while thread.th32OwnerProcessID != self.leader.id() {
                check(toolhelp::Thread32Next(threads.as_raw_handle(), &raw mut thread) != 0)?;
            }
            let access = Threading::THREAD_SUSPEND_RESUME;
            let main = owned(Threading::OpenThread(access, 0, thread.th32ThreadID))?;
            check(Threading::ResumeThread(main.as_raw_handle()) != u32::MAX)
        }
    }
}

/// Jobs need no watchdog process, so this only removes the folders, at an orderly end.
pub struct Watchdog(Vec<PathBuf>);

impl Watchdog {
    pub fn start(folders: Vec<PathBuf>) -> io::Result<Self> {
        Ok(Self(folders))
    }

    pub fn spawn(&self, command: &mut Command, setup: Setup) -> io::Result<Group> {
        // A new process group ignores the console's Ctrl-C.
        let mut flags = Threading::CREATE_SUSPENDED | Threading::CREATE_NEW_PROCESS_GROUP;
        if setup.background {
            flags |= Threading::BELOW_NORMAL_PRIORITY_CLASS;
        }
        let group = Group {
            // SAFETY: both arguments may be null.
            job: owned(unsafe { jobs::CreateJobObjectW(null(), null()) })?,
            leader: command.creation_flags(flags).spawn()?,
            progress: Mutex::new((Duration::ZERO, Instant::now())),
        };
        group.start().inspect_err(|_| group.kill())?;
        Ok(group)
    }

    /// Collects a group whose leader has ended or been killed.
    pub fn reap(&self, group: &Group) -> io::Result<Exit> {
        group.wait()?;
        let (leader, mut code) = (group.leader.as_raw_handle(), 0);
        // SAFETY: the handle is open and the pointer is to a live local.
        check(unsafe { Threading::GetExitCodeProcess(leader, &raw mut code) } != 0)?;
        Ok(Exit {
            status: ExitStatus::from_raw(code),
            cpu: group.cpu(),
            memory: Some(group.peak_memory()),
            breach: None,
        })
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        for folder in &self.0 {
            let _ = fs::remove_dir_all(folder);
        }
    }
}

fn working_set(process: &impl AsRawHandle) -> u64 {
    let mut counters = status::PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open and the size is the buffer's own. A failure leaves it at zero.
    unsafe { status::K32GetProcessMemoryInfo(process.as_raw_handle(), &raw mut counters, size) };
    counters.PeakWorkingSetSize as u64
}

/// Takes over a handle that a call has just returned.
fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    check(!handle.is_null() && handle != INVALID_HANDLE_VALUE)?;
    // SAFETY: the handle is valid and nobody else has it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn check(succeeded: bool) -> io::Result<()> {
    succeeded.then_some(()).ok_or_else(io::Error::last_os_error)
}
