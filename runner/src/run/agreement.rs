//! Notices when a warm run and a fresh one differ on the same input, and ends the trust in warm
//! runs when they do. Every failure is confirmed afresh, so no false alarm is raised twice.

use std::sync::atomic::{AtomicBool, Ordering};

use gridfuzz_engine::{Ending, Outcome};
use parking_lot::Mutex;

use super::{Request, hash};

const REMEMBERED: usize = 4096;

#[derive(Clone, Copy, Default)]
struct Memory {
    request: u64,
    result: u64,
    warm: bool,
}

pub struct Agreement {
    trusted: AtomicBool,
    /// Recent runs, each in the place that its request's hash selects.
    recent: Mutex<Vec<Memory>>,
}

impl Agreement {
    pub fn new(trusted: bool) -> Self {
        Self {
            trusted: AtomicBool::new(trusted),
            recent: Mutex::new(vec![Memory::default(); REMEMBERED]),
        }
    }

    pub fn trusted(&self) -> bool {
        self.trusted.load(Ordering::Relaxed)
    }

    pub fn distrust(&self) {
        self.trusted.store(false, Ordering::Relaxed);
    }

    pub fn record(&self, request: &Request, hash_seed: Option<u32>, outcome: &Outcome, warm: bool) {
        let result = match outcome.ending {
            _ if !self.trusted() => return,
            Ending::Finished => hash(&outcome.stdout),
            Ending::Crashed(_) => 1,
            // Under the full limit, this is a warm run that hangs where a fresh one does not.
            Ending::TimedOut if warm && request.hurry.is_none() => 2,
            // Time and memory rightly differ: a warm run pays for no start-up.
            _ => return,
        };
        let request = hash((request.input, request.arguments, request.files, hash_seed));
        let memory = Memory {
            request,
            result,
            warm,
        };
        let place = request as usize % REMEMBERED;
        let earlier = std::mem::replace(&mut self.recent.lock()[place], memory);
        if earlier.request == request && earlier.warm != warm && earlier.result != result {
            self.distrust();
        }
    }
}
