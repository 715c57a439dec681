//! Names the pitfall that a program has fallen into. A wrong name is worse than none.

use std::collections::HashSet;
use std::sync::Mutex;
use std::time::Duration;

use gridfuzz_messages::Message;
use gridfuzz_reference::{Choices, Pitfall, Size};

use crate::parallel::first;
use crate::{
    Attempt, BuiltinTask, Diagnosis, Mode, Origin, Task, Trial, Verdict, as_text, same_tokens,
};

/// How many different inputs the program is compared on, if it is quick enough.
const PROBES: usize = 200;
/// The fewest inputs that a diagnosis rests on, and the fewest of them that the program gets wrong.
const LEAST_EVIDENCE: (usize, usize) = (50, 10);
/// How long the comparison may take with that much evidence, and without it.
const TIMES: [Duration; 2] = [Duration::from_millis(1500), Duration::from_secs(6)];
/// How many inputs are looked at to tell the suspects apart, and to find one that any gets wrong.
const TRIES: (usize, usize) = (6, 40);

struct Evidence {
    /// The pitfalls that have agreed with the program on every probe.
    suspects: Vec<Pitfall>,
    claimed: HashSet<String>,
    probes: usize,
    wrong: usize,
}

impl Evidence {
    fn is_enough(&self) -> bool {
        self.probes >= LEAST_EVIDENCE.0 && self.wrong >= LEAST_EVIDENCE.1
    }
}

/// The one pitfall that answers as the subject does, on `wrong` and on every probe.
pub fn pitfall(
    task: &BuiltinTask,
    trial: Trial,
    wrong: &Attempt,
) -> Result<Option<Diagnosis>, Message> {
    let mut suspects = task.problem.pitfalls();
    suspects.retain(|suspect| explains(task, suspect, wrong));
    if suspects.is_empty() {
        return Ok(None);
    }
    let evidence = Mutex::new(Evidence {
        suspects,
        claimed: HashSet::new(),
        probes: 0,
        wrong: 0,
    });
    let lock = || evidence.lock().expect("nothing panics with the lock");
    // The other pitfalls' counterexamples and the corners show up a second mistake.
    let corners = task
        .opening()
        .iter()
        .filter(|it| it.origin == Origin::Corner);
    let mut stored = task.smallest();
    stored.extend(corners.map(|case| case.input.to_string()));
    let soon = trial.pace.lasting(TIMES[0]);

    first(
        0..4 * PROBES as u64,
        trial.pace.lasting(TIMES[1]),
        |index| {
            let input = match stored.get(index as usize) {
                Some(input) => input.clone(),
                None => {
                    let suspects = lock().suspects.clone();
                    probe(task, &suspects, as_text(&wrong.input), index)?
                }
            };
            let left = {
                let mut evidence = lock();
                if evidence.claimed.len() == PROBES || soon.is_over() && evidence.is_enough() {
                    return Ok(Some(()));
                }
                if !evidence.claimed.insert(input.clone()) {
                    return Ok(None);
                }
                evidence.suspects.clone()
            };
            let attempt = trial.attempt(input.as_bytes(), Mode::Hurried(TIMES[0]))?;
            let cleared: Vec<_> = left
                .iter()
                .filter(|it| !explains(task, it, &attempt))
                .collect();
            let mut evidence = lock();
            evidence
                .suspects
                .retain(|suspect| !cleared.contains(&suspect));
            evidence.probes += 1;
            evidence.wrong += usize::from(attempt.failed());
            Ok(evidence.suspects.is_empty().then_some(()))
        },
    )?;

    let evidence = lock();
    Ok(match evidence.suspects.as_slice() {
        [pitfall] if evidence.is_enough() => Some(Diagnosis::Pitfall {
            pitfall: Box::new(pitfall.clone()),
            probes: evidence.probes,
        }),
        _ => None,
    })
}

fn explains(task: &BuiltinTask, pitfall: &Pitfall, attempt: &Attempt) -> bool {
    let mistaken = || {
        task.problem
            .mistaken_answer(as_text(&attempt.input), pitfall)
    };
    match attempt.verdict {
        Verdict::Pass | Verdict::WrongAnswer => {
            mistaken().is_some_and(|answer| same_tokens(&answer, &attempt.outcome.stdout))
        }
        Verdict::TimeLimit => mistaken().is_none(),
        _ => false,
    }
}

/// Every other probe is any small input. The rest are chosen so that the suspects get them wrong,
/// and in different ways if possible.
fn probe(
    task: &BuiltinTask,
    suspects: &[Pitfall],
    counterexample: &str,
    index: u64,
) -> Result<String, Message> {
    let choices = &mut Choices::from_seed(2, index);
    let mut best = (1, task.problem.generated(choices, Size::Small));
    for attempt in (0..TRIES.1).filter(|_| index.is_multiple_of(2)) {
        let input = match attempt {
            0 | 1 => task.problem.generated(choices, Size::Small),
            _ => task.tweaked(counterexample, choices),
        };
        let mistaken = suspects
            .iter()
            .map(|it| task.problem.mistaken_answer(&input, it));
        let answers: HashSet<_> = mistaken
            .chain([Some(task.answer(input.as_bytes())?.to_string())])
            .collect();
        if answers.len() > best.0 && input != counterexample {
            best = (answers.len(), input);
        }
        if best.0 > suspects.len().min(2) || best.0 > 1 && attempt + 1 >= TRIES.0 {
            break;
        }
    }
    Ok(best.1)
}
