//! The shortcut that only Mineral's guarantee makes right.

use gridfuzz_kit::{Cell, pitfalls};

use crate::mineral::rules::{Cave, Rules, Statement, underside};

pitfalls! {
    "column-bottoms-only" => {
        fn distance(&self, rest: &Cave, cluster: &[Cell]) -> i32 {
            Statement.distance(rest, &underside(cluster))
        }
    }
}
