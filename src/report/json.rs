//! The report for scripts, the same in every language.

use gridfuzz_custom::text::readable;
use gridfuzz_engine::{Diagnosis, Finding, Hazard, HazardKind};
use serde_json::{Value, json};

use super::{Summary, explanation, seconds};
use crate::terminal::json_line;

pub fn json(summary: &Summary) -> String {
    json_line(&object(summary))
}

pub fn object(summary: &Summary) -> Value {
    let (report, finding) = (&summary.report, summary.report.finding.as_ref());
    let mut object = json!({
        "problem": summary.problem,
        "verdict": summary.verdict().code(),
        "runs": report.runs,
        "seed": summary.seed,
        "seconds": seconds(summary.elapsed),
        "pitfall": finding.and_then(Finding::pitfall).map(|pitfall| pitfall.id),
        "counterexample": finding.map(|it| counterexample(it, summary)),
        "failed_sample": summary.failed_sample,
        "hazards": Vec::from_iter(report.hazards.iter().map(hazard)),
        "notes": Vec::from_iter(summary.notes.iter().map(ToString::to_string)),
        "distinct_inputs": report.distinct_inputs,
        "validated": !summary.is_unvalidated,
        "saved": summary.saved.as_ref().map(|path| path.to_string_lossy()),
        "checked_runs": report.checked_runs,
        "slowest_seconds": seconds(report.slowest),
        "time_limit_seconds": seconds(summary.limits.0),
        "warm": summary.warm,
        "interrupted": report.interrupted,
        "compile_error": summary.compile_error.as_ref().map(ToString::to_string),
    });
    for (key, value) in explanation::json(finding) {
        object[key] = value;
    }
    object
}

fn counterexample(finding: &Finding, summary: &Summary) -> Value {
    let attempt = &finding.attempt;
    let (crash, fault) = (attempt.outcome.crash(), finding.fault.as_ref());
    json!({
        "input": readable(&attempt.input),
        "expected": readable(&attempt.expected),
        "actual": readable(&attempt.outcome.stdout),
        "stderr": attempt.outcome.stderr,
        "crash": crash.map(|crash| &crash.cause),
        "fault": fault.map(|fault| &fault.cause),
        "line": fault.or(crash).and_then(|crash| crash.line.as_ref()).map(|line| line.number),
        "busy_line": attempt.outcome.busy_line.as_ref().map(|line| line.number),
        "minimal": finding.is_minimal && !summary.is_unvalidated,
        "flaky": finding.repeats.is_flaky(),
        "checked_build": matches!(finding.hazard, Some(HazardKind::UndefinedBehaviour(_))),
        "buried": finding.is_buried,
        "leftover_state": finding.diagnosis == Some(Diagnosis::LeftoverState),
    })
}

fn hazard(Hazard { kind, attempt, .. }: &Hazard) -> Value {
    json!({
        "kind": kind.id(),
        "cause": attempt.outcome.crash().map(|crash| &crash.cause),
        "line": attempt.line(),
        "input": readable(&attempt.input),
        "expected": readable(&attempt.expected),
        "actual": readable(&attempt.outcome.stdout),
    })
}
