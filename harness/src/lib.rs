//! The built-in problems as [`Task`]s, together with the engine that hunts with them.
//!
//! To test a function of your own against a built-in problem, one line is enough:
//!
//! ```
//! # use gridfuzz_solvers::snake::solve as my_solve;
//! gridfuzz_harness::cross_check("snake", my_solve);
//! ```
//!
//! See [`cross_check`] for a test, [`cross_check_bytes`] for a fuzz target, and [`hunt`] for
//! control over the search:
//!
//! ```
//! use gridfuzz_harness::{Builtin, BuiltinTask, Control, Function, Plan, Verdict, hunt};
//!
//! let task = BuiltinTask::new(Builtin::find("snake")?, None);
//! let always_two = Function::new(|_| "2".into());
//! let report = hunt(&task, &always_two, &Plan::default(), &Control::default())?;
//! assert_eq!(report.verdict(), Verdict::WrongAnswer);
//! assert!(report.finding.unwrap().attempt.input.starts_with(b"2\n0\n"));
//! # Ok::<(), gridfuzz_harness::Error>(())
//! ```

mod builtin;
mod cross_check;
mod explain;
mod fuzzing;
mod inputs;
mod multi;
mod registry;

pub use builtin::BuiltinTask;
pub use cross_check::{CrossCheck, check_parsers, cross_check, cross_check_bytes};
pub use gridfuzz_engine::{
    Attempt, BString, Case, Condition, Control, Crash, Diagnosis, Ending, Explanation, Finding,
    Function, Hazard, HazardKind, LineChange, Mode, Origin, Outcome, Phase, Pitfall, Plan, Report,
    SourceLine, Subject, Task, Twin, Verdict, hunt,
};
pub use gridfuzz_kit::Size;
pub use gridfuzz_messages::Language;
/// Why a call failed. It displays in English, and [`Error::text`] gives it in another [`Language`].
pub use gridfuzz_messages::Message as Error;
pub use multi::Multi;
pub use registry::{BUILTINS, Builtin};

static MESSAGES: gridfuzz_messages::Catalog = gridfuzz_messages::catalog!();
