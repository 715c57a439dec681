//! The program that says which inputs are legal.

use std::sync::Arc;

use bstr::BString;
use gridfuzz_engine::{Ending, Mode, trimmed};
use gridfuzz_messages::{Message, msg};

use crate::tool::Tool;
use crate::{MESSAGES, text};

/// Without a program, everything passes for legal.
pub struct Validator(pub Option<Arc<Tool>>);

impl Validator {
    /// The quick way, for the many candidates of shrinking.
    pub fn accepts(&self, input: &[u8]) -> Result<bool, Message> {
        let Some(tool) = &self.0 else {
            return Ok(true);
        };
        Ok(tool.program()?.run(input, Mode::Fast)?.ending == Ending::Finished)
    }

    /// Why `input` is illegal, if it is.
    pub fn objection(&self, input: &[u8]) -> Result<Option<Message>, Message> {
        let Some(tool) = &self.0 else {
            return Ok(None);
        };
        let outcome = tool.run(&[], &[], input)?;
        match outcome.ending {
            Ending::Finished => Ok(None),
            Ending::Crashed(_) => {
                let how = tool.failure(&outcome);
                Ok(Some(msg!("rejected", tool = tool.name(), how = how)))
            }
            _ => Err(tool.fault(&outcome, input)),
        }
    }

    /// A saved text as it is if that is legal, or else rid of what saving and pasting add.
    pub fn canonical(&self, saved: &[u8]) -> Result<BString, Message> {
        let trimmed = || text::terminated(trimmed(saved));
        let forms: [&dyn Fn() -> BString; 4] = [
            &|| text::terminated(saved),
            &trimmed,
            &|| text::tidied(saved),
            &|| saved.into(),
        ];
        for form in forms.iter().map(|form| form()) {
            if self.accepts(&form)? {
                return Ok(form);
            }
        }
        // This form has the file's own line numbers.
        let input = trimmed();
        self.objection(&input)?.map_or(Ok(input), Err)
    }
}
