//! Under GitHub Actions: an annotation for each failure, and a job summary.

use std::fs::OpenOptions;
use std::io::Write;
use std::path::Path;
use std::{env, path};

use gridfuzz_messages::Message;

use super::html;
use super::table::Table;
use crate::problem::cannot_save;
use crate::terminal;

fn is_running() -> bool {
    env::var_os("GITHUB_ACTIONS").is_some_and(|it| it == "true")
}

/// The runner obeys `##[` anywhere in a line. It obeys `::` only at the start, where no line has
/// anybody else's text.
pub fn inert(text: String, replacement: &str) -> String {
    if is_running() {
        text.replace("##[", replacement)
    } else {
        text
    }
}

pub fn report(table: &Table, is_json: bool) -> Result<(), Message> {
    if !is_running() {
        return Ok(());
    }
    let mut commands = String::new();
    for (file, failure) in &table.failures {
        let line = failure
            .line
            .map_or(String::new(), |it| format!(",line={it}"));
        let title = property(&format!("{} ({})", failure.verdict.code(), failure.problem));
        let message = data(&format!("{}\n{}", failure.diagnosis, failure.command));
        commands += &format!(
            "::error file={}{line},title={title}::{message}\n",
            place(file)
        );
    }
    for (_, file, reason) in &table.apart {
        commands += &format!("::warning file={}::{}\n", place(file), data(reason));
    }
    // The runner reads both streams, and JSON lines must stay alone on theirs.
    match is_json {
        true => anstream::eprint!("{commands}"),
        false => terminal::print(&commands)?,
    }
    let Some(path) = env::var_os("GITHUB_STEP_SUMMARY") else {
        return Ok(());
    };
    let file = OpenOptions::new().create(true).append(true).open(&path);
    file.and_then(|mut file| writeln!(file, "\n{}\n", html::listing(table)))
        .map_err(|error| cannot_save(path.as_ref(), &error))
}

/// An annotation's file is relative to the repository, wherever the step runs.
fn place(file: &str) -> String {
    let within = || {
        let full = path::absolute(file).ok()?;
        Some(
            full.strip_prefix(env::var_os("GITHUB_WORKSPACE")?)
                .ok()?
                .to_owned(),
        )
    };
    property(
        &within()
            .as_deref()
            .unwrap_or(Path::new(file))
            .to_string_lossy(),
    )
}

fn data(text: &str) -> String {
    text.replace('%', "%25")
        .replace('\r', "%0D")
        .replace('\n', "%0A")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
