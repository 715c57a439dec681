//! What tests and fuzz targets call: a function against the reference, with shrinking.

use std::path::PathBuf;
use std::time::Duration;

use gridfuzz_engine::{Control, Finding, Function, Pace, Plan, Trial, examine, guard, hunt, saved};
use gridfuzz_kit::{Reader, pasted};

use crate::builtin::BuiltinTask;
use crate::fuzzing;
use crate::registry::{BUILTINS, Builtin};

/// How many inputs [`cross_check`] tries.
const RUNS: u64 = 1000;
/// A parser that takes longer is said to hang.
const PATIENCE: Duration = Duration::from_secs(8);

/// Tests `solve` on the samples, the stored corners and generated inputs of a built-in problem,
/// 1,000 in all and always the same.
///
/// ```should_panic
/// gridfuzz_harness::cross_check("snake", |_input| "2".to_string());
/// ```
///
/// # Panics
///
/// With the shrunk input and both answers, if `solve` is wrong, panics or hangs.
#[track_caller]
pub fn cross_check(problem: &str, solve: impl Fn(&str) -> String + Send + Sync + 'static) {
    CrossCheck::new(problem, solve).assert_on_inputs(RUNS);
}

/// Tests `solve` on the legal input that a fuzzer's bytes stand for.
///
/// ```
/// # use gridfuzz_solvers::snake::solve;
/// # let bytes = b"any bytes at all";
/// // The body of `fuzz_target!(|bytes: &[u8]| ...)`:
/// gridfuzz_harness::cross_check_bytes("snake", solve, bytes);
/// ```
///
/// # Panics
///
/// As [`cross_check`] does.
#[track_caller]
pub fn cross_check_bytes(
    problem: &str,
    solve: impl Fn(&str) -> String + Send + Sync + 'static,
    bytes: &[u8],
) {
    CrossCheck::new(problem, solve).assert_on_bytes(bytes);
}

/// [`cross_check`] with more say.
///
/// ```
/// # use gridfuzz_solvers::snake::solve;
/// let check = gridfuzz_harness::CrossCheck::new("snake", solve).saving_in("tests/regressions");
/// check.assert_on_input("2\n0\n1\n1 D\n");
/// check.assert_on_inputs(100);
/// ```
pub struct CrossCheck {
    task: BuiltinTask,
    subject: Function,
    folder: Option<PathBuf>,
}

impl CrossCheck {
    /// Compares `solve` with the reference of `problem`.
    ///
    /// # Panics
    ///
    /// If there is no such problem.
    pub fn new(problem: &str, solve: impl Fn(&str) -> String + Send + Sync + 'static) -> Self {
        let builtin = Builtin::find(problem).unwrap_or_else(|error| panic!("{error}"));
        Self {
            task: BuiltinTask::new(builtin, None).by_reference(),
            subject: Function::new(solve),
            folder: None,
        }
    }

    /// Takes the solver's word for an input whose game costs the reference more than this many
    /// small operations. A naive reference can take seconds.
    pub fn sparing_reference(self, cost: u64) -> Self {
        let task = self.task.by_reference_within(cost);
        Self { task, ..self }
    }

    /// Saves a counterexample in `folder`, as a `.in` and `.out` pair.
    pub fn saving_in(self, folder: impl Into<PathBuf>) -> Self {
        let folder = Some(folder.into());
        Self { folder, ..self }
    }

    /// Panics if the function fails on one of a hunt's first `runs` inputs.
    #[track_caller]
    pub fn assert_on_inputs(&self, runs: u64) {
        let plan = Plan {
            runs: Some(runs),
            ..Plan::default()
        };
        let report = hunt(&self.task, &self.subject, &plan, &Control::default());
        self.assert_none(report.expect("a function can always run").finding);
    }

    /// Panics if the function fails on the input that `bytes` stand for: themselves, if they are a
    /// legal input, and else one that is drawn from them.
    #[track_caller]
    pub fn assert_on_bytes(&self, bytes: &[u8]) {
        self.assert_on_input(fuzzing::input(&self.task, bytes).text());
    }

    /// For `fuzz_mutator!`: at most `room` bytes for an input that is much like that of `bytes`, or
    /// like one of the corpus.
    pub fn mutated(&self, bytes: &[u8], room: usize, seed: u32) -> Vec<u8> {
        fuzzing::mutated(&self.task, bytes, room, seed)
    }

    /// Panics if `input` is illegal or the function fails on it.
    #[track_caller]
    pub fn assert_on_input(&self, input: &str) {
        if let Err(error) = Reader::whole(input, |reader| self.task.problem.read(reader)) {
            panic!("an illegal input: {error}\n{input}");
        }
        let control = Control::default();
        let trial = Trial {
            task: &self.task,
            subject: &self.subject,
            pace: Pace::new(1, &control),
        };
        self.assert_none(examine(trial, input.as_bytes()).expect("a function can always run"));
    }

    #[track_caller]
    fn assert_none(&self, finding: Option<Finding>) {
        let Some(finding) = finding else { return };
        let (input, expected) = (&finding.attempt.input, &finding.attempt.expected);
        let saved = match self
            .folder
            .as_ref()
            .map(|it| saved::save(it, "", input, expected))
        {
            Some(Ok(path)) => format!("saved as {}\n", path.display()),
            Some(Err(error)) => format!("not saved: {error}\n"),
            None => String::new(),
        };
        panic!("{}: {finding}{saved}", self.task.problem.info.name);
    }
}

/// Gives `bytes` to every parser as a pasted file. Whatever one accepts must have a canonical text
/// that reads back unchanged, and on which the solver agrees with the reference.
///
/// ```
/// gridfuzz_harness::check_parsers(b"\xff\xfe not an input", |_problem, _input| {});
/// ```
///
/// # Panics
///
/// If a parser panics, hangs or breaks that promise. `check` is given each accepted input.
pub fn check_parsers(bytes: &[u8], check: impl Fn(Builtin, &str)) {
    let owned = bytes.to_vec();
    let parse = move || {
        let text = pasted::text(owned.as_slice()).unwrap_or_default();
        let accepted = BUILTINS.iter().filter_map(|&builtin| {
            let read = |reader: &mut Reader| Ok(builtin.problem.read(reader)?.into_text());
            let canonical = pasted::read(&text, read)
                .map_err(|error| error.to_string())
                .ok()?;
            assert_eq!(Reader::whole(&canonical, read).as_ref(), Ok(&canonical));
            Some((builtin, canonical))
        });
        accepted.collect::<Vec<_>>()
    };
    match guard::run(PATIENCE, parse) {
        Ok(accepted) => accepted
            .iter()
            .for_each(|(builtin, input)| check(*builtin, input)),
        Err(failure) => panic!("{failure:?} while parsing \"{}\"", bytes.escape_ascii()),
    }
}
