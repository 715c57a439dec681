//! What a game tells of its steps, and of the options that it tries.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use super::step::{Fact, Step};

/// The result of a game, or why it has none.
pub type Play<T> = Result<T, Stop>;

/// Why a game was given up.
#[derive(Debug)]
pub enum Stop {
    /// It went past its budget.
    Endless,
    /// The input breaks a [`promise!`](crate::promise).
    Refused {
        /// The message that says so.
        id: &'static str,
        /// The record of the last list that is to blame.
        record: Option<usize>,
        /// The message's variables.
        facts: Vec<(&'static str, Fact)>,
    },
}

/// The options that lead to some point of a search, each as a hash.
pub type Line = [u64];

/// How well a line ends. Higher merit is better, whichever way the score goes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    pub merit: i64,
    pub value: i64,
}

/// Whoever listens to a game.
pub trait Watcher {
    fn step(&mut self, _step: &Step, _line: &Line) {}
    fn work(&mut self, _name: &'static str, _amount: usize) {}
    /// An option with steps of its own has been tried.
    fn tried(&mut self, _line: &Line, _score: Option<Score>) {}
    /// All the options at the end of `line` have been tried, and those that scored had these merits.
    fn compared(&mut self, _line: &Line, _merits: &[i64]) {}
}

/// How long a game is, or may be.
#[derive(Clone, Copy, Default)]
pub struct Budget {
    pub steps: u64,
    /// The steps and the [`work!`](crate::work) together.
    pub cost: u64,
}

/// Takes the steps of one game. See [`step!`](crate::step).
pub struct Log<'a> {
    watcher: Option<&'a mut dyn Watcher>,
    spent: Budget,
    budget: Budget,
    is_checking: bool,
    line: Vec<u64>,
}

impl<'a> Log<'a> {
    pub(crate) fn new(watcher: Option<&'a mut dyn Watcher>, budget: Budget) -> Self {
        Self {
            watcher,
            spent: Budget::default(),
            budget,
            is_checking: false,
            line: Vec::new(),
        }
    }

    /// A log that holds the game to its promises.
    pub(crate) fn checking() -> Self {
        Self {
            is_checking: true,
            ..Self::new(
                None,
                Budget {
                    steps: u64::MAX,
                    cost: u64::MAX,
                },
            )
        }
    }

    /// Tries each option, and gives the highest score. `play` gives the whole game's score with that
    /// option, or nothing if it fails, and may try further options itself. A replay shows only the
    /// steps on the way to the best score.
    pub fn most<T: Hash, S: Copy + TryInto<i64>>(
        &mut self,
        options: impl IntoIterator<Item = T>,
        play: impl FnMut(T, &mut Self) -> Play<Option<S>>,
    ) -> Play<Option<S>> {
        self.best(1, options, play)
    }

    /// The same for the lowest score.
    pub fn least<T: Hash, S: Copy + TryInto<i64>>(
        &mut self,
        options: impl IntoIterator<Item = T>,
        play: impl FnMut(T, &mut Self) -> Play<Option<S>>,
    ) -> Play<Option<S>> {
        self.best(-1, options, play)
    }

    fn best<T: Hash, S: Copy + TryInto<i64>>(
        &mut self,
        sign: i64,
        options: impl IntoIterator<Item = T>,
        mut play: impl FnMut(T, &mut Self) -> Play<Option<S>>,
    ) -> Play<Option<S>> {
        let (mut best, mut merits) = (None::<(Score, S)>, Vec::new());
        for option in options {
            let steps = self.spent.steps;
            self.line.push(FxBuildHasher.hash_one(&option));
            let scored = play(option, self)?.map(|given| {
                let value = given.try_into().ok().expect("a score of 63 bits");
                let merit = sign * value;
                (Score { merit, value }, given)
            });
            let score = scored.map(|it| it.0);
            if let Some(watcher) = self.watcher.as_mut().filter(|_| self.spent.steps > steps) {
                watcher.tried(&self.line, score);
                merits.extend(score.map(|it| it.merit));
            }
            self.line.pop();
            if score > best.map(|it| it.0) {
                best = scored;
            }
        }
        if let Some(watcher) = &mut self.watcher {
            watcher.compared(&self.line, &merits);
        }
        Ok(best.map(|it| it.1))
    }

    #[doc(hidden)]
    #[inline]
    pub fn step(&mut self, step: &Step) -> Play<()> {
        self.spent.steps += 1;
        self.spend(1)?;
        if let Some(watcher) = &mut self.watcher {
            watcher.step(step, &self.line);
        }
        Ok(())
    }

    #[doc(hidden)]
    #[inline]
    pub fn work(&mut self, name: &'static str, amount: usize) -> Play<()> {
        self.waste(name, || amount);
        self.spend(amount as u64)
    }

    #[doc(hidden)]
    #[inline]
    pub fn waste(&mut self, name: &'static str, amount: impl FnOnce() -> usize) {
        if let Some(watcher) = &mut self.watcher {
            watcher.work(name, amount());
        }
    }

    pub(crate) fn cost(&self) -> u64 {
        self.spent.cost
    }

    #[inline]
    fn spend(&mut self, cost: u64) -> Play<()> {
        self.spent.cost += cost;
        if self.spent.steps > self.budget.steps || self.spent.cost > self.budget.cost {
            return Err(Stop::Endless);
        }
        Ok(())
    }

    #[doc(hidden)]
    pub fn is_checking(&self) -> bool {
        self.is_checking
    }
}
