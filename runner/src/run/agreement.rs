//! Notices when a warm run and a fresh one differ on the same input, and ends the trust in warm
//! runs when they do. Every failure is confirmed afresh, so no false alarm is raised twice.

use std::sync::OnceLock;

use gridfuzz_engine::{Ending, Outcome};
use parking_lot::Mutex;

use super::{Request, hash};
use crate::launch::{Executable, Unsuitable};

const REMEMBERED: usize = 4096;

#[derive(Clone, Copy, Default)]
struct Memory {
    request: u64,
    result: u64,
    warm: bool,
}

pub struct Agreement {
    has_server: bool,
    loss: OnceLock<Unsuitable>,
    /// Recent runs, each in the place that its request's hash selects.
    recent: Mutex<Vec<Memory>>,
}

impl Agreement {
    pub fn new(executable: &Executable) -> Self {
        Self {
            has_server: executable.server.is_some(),
            loss: executable
                .unsuitable
                .clone()
                .map(OnceLock::from)
                .unwrap_or_default(),
            recent: Mutex::new(vec![Memory::default(); REMEMBERED]),
        }
    }

    pub fn trusted(&self) -> bool {
        self.has_server && self.loss().is_none()
    }

    /// The first reason that there was to give up warm runs.
    pub fn loss(&self) -> Option<&Unsuitable> {
        self.loss.get()
    }

    pub fn distrust(&self, reason: Unsuitable) {
        self.loss.get_or_init(|| reason);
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
            self.distrust(Unsuitable::Differs);
        }
    }
}
