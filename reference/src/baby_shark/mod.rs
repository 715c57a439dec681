//! Baby Shark (16236, 아기 상어): how long does a shark swim, always to the nearest smaller fish?

mod generate;
mod glances;
mod input;
mod leftovers;
mod measure;
mod pitfalls;
mod replay;
mod rivals;
mod rules;
mod shrink;
mod terrain;
mod ties;

use std::time::Duration;

use gridfuzz_messages::{Catalog, catalog};

use crate::Info;
use crate::problem::problem;
use crate::stored::stored;

static MESSAGES: Catalog = catalog!();

problem!(Info {
    name: "baby-shark",
    number: 16236,
    title: "아기 상어",
    time_limit: Duration::from_secs(2),
    extra_time: true,
    memory_limit: 512,
    longest_side: *input::SIDE.end(),
    large_per_thousand: (60, 12),
    step_budget: 1_000,
    messages: &MESSAGES,
    stored: stored!("$CARGO_MANIFEST_DIR/src/baby_shark/data/samples"),
});
