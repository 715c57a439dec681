//! The simplest condition on the right game that all of a program's failures meet, and few of its
//! successes.

use gridfuzz_engine::Condition;
use gridfuzz_messages::{Message, msg};

use super::MESSAGES;
use super::clause::{Base, Clause, Quantity};
use super::probes::{Game, Probe, Probes};

/// A condition is tested in at most so many rounds, each on so many inputs from each of its sides.
const ROUNDS: (usize, usize) = (6, 24);
/// Two clauses are tried together if both are among so many of the best.
const PAIRED: usize = 30;
/// What a second clause adds to [`Clause::intricacy`], and what each point of that costs in likelihood.
const INTRICACY_OF_A_PAIR: f64 = 4.0;
const COST_OF_INTRICACY: f64 = 2.5;
/// The share of the inputs that meet a condition which must fail: at the least, more for each point
/// of intricacy, and at the most.
const LEAST_SHARE: (f64, f64, f64) = (0.28, 0.07, 0.9);
/// What a condition must gain over none, as a natural logarithm of likelihood.
const LEAST_GAIN: f64 = 12.0;

/// One or two clauses, and how they divide the probes.
#[derive(Clone)]
struct Guess {
    clauses: Vec<Clause>,
    /// Whether it holds on each of the probes that pass.
    passes: Vec<bool>,
    is_sharp: bool,
    score: f64,
}

impl Guess {
    fn new(clauses: Vec<Clause>, passes: Vec<bool>, failures: usize) -> Option<Self> {
        let inside = passes.iter().filter(|&&it| it).count();
        let own = clauses
            .iter()
            .map(|it| it.intricacy())
            .sum::<Option<f64>>()?;
        let intricacy = own + INTRICACY_OF_A_PAIR * (clauses.len() - 1) as f64;
        let gain = likelihood(failures, inside) - likelihood(failures, passes.len());
        // Among so many intricate conditions some always fit a little, so those must fit very well.
        let needed = (LEAST_SHARE.0 + LEAST_SHARE.1 * intricacy).min(LEAST_SHARE.2);
        let is_sharp = failures as f64 >= needed * (failures + inside) as f64;
        Some(Self {
            clauses,
            passes,
            is_sharp,
            score: gain - COST_OF_INTRICACY * intricacy,
        })
    }

    fn holds(&self, game: &Game) -> bool {
        self.clauses.iter().all(|it| it.holds(game))
    }
}

/// Of a coin that has come up on each side so often.
fn likelihood(heads: usize, tails: usize) -> f64 {
    let term = |count: usize| count as f64 * (count.max(1) as f64 / (heads + tails) as f64).ln();
    term(heads) + term(tails)
}

/// A condition that has held up on fresh inputs aimed at its boundary.
pub fn find(probes: &mut Probes) -> Result<Option<Condition>, Message> {
    let mut guess = best_guess(probes);
    for _ in 0..ROUNDS.0 {
        let Some(tested) = guess else {
            // Rare failures breed more, which may give something to go on.
            probes.add(ROUNDS.1, |it| it.mutant(true), |_| true)?;
            guess = best_guess(probes);
            continue;
        };
        // Near a failure but outside, any failure refutes it. Near a success but inside, successes
        // show that it only goes along with the cause.
        let near_misses =
            probes.add(ROUNDS.1, Probes::near_a_failure, |game| !tested.holds(game))?;
        probes.add(
            ROUNDS.1 / 2,
            |it| it.mutant(false),
            |game| tested.holds(game),
        )?;
        probes.add(
            ROUNDS.1 / 2,
            |it| Some(it.drawn()),
            |game| tested.holds(game),
        )?;
        guess = best_guess(probes);
        if near_misses >= ROUNDS.1 / 2
            && guess
                .as_ref()
                .is_some_and(|it| it.clauses == tested.clauses)
            && let Some(condition) = worded(&tested, probes)
        {
            return Ok(Some(condition));
        }
    }
    Ok(None)
}

/// The probes that fail as the counterexample does, and those that pass.
fn divided<'a>(probes: &'a Probes) -> [Vec<&'a Game>; 2] {
    let games = |wanted: &dyn Fn(&Probe) -> bool| {
        probes
            .all
            .iter()
            .filter(|it| wanted(it))
            .map(|it| &it.game)
            .collect()
    };
    [
        games(&|it| it.attempt.failed()),
        games(&|it| !it.attempt.failed()),
    ]
}

fn best_guess(probes: &Probes) -> Option<Guess> {
    let [failures, passes] = divided(probes);
    let mut singles = Vec::from_iter(tightest_clauses(probes, &failures).into_iter().filter_map(
        |clause| {
            Guess::new(
                vec![clause],
                passes.iter().map(|it| clause.holds(it)).collect(),
                failures.len(),
            )
        },
    ));
    singles.sort_by(|one, other| other.score.total_cmp(&one.score));
    let mut distinct: Vec<Guess> = Vec::new();
    for single in singles {
        if distinct.len() < PAIRED && distinct.iter().all(|it| it.passes != single.passes) {
            distinct.push(single);
        }
    }
    let pairs = distinct
        .iter()
        .enumerate()
        .flat_map(|(index, one)| distinct[index + 1..].iter().map(move |it| (one, it)));
    let pairs = pairs.filter_map(|(one, other)| {
        let both = one
            .passes
            .iter()
            .zip(&other.passes)
            .map(|(one, other)| one & other);
        Guess::new(
            [&one.clauses[..], &other.clauses].concat(),
            both.collect(),
            failures.len(),
        )
    });
    let all = distinct
        .iter()
        .cloned()
        .chain(pairs)
        .filter(|it| it.is_sharp);
    all.reduce(|best, next| if next.score > best.score { next } else { best })
        .filter(|it| it.score >= LEAST_GAIN)
}

/// For each quantity, way and base, the threshold that the failures only just meet.
fn tightest_clauses(probes: &Probes, failures: &[&Game]) -> Vec<Clause> {
    let first = &probes.counterexample().game;
    let mut quantities = Vec::new();
    // A step that never happens is known only from the other games.
    let steps = probes
        .all
        .iter()
        .flat_map(|it| &it.game.tally.steps)
        .map(|it| Quantity::Count(it.id));
    for quantity in Quantity::all_of(first, probes.problem)
        .into_iter()
        .chain(steps)
    {
        if !quantities.contains(&quantity) {
            quantities.push(quantity);
        }
    }
    let searches = probes.all.iter().any(|it| it.game.tally.depth > 0);
    let (bases, mut clauses) = (Base::all_of(&first.input), Vec::new());
    for (quantity, sign, on_best) in itertools::iproduct!(quantities, [1, -1], [false, true]) {
        let clause = Clause {
            quantity,
            on_best,
            sign,
            base: Base::Zero,
            threshold: 0,
        };
        let is_about_steps = quantity.step().is_some() || matches!(quantity, Quantity::Fact(..));
        if on_best && !(is_about_steps && searches) {
            continue;
        }
        let values = failures
            .iter()
            .map(|it| quantity.value(sign, &it.input, clause.tally(it)));
        let Some(values) = values.collect::<Option<Vec<_>>>() else {
            continue;
        };
        clauses.extend(bases.iter().filter_map(|&base| {
            let margins = values
                .iter()
                .zip(failures)
                .map(|(value, it)| sign * (value - base.value(&it.input)));
            Some(Clause {
                base,
                threshold: sign * margins.min()?,
                ..clause
            })
        }));
    }
    clauses
}

/// Nothing, if the condition is too weak to help: it must rule out most of the successes.
fn worded(guess: &Guess, probes: &Probes) -> Option<Condition> {
    let [failures, passes] = divided(probes);
    let inside = passes.iter().filter(|it| guess.holds(it)).count();
    let (failing, others) = (failures.len(), passes.len() - inside);
    if !probes.is_enough() || others < inside.max(30) {
        return None;
    }
    let input = &probes.counterexample().game.input;
    let words = guess
        .clauses
        .iter()
        .map(|it| it.words(probes.problem, input, probes.all.iter().map(|it| &it.game)));
    Some(Condition {
        words: words.reduce(|one, other| msg!("both", one = one, other = other))?,
        failing,
        meeting: failing + inside,
        others,
        step: guess
            .clauses
            .iter()
            .filter_map(|it| it.first_step(input))
            .max(),
    })
}
