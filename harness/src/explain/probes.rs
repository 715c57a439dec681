//! The inputs that the program has been tried on, each with the right game beside its own result.

use std::collections::HashSet;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use gridfuzz_engine::parallel::first;
use gridfuzz_engine::{Attempt, Mode, Trial, Verdict, as_text};
use gridfuzz_kit::{Choices, Input, Problem, Size, Tally};
use gridfuzz_messages::Message;

/// A probe may cost this much, or so many times what the counterexample does.
const MOST_COST: (u64, u64) = (6000, 3);
/// The fewest probes that anything rests on, and the fewest of them that the program gets wrong.
const LEAST_EVIDENCE: (usize, usize) = (50, 10);
/// How much CPU time the program may use on one stage: as a rule, and while a pitfall is suspected and
/// evidence is short. Unlike a clock's time, it does not depend on what else the machine does.
const CPU: [Duration; 2] = [Duration::from_millis(1500), Duration::from_secs(10)];
/// However little of that it is seen to use.
const TIME: Duration = Duration::from_secs(20);

/// An input, and what happens on it by the right rules.
pub struct Game {
    pub input: Input,
    pub tally: Tally,
    best: OnceLock<Tally>,
}

impl Game {
    fn new(input: Input, most_cost: u64) -> Option<Self> {
        let tally = input.tally_within(most_cost)?;
        Some(Self {
            input,
            tally,
            best: OnceLock::new(),
        })
    }

    /// Of a game that searches, the steps on the way to the best score.
    pub fn best(&self) -> &Tally {
        self.best.get_or_init(|| self.input.tally_of_best())
    }
}

pub struct Probe {
    pub game: Game,
    pub attempt: Attempt,
}

pub struct Probes<'a> {
    pub problem: &'static Problem,
    /// The counterexample comes first.
    pub all: Vec<Probe>,
    choices: Choices<'static>,
    /// The first probe of the stage under way, and whether evidence is worth the longer time.
    stage: (usize, bool),
    trial: Trial<'a>,
    /// After this much CPU time a run is taken to loop.
    patience: Duration,
    most_cost: u64,
    seen: HashSet<String>,
}

impl<'a> Probes<'a> {
    pub fn new(problem: &'static Problem, trial: Trial<'a>, wrong: &Attempt) -> Self {
        let input = problem.recall(as_text(&wrong.input));
        let game = Game::new(input, u64::MAX).expect("a legal game ends");
        let took = if wrong.verdict == Verdict::TimeLimit {
            Duration::ZERO
        } else {
            wrong.outcome.cpu
        };
        Self {
            problem,
            choices: Choices::from_seed(2, 0),
            stage: (1, false),
            trial: Trial {
                pace: trial.pace.lasting(TIME),
                ..trial
            },
            patience: 4 * took + trial.subject.time_limit() / 25,
            most_cost: MOST_COST.0.max(MOST_COST.1 * game.tally.cost),
            seen: [game.input.text().into()].into(),
            all: vec![Probe {
                game,
                attempt: wrong.clone(),
            }],
        }
    }

    pub fn counterexample(&self) -> &Probe {
        &self.all[0]
    }

    pub fn failures(&self) -> impl Iterator<Item = &Probe> {
        self.all.iter().filter(|it| it.attempt.failed())
    }

    pub fn is_enough(&self) -> bool {
        self.all.len() >= LEAST_EVIDENCE.0 && self.failures().count() >= LEAST_EVIDENCE.1
    }

    /// Grants the CPU time anew.
    pub fn start_stage(&mut self, is_persistent: bool) {
        self.stage = (self.all.len(), is_persistent);
    }

    fn cpu_left(&self) -> Duration {
        let used = self.all[self.stage.0..]
            .iter()
            .map(|it| it.attempt.outcome.cpu)
            .sum();
        CPU[usize::from(self.stage.1 && !self.is_enough())].saturating_sub(used)
    }

    pub fn drawn(&mut self) -> Input {
        self.problem.draw(&mut self.choices, Size::Small)
    }

    /// A mutation of any probe that the program gets wrong, or of any that it gets right.
    pub fn mutant(&mut self, of_failure: bool) -> Option<Input> {
        let parents = Vec::from_iter(
            self.all
                .iter()
                .filter(|it| it.attempt.failed() == of_failure),
        );
        let parent = parents.get(self.choices.index(parents.len().max(1)))?;
        parent.game.input.mutated(&mut self.choices)
    }

    /// Mostly a mutation of a failure, and else any small input.
    pub fn near_a_failure(&mut self) -> Option<Input> {
        if self.choices.percent(70) {
            self.mutant(true)
        } else {
            Some(self.drawn())
        }
    }

    /// Tries the program on up to `count` new inputs from `source` whose games are `wanted`, and
    /// says on how many. The source is asked at most ten times for each.
    pub fn add(
        &mut self,
        count: usize,
        mut source: impl FnMut(&mut Self) -> Option<Input>,
        wanted: impl Fn(&Game) -> bool,
    ) -> Result<usize, Message> {
        let (mut games, cpu_left) = (Vec::new(), self.cpu_left());
        for _ in 0..10 * count {
            if games.len() == count || cpu_left.is_zero() || self.trial.pace.is_over() {
                break;
            }
            let input = source(self).filter(|it| !self.seen.contains(it.text()));
            if let Some(game) = input
                .and_then(|it| Game::new(it, self.most_cost))
                .filter(&wanted)
            {
                self.seen.insert(game.input.text().into());
                games.push(game);
            }
        }
        let attempts = Mutex::new(Vec::new());
        first(0..games.len() as u64, self.trial.pace, |index| {
            let Game { input, tally, .. } = &games[index as usize];
            let (expected, mode) = (tally.answer.as_str().into(), Mode::Hurried(self.patience));
            let attempt = self
                .trial
                .attempt_against(input.text().as_bytes(), expected, mode)?;
            let mut attempts = attempts.lock().expect("nothing panics with the lock");
            attempts.push((index, attempt));
            let used: Duration = attempts.iter().map(|it| it.1.outcome.cpu).sum();
            Ok((used > cpu_left).then_some(()))
        })?;
        // Those that were tried are the first so many.
        let mut attempts = attempts.into_inner().expect("nothing panics with the lock");
        attempts.sort_by_key(|it| it.0);
        let tried = attempts.len();
        self.all.extend(
            games
                .into_iter()
                .zip(attempts)
                .map(|(game, (_, attempt))| Probe { game, attempt }),
        );
        Ok(tried)
    }
}
