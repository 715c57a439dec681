//! A search on several threads that finds what one thread would.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{panic, thread};

use gridfuzz_messages::Message;

use crate::Pace;

/// How a search ended.
pub struct Searched<T> {
    /// The first index that was not examined, or the one after the find.
    pub next: u64,
    /// What the lowest index with a result gave.
    pub found: Option<T>,
}

/// Examines `indices` in order until one gives a result or an error, or the time is over.
pub fn first<T: Send>(
    indices: Range<u64>,
    pace: Pace,
    examine: impl Fn(u64) -> Result<Option<T>, Message> + Sync,
) -> Result<Searched<T>, Message> {
    let (next, end) = (AtomicU64::new(indices.start), AtomicU64::new(indices.end));
    let work = || {
        while !pace.is_over() {
            let index = next.fetch_add(1, Relaxed);
            if index >= end.load(Relaxed) {
                break;
            }
            if let Some(result) = examine(index).transpose() {
                end.fetch_min(index + 1, Relaxed);
                return Some((index, result));
            }
        }
        None
    };
    let lowest = thread::scope(|scope| {
        let others: Vec<_> = (1..pace.jobs).map(|_| scope.spawn(work)).collect();
        let own = work();
        let others = others.into_iter().map(|thread| thread.join());
        let others = others.map(|joined| joined.unwrap_or_else(|it| panic::resume_unwind(it)));
        others
            .chain([own])
            .flatten()
            .min_by_key(|&(index, _)| index)
    });
    let next = next.into_inner().min(end.into_inner()).max(indices.start);
    match lowest {
        // An interruption makes the runs under way fail, which is no error.
        Some((next, Err(_))) if pace.control.is_interrupted() => Ok(Searched { next, found: None }),
        lowest => {
            let found = lowest.map(|(_, result)| result).transpose()?;
            Ok(Searched { next, found })
        }
    }
}
