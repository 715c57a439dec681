//! What a report says about the mistake behind a counterexample.

use gridfuzz_custom::text::readable;
use gridfuzz_engine::{Condition, Diagnosis, Finding, LineChange, Twin};
use gridfuzz_messages::{Catalog, Message, catalog, msg};
use serde_json::{Value, json};

static MESSAGES: Catalog = catalog!();

/// The most characters that a sentence quotes of a line or an output.
const QUOTED: usize = 60;

pub fn sentences(finding: &Finding) -> Vec<Message> {
    let diagnosis = finding.diagnosis.iter().flat_map(diagnosis);
    let condition = finding.condition.iter().map(|it| {
        msg!(
            "only-when",
            words = it.words.clone(),
            failing = it.failing,
            meeting = it.meeting,
            others = it.others
        )
    });
    diagnosis
        .chain(condition)
        .chain(finding.twin.iter().map(twin))
        .collect()
}

/// The keys of the JSON report that hold all this.
pub fn json(finding: Option<&Finding>) -> [(&'static str, Value); 4] {
    let (resembles, pattern) = match finding.and_then(|it| it.diagnosis.as_ref()) {
        Some(Diagnosis::Resembles { pitfall, .. }) => (Some(pitfall.id), Value::Null),
        Some(Diagnosis::Constant { .. }) => (None, json!({ "kind": "constant" })),
        Some(Diagnosis::Surplus { .. }) => (None, json!({ "kind": "surplus" })),
        Some(Diagnosis::Offset { by, .. }) => (None, json!({ "kind": "offset", "by": by })),
        _ => (None, Value::Null),
    };
    let condition = |Condition {
                         words,
                         failing,
                         meeting,
                         others,
                         step,
                     }: &Condition| {
        json!({ "text": words.to_string(), "failing": failing, "meeting": meeting, "others": others, "step": step })
    };
    let twin = |it: &Twin| {
        let lines = Vec::from_iter(it.changes.iter().map(|it| it.line));
        json!({ "input": readable(&it.input), "expected": readable(&it.expected), "changed_lines": lines })
    };
    [
        ("resembles", resembles.into()),
        ("pattern", pattern),
        (
            "condition",
            finding
                .and_then(|it| it.condition.as_ref())
                .map(condition)
                .into(),
        ),
        (
            "twin",
            finding.and_then(|it| it.twin.as_ref()).map(twin).into(),
        ),
    ]
}

fn diagnosis(diagnosis: &Diagnosis) -> Vec<Message> {
    match diagnosis {
        Diagnosis::Pitfall { pitfall, probes } => vec![
            msg!(
                "behaves-as-if",
                mistake = pitfall.mistake.clone(),
                probes = *probes
            ),
            msg!("rule", rule = pitfall.rule.clone()),
        ],
        Diagnosis::Resembles {
            pitfall,
            shared,
            failures,
        } => vec![
            msg!(
                "resembles",
                mistake = pitfall.mistake.clone(),
                shared = *shared,
                failures = *failures
            ),
            msg!("rule", rule = pitfall.rule.clone()),
        ],
        Diagnosis::Constant { output, probes } if output.trim_ascii().is_empty() => {
            vec![msg!("always-silent", probes = *probes)]
        }
        Diagnosis::Constant { output, probes } => {
            vec![msg!("constant", output = quoted(output), probes = *probes)]
        }
        &Diagnosis::Surplus { longer, probes } => {
            vec![msg!("surplus", longer = longer, probes = probes)]
        }
        &Diagnosis::Offset {
            by,
            failures,
            probes,
        } => {
            let id = if failures == probes {
                "always-off"
            } else {
                "off-when-wrong"
            };
            vec![msg!(
                id,
                off = msg!("off", by = by.unsigned_abs(), sign = by.signum()),
                failures = failures
            )]
        }
        Diagnosis::LeftoverState => vec![msg!("leftover-state")],
    }
}

fn twin(twin: &Twin) -> Message {
    let change = |LineChange { line, from, to }: &LineChange| match to {
        Some(to) => msg!(
            "line-changed",
            line = *line,
            from = quoted(from),
            to = quoted(to)
        ),
        None => msg!("line-removed", line = *line, from = quoted(from)),
    };
    let changes = twin
        .changes
        .iter()
        .map(change)
        .reduce(|one, other| msg!("two-changes", one = one, other = other));
    let changes = changes.expect("a twin differs");
    match twin.expected.trim_ascii() {
        answer if answer.is_empty() || answer.contains(&b'\n') => msg!("twin", changes = changes),
        answer => msg!(
            "twin-with-answer",
            changes = changes,
            answer = quoted(answer)
        ),
    }
}

fn quoted(text: &[u8]) -> String {
    let text = readable(text.trim_ascii()).replace('\n', " ");
    let ellipsis = text.chars().nth(QUOTED).map(|_| '…');
    text.chars().take(QUOTED).chain(ellipsis).collect()
}
