//! Stops the programs along with gridfuzz on Ctrl-Z, since nobody would hold them to their limits.

use std::collections::BTreeSet;
use std::sync::Once;
use std::{io, thread};

use parking_lot::{Mutex, RwLock};
use signal_hook::consts::SIGTSTP;
use signal_hook::iterator::Signals;

static GROUPS: Mutex<BTreeSet<libc::pid_t>> = Mutex::new(BTreeSet::new());

/// Held for reading while a group starts, so that none starts unseen.
static STARTING: RwLock<()> = RwLock::new(());

/// Starts a process group with `start`, and stops it with gridfuzz until it is forgotten.
pub fn follow(start: impl FnOnce() -> io::Result<libc::pid_t>) -> io::Result<libc::pid_t> {
    static LISTENER: Once = Once::new();
    LISTENER.call_once(|| {
        if let Ok(mut signals) = Signals::new([SIGTSTP]) {
            thread::spawn(move || signals.forever().for_each(|_| suspend()));
        }
    });
    let _starting = STARTING.read();
    let leader = start()?;
    GROUPS.lock().insert(leader);
    Ok(leader)
}

pub fn forget(leader: libc::pid_t) {
    GROUPS.lock().remove(&leader);
}

fn suspend() {
    let (_no_starts, groups) = (STARTING.write(), GROUPS.lock());
    let send = |signal| {
        for &group in groups.iter() {
            // SAFETY: no pointers. A group is forgotten before it is reaped, so its id is still ours.
            unsafe { libc::killpg(group, signal) };
        }
    };
    send(libc::SIGSTOP);
    // This returns when gridfuzz is continued.
    let _ = signal_hook::low_level::emulate_default_handler(SIGTSTP);
    send(libc::SIGCONT);
}
