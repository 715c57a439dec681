//! The problems. Each folder has the same three files:
//!
//! - `mod.rs`: the facts, the form of the input, and the picture of a game;
//! - `rules.rs`: the naive game, with a method for each rule;
//! - `pitfalls.rs`: known mistakes, each as the rules with a method replaced.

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
