//! Boards, their cells, and the ways across them.

mod cell;
mod flood;
mod grid;
mod heading;

pub use cell::Cell;
pub use flood::Flood;
pub use grid::Grid;
pub use heading::Heading;
