//! Names the pitfall that a program has fallen into.

use std::collections::HashSet;

use gridfuzz_engine::{Attempt, BString, Diagnosis, Pitfall, Verdict, same_tokens};
use gridfuzz_kit::stored;
use gridfuzz_messages::Message;

use super::probes::{Game, Probe, Probes};

/// How many of the first probes are from the corpus.
const CORNERS: usize = 30;
/// The later ones come in so many rounds, of so many from each source.
const ROUNDS: (usize, usize) = (4, 12);
/// Suspects that are hard to tell apart get more.
const MOST_ROUNDS: usize = 30;

/// The pitfalls that answer on the counterexample as the program does.
pub fn suspects(probes: &Probes) -> Vec<Pitfall> {
    let mut suspects = probes.problem.pitfalls();
    suspects.retain(|it| agrees(it, probes.counterexample()));
    suspects
}

/// Tries the inputs that would show up any other pitfall, inputs that the suspects get wrong or
/// differ on, and any others.
pub fn probe(probes: &mut Probes, suspects: &[Pitfall]) -> Result<(), Message> {
    let problem = probes.problem;
    let corners = stored::entries(problem.stored.corpus).filter(|it| !it.is_extreme());
    let mut entries = stored::entries(problem.stored.smallest).chain(corners.take(CORNERS));
    let (mut left, mut checked) = (suspects.to_vec(), 1);
    for round in 0..MOST_ROUNDS {
        if round < ROUNDS.0 {
            probes.add(
                ROUNDS.1 + 2,
                |_| Some(entries.next()?.input(problem)),
                |_| true,
            )?;
            probes.add(ROUNDS.1, |it| Some(it.drawn()), |_| true)?;
            probes.add(ROUNDS.1, |it| it.mutant(true), |_| true)?;
        }
        // Those that have agreed so far need telling apart. If none has, all are open again.
        left.retain(|it| probes.all[checked..].iter().all(|probe| agrees(it, probe)));
        checked = probes.all.len();
        if round >= ROUNDS.0 && (left.is_empty() || left.len() == 1 && probes.is_enough()) {
            break;
        }
        let telling = if left.is_empty() { suspects } else { &left };
        let is_telling = |Game { input, tally, .. }: &Game| {
            let answers =
                HashSet::<_>::from_iter(telling.iter().map(|it| input.mistaken_answer(it.id)));
            answers.len() > 1
                || telling.len() == 1 && !answers.contains(&Some(tally.answer.clone()))
        };
        if !telling.is_empty() {
            probes.add(ROUNDS.1, Probes::near_a_failure, is_telling)?;
        }
    }
    Ok(())
}

/// The one pitfall that answers as the program does on every probe; or else the one that accounts
/// for most of its failures, and that it never escapes.
pub fn name(probes: &Probes, suspects: &[Pitfall]) -> Option<Diagnosis> {
    let fits = Vec::from_iter(suspects.iter().map(|it| Fit::new(it, probes)));
    let best = fits
        .iter()
        .max_by_key(|it| it.agreed)
        .filter(|_| probes.is_enough())?;
    let (pitfall, failures) = (Box::new(best.pitfall.clone()), probes.failures().count());
    if fits.iter().filter(|it| it.agreed == best.agreed).count() > 1 {
        None
    } else if best.agreed == probes.all.len() {
        Some(Diagnosis::Pitfall {
            pitfall,
            probes: best.agreed,
        })
    } else {
        // One output that is often wrong, such as 0 or -1, is shared by chance. So is an answer that
        // another suspect gives as well.
        let rival = fits
            .iter()
            .filter(|it| it.agreed < best.agreed)
            .map(|it| it.shared)
            .max();
        let is_distinct = best.outputs.len() > 2 && 3 * rival.unwrap_or(0) < 2 * best.shared;
        let is_likely = 2 * best.shared > failures && best.escaped == 0;
        let shared = best.shared;
        (is_distinct && is_likely && shared < failures).then_some(Diagnosis::Resembles {
            pitfall,
            shared,
            failures,
        })
    }
}

/// How well one pitfall accounts for the probes.
struct Fit<'a> {
    pitfall: &'a Pitfall,
    /// The probes on which it answers as the program does.
    agreed: usize,
    /// Those of them on which both are wrong, and the different outputs there.
    shared: usize,
    outputs: HashSet<&'a BString>,
    /// The probes on which it is wrong and the program is right, as one with this mistake hardly is.
    escaped: usize,
}

impl<'a> Fit<'a> {
    fn new(pitfall: &'a Pitfall, probes: &'a Probes) -> Self {
        let mut fit = Self {
            pitfall,
            agreed: 0,
            shared: 0,
            outputs: HashSet::new(),
            escaped: 0,
        };
        for Probe { game, attempt } in &probes.all {
            let mistaken = game.input.mistaken_answer(pitfall.id);
            let is_exposed = mistaken.as_ref() != Some(&game.tally.answer);
            fit.escaped += usize::from(is_exposed && !attempt.failed());
            if is_same(mistaken, attempt) {
                fit.agreed += 1;
                fit.shared += usize::from(attempt.failed());
                fit.outputs
                    .extend(attempt.failed().then_some(&attempt.outcome.stdout));
            }
        }
        fit
    }
}

fn agrees(pitfall: &Pitfall, probe: &Probe) -> bool {
    is_same(probe.game.input.mistaken_answer(pitfall.id), &probe.attempt)
}

fn is_same(mistaken: Option<String>, attempt: &Attempt) -> bool {
    match attempt.verdict {
        Verdict::Pass | Verdict::WrongAnswer => {
            mistaken.is_some_and(|it| same_tokens(&it, &attempt.outcome.stdout))
        }
        Verdict::TimeLimit => mistaken.is_none(),
        _ => false,
    }
}
