//! The commands that a report offers, ready to paste into the user's shell.

use std::env;
use std::path::Path;

use crate::program::ProgramArguments;
use crate::replay::Replay;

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

/// The command that runs a source file once on the saved counterexample.
pub fn run(replay: &Replay, program: &ProgramArguments, saved: &Path) -> Option<String> {
    let source = argument(program.source.as_ref()?);
    let command = [
        "run".into(),
        replay.builtin.name().into(),
        source,
        argument(saved),
    ];
    let multi = replay.is_multi().then(|| "--multi".into());
    let settings = ["--lang", "--time-limit", "--memory-limit", "--strict"];
    let (mut typed, mut kept) = (typed(), Vec::new());
    let name = typed.next();
    while let Some(word) = typed.next() {
        if settings.contains(&word.split('=').next()?) {
            let has_value = !word.contains('=') && word != "--strict";
            kept.push(word);
            kept.extend(has_value.then(|| typed.next()).flatten());
        }
    }
    Some(quoted(
        name.into_iter().chain(command).chain(multi).chain(kept),
    ))
}

/// The command that shows this replay of the saved counterexample.
pub fn replay(replay: &Replay, saved: &Path) -> String {
    let command = [
        "replay".into(),
        replay.builtin.name().into(),
        argument(saved),
    ];
    let case = replay.case.filter(|_| replay.cases.len() > 1);
    let options = [
        ("--case", case.map(|it| it.to_string())),
        ("--pitfall", replay.pitfall.as_ref().map(|it| it.id.into())),
        ("--step", replay.step.map(|it| it.to_string())),
    ];
    let options = options
        .into_iter()
        .filter_map(|(name, value)| Some([name.into(), value?]));
    let multi = replay.is_multi().then(|| "--multi".into());
    quoted(
        typed()
            .take(1)
            .chain(command)
            .chain(multi)
            .chain(options.flatten()),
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
