//! The inputs of a hunt on a built-in problem: the stored ones, their mutations, and fresh draws.

use std::collections::HashSet;
use std::sync::OnceLock;

use gridfuzz_engine::{Case, Origin};
use gridfuzz_kit::stored::{self, Entry};
use gridfuzz_kit::{Choices, Input, Problem, Size};

/// The first generated inputs are all small: they are the cheapest, and the easiest to shrink.
const SMALL_AT_FIRST: u64 = 200;
/// A stored input of up to this many bytes is mutated as often as small boards are drawn.
const SMALL_TEXT: usize = 300;

pub struct Inputs {
    problem: &'static Problem,
    size: Option<Size>,
    opening: OnceLock<Vec<Stored>>,
}

/// An entry, which is read when it is first needed.
struct Stored {
    entry: Entry<'static>,
    input: OnceLock<Input>,
}

impl Stored {
    fn input(&self, problem: &'static Problem) -> &Input {
        self.input.get_or_init(|| self.entry.input(problem))
    }

    /// As dear as a board of this size.
    fn class(&self) -> Size {
        match self.entry.body.len() {
            _ if self.entry.is_extreme() => Size::Max,
            ..=SMALL_TEXT => Size::Small,
            _ => Size::Medium,
        }
    }
}

impl Inputs {
    /// Of one size, or of all.
    pub fn new(problem: &'static Problem, size: Option<Size>) -> Self {
        Self {
            problem,
            size,
            opening: OnceLock::new(),
        }
    }

    pub fn opening_length(&self) -> u64 {
        self.opening().len() as u64
    }

    /// Input number `index` of a hunt.
    pub fn case(&self, seed: u64, index: u64) -> Case {
        let Some(stored) = self.opening().get(index as usize) else {
            let input = self
                .later(seed, index - self.opening_length())
                .into_text()
                .into();
            return Case {
                input,
                origin: Origin::Generated,
            };
        };
        let origin = match stored.entry {
            entry if entry.is_sample() => Origin::Sample,
            entry if entry.is_extreme() => Origin::Extreme,
            _ => Origin::Corner,
        };
        Case {
            input: stored.input(self.problem).text().into(),
            origin,
        }
    }

    /// Fresh draw number `index`.
    pub fn drawn(&self, seed: u64, index: u64) -> Input {
        let choices = &mut Choices::from_seed(seed, index);
        let size = self.draw_size(choices);
        self.problem.draw(choices, size)
    }

    /// A stored input that costs about what a board of this size does, after some mutations.
    pub fn mutant(&self, size: Size, choices: &mut Choices) -> Option<Input> {
        let parents = Vec::from_iter(
            self.opening()
                .iter()
                .filter(|it| self.size.is_some() || it.class() == size),
        );
        let parent = parents
            .get(choices.index(parents.len().max(1)))?
            .input(self.problem);
        let mut mutant = parent.mutated(choices)?;
        while choices.percent(40) {
            mutant = mutant.mutated(choices)?;
        }
        let has_grown = mutant.text().len() > SMALL_TEXT + parent.text().len();
        (!has_grown && self.fits(&mutant)).then_some(mutant)
    }

    fn later(&self, seed: u64, index: u64) -> Input {
        let choices = &mut Choices::from_seed(seed, index);
        let size = match self.size {
            None if index < SMALL_AT_FIRST => Size::Small,
            _ => self.draw_size(choices),
        };
        let mutant = choices.coin().then(|| self.mutant(size, choices)).flatten();
        mutant.unwrap_or_else(|| self.problem.draw(choices, size))
    }

    /// The samples, the corpus in its own order, the other given inputs, and last the extremes.
    fn opening(&self) -> &[Stored] {
        self.opening.get_or_init(|| {
            let files = &self.problem.stored;
            let mut given = Vec::from_iter(stored::entries(files.given));
            given.sort_by_key(|it| if it.is_sample() { 0 } else { it.body.len() });
            let mut entries = Vec::from_iter(stored::entries(files.corpus).chain(given));
            entries.sort_by_key(|it| (!it.is_sample(), it.is_extreme()));
            let mut seen = HashSet::new();
            let distinct = entries.into_iter().filter(|it| seen.insert(it.body));
            let stored = distinct.map(|entry| Stored {
                entry,
                input: OnceLock::new(),
            });
            let is_wanted = |it: &Stored| {
                self.size.is_none() || it.entry.is_sample() || self.fits(it.input(self.problem))
            };
            stored.filter(is_wanted).collect()
        })
    }

    fn fits(&self, input: &Input) -> bool {
        self.size.is_none_or(|size| input.has_size(size))
    }

    fn draw_size(&self, choices: &mut Choices) -> Size {
        let (medium, max) = self.problem.info.large_per_thousand;
        self.size.unwrap_or(match choices.index(1000) {
            drawn if drawn < max => Size::Max,
            drawn if drawn < max + medium => Size::Medium,
            _ => Size::Small,
        })
    }
}
