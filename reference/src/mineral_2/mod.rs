//! Mineral 2 (18500, 미네랄 2): Mineral, without the guarantee about how a cluster lands.

mod pitfalls;

use gridfuzz_kit::{Form, Read, problem};

use super::mineral::{self, rules};

problem! {
    like mineral;
    name: "mineral-2",
    number: 18500,
    title: "미네랄 2",
    memory_limit: 512,
}

fn input(form: &mut Form) -> Read<rules::Input> {
    Ok(rules::Input {
        may_hook: true,
        ..mineral::input(form)?
    })
}
