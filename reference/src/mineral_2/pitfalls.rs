//! Mineral's mistakes, and the shortcut that only Mineral's guarantee makes right.

use crate::mineral::pitfalls::PITFALLS as SHARED;
use crate::mineral::rules::Rules;

pub const PITFALLS: &[(&str, &dyn Rules)] = &{
    let mut all = [own::PITFALLS[0]; SHARED.len() + own::PITFALLS.len()];
    let (own, shared) = all.split_at_mut(own::PITFALLS.len());
    own.copy_from_slice(own::PITFALLS);
    shared.copy_from_slice(SHARED);
    all
};

mod own {
    use crate::mineral::cave::{Cave, underside};
    use crate::mineral::rules::{Rules, Statement};
    use crate::problem::pitfalls;
    use crate::toolkit::Cell;

    pitfalls! {
        "column-bottoms-only" => {
            fn distance(&self, rest: &Cave, cluster: &[Cell]) -> i32 {
                Statement.distance(rest, &underside(rest, cluster))
            }
        }
    }
}
