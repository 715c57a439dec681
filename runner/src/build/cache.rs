//! Finished builds, kept between runs of gridfuzz and shared by all that run at once.
//!
//! An entry is a folder named by a hash. It is made elsewhere and renamed into place, so it is
//! whole or absent. Whoever uses one holds a shared lock on it, which keeps it from eviction.

use std::fs::{self, File};
use std::hash::{BuildHasher, Hash, RandomState};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{env, io};

use etcetera::BaseStrategy;
use parking_lot::Mutex;
use xxhash_rust::xxh3::Xxh3;

use crate::process::Supervisor;
use crate::{BuildError, MIB};

const CAPACITY: u64 = 512 * MIB;

/// The least that an entry counts for, which bounds their number too.
const LEAST_WEIGHT: u64 = MIB / 2;

/// In each entry: the file to lock. It holds the entry's weight, and its time is the last use.
const RECORD: &str = "in-use";

const STAGING_PREFIX: &str = "staging-";

/// A staging folder this old was left by a power cut, or by a kill on Windows.
const ABANDONED: Duration = Duration::from_hours(24);

pub struct Cache {
    root: PathBuf,
    /// Where this program's entries are made. It is on the same file system as `root`.
    staging: PathBuf,
    locks: Mutex<Vec<File>>,
}

impl Cache {
    /// The user's cache, and a supervisor that clears up after it. If that cache cannot be
    /// written, builds are kept in the supervisor's scratch folder.
    pub fn open() -> io::Result<(Self, Supervisor)> {
        let unique = format!("{STAGING_PREFIX}{:x}", RandomState::new().hash_one(0));
        let root = location().map(|root| root.join("builds-1"));
        let supervisor = Supervisor::new(root.as_ref().map(|root| root.join(&unique)))?;
        let kept = root.and_then(|root| Self::at(root, &unique).ok());
        let cache = kept.map_or_else(|| Self::at(supervisor.scratch().into(), &unique), Ok)?;
        Ok((cache, supervisor))
    }

    fn at(root: PathBuf, staging: &str) -> io::Result<Self> {
        let staging = root.join(staging);
        fs::create_dir_all(&staging)?;
        let locks = Mutex::default();
        Ok(Self {
            root,
            staging,
            locks,
        })
    }

    fn place(&self, key: impl Hash) -> PathBuf {
        let mut hasher = Xxh3::new();
        (env!("CARGO_PKG_VERSION"), key).hash(&mut hasher);
        self.root.join(format!("{:032x}", hasher.digest128()))
    }

    /// The entry for `key`, if there is one. It stays for as long as this cache is open.
    pub fn get(&self, key: impl Hash) -> Option<PathBuf> {
        let entry = self.place(key);
        let record = open_record(&entry).ok()?;
        // Some network file systems have no locks. There, being recently used has to do.
        let _ = record.lock_shared();
        let _ = record.set_modified(SystemTime::now());
        self.locks.lock().push(record);
        // It may have been evicted just before the lock was taken.
        entry.join(RECORD).exists().then_some(entry)
    }

    /// The entry for `key`. If there is none, `make` fills an empty folder that becomes it.
    pub fn get_or_make(
        &self,
        key: impl Hash,
        make: impl FnOnce(&Path) -> Result<(), BuildError>,
    ) -> Result<PathBuf, BuildError> {
        if let Some(entry) = self.get(&key) {
            return Ok(entry);
        }
        let folder = tempfile::tempdir_in(&self.staging)?;
        make(folder.path())?;
        let weight = size(folder.path()).max(LEAST_WEIGHT);
        fs::write(folder.path().join(RECORD), weight.to_string())?;
        self.evict(CAPACITY.saturating_sub(weight));
        let entry = self.place(&key);
        if !entry.join(RECORD).exists() {
            // What a disk cleaner left of an entry would block the rename.
            let _ = self.discard(&entry);
        }
        // This fails if somebody else made the same entry meanwhile, and theirs will do.
        let renamed = fs::rename(folder.path(), entry);
        let missing = || renamed.err().unwrap_or(io::ErrorKind::NotFound.into());
        Ok(self.get(&key).ok_or_else(missing)?)
    }

    /// A lock that at most one program on the machine holds, for work not worth doing twice.
    pub fn try_exclusive(&self) -> Option<File> {
        let file = File::create(self.root.join("exclusive")).ok()?;
        file.try_lock().ok().map(|()| file)
    }

    /// Removes the entries longest unused until the rest weigh at most `capacity`.
    fn evict(&self, capacity: u64) {
        let mut entries = Vec::new();
        for item in fs::read_dir(&self.root).into_iter().flatten().flatten() {
            let (path, record) = (item.path(), item.path().join(RECORD));
            let weight = fs::read_to_string(&record)
                .ok()
                .and_then(|text| text.parse::<u64>().ok());
            if let Some((age, weight)) = age(&record).zip(weight) {
                entries.push((age, weight, path));
            } else if item
                .file_name()
                .to_string_lossy()
                .starts_with(STAGING_PREFIX)
                && path != self.staging
                && age(&path).is_some_and(|age| age > ABANDONED)
            {
                let _ = fs::remove_dir_all(path);
            }
        }
        entries.sort();
        let mut total: u64 = entries.iter().map(|(_, weight, _)| weight).sum();
        while total > capacity
            && let Some((_, weight, entry)) = entries.pop()
        {
            let unused = open_record(&entry)
                .ok()
                .filter(|record| record.try_lock().is_ok());
            // Windows renames no folder while a file in it is open, which is a lock in itself.
            let Some(_lock) = unused.map(|record| cfg!(unix).then_some(record)) else {
                continue;
            };
            if self.discard(&entry).is_ok() {
                total -= weight;
            }
        }
    }

    /// Removes `entry` in one step, as far as anybody else can see.
    fn discard(&self, entry: &Path) -> io::Result<()> {
        let bin = tempfile::tempdir_in(&self.staging)?;
        fs::rename(entry, bin.path().join("discarded"))
    }
}

fn location() -> Option<PathBuf> {
    match env::var_os("GRIDFUZZ_CACHE").filter(|path| !path.is_empty()) {
        Some(path) => std::path::absolute(path).ok(),
        None => Some(
            etcetera::choose_base_strategy()
                .ok()?
                .cache_dir()
                .join("gridfuzz"),
        ),
    }
}

fn open_record(entry: &Path) -> io::Result<File> {
    File::options()
        .read(true)
        .write(true)
        .open(entry.join(RECORD))
}

fn age(path: &Path) -> Option<Duration> {
    let modified = path.metadata().ok()?.modified().ok()?;
    Some(modified.elapsed().unwrap_or_default())
}

fn size(path: &Path) -> u64 {
    match fs::read_dir(path) {
        Ok(items) => items.flatten().map(|item| size(&item.path())).sum(),
        Err(_) => path.metadata().map_or(0, |metadata| metadata.len()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn eviction_takes_the_longest_unused_entries_that_nobody_holds() {
        let root = tempfile::tempdir().unwrap();
        let open = |staging| Cache::at(root.path().into(), staging).unwrap();
        let (holder, other) = (open("staging-a"), open("staging-b"));
        let mut entries = vec![holder.get_or_make(0, |_| Ok(())).unwrap()];
        entries.extend((1..4).map(|key| other.get_or_make(key, |_| Ok(())).unwrap()));
        other.locks.lock().clear();
        for (hours, entry) in (1..=4).rev().zip(&entries) {
            let used = SystemTime::now() - Duration::from_hours(hours);
            open_record(entry).unwrap().set_modified(used).unwrap();
        }
        other.evict(2 * LEAST_WEIGHT);
        let kept: Vec<bool> = entries.iter().map(|entry| entry.exists()).collect();
        assert_eq!(kept, [true, false, false, true]);
    }

    #[test]
    fn an_entry_that_two_make_at_once_is_shared() {
        let root = tempfile::tempdir().unwrap();
        let open = |staging| Cache::at(root.path().into(), staging).unwrap();
        let (slow, quick) = (open("staging-a"), open("staging-b"));
        let entry = slow.get_or_make("key", |folder| {
            quick.get_or_make("key", |folder| Ok(fs::write(folder.join("by"), "quick")?))?;
            Ok(fs::write(folder.join("by"), "slow")?)
        });
        assert_eq!(fs::read(entry.unwrap().join("by")).unwrap(), b"quick");
    }
}
