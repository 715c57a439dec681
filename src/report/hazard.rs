//! What a report says about a hazard.

use std::time::Duration;

use gridfuzz_custom::text::readable;
use gridfuzz_engine::{Attempt, Hazard, HazardKind};
use gridfuzz_messages::{Message, msg};

use super::{MESSAGES, excerpt, place, seconds};
use crate::terminal::{NOTICE, paint, say};

/// What happens, where, and why the judge may not mind, under these limits of time and bytes.
pub fn sentences(kind: HazardKind, attempt: &Attempt, limits: (Duration, u64)) -> Vec<Message> {
    match (kind, attempt.outcome.crash()) {
        (HazardKind::HardInput, _) => vec![msg!("hazard-slow", limit = seconds(limits.0))],
        (HazardKind::UndefinedBehaviour(_), None) => vec![msg!("hazard-answer")],
        (HazardKind::UndefinedBehaviour(_), Some(crash)) => {
            let what = Some(msg!("hazard-fault", cause = crash.cause.clone()));
            let all = [what, place(crash), Some(msg!("hazard-luck"))];
            all.into_iter().flatten().collect()
        }
    }
}

/// The hazards that follow a pass, for a terminal.
pub fn text(hazards: &[Hazard], limits: (Duration, u64)) -> String {
    let show = |Hazard { kind, attempt, .. }: &Hazard| {
        let sentences = sentences(*kind, attempt, limits);
        format!(
            "{}\n{}{}\n",
            paint(NOTICE, &say(&msg!("hazard"))),
            String::from_iter(sentences.iter().map(|it| say(it) + "\n")),
            excerpt::titled_input(&msg!("hazard-input"), &readable(&attempt.input)),
        )
    };
    let advice = (!hazards.is_empty()).then(|| say(&msg!("try-strict")) + "\n");
    hazards.iter().map(show).chain(advice).collect()
}
