//! The headers of a C or C++ source: the user's own, and `<bits/stdc++.h>`.

use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::toolchain::Tool;
use super::{Job, cache};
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

/// Whether the source itself includes `header`, from its own folder.
pub fn is_named(job: &Job, header: &Path) -> bool {
    included(&job.source.text).any(|name| job.source.folder.join(name) == header)
}

/// The variables that add to the compiler's search path, with their folders made absolute.
fn variables() -> impl Iterator<Item = (&'static str, Vec<PathBuf>)> {
    ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"]
        .into_iter()
        .filter_map(|name| {
            let value = env::var_os(name)?;
            Some((
                name,
                env::split_paths(&value)
                    .flat_map(std::path::absolute)
                    .collect(),
            ))
        })
}

/// What decides which headers the compiler finds. The cache itself follows their contents.
pub fn whereabouts(job: &Job) -> impl Hash + use<> {
    let mut folders: Vec<PathBuf> = job
        .options
        .include_dirs
        .iter()
        .flat_map(std::path::absolute)
        .collect();
    folders.extend(variables().flat_map(|(_, folders)| folders));
    let mut lines = job.source.text.lines();
    if lines.any(|line| line.contains("include") && (line.contains('"') || !line.contains('<'))) {
        folders.push(job.source.folder.clone());
    }
    // A new header can come before the one that was read.
    let places = folders
        .iter()
        .flat_map(|folder| included(&job.source.text).map(|name| folder.join(name)));
    let present: Vec<bool> = places.map(|place| place.is_file()).collect();
    (folders, present)
}

/// `compile`, able to find the user's headers, and `<bits/stdc++.h>` even where the library has
/// none, as on macOS.
pub fn search(job: &Job, compile: &Launch) -> Result<Launch, BuildError> {
    let mut compile = compile.arg("-iquote").arg(&job.source.folder);
    for folder in &job.options.include_dirs {
        compile = compile.arg("-I").arg(std::path::absolute(folder)?);
    }
    for (name, folders) in variables() {
        compile = compile.env(name, env::join_paths(folders).unwrap_or_default());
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
    // A header on the user's own path could hide one of those that were precompiled.
    if clang || !uses_everything(job) || variables().next().is_some() {
        return compile;
    }
    let key = (EVERYTHING, compiler.clone(), compile.clone());
    if let Some(folder) = job.workshop.cache.get(&key) {
        return compile.args(["-fpch-deps", "-I"]).arg(folder);
    }
    job.in_background(move |job| {
        let cache = &job.workshop.cache;
        if let Some(_lock) = cache.try_exclusive() {
            // Without it, builds are only slower.
            let _ = cache.get_or_make(&key, |folder| {
                write_everything(folder, &format!("#include_next <{EVERYTHING}>\n"))?;
                let flags = ["-MD", "-MF", "rule", "-x", "c++-header", EVERYTHING];
                job.run(&key.2.args(flags), folder, "")?;
                Ok(cache::depend_on(folder, "rule")?)
            });
        }
    });
    compile
}
