//! What a task can say about why a program is wrong.

use bstr::BString;
use gridfuzz_messages::Message;

/// All of it.
#[derive(Clone, Debug, Default)]
pub struct Explanation {
    /// What is wrong.
    pub diagnosis: Option<Diagnosis>,
    /// When.
    pub condition: Option<Condition>,
}

/// A known way to get a problem wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Pitfall {
    /// Its name on the command line.
    pub id: &'static str,
    /// What completes "The program behaves as if".
    pub mistake: Message,
    /// A sentence on the right rule.
    pub rule: Message,
}

/// Why a program is wrong.
#[derive(Clone, Debug, PartialEq)]
pub enum Diagnosis {
    /// It answers as this pitfall does.
    Pitfall {
        /// The mistake.
        pitfall: Box<Pitfall>,
        /// On how many different inputs they were compared. They agreed on all.
        probes: usize,
    },
    /// It makes this mistake, by the look of it, and some other too.
    Resembles {
        /// The mistake.
        pitfall: Box<Pitfall>,
        /// On how many inputs both gave the same wrong answer.
        shared: usize,
        /// On how many the program was wrong.
        failures: usize,
    },
    /// It prints the same for every input.
    Constant {
        /// What it prints.
        output: BString,
        /// On how many different inputs.
        probes: usize,
    },
    /// It prints more words than the answer has.
    Surplus {
        /// On how many inputs.
        longer: usize,
        /// Out of how many.
        probes: usize,
    },
    /// Whenever its number is wrong, it is wrong by the same amount.
    Offset {
        /// How much too high it is.
        by: i64,
        /// On how many inputs.
        failures: usize,
        /// Out of how many.
        probes: usize,
    },
    /// It is right on each case alone, and wrong on them together.
    LeftoverState,
}

/// Something about the right game that every input which the program got wrong has.
#[derive(Clone, Debug)]
pub struct Condition {
    /// What completes "Wrong only when".
    pub words: Message,
    /// How many inputs failed.
    pub failing: usize,
    /// How many met the condition, those included.
    pub meeting: usize,
    /// How many did not. They all passed.
    pub others: usize,
    /// The step of the counterexample's replay at which it first holds.
    pub step: Option<usize>,
}
