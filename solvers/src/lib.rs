//! Optimized solvers: one module per problem, each with `solve(&str) -> String` for a legal input.
//!
//! This crate depends on nothing else in the workspace, so that agreeing with the reference means
//! something.
//!
//! A solver checks nothing. Its input must be legal and in the judge's format, with one space
//! between the values of a line; blank lines, CRLF and spaces around a line are fine. Any other
//! text may give a meaningless answer or a panic.
//!
//! ```
//! assert_eq!(gridfuzz_solvers::baby_shark::solve("2\n9 0\n0 1\n"), "2\n");
//! ```

#![forbid(unsafe_code)]

pub mod adult_shark;
pub mod baby_shark;
pub mod blizzard;
pub mod block_groups;
pub mod castle_defense;
pub mod classroom_seats;
pub mod count_sort_array;
pub mod dice_roll;
pub mod dice_roll_scoring;
pub mod domino_drop;
pub mod domino_drop_gravity;
pub mod dragon_curve;
pub mod fine_dust;
pub mod fireballs;
pub mod firestorm;
pub mod fish_cloning;
pub mod fish_tanks;
pub mod gears;
pub mod heaters;
pub mod marble_escape;
pub mod merge_tiles;
pub mod mineral;
pub mod mineral_2;
pub mod population_shift;
pub mod rain_clouds;
pub mod ring_rotations;
pub mod robot_vacuum;
pub mod shark_fishing;
pub mod snake;
pub mod spinning_discs;
pub mod stacking_pieces;
pub mod taxi;
pub mod teen_shark;
pub mod tornado;
pub mod tree_farm;

mod bits;
mod text;
