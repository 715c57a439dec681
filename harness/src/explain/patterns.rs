//! Blunt patterns in a program's outputs.

use std::collections::HashSet;

use gridfuzz_engine::{Attempt, Diagnosis, Verdict, same_tokens};

use super::probes::Probes;

/// One output for all inputs means something once they have so many different answers.
const LEAST_ANSWERS: usize = 4;

/// The same output for every input.
pub fn constant(probes: &Probes) -> Option<Diagnosis> {
    let output = &probes.counterexample().attempt.outcome.stdout;
    let attempts = || probes.all.iter().map(|it| &it.attempt);
    let repeats = |it: &Attempt| {
        matches!(it.verdict, Verdict::Pass | Verdict::WrongAnswer)
            && same_tokens(output, &it.outcome.stdout)
    };
    let answers = HashSet::<_>::from_iter(attempts().map(|it| &it.expected));
    let is_constant =
        probes.is_enough() && answers.len() >= LEAST_ANSWERS && attempts().all(repeats);
    is_constant.then(|| Diagnosis::Constant {
        output: output.clone(),
        probes: probes.all.len(),
    })
}

/// More words than the answer has, on most inputs.
pub fn surplus(probes: &Probes) -> Option<Diagnosis> {
    let words = |text: &[u8]| {
        text.split(u8::is_ascii_whitespace)
            .filter(|it| !it.is_empty())
            .count()
    };
    let is_longer = |it: &Attempt| words(&it.outcome.stdout) > words(&it.expected);
    let longer = probes
        .all
        .iter()
        .filter(|it| is_longer(&it.attempt))
        .count();
    (probes.is_enough()
        && is_longer(&probes.counterexample().attempt)
        && 2 * longer > probes.all.len())
    .then_some(Diagnosis::Surplus {
        longer,
        probes: probes.all.len(),
    })
}

/// A number that is off by the same amount whenever it is wrong.
pub fn offset(probes: &Probes) -> Option<Diagnosis> {
    let number = |text: &[u8]| str::from_utf8(text).ok()?.trim().parse::<i64>().ok();
    let error = |it: &Attempt| number(&it.outcome.stdout)?.checked_sub(number(&it.expected)?);
    let by = error(&probes.counterexample().attempt).filter(|&by| by != 0)?;
    let answers = HashSet::<_>::from_iter(probes.failures().map(|it| &it.attempt.expected));
    let is_steady = probes.failures().all(|it| error(&it.attempt) == Some(by));
    (probes.is_enough() && answers.len() >= LEAST_ANSWERS && is_steady).then(|| Diagnosis::Offset {
        by,
        failures: probes.failures().count(),
        probes: probes.all.len(),
    })
}
