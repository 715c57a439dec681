//! Snake (3190, 뱀): in which second does a snake that follows a list of turns die?

mod generate;
mod input;
mod lines;
mod measure;
mod pilot;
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

problem!(Info {
    name: "snake",
    number: 3190,
    title: "뱀",
    time_limit: Duration::from_secs(1),
    extra_time: true,
    memory_limit: 128,
    longest_side: *input::SIDE.end(),
    large_per_thousand: (250, 40),
    step_budget: 50_000,
    messages: &MESSAGES,
    stored: stored!("$CARGO_MANIFEST_DIR/src/snake/data/samples"),
});
