//! A game as the steps that it reports, and what is made of them: tallies and replays.

mod frame;
mod log;
mod replay;
mod step;
mod tally;
mod until;

pub use frame::{Draw, Frame, Mark, Role, Scene, Tile};
pub use log::{Budget, Log, Play, Stop, Watcher};
pub use replay::{best_line, replay};
pub use step::{Fact, Step, sentence};
pub use tally::{Part, Spread, StepTally, Tally};
pub use until::UntilWanted;
