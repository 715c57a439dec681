//! What each problem is: its input, its naive rules, and the inputs and mistakes worth trying.
//!
//! Every problem has a folder of the same shape and implements [`Problem`]. Everything outside
//! this crate sees it as text, through [`AnyProblem`].

mod any_problem;
mod choices;
mod frame;
mod measure;
pub mod pasted;
mod problem;
mod reader;
mod size;
pub mod stored;
pub mod toolkit;

pub mod baby_shark;
pub mod castle_defense;
pub mod mineral;
pub mod mineral_2;
pub mod snake;
pub mod teen_shark;

pub use any_problem::AnyProblem;
pub use choices::Choices;
pub use frame::{Frame, Mark, Role, Tile};
pub use gridfuzz_engine::{Candidates, Pitfall};
pub use measure::{Aim, Measure};
pub use problem::{Endless, Info, Problem, Watcher};
pub use reader::Reader;
pub use size::Size;

static MESSAGES: gridfuzz_messages::Catalog = gridfuzz_messages::catalog!();
