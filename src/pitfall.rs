//! The words for a known mistake, which the terminal and the page share.

use gridfuzz_engine::Pitfall;
use gridfuzz_messages::{Message, msg};

use crate::MESSAGES;
use crate::terminal::{NOTICE, paint, say};

/// The mistake and the right rule.
pub fn sentences(pitfall: &Pitfall) -> [Message; 2] {
    [
        msg!("pitfall-mistake", mistake = pitfall.mistake.clone()),
        msg!("pitfall-rule", rule = pitfall.rule.clone()),
    ]
}

/// The same as lines for the terminal, under the id.
pub fn introduction(pitfall: &Pitfall) -> String {
    let [mistake, rule] = sentences(pitfall).map(|it| say(&it));
    format!("{}\n{mistake}\n{rule}\n", paint(NOTICE, pitfall.id))
}

/// What stands over a mistaken answer.
pub fn heading() -> Message {
    msg!("mistaken")
}

/// A mistaken answer, or a word on why there is none.
pub fn output(answer: Option<String>) -> String {
    answer.unwrap_or_else(|| say(&msg!("never-ends")) + "\n")
}
