//! What the problems' folders share: boards, patterns to draw on them, and shrink edits.

mod edits;
mod flood;
mod grid;
pub mod patterns;

pub use edits::Edits;
pub use flood::Flood;
pub use grid::{Cell, Grid, Heading};
pub use gridfuzz_engine::spans;
