//! What a report says about the mistake behind a counterexample.

use gridfuzz_engine::{Diagnosis, Finding};
use gridfuzz_messages::{Catalog, Message, catalog, msg};

static MESSAGES: Catalog = catalog!();

pub fn sentences(finding: &Finding) -> Vec<Message> {
    match &finding.diagnosis {
        Some(Diagnosis::Pitfall { pitfall, probes }) => vec![
            msg!(
                "behaves-as-if",
                mistake = pitfall.mistake.clone(),
                probes = *probes
            ),
            msg!("rule", rule = pitfall.rule.clone()),
        ],
        Some(Diagnosis::LeftoverState) => vec![msg!("leftover-state")],
        None => Vec::new(),
    }
}
