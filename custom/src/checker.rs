//! A special judge, called as testlib's are.

use std::path::PathBuf;
use std::sync::Arc;

use gridfuzz_engine::{Crash, Ending, trimmed};
use gridfuzz_messages::{Message, msg};

use crate::tool::{Role, Settings, Tool};
use crate::{Code, MESSAGES, text};

/// The checker's arguments, in order.
const FILES: [&str; 3] = ["input.txt", "output.txt", "answer.txt"];

/// A program that gets the files of the input, the output to judge and the right answer as its
/// arguments. It exits with 0 to accept, with 1 or 2 to refuse, and otherwise has failed.
pub struct Checker(pub(crate) Arc<Tool>);

/// What a checker makes of an output.
#[derive(Debug, PartialEq)]
pub enum Ruling {
    /// It is right.
    Accepted,
    /// It is wrong, with the checker's reason if it gave one.
    Refused(Option<Message>),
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
        let Some(reason) = self.objection(input, &expected, &actual)? else {
            return Ok(Ruling::Accepted);
        };
        if let Some(reason) = self.objection(input, &expected, &expected)? {
            let (tool, input) = (self.0.name(), text::excerpt(input));
            return Err(msg!(
                "refuses-the-answer",
                tool = tool,
                reason = reason,
                input = input
            ));
        }
        let says = (!reason.is_empty()).then(|| msg!("checker-says", reason = reason));
        Ok(Ruling::Refused(says))
    }

    /// What the checker says if it refuses `actual`.
    fn objection(
        &self,
        input: &[u8],
        expected: &[u8],
        actual: &[u8],
    ) -> Result<Option<String>, Message> {
        let files: Vec<_> = FILES.into_iter().zip([input, actual, expected]).collect();
        let outcome = self.0.run(&FILES, &files, b"")?;
        match &outcome.ending {
            Ending::Finished => Ok(None),
            Ending::Crashed(crash) if is_refusal(crash) => {
                let said = format!("{}\n{}", outcome.stdout, outcome.stderr);
                let said = if is_assertion(crash) {
                    &crash.cause
                } else {
                    &said
                };
                Ok(Some(text::excerpt(said.trim())))
            }
            _ => Err(self.0.fault(&outcome, input)),
        }
    }
}

/// An uncaught exception also exits with 1 in most languages, and is no ruling.
fn is_refusal(crash: &Crash) -> bool {
    matches!(crash.status, Some(1 | 2))
        && (crash.cause.starts_with("exit status") || is_assertion(crash))
}

fn is_assertion(crash: &Crash) -> bool {
    crash.cause.contains("AssertionError")
}
