//! Mineral 2 (18500, 미네랄 2): [`crate::mineral`], where a cluster may also catch on a hook.

mod generate;
mod input;
mod measure;
mod pitfalls;

use gridfuzz_messages::Catalog;

use crate::Info;
use crate::mineral::{self, replay, rules, shrink};
use crate::problem::problem;
use crate::stored::stored;

static MESSAGES: Catalog = Catalog::new(
    concat!(include_str!("../mineral/en.ftl"), include_str!("en.ftl")),
    concat!(include_str!("../mineral/ko.ftl"), include_str!("ko.ftl")),
);

problem!(Info {
    name: "mineral-2",
    number: 18500,
    title: "미네랄 2",
    memory_limit: 512,
    messages: &MESSAGES,
    stored: stored!("$CARGO_MANIFEST_DIR/src/mineral/data/samples"),
    ..*mineral::Definition::INFO
});
