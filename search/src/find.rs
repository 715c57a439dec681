//! An input that has been played, with what it reached.

use std::cell::OnceCell;

use gridfuzz_harness::Builtin;
use gridfuzz_kit::Input;
use gridfuzz_kit::stored::Recipe;

use crate::features::{Feature, Measure, features, measures};

/// An input of more bytes is stored as its recipe.
const LONGEST_TEXT: usize = 12_000;
/// A longer recipe would keep a hunt waiting.
const LONGEST_RECIPE: usize = 12;
/// Up to this cost, a typical Python program takes a few milliseconds.
const CHEAP: u64 = 20_000;

pub struct Find {
    pub input: Input,
    pub recipe: Option<Recipe>,
    /// Of the game, and of reading the text.
    pub cost: u64,
    pub answer: String,
    pub measures: Vec<(Measure, i64)>,
    pub features: Vec<Feature>,
    exposed: OnceCell<Vec<&'static str>>,
}

impl Find {
    /// Plays `input`. Nothing, if it could not be stored.
    ///
    /// # Panics
    ///
    /// If the solver disagrees with the reference.
    pub fn new(builtin: Builtin, input: Input, recipe: Option<Recipe>) -> Option<Self> {
        let recipe = recipe.filter(|it| it.seeds.len() <= LONGEST_RECIPE);
        if recipe.is_none() && input.text().len() > LONGEST_TEXT {
            return None;
        }
        let tally = input.tally();
        assert_eq!(
            (builtin.solve)(input.text()),
            tally.answer,
            "the solver, on\n{}",
            input.text()
        );
        let measures = measures(&tally);
        Some(Self {
            features: features(&input, &tally, &measures),
            cost: tally.cost + input.text().len() as u64,
            answer: tally.answer,
            exposed: OnceCell::new(),
            input,
            recipe,
            measures,
        })
    }

    pub fn is_cheap(&self) -> bool {
        self.cost <= CHEAP && self.input.text().len() <= LONGEST_TEXT / 8
    }

    pub fn exposes(&self, pitfall: &str) -> bool {
        self.input.mistaken_answer(pitfall).as_ref() != Some(&self.answer)
    }

    /// Those of all the problem's `pitfalls` that it exposes.
    pub fn exposed(&self, pitfalls: &[&'static str]) -> &[&'static str] {
        self.exposed.get_or_init(|| {
            pitfalls
                .iter()
                .copied()
                .filter(|id| self.exposes(id))
                .collect()
        })
    }

    /// Its entry in a list. That of an extreme has its answer, if that is short, so that a test need
    /// not wait for the reference.
    pub fn entry(&self, heading: &str) -> String {
        let body = match &self.recipe {
            Some(recipe) if self.input.text().len() > LONGEST_TEXT => &recipe.to_string(),
            _ => self.input.text(),
        };
        let lines = self
            .answer
            .lines()
            .filter(|_| !self.is_cheap() && self.answer.len() < 100);
        format!(
            "# {heading}\n{body}{}",
            String::from_iter(lines.map(|line| format!("= {line}\n")))
        )
    }
}
