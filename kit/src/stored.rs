//! The lists of inputs in a problem's `data` folder.
//!
//! Each entry is a heading, a line that starts with `# `, and then an input. Its answer may follow,
//! with `= ` before each line. Seeds change their meaning when a form changes and text does not, so
//! only an input too large for text is kept as a [`Recipe`].

use std::fmt;

use crate::choices::Choices;
use crate::input::Input;
use crate::problem::Problem;
use crate::size::Size;

/// The lists that are part of the program.
pub struct Stored {
    /// Samples, examples and other inputs that are there to stay. The search starts from them.
    pub given: &'static str,
    /// What the search found: cheap inputs, the most telling first, and then the extremes.
    pub corpus: &'static str,
    /// Each pitfall's smallest counterexample under its id, also from the search.
    pub smallest: &'static str,
}

impl Stored {
    /// The given inputs and the corpus.
    pub fn entries(&self) -> impl Iterator<Item = Entry<'static>> + use<> {
        entries(self.given).chain(entries(self.corpus))
    }

    /// The smallest counterexample of the pitfall with this id.
    pub fn smallest_of(&self, id: &str) -> Option<&'static str> {
        entries(self.smallest)
            .find(|it| it.heading == id)
            .map(|it| it.body)
    }
}

/// One input of a list.
#[derive(Clone, Copy, Debug)]
pub struct Entry<'a> {
    /// Why it is there. The first word tells an official `sample` and an `extreme`.
    pub heading: &'a str,
    /// Its text, or its recipe.
    pub body: &'a str,
    answer: &'a str,
}

impl Entry<'_> {
    /// Whether it is one of the judge's samples.
    pub fn is_sample(&self) -> bool {
        self.heading.starts_with("sample")
    }

    /// Whether it is large or slow.
    pub fn is_extreme(&self) -> bool {
        self.heading.starts_with("extreme")
    }

    /// The answer, if one is written under it.
    pub fn answer(&self) -> Option<String> {
        let lines = self
            .answer
            .split_inclusive('\n')
            .map(|line| &line["= ".len()..]);
        (!self.answer.is_empty()).then(|| lines.collect())
    }

    /// The input, read or made.
    pub fn input(&self, problem: &'static Problem) -> Input {
        match Recipe::parse(self.body) {
            Some(recipe) => recipe.follow(problem),
            None => problem.recall(self.body),
        }
    }
}

/// The entries of a list.
pub fn entries(list: &str) -> impl Iterator<Item = Entry<'_>> {
    let mut rest = list.strip_prefix("# ");
    std::iter::from_fn(move || {
        let text = rest?;
        let entry = &text[..text.find("\n# ").map_or(text.len(), |end| end + 1)];
        rest = text[entry.len()..].strip_prefix("# ");
        let (heading, entry) = entry.split_once('\n')?;
        let (body, answer) = entry.split_at(entry.find("\n= ").map_or(entry.len(), |end| end + 1));
        Some(Entry {
            heading,
            body,
            answer,
        })
    })
}

/// How to make an input again: a draw, and then some mutations, each from its own seed.
#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    /// The size of the draw.
    pub size: Size,
    /// The seed of the draw, and then of each mutation. See [`Recipe::choices`].
    pub seeds: Vec<u64>,
}

impl Recipe {
    /// The choices that one of the seeds stands for.
    pub fn choices(seed: u64) -> Choices<'static> {
        Choices::from_seed(0, seed)
    }

    fn parse(text: &str) -> Option<Self> {
        let mut words = text.strip_prefix("@ ")?.split_whitespace();
        let name = words.next()?;
        Some(Self {
            size: Size::ALL.into_iter().find(|size| size.name() == name)?,
            seeds: words.map(|word| word.parse().ok()).collect::<Option<_>>()?,
        })
    }

    fn follow(&self, problem: &'static Problem) -> Input {
        let drawn = problem.draw(&mut Self::choices(self.seeds[0]), self.size);
        let mutate = |input: Input, &seed| input.mutated(&mut Self::choices(seed)).unwrap_or(input);
        self.seeds[1..].iter().fold(drawn, mutate)
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "@ {}", self.size.name())?;
        self.seeds
            .iter()
            .try_for_each(|seed| write!(out, " {seed}"))?;
        writeln!(out)
    }
}
