//! Python's hash seed, which decides the order of a set of strings and which the judge leaves to
//! chance. Here it follows from the hunt's seed and the input, so a hunt can be repeated.

use std::collections::HashMap;

use parking_lot::Mutex;

use super::{Request, hash};

pub struct HashSeeds {
    seed: u64,
    /// How many seeds the warm runs share, since each needs servers of its own.
    warm: u64,
    /// How many fresh runs each input has had.
    repeats: Mutex<HashMap<u64, u64>>,
}

impl HashSeeds {
    pub fn new(seed: u64, warm: u64) -> Self {
        let repeats = Mutex::default();
        Self {
            seed,
            warm,
            repeats,
        }
    }

    pub fn for_warm_run(&self, request: &Request) -> u32 {
        hash((self.seed, self.key(request) % self.warm)) as u32
    }

    /// The first is the warm run's, so that it confirms what that saw. Each repeat has a new one.
    pub fn for_fresh_run(&self, request: &Request) -> u32 {
        let key = self.key(request);
        let mut repeats = self.repeats.lock();
        match *repeats
            .entry(key)
            .and_modify(|count| *count += 1)
            .or_default()
        {
            0 => self.for_warm_run(request),
            repeat => hash((key, repeat)) as u32,
        }
    }

    fn key(&self, request: &Request) -> u64 {
        hash((self.seed, request.input, request.arguments))
    }
}
