//! The commands that a report offers, ready to paste into the user's shell.

use std::env;
use std::path::Path;

use gridfuzz_engine::Finding;
use gridfuzz_harness::Builtin;

/// The command that was typed, starting from the saved counterexample.
pub fn rerun(saved: &Path) -> String {
    let (mut typed, mut words) = (typed(), Vec::new());
    let mut separator = None;
    while let Some(word) = typed.next() {
        match word.as_str() {
            "--" => {
                separator = Some(word);
                break;
            }
            "--from" => drop(typed.next()),
            _ if word.starts_with("--from=") => {}
            _ => words.push(word),
        }
    }
    let from = ["--from".into(), argument(saved)];
    quoted(words.into_iter().chain(from).chain(separator).chain(typed))
}

/// The command that plays the saved counterexample, beside the diagnosed mistake if there is one.
pub fn replay(builtin: Builtin, multi: bool, saved: &Path, finding: &Finding) -> String {
    let replay = ["replay".into(), builtin.name().into(), argument(saved)];
    let opening = match (finding.pitfall(), finding.telling_step()) {
        (Some(pitfall), _) => vec!["--pitfall".into(), pitfall.id.into()],
        (None, Some(step)) => vec!["--step".into(), step.to_string()],
        (None, None) => Vec::new(),
    };
    quoted(
        typed()
            .take(1)
            .chain(replay)
            .chain(multi.then(|| "--multi".into()))
            .chain(opening),
    )
}

pub fn typed() -> impl Iterator<Item = String> {
    env::args_os().map(|word| word.to_string_lossy().into_owned())
}

/// A path that cannot be taken for an option.
pub fn argument(path: &Path) -> String {
    let text = path.display().to_string();
    if text.starts_with('-') {
        format!("./{text}")
    } else {
        text
    }
}

pub fn quoted(words: impl Iterator<Item = String>) -> String {
    words
        .map(|word| shell_escape::escape(word.into()))
        .collect::<Vec<_>>()
        .join(" ")
}
