//! Names the pitfall that a program has fallen into. A wrong name is worse than none.

use std::collections::HashSet;
use std::sync::Mutex;
use std::time::Duration;

use gridfuzz_engine::parallel::first;
use gridfuzz_engine::{Attempt, Diagnosis, Mode, Pitfall, Trial, Verdict, as_text, same_tokens};
use gridfuzz_kit::{Choices, Input, Problem, Size, stored};
use gridfuzz_messages::Message;

/// How many different inputs the program is compared on, if it is quick enough.
const PROBES: usize = 200;
/// How many of them are the first of the corpus.
const CORNERS: usize = 30;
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
    problem: &'static Problem,
    trial: Trial,
    wrong: &Attempt,
) -> Result<Option<Diagnosis>, Message> {
    let (mut suspects, counterexample) =
        (problem.pitfalls(), problem.recall(as_text(&wrong.input)));
    suspects.retain(|suspect| explains(suspect, &counterexample, wrong));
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
    let corners = stored::entries(problem.stored.corpus).filter(|it| !it.is_extreme());
    let stored =
        Vec::from_iter(stored::entries(problem.stored.smallest).chain(corners.take(CORNERS)));
    // The probes are tiny, so a program that loops shows it long before its limit.
    let patience = match wrong.verdict {
        Verdict::TimeLimit => trial.subject.time_limit() / 25,
        _ => TIMES[0],
    };
    let soon = trial.pace.lasting(TIMES[0]);

    first(
        0..4 * PROBES as u64,
        trial.pace.lasting(TIMES[1]),
        |index| {
            let input = match stored.get(index as usize) {
                Some(entry) => entry.input(problem),
                None => {
                    let suspects = lock().suspects.clone();
                    probe(problem, &suspects, &counterexample, index)
                }
            };
            let left = {
                let mut evidence = lock();
                if evidence.claimed.len() == PROBES || soon.is_over() && evidence.is_enough() {
                    return Ok(Some(()));
                }
                if !evidence.claimed.insert(input.text().into()) {
                    return Ok(None);
                }
                evidence.suspects.clone()
            };
            let attempt = trial.attempt(input.text().as_bytes(), Mode::Hurried(patience))?;
            let cleared: Vec<_> = left
                .iter()
                .filter(|it| !explains(it, &input, &attempt))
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

fn explains(pitfall: &Pitfall, input: &Input, attempt: &Attempt) -> bool {
    let mistaken = || input.mistaken_answer(pitfall.id);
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
    problem: &'static Problem,
    suspects: &[Pitfall],
    counterexample: &Input,
    index: u64,
) -> Input {
    let choices = &mut Choices::from_seed(2, index);
    let mut best = (1, problem.draw(choices, Size::Small));
    for attempt in (0..TRIES.1).filter(|_| index.is_multiple_of(2)) {
        let input = match attempt {
            0 | 1 => Some(problem.draw(choices, Size::Small)),
            _ => counterexample.mutated(choices),
        };
        let Some(input) = input.filter(|it| it.text() != counterexample.text()) else {
            continue;
        };
        let mistaken = suspects.iter().map(|it| input.mistaken_answer(it.id));
        let answers: HashSet<_> = mistaken.chain([Some(input.answer())]).collect();
        if answers.len() > best.0 {
            best = (answers.len(), input);
        }
        if best.0 > suspects.len().min(2) || best.0 > 1 && attempt + 1 >= TRIES.0 {
            break;
        }
    }
    best.1
}
