//! Search, confirm and shrink, over any [`Subject`] and any [`Task`]. It knows no problem, no
//! process and no terminal.

mod compare;
mod confirm;
mod control;
mod diagnosis;
mod distinct;
mod explain;
mod failures;
mod function;
pub mod guard;
mod hazard;
mod hunt;
pub mod parallel;
mod report;
pub mod saved;
mod shrink;
mod subject;
mod task;
mod trial;
mod twin;

pub use bstr::BString;
pub use compare::{compare, compare_within, compare_words, is_buried, same_tokens, trimmed};
pub use confirm::examine;
pub use control::{Control, Pace, Phase};
pub use diagnosis::{Condition, Diagnosis, Explanation, Pitfall};
pub use explain::explain;
pub use function::Function;
pub use hazard::{Hazard, HazardKind, first_fault, inspect};
pub use hunt::{DEFAULT_TIME, Plan, find, hunt};
pub use report::{Finding, Repeats, Report, Verdict};
pub use shrink::{Shrinker, Shrunk};
pub use subject::{Crash, Ending, Mode, Outcome, SourceLine, Subject};
pub use task::{Candidates, Case, Origin, Task, as_text, spans};
pub use trial::{Attempt, Trial};
pub use twin::{LineChange, Twin};
