//! Teen Shark (19236, 청소년 상어): how much can a shark eat among sixteen fish that keep moving?

mod generate;
mod input;
mod lines;
mod measure;
mod pitfalls;
mod replay;
mod rules;
mod shrink;

use std::time::Duration;

use gridfuzz_messages::{Catalog, catalog};

use crate::Info;
use crate::problem::problem;
use crate::stored::stored;

static MESSAGES: Catalog = catalog!();

problem!(
    Info {
        name: "teen-shark",
        number: 19236,
        title: "청소년 상어",
        time_limit: Duration::from_secs(1),
        extra_time: false,
        memory_limit: 512,
        longest_side: input::SIDE,
        large_per_thousand: (300, 50),
        step_budget: 2_000_000,
        messages: &MESSAGES,
        stored: stored!("$CARGO_MANIFEST_DIR/src/teen_shark/data/samples"),
    },
    replay_beside
);
