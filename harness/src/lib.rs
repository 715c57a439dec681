//! Search, shrink and diagnose, over any [`Subject`].

mod subject;

pub use subject::{Crash, Ending, Mode, Outcome, SourceLine, Subject};
