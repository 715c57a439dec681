//! A problem that is not built in, as a [`Task`](gridfuzz_engine::Task): a generator and a
//! reference, perhaps with a validator and a checker, named one by one or found in a folder.
//!
//! ```no_run
//! use gridfuzz_custom::{CustomTask, Parts};
//! use gridfuzz_engine::{Control, Plan, hunt};
//! use gridfuzz_runner::{Options, Program};
//!
//! let task = CustomTask::new(Parts::of_folder("testcase/boj/4963".as_ref())?);
//! let program = Program::build("islands.cpp", &Options::default())?;
//! task.wait_for_judges()?;
//! let report = hunt(&task, &program, &Plan::default(), &Control::default())?;
//! println!("{}", report.verdict().code());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod checker;
mod folder;
mod generators;
mod metadata;
mod near_miss;
mod notes;
mod parts;
mod reference;
pub mod shrink;
mod task;
pub mod text;
mod tool;
mod validator;

pub use checker::{Checker, Ruling};
pub use folder::{is_problem_folder, title_of_folder};
pub use near_miss::near_miss;
pub use parts::{Code, GENEROUS_LIMITS, Parts};
pub use task::CustomTask;

static MESSAGES: gridfuzz_messages::Catalog = gridfuzz_messages::catalog!();
