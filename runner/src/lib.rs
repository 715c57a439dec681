//! Somebody's source file or command as a [`Subject`](gridfuzz_engine::Subject): built as the
//! judge builds it, and run under the judge's limits.
//!
//! This is resource control, not a sandbox: a program can do whatever its user can.
//!
//! ```no_run
//! use gridfuzz_engine::Mode;
//! use gridfuzz_runner::{Options, Program};
//!
//! let program = Program::build("sum.cpp", &Options::default())?;
//! assert_eq!(program.run("1 2\n", Mode::Fast)?.stdout, "3\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod build;
mod error;
mod language;
mod launch;
mod options;
mod process;
mod program;
mod run;
mod source;

pub use build::cache_folder;
pub use error::BuildError;
pub use language::Language;
pub use options::{Limits, Options};
pub use process::interrupt;
pub use program::Program;

static MESSAGES: gridfuzz_messages::Catalog = gridfuzz_messages::catalog!();

const MIB: u64 = 1 << 20;
