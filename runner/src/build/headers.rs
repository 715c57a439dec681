//! The headers of a C or C++ source: the user's own, and `<bits/stdc++.h>`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::Job;
use super::toolchain::Tool;
use crate::BuildError;
use crate::launch::Launch;

const EVERYTHING: &str = "bits/stdc++.h";

/// The names after `#include`, whether or not a condition skips them.
fn included(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter_map(|line| {
        let directive = line.trim_start().strip_prefix('#')?.trim_start();
        let name = directive.strip_prefix("include")?.trim_start();
        name.strip_prefix(['"', '<'])?.split(['"', '>']).next()
    })
}

/// The contents of each header outside the toolchain that the source reaches.
pub fn local(job: &Job) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut headers = BTreeMap::new();
    let mut pending = vec![(job.source.folder.clone(), job.source.text.clone())];
    while let Some((folder, text)) = pending.pop() {
        let folders = [&folder, &job.source.folder];
        let folders = folders.into_iter().chain(&job.options.include_dirs);
        let places = folders.flat_map(|folder| included(&text).map(|name| folder.join(name)));
        for path in places.filter_map(|place| place.canonicalize().ok()) {
            if path.is_file()
                && !headers.contains_key(&path)
                && let Ok(bytes) = fs::read(&path)
            {
                let folder = path.parent().map(PathBuf::from).unwrap_or_default();
                pending.push((folder, String::from_utf8_lossy(&bytes).into_owned()));
                headers.insert(path, bytes);
            }
        }
    }
    headers
}

/// `compile`, able to find the user's headers, and `<bits/stdc++.h>` even where the library has
/// none, as on macOS.
pub fn search(job: &Job, compile: &Launch) -> Result<Launch, BuildError> {
    let mut compile = compile.arg("-iquote").arg(&job.source.folder);
    for folder in &job.options.include_dirs {
        compile = compile.arg("-I").arg(std::path::absolute(folder)?);
    }
    if uses_everything(job) {
        let text = include_str!("../../shims/stdc++.h");
        let stand_in = job
            .workshop
            .cache
            .get_or_make(text, |folder| write_everything(folder, text))?;
        compile = compile.arg("-idirafter").arg(stand_in);
    }
    Ok(compile)
}

fn uses_everything(job: &Job) -> bool {
    included(&job.source.text).any(|name| name == EVERYTHING)
}

fn write_everything(folder: &Path, text: &str) -> Result<(), BuildError> {
    fs::create_dir(folder.join("bits"))?;
    Ok(fs::write(folder.join(EVERYTHING), text)?)
}

/// `compile` with a precompiled `<bits/stdc++.h>`, if there is one for it. If not, this starts
/// making one for the next build. GCC itself checks that it fits, and otherwise reads the real one.
pub fn precompiled(job: &Job, compiler: &Tool, compile: Launch) -> Launch {
    let clang =
        cfg!(target_os = "macos") || compiler.real_path().to_string_lossy().contains("clang");
    if clang || !uses_everything(job) {
        return compile;
    }
    let key = (EVERYTHING, compiler.clone(), compile.clone());
    if let Some(folder) = job.workshop.cache.get(&key) {
        return compile.arg("-I").arg(folder);
    }
    job.in_background(move |job| {
        let cache = &job.workshop.cache;
        if let Some(_lock) = cache.try_exclusive() {
            // Without it, builds are only slower.
            let _ = cache.get_or_make(&key, |folder| {
                write_everything(folder, &format!("#include_next <{EVERYTHING}>\n"))?;
                job.run(&key.2.args(["-x", "c++-header", EVERYTHING]), folder, "")
                    .map(drop)
            });
        }
    });
    compile
}
