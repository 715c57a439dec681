//! Finished builds, kept between runs of gridfuzz and shared by all that run at once.
//!
//! An entry is a folder named by a hash. It is made elsewhere and renamed into place, so it is
//! whole or absent. Whoever uses one holds a shared lock on it, which keeps it from eviction.
//! It counts only while its files, and those that it was made from, are as they were.

use std::fs::{self, File};
use std::hash::{BuildHasher, Hash, RandomState};
use std::io::Read;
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

/// In each entry: the file to lock. It holds the entry's weight and its digest, and its time is the
/// last use.
const RECORD: &str = "in-use";

/// In an entry that depends on more than its key: the files that were read to make it, one a line.
const INPUTS: &str = "inputs";

/// How many entries can have one key, so that a stale one need not be taken from whoever uses it.
const SLOTS: usize = 8;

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

    fn places(&self, key: impl Hash) -> impl Iterator<Item = PathBuf> {
        let mut hasher = Xxh3::new();
        (env!("CARGO_PKG_VERSION"), key).hash(&mut hasher);
        let name = hasher.digest128();
        (0..SLOTS).map(move |slot| self.root.join(format!("{name:032x}{slot}")))
    }

    /// The entry for `key`, if there is one. It stays for as long as this cache is open.
    pub fn get(&self, key: impl Hash) -> Option<PathBuf> {
        self.places(key).find(|entry| self.hold(entry, is_sound))
    }

    /// Locks `entry`, if it then `holds`. It may have been evicted just before.
    fn hold(&self, entry: &Path, holds: impl Fn(&Path) -> bool) -> bool {
        let Ok(record) = open_record(entry) else {
            return false;
        };
        // Some network file systems have no locks. There, being recently used has to do.
        let _ = record.lock_shared();
        let held = holds(entry);
        if held {
            let _ = record.set_modified(SystemTime::now());
            self.locks.lock().push(record);
        }
        held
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
        let (folder, started) = (tempfile::tempdir_in(&self.staging)?, SystemTime::now());
        make(folder.path())?;
        let weight = files(folder.path())
            .into_iter()
            .flat_map(fs::metadata)
            .map(|data| data.len());
        let weight = weight.sum::<u64>().max(LEAST_WEIGHT);
        // If an input was saved meanwhile, this build is good for one use only.
        let unchanged = inputs(folder.path()).iter().all(|input| {
            let modified = input.metadata().and_then(|data| data.modified());
            modified.is_ok_and(|time| !(started..=SystemTime::now()).contains(&time))
        });
        let digest = unchanged
            .then(|| digest(folder.path()))
            .flatten()
            .unwrap_or_default();
        fs::write(folder.path().join(RECORD), format!("{weight} {digest}"))?;
        self.evict(CAPACITY.saturating_sub(weight));
        for entry in self.places(&key) {
            // Somebody else may have made the same entry meanwhile, and theirs will do.
            if self.hold(&entry, is_sound) {
                return Ok(entry);
            }
            self.discard_unless_held(&entry);
            if fs::rename(folder.path(), &entry).is_ok() && self.hold(&entry, Path::exists) {
                return Ok(entry);
            }
        }
        Ok(folder.keep())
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
            let text = fs::read_to_string(&record).unwrap_or_default();
            let weight = text.split(' ').next().and_then(|word| word.parse().ok());
            if let Some(age) = age(&record) {
                let weight = weight.unwrap_or(LEAST_WEIGHT);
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
            if self.discard_unless_held(&entry) {
                total -= weight;
            }
        }
    }

    /// Removes `entry` in one step, as far as anybody else can see, and says whether it did.
    fn discard_unless_held(&self, entry: &Path) -> bool {
        let record = open_record(entry).ok();
        if record
            .as_ref()
            .is_some_and(|record| record.try_lock().is_err())
        {
            return false;
        }
        // Windows renames no folder while a file in it is open, which is a lock in itself.
        let _lock = record.filter(|_| cfg!(unix));
        let bin = tempfile::tempdir_in(&self.staging);
        bin.and_then(|bin| fs::rename(entry, bin.path().join("discarded")))
            .is_ok()
    }
}

/// Makes the entry in `folder` depend on the files that a compiler's `rule` for make lists.
/// Relative paths are the entry's own, and a precompiled header stands for others in the list.
pub fn depend_on(folder: &Path, rule: &str) -> io::Result<()> {
    let rule = String::from_utf8_lossy(&fs::read(folder.join(rule))?).replace('\r', "");
    let rule = rule
        .replace("\\\n", " ")
        .replace("\\ ", "\0")
        .replace("\\#", "#")
        .replace("$$", "$");
    let words = rule.lines().next().unwrap_or_default().split(' ').skip(1);
    let paths = words.map(|word| word.replace('\0', " ") + "\n");
    let paths: String = paths
        .filter(|path| Path::new(path).is_absolute() && !path.ends_with(".gch\n"))
        .collect();
    fs::write(folder.join(INPUTS), paths)
}

/// The files that `entry` was made from, besides what is in its key.
pub fn inputs(entry: &Path) -> Vec<PathBuf> {
    let list = fs::read_to_string(entry.join(INPUTS)).unwrap_or_default();
    list.lines().map(PathBuf::from).collect()
}

fn is_sound(entry: &Path) -> bool {
    let record = fs::read_to_string(entry.join(RECORD)).unwrap_or_default();
    digest(entry).is_some_and(|digest| record.split(' ').nth(1) == Some(&digest))
}

/// The hash of every file in `entry` and every input of it, unless one cannot be read.
fn digest(entry: &Path) -> Option<String> {
    let (mut hasher, mut own) = (Xxh3::new(), files(entry));
    own.retain(|path| *path != entry.join(RECORD));
    own.sort();
    let mut buffer = vec![0; 1 << 16];
    for path in own.into_iter().chain(inputs(entry)) {
        let mut file = File::open(&path).ok()?;
        let permissions = format!("{:?}", file.metadata().ok()?.permissions());
        (path.strip_prefix(entry).ok(), permissions).hash(&mut hasher);
        while let length @ 1.. = file.read(&mut buffer).ok()? {
            hasher.update(&buffer[..length]);
        }
    }
    Some(format!("{:x}", hasher.digest128()))
}

/// Where gridfuzz keeps what it can make again.
pub fn location() -> Option<PathBuf> {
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

/// Every file below `path`.
pub fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(items) => items
            .flatten()
            .flat_map(|item| files(&item.path()))
            .collect(),
        Err(_) => vec![path.into()],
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
