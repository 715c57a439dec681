//! Search, shrink and diagnose, over any [`Subject`] and any [`Task`].
//!
//! To test a function of your own against a built-in problem, one line is enough:
//!
//! ```
//! # use gridfuzz_solvers::snake::solve as my_solve;
//! gridfuzz_harness::cross_check("snake", my_solve);
//! ```
//!
//! See [`cross_check`] for a test, [`cross_check_bytes`] for a fuzz target, and [`hunt`] for
//! control over the search.

mod builtin;
mod compare;
mod confirm;
mod control;
mod cross_check;
mod diagnose;
mod function;
mod guard;
mod hunt;
mod multi;
mod parallel;
mod registry;
mod report;
pub mod saved;
mod shrink;
mod subject;
mod task;
mod trial;

pub use builtin::BuiltinTask;
pub use compare::same_tokens;
pub use control::{Control, Pace, Phase};
pub use cross_check::{CrossCheck, check_parsers, cross_check, cross_check_bytes};
pub use function::Function;
pub use gridfuzz_reference::{Candidates, Size};
pub use hunt::{DEFAULT_TIME, Plan, hunt};
pub use multi::Multi;
pub use registry::{BUILTINS, Builtin};
pub use report::{Diagnosis, Finding, Repeats, Report, Verdict};
pub use shrink::{Shrinker, Shrunk};
pub use subject::{Crash, Ending, Mode, Outcome, SourceLine, Subject};
pub use task::{Case, Origin, Task};
pub use trial::{Attempt, Trial};

static MESSAGES: gridfuzz_messages::Catalog = gridfuzz_messages::catalog!();
