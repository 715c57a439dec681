//! What the problems' folders share: boards, patterns to draw on them, and shrink edits.

mod edits;
mod grid;
pub mod patterns;

pub use edits::{Edits, spans};
pub use grid::{Cell, Grid, Heading};
