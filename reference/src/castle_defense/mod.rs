//! Castle Defense (17135, 캐슬 디펜스): how many advancing enemies can three archers shoot?

mod arrows;
mod generate;
mod input;
mod landscape;
mod measure;
mod pitfalls;
mod replay;
mod rules;
mod shapes;
mod shrink;

use std::time::Duration;

use gridfuzz_messages::{Catalog, catalog};

use crate::Info;
use crate::problem::problem;
use crate::stored::stored;

static MESSAGES: Catalog = catalog!();

problem!(
    Info {
        name: "castle-defense",
        number: 17135,
        title: "캐슬 디펜스",
        time_limit: Duration::from_secs(1),
        extra_time: true,
        memory_limit: 512,
        longest_side: *input::SIDE.end(),
        large_per_thousand: (100, 6),
        step_budget: 200_000,
        messages: &MESSAGES,
        stored: stored!("$CARGO_MANIFEST_DIR/src/castle_defense/data/samples"),
    },
    replay_beside
);
