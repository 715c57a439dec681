//! The commands that need no program of the user's.

pub mod check;
pub mod generate;
pub mod list;
pub mod pitfalls;
pub mod replay;
pub mod solve;
