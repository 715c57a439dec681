//! Mineral (2933, 미네랄): what is left of a cave after sticks have broken it and clusters fallen?
//!
//! [`crate::mineral_2`] shares this code.

pub(crate) mod cave;
pub(crate) mod generate;
pub(crate) mod guarantees;
pub(crate) mod input;
pub(crate) mod measure;
pub(crate) mod pitfalls;
pub(crate) mod plans;
pub(crate) mod replay;
pub(crate) mod rules;
pub(crate) mod shapes;
pub(crate) mod shrink;
mod stage;
pub(crate) mod tally;

use std::time::Duration;

use gridfuzz_messages::{Catalog, catalog};

use crate::Info;
use crate::problem::problem;
use crate::stored::stored;

static MESSAGES: Catalog = catalog!();

problem!(Info {
    name: "mineral",
    number: 2933,
    title: "미네랄",
    time_limit: Duration::from_secs(1),
    extra_time: true,
    memory_limit: 128,
    longest_side: *input::SIDE.end(),
    large_per_thousand: (100, 4),
    step_budget: 1_000,
    messages: &MESSAGES,
    stored: stored!("$CARGO_MANIFEST_DIR/src/mineral/data/samples"),
});
