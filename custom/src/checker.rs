//! A special judge, called as testlib's are.

use std::path::PathBuf;
use std::sync::Arc;

use gridfuzz_engine::{Ending, trimmed};
use gridfuzz_messages::{Message, msg};

use crate::tool::{Role, Settings, Tool};
use crate::{Code, MESSAGES, text};

/// The checker's arguments, in order.
const FILES: [&str; 3] = ["input.txt", "output.txt", "answer.txt"];

/// testlib's exit statuses for a wrong answer, a wrong format, surplus output and too little.
const REFUSALS: [i32; 4] = [1, 2, 4, 8];
/// Its status for `quitp`, which prints "points" and their number.
const POINTS: i32 = 7;
/// What it prints for `_pc(N)`, whose exit status is N.
const PARTLY_RIGHT: &str = "partially correct";

/// A program that gets the files of the input, the output to judge and the right answer as its
/// arguments. Its exit status is its ruling.
pub struct Checker(pub(crate) Arc<Tool>);

/// What a checker makes of an output.
#[derive(Debug, PartialEq)]
pub enum Ruling {
    /// It is right.
    Accepted,
    /// It is wrong, with the checker's reason if it gave one.
    Refused(Option<Message>),
}

/// What a checker says if it does not simply accept.
struct Objection {
    reason: String,
    points: Option<f64>,
}

impl Checker {
    /// Builds the checker.
    ///
    /// # Errors
    ///
    /// If it does not build.
    pub fn build(code: Code, include_dirs: &[PathBuf]) -> Result<Self, Message> {
        let settings = Settings {
            include_dirs,
            limits: None,
        };
        let tool = settings.tool(Role::Checker, [code]);
        tool.program()?;
        Ok(Self(tool))
    }

    /// Judges `actual`.
    ///
    /// # Errors
    ///
    /// If the checker fails, or refuses `expected` too.
    pub fn judge(&self, input: &[u8], expected: &[u8], actual: &[u8]) -> Result<Ruling, Message> {
        let (expected, actual) = (trimmed(expected), trimmed(actual));
        if expected == actual {
            return Ok(Ruling::Accepted);
        }
        let Some(Objection { reason, points }) = self.objection(input, &expected, &actual)? else {
            return Ok(Ruling::Accepted);
        };
        if let Some(own) = self.objection(input, &expected, &expected)? {
            // A checker that scores every output gives full marks to the right answer.
            let Some(full) = own.points else {
                let (tool, input) = (self.0.name(), text::excerpt(input));
                return Err(msg!(
                    "refuses-the-answer",
                    tool = tool,
                    reason = own.reason,
                    input = input
                ));
            };
            if points >= Some(full) {
                return Ok(Ruling::Accepted);
            }
        }
        let says = (!reason.is_empty()).then(|| msg!("checker-says", reason = reason));
        Ok(Ruling::Refused(says))
    }

    fn objection(
        &self,
        input: &[u8],
        expected: &[u8],
        actual: &[u8],
    ) -> Result<Option<Objection>, Message> {
        let files: Vec<_> = FILES.into_iter().zip([input, actual, expected]).collect();
        let outcome = self.0.run(&FILES, &files, b"")?;
        let said = format!("{}\n{}", outcome.stdout, outcome.stderr);
        let objection = |reason: &str, points| {
            let reason = text::excerpt(reason.trim());
            Ok(Some(Objection { reason, points }))
        };
        let crash = match &outcome.ending {
            Ending::Finished => return Ok(None),
            Ending::Crashed(crash) => crash,
            _ => return Err(self.0.fault(&outcome, input)),
        };
        // An uncaught exception also exits with 1 in most languages, and is no ruling.
        let chosen = (crash.status).filter(|_| crash.cause.starts_with("exit status"));
        match chosen {
            Some(status) if REFUSALS.contains(&status) || said.contains(PARTLY_RIGHT) => {
                objection(&said, None)
            }
            Some(POINTS) => objection(&said, points(&said)),
            _ if crash.cause.contains("AssertionError") => objection(&crash.cause, None),
            _ => Err(self.0.fault(&outcome, input)),
        }
    }
}

fn points(said: &str) -> Option<f64> {
    let after = said.split_once("points ")?.1;
    after.split_whitespace().next()?.parse().ok()
}
