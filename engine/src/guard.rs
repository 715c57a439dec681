//! Runs code of this process where a panic or a hang cannot take the caller with it.

use std::cell::RefCell;
use std::sync::mpsc::{self, Sender};
use std::sync::{Mutex, Once};
use std::time::Duration;
use std::{panic, thread};

const THREAD_NAME: &str = "gridfuzz-guarded";
/// Room for a recursive flood fill of the largest board, in a debug build too.
const STACK_BYTES: usize = 256 << 20;

static IDLE: Mutex<Vec<Worker>> = Mutex::new(Vec::new());

thread_local! {
    static LAST_PANIC: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Why guarded code gave no result.
#[derive(Debug)]
pub enum Failure {
    /// With this message and place.
    Panicked(String),
    /// It did not end in time.
    Hung,
}

/// Runs `job` on another thread, for at most `limit`.
pub fn run<T: Send + 'static>(
    limit: Duration,
    job: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Failure> {
    let idle = || IDLE.lock().expect("nothing panics with the lock");
    let reused = idle().pop();
    let worker = reused.unwrap_or_else(Worker::start);
    let (reply, result) = mpsc::sync_channel(1);
    let guarded = move || {
        let caught = panic::catch_unwind(panic::AssertUnwindSafe(job));
        // Nobody listens any more if the job was given up.
        let _ = reply.send(caught.map_err(|_| Failure::Panicked(LAST_PANIC.take())));
    };
    worker
        .jobs
        .send(Box::new(guarded))
        .expect("an idle worker listens");
    match result.recv_timeout(limit) {
        Ok(result) => {
            idle().push(worker);
            result
        }
        Err(_) => {
            worker.abandon();
            Err(Failure::Hung)
        }
    }
}

struct Worker {
    jobs: Sender<Box<dyn FnOnce() + Send>>,
    #[cfg(target_os = "linux")]
    id: rustix::process::Pid,
}

impl Worker {
    fn start() -> Self {
        keep_panics_quiet();
        let (introduce, introduction) = mpsc::channel();
        let serve = move || {
            let (jobs, queue) = mpsc::channel();
            let _ = introduce.send(Self {
                jobs,
                #[cfg(target_os = "linux")]
                id: rustix::thread::gettid(),
            });
            queue.into_iter().for_each(|job| job());
        };
        let builder = thread::Builder::new()
            .name(THREAD_NAME.into())
            .stack_size(STACK_BYTES);
        builder.spawn(serve).expect("room for a thread");
        introduction.recv().expect("a new thread introduces itself")
    }

    /// A thread cannot be killed. Linux can at least keep it from slowing the others.
    fn abandon(self) {
        #[cfg(target_os = "linux")]
        let _ = rustix::process::setpriority_process(Some(self.id), 19);
    }
}

/// Shrinking panics hundreds of times, and libFuzzer's own hook would abort on the first.
fn keep_panics_quiet() {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if thread::current().name() != Some(THREAD_NAME) {
                return usual(panic);
            }
            let message = panic.payload_as_str().unwrap_or("a panic");
            let place = panic.location().map(|place| format!(" (at {place})"));
            LAST_PANIC.set(format!("{message}{}", place.unwrap_or_default()));
        }));
    });
}
