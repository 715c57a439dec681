//! What a problem's folder provides, and the macros that bind it together.

use std::sync::Arc;
use std::time::Duration;

use gridfuzz_engine::Pitfall;
use gridfuzz_messages::{Argument, Catalog, Message};

use crate::form::{Form, Read, name_in};
use crate::game::{Log, Play};
use crate::stored::Stored;

/// The facts about a problem that need no code.
pub struct Info {
    /// The name on the command line, such as `baby-shark`.
    pub name: &'static str,
    /// The judge's number.
    pub number: u32,
    /// The Korean title.
    pub title: &'static str,
    /// The stated time limit.
    pub time_limit: Duration,
    /// Whether slower languages get the judge's usual extra time.
    pub extra_time: bool,
    /// The languages that have a time limit of their own, by the names that `--lang` takes. They
    /// get no extra time on top.
    pub time_exceptions: &'static [(&'static str, Duration)],
    /// The [cost](crate::Tally::cost) of the dearest game that the judge's data seems to have, if
    /// accepted programs are too slow for the dearest legal one. A timeout above it is a hazard.
    pub judge_cost: Option<u64>,
    /// The stated memory limit, in MiB.
    pub memory_limit: u64,
    /// How many of every 1,000 generated inputs are medium, and how many maximum. The dearer a
    /// large input is for a typical program, the fewer.
    pub large_per_thousand: (usize, usize),
    /// More steps than any legal game takes. Mistaken rules that go past it are said never to end.
    pub step_budget: u64,
    /// Whether the rules make a [`promise!`](crate::promise), so that checking an input plays it.
    pub checks_by_play: bool,
    /// The steps that a long replay may fold away.
    pub quiet_steps: &'static [&'static str],
}

impl Info {
    /// What a problem has unless it says otherwise.
    pub const USUAL: Self = Self {
        name: "",
        number: 0,
        title: "",
        time_limit: Duration::from_secs(1),
        extra_time: true,
        time_exceptions: &[],
        judge_cost: None,
        memory_limit: 512,
        large_per_thousand: (100, 6),
        step_budget: 10_000_000,
        checks_by_play: false,
        quiet_steps: &[],
    };
}

/// One problem, without its types.
pub struct Problem {
    /// The facts.
    pub info: Info,
    /// The folder's messages: a caption for each step, `legend`, `fact-NAME`, and `ID-mistake` and `ID-rule` for
    /// each pitfall. Where labels alone do not tell a [`Role`](crate::Role), `legend-ROLE` explains
    /// it on the page.
    pub messages: &'static Catalog,
    /// The folder's inputs.
    pub stored: Stored,
    #[doc(hidden)]
    pub definition: &'static dyn Untyped,
}

impl Problem {
    /// What the values of a [`Field`](crate::Field) are called.
    pub fn name_of(&self, field: &'static str) -> Argument {
        name_in(self.messages, field)
    }

    /// The known mistakes.
    pub fn pitfalls(&self) -> Vec<Pitfall> {
        let message = |id, part| Message::new(self.messages, format!("{id}-{part}"), Vec::new());
        let pitfall = |id| Pitfall {
            id,
            mistake: message(id, "mistake"),
            rule: message(id, "rule"),
        };
        self.definition
            .pitfalls()
            .into_iter()
            .map(pitfall)
            .collect()
    }
}

/// One problem's code. `Rules` is a trait object with a method for each rule.
#[doc(hidden)]
pub struct Definition<Input, Rules: ?Sized + 'static> {
    pub input: fn(&mut Form) -> Read<Input>,
    pub play: fn(&Input, &'static Rules, &mut Log) -> Play<String>,
    pub statement: &'static Rules,
    pub pitfalls: &'static [&'static [(&'static str, &'static Rules)]],
}

/// Plays one input by the right rules, or by those of the pitfall with this id.
pub type Playable = Arc<dyn Fn(Option<&str>, &mut Log) -> Play<String> + Send + Sync>;

pub trait Untyped: Sync {
    fn fill(&'static self, form: &mut Form) -> Read<Playable>;
    fn pitfalls(&self) -> Vec<&'static str>;
}

impl<Input: Send + Sync + 'static, Rules: ?Sized + Sync> Untyped for Definition<Input, Rules> {
    fn fill(&'static self, form: &mut Form) -> Read<Playable> {
        let input = (self.input)(form)?;
        Ok(Arc::new(move |pitfall, log| {
            let mistaken = |id| {
                self.pitfalls
                    .iter()
                    .copied()
                    .flatten()
                    .find(|it| it.0 == id)
            };
            let rules = pitfall.map_or(self.statement, |id| {
                mistaken(id).expect("its own pitfall").1
            });
            (self.play)(&input, rules, log)
        }))
    }

    fn pitfalls(&self) -> Vec<&'static str> {
        self.pitfalls.concat().iter().map(|it| it.0).collect()
    }
}

/// Declares `PROBLEM` from these fields of [`Info`] and from the calling folder's `input` function,
/// `rules::Rules::play`, `pitfalls`, messages and data.
///
/// A problem that shares the rules of another starts with `like FOLDER;`, and has that one's
/// facts, pitfalls and messages as well as its own.
#[macro_export]
macro_rules! problem {
    (like $base:ident; $($facts:tt)+) => {
        $crate::problem!(@ [$base] super::$base::PROBLEM.info, $($facts)+);
    };
    ($($field:ident: $value:expr,)+) => {
        $crate::problem!(@ [] $crate::Info::USUAL, $($field: $value,)+);
    };
    (@ [$($base:ident)?] $usual:expr, $($field:ident: $value:expr,)+) => {
        static MESSAGES: $crate::messages::Catalog = $crate::messages::Catalog::new(
            concat!($(include_str!(concat!("../", stringify!($base), "/en.ftl")),)? include_str!("en.ftl")),
            concat!($(include_str!(concat!("../", stringify!($base), "/ko.ftl")),)? include_str!("ko.ftl")),
        );

        /// This problem, for the registry.
        pub static PROBLEM: $crate::Problem = $crate::Problem {
            info: $crate::Info { $($field: $value,)+ ..$usual },
            messages: &MESSAGES,
            stored: $crate::stored::Stored {
                given: include_str!("data/given.txt"),
                corpus: include_str!("data/corpus.txt"),
                smallest: include_str!("data/smallest.txt"),
            },
            definition: &$crate::Definition::<_, dyn rules::Rules> {
                input,
                play: |input, rules, log| rules.play(input, log),
                statement: &rules::Statement,
                pitfalls: &[pitfalls::PITFALLS $(, super::$base::pitfalls::PITFALLS)?],
            },
        };
    };
}

/// Declares `PITFALLS`: for each id, the calling file's `Rules` with some methods replaced.
#[macro_export]
macro_rules! pitfalls {
    ($($id:literal => { $($method:item)* })*) => {
        pub const PITFALLS: &[(&str, &dyn Rules)] = &[$(($id, {
            struct Mistaken;
            impl Rules for Mistaken {
                $($method)*
            }
            &Mistaken
        })),*];
    };
}
