//! What a problem's folder provides.

use std::fmt::{Debug, Display};
use std::time::Duration;

use gridfuzz_messages::{Catalog, Message};

use crate::stored::Stored;
use crate::toolkit::Edits;
use crate::{Choices, Frame, Measure, Reader, Size};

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
    /// The stated memory limit, in MiB.
    pub memory_limit: u64,
    /// The longest side that a board may have.
    pub longest_side: usize,
    /// How many of every 1,000 generated inputs are medium, and how many maximum. The dearer a
    /// large input is for a typical program, the fewer.
    pub large_per_thousand: (usize, usize),
    /// More steps than any legal game reports to its [`Watcher`]. A pitfall ends there.
    pub step_budget: u64,
    /// The folder's messages: `legend`, and `ID-mistake` and `ID-rule` for each pitfall. Where
    /// labels alone do not tell a [`Role`](crate::Role), `legend-ROLE` explains it on the page.
    pub messages: &'static Catalog,
    /// The folder's inputs.
    pub stored: Stored,
}

/// One problem, with its own types.
pub trait Problem: Sized + Sync + 'static {
    /// An input. `Display` prints the canonical text, even after an edit has made it illegal.
    type Input: Clone + Debug + Display + PartialEq + Send + Sync;
    /// A trait object with one method for each rule, whose default is the right one.
    type Rules: ?Sized;
    /// What a game reports as it goes, for replays and measures.
    type Step<'a>;

    /// The facts.
    const INFO: &'static Info;
    /// The rules as the statement gives them.
    const STATEMENT: &'static Self::Rules;
    /// Mistaken rules, by id.
    const PITFALLS: &'static [(&'static str, &'static Self::Rules)];

    /// Reads one input and checks every limit and guarantee.
    fn read(reader: &mut Reader) -> Result<Self::Input, Message>;

    /// Plays a legal input by `rules`, and gives the output with its final newline.
    fn play(
        input: &Self::Input,
        rules: &Self::Rules,
        watcher: &mut Watcher<Self>,
    ) -> Result<String, Endless>;

    /// Builds a legal input. The choices that matter most are drawn first.
    fn generate(choices: &mut Choices, size: Size) -> Self::Input;

    /// Changes an input a little. The caller drops the result if it is illegal.
    fn tweak(input: &mut Self::Input, choices: &mut Choices);

    /// Lists ways to simplify a legal input, the boldest first. The caller drops the results that
    /// are illegal or no lighter.
    fn shrink(input: &Self::Input, edits: &mut Edits<Self::Input>);

    /// How complicated an input is, the most important number first: the size of the board. The
    /// input is within the limits, but may break a guarantee that only a game would check.
    fn weight(input: &Self::Input) -> Vec<usize>;

    /// The board's rows and columns.
    fn sides(input: &Self::Input) -> (usize, usize);

    /// How far a legal input goes into each corner of the problem: always the same list.
    fn measure(input: &Self::Input) -> Vec<Measure>;

    /// Plays a legal input by `rules` and draws its steps. Gives what [`Problem::watch`] gives.
    fn replay(
        input: &Self::Input,
        rules: &Self::Rules,
        show: &mut dyn FnMut(Frame),
    ) -> Option<String>;

    /// The same by the right rules, to be shown beside `mistaken` ones. A problem that searches
    /// follows here the branch that the mistake shows in.
    fn replay_beside(
        input: &Self::Input,
        _mistaken: &Self::Rules,
        show: &mut dyn FnMut(Frame),
    ) -> Option<String> {
        Self::replay(input, Self::STATEMENT, show)
    }

    /// Plays while `look` sees each step. Gives the output, or nothing if the game never ends.
    fn watch(
        input: &Self::Input,
        rules: &Self::Rules,
        mut look: impl FnMut(Self::Step<'_>),
    ) -> Option<String> {
        let mut watcher = Watcher {
            steps_left: Self::INFO.step_budget,
            look: &mut look,
        };
        Self::play(input, rules, &mut watcher).ok()
    }
}

/// Sees the steps of a game, and stops one that mistaken rules would never end.
pub struct Watcher<'a, P: Problem> {
    steps_left: u64,
    look: &'a mut dyn FnMut(P::Step<'_>),
}

impl<P: Problem> Watcher<'_, P> {
    /// Reports one step.
    pub fn see(&mut self, step: P::Step<'_>) -> Result<(), Endless> {
        self.steps_left = self.steps_left.checked_sub(1).ok_or(Endless)?;
        (self.look)(step);
        Ok(())
    }
}

/// The game went past [`Info::step_budget`].
#[derive(Debug)]
pub struct Endless;

/// Declares `Definition`, the [`Problem`] that the calling folder's files make up. Add `replay_beside`
/// after the facts if the folder has its own.
macro_rules! problem {
    ($info:expr $(, $replay_beside:ident)?) => {
        /// This problem, for the registry.
        pub struct Definition;

        impl $crate::Problem for Definition {
            type Input = input::Input;
            type Rules = dyn rules::Rules;
            type Step<'a> = rules::Step<'a>;

            const INFO: &'static $crate::Info = &$info;
            const STATEMENT: &'static Self::Rules = &rules::Statement;
            const PITFALLS: &'static [(&'static str, &'static Self::Rules)] = pitfalls::PITFALLS;

            fn read(
                reader: &mut $crate::Reader,
            ) -> Result<Self::Input, gridfuzz_messages::Message> {
                input::read(reader)
            }

            fn play(
                input: &Self::Input,
                rules: &Self::Rules,
                watcher: &mut $crate::Watcher<Self>,
            ) -> Result<String, $crate::Endless> {
                rules::play(input, rules, watcher)
            }

            fn generate(choices: &mut $crate::Choices, size: $crate::Size) -> Self::Input {
                generate::generate(choices, size)
            }

            fn tweak(input: &mut Self::Input, choices: &mut $crate::Choices) {
                generate::tweak(input, choices)
            }

            fn shrink(input: &Self::Input, edits: &mut $crate::toolkit::Edits<Self::Input>) {
                shrink::shrink(input, edits)
            }

            fn weight(input: &Self::Input) -> Vec<usize> {
                shrink::weight(input)
            }

            fn sides(input: &Self::Input) -> (usize, usize) {
                input.sides()
            }

            fn measure(input: &Self::Input) -> Vec<$crate::Measure> {
                measure::measure(input)
            }

            fn replay(
                input: &Self::Input,
                rules: &Self::Rules,
                show: &mut dyn FnMut($crate::Frame),
            ) -> Option<String> {
                replay::replay(input, rules, show)
            }

            $(fn $replay_beside(
                input: &Self::Input,
                mistaken: &Self::Rules,
                show: &mut dyn FnMut($crate::Frame),
            ) -> Option<String> {
                replay::$replay_beside(input, mistaken, show)
            })?
        }
    };
}
pub(crate) use problem;

/// Declares `PITFALLS`: for each id, the calling folder's `Rules` with some steps replaced.
macro_rules! pitfalls {
    ($($id:literal => { $($step:item)* })*) => {
        pub const PITFALLS: &[(&str, &dyn Rules)] = &[$(($id, {
            struct Mistaken;
            impl Rules for Mistaken {
                $($step)*
            }
            &Mistaken
        })),*];
    };
}
pub(crate) use pitfalls;
