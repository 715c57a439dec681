//! Mineral 2 (18500). Mineral's solver tests every cell of a falling cluster for landing, so it
//! does not need the one guarantee that this problem drops.

pub use crate::mineral::solve;
