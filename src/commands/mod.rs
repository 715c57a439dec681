//! The commands that take one file each.

pub mod check;
pub mod generate;
pub mod list;
pub mod pitfalls;
pub mod replay;
pub mod run;
pub mod solve;
