//! Counts how many different inputs a hunt has tried.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::Mutex;

/// Counting stops here, so that a long hunt needs no more memory than a short one.
const MOST: usize = 1_000_000;

#[derive(Default)]
pub struct Distinct {
    hashes: Mutex<HashSet<u64>>,
    hasher: RandomState,
}

impl Distinct {
    pub fn add(&self, input: &[u8]) {
        let hash = self.hasher.hash_one(input);
        let mut hashes = self.hashes.lock().expect("nothing panics with the lock");
        if hashes.len() < MOST {
            hashes.insert(hash);
        }
    }

    /// Nothing if there were too many.
    pub fn count(self) -> Option<u64> {
        let hashes = self.hashes.into_inner();
        let count = hashes.expect("nothing panics with the lock").len();
        (count < MOST).then_some(count as u64)
    }
}
