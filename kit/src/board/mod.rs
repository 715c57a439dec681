//! Boards, their cells, and the ways across them.

mod cell;
mod die;
mod flood;
mod grid;
mod heading;

pub use cell::Cell;
pub use die::Die;
pub use flood::Flood;
pub use grid::Grid;
pub use heading::Heading;
