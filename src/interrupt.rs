//! Ctrl-C ends a hunt with the best that it has, instead of ending the process.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex, Once};
use std::thread;
use std::time::Duration;

use gridfuzz_engine::{Control, Phase};

/// How long a half-shrunk counterexample may take to be confirmed before its runs are killed.
const GRACE: Duration = Duration::from_secs(2);

static PRESSED: AtomicBool = AtomicBool::new(false);
static CURRENT: Mutex<Option<Arc<Control>>> = Mutex::new(None);

/// A control that Ctrl-C interrupts, until the next one is made.
pub fn control() -> Arc<Control> {
    static HANDLER: Once = Once::new();
    // Without a handler Ctrl-C simply ends the process, which leaves nothing behind either.
    HANDLER.call_once(|| drop(ctrlc::set_handler(handle)));
    let control = Arc::new(Control::default());
    *CURRENT.lock().expect("nothing panics with the lock") = Some(control.clone());
    if was_pressed() {
        control.interrupt();
    }
    control
}

pub fn was_pressed() -> bool {
    PRESSED.load(SeqCst)
}

fn handle() {
    let is_first = !PRESSED.swap(true, SeqCst);
    let current = CURRENT
        .lock()
        .expect("nothing panics with the lock")
        .clone();
    current.iter().for_each(|control| control.interrupt());
    let is_shrinking = current.is_some_and(|control| control.phase() == Phase::Shrinking);
    thread::spawn(move || {
        if is_first && is_shrinking {
            thread::sleep(GRACE);
        }
        gridfuzz_runner::interrupt();
    });
}
