//! Domino Drop with Gravity (19235, 모노미노도미노): Domino Drop, but when a line has gone each block
//! falls as far as it can.

mod pitfalls;

use gridfuzz_kit::{Form, Read, problem};

use super::domino_drop::{self, rules};

problem! {
    like domino_drop;
    name: "domino-drop-gravity",
    number: 19235,
    title: "모노미노도미노",
}

fn input(form: &mut Form) -> Read<rules::Input> {
    Ok(rules::Input {
        has_gravity: true,
        ..domino_drop::input(form)?
    })
}
