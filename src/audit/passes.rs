//! Remembers in the cache which files have passed, so that they need no second hunt.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::{env, fs};

use gridfuzz_runner::cache_folder;
use serde_json::{Value, json};

use super::Arguments;
use crate::lookup::Named;

/// No pass of a larger file is remembered.
const LARGEST: u64 = 16 << 20;

/// The place of one file's last pass.
pub struct Record {
    file: PathBuf,
    /// Of all that the pass depends on.
    fingerprint: String,
}

impl Record {
    pub fn of(source: &Path, named: &Named, arguments: &Arguments) -> Option<Self> {
        let (text, program) = (read(source)?, env::current_exe().ok()?.metadata().ok()?);
        let problem = match named {
            Named::Builtin(builtin) => builtin.name().into(),
            Named::Folder(folder) => {
                let files =
                    BTreeSet::from_iter(fs::read_dir(folder).ok()?.flatten().map(|it| it.path()));
                digest(Vec::from_iter(
                    files
                        .iter()
                        .map(|it| (it.file_name(), read(it).map(digest))),
                ))
            }
        };
        let options = (
            arguments.time,
            arguments.seed,
            arguments.pypy,
            arguments.strict,
        );
        let version = (program.len(), program.modified().ok());
        let name = digest(source.canonicalize().ok()?);
        Some(Self {
            file: cache_folder()?.join("passes").join(name),
            fingerprint: digest((version, options, problem, &text, neighbours(source, &text))),
        })
    }

    /// The JSON of the pass, if nothing has changed since.
    pub fn recall(&self) -> Option<Value> {
        let kept = serde_json::from_slice(&fs::read(&self.file).ok()?);
        let (fingerprint, pass): (String, Value) = kept.ok()?;
        (fingerprint == self.fingerprint && pass["verdict"] == "PASS").then_some(pass)
    }

    /// A record that is missing or half written only costs another hunt.
    pub fn keep(&self, pass: &Value) {
        let _ = fs::create_dir_all(self.file.with_file_name(""));
        let _ = fs::write(&self.file, json!([self.fingerprint, pass]).to_string());
    }
}

/// The modules, classes and headers beside `source` that it names, and so may use.
fn neighbours(source: &Path, text: &[u8]) -> Vec<Vec<u8>> {
    let text = String::from_utf8_lossy(text);
    let words = BTreeSet::from_iter(text.split(|it: char| !it.is_alphanumeric() && it != '_'));
    let own = source.extension().unwrap_or_default().to_string_lossy();
    let names = words
        .iter()
        .flat_map(|word| [&own, "h", "hpp"].map(|it| format!("{word}.{it}")));
    names
        .filter_map(|name| read(&source.with_file_name(name)))
        .collect()
}

fn read(path: &Path) -> Option<Vec<u8>> {
    let size = path
        .metadata()
        .ok()
        .filter(|it| it.is_file() && it.len() <= LARGEST)?
        .len();
    let mut bytes = Vec::new();
    fs::File::open(path)
        .ok()?
        .take(size)
        .read_to_end(&mut bytes)
        .ok()?;
    Some(bytes)
}

/// The same for as long as gridfuzz is the same build.
pub fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
