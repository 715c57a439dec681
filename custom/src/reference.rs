//! The program that gives the right answers.

use std::collections::HashMap;
use std::sync::Arc;
use std::thread::{self, ThreadId};
use std::time::Duration;

use bstr::BString;
use gridfuzz_engine::{Attempt, Ending, Mode, Outcome, Verdict};
use gridfuzz_messages::{Message, msg};
use gridfuzz_runner::Language;
use parking_lot::Mutex;

use crate::tool::Tool;
use crate::{MESSAGES, text};

pub struct Reference {
    pub tool: Arc<Tool>,
    /// The input that each thread last asked [`Reference::solves`] about, and its answer.
    pending: Mutex<HashMap<ThreadId, (BString, BString)>>,
}

impl Reference {
    pub fn new(tool: Arc<Tool>) -> Self {
        Self {
            tool,
            pending: Mutex::default(),
        }
    }

    /// Whether it answers `input` at all. If so, the answer is kept for [`Reference::answer`].
    pub fn solves(&self, input: &[u8]) -> Result<bool, Message> {
        let outcome = self.tool.program()?.run(input, Mode::Fast)?;
        let solves = outcome.ending == Ending::Finished;
        if solves {
            let pending = (input.into(), text::plain_breaks(outcome.stdout));
            self.pending.lock().insert(thread::current().id(), pending);
        }
        Ok(solves)
    }

    pub fn answer(&self, input: &[u8]) -> Result<BString, Message> {
        let pending = self.pending.lock().remove(&thread::current().id());
        match pending {
            Some((asked, answer)) if asked == input => Ok(answer),
            _ => self.output(self.tool.run(&[], &[], input)?, input),
        }
    }

    /// From a fresh process.
    pub fn trusted_answer(&self, input: &[u8]) -> Result<BString, Message> {
        self.output(self.tool.program()?.run(input, Mode::Judge)?, input)
    }

    /// An error if the reference breaks the limit that `failure` broke. One in a slow language may.
    pub fn check_limits(
        &self,
        failure: &Attempt,
        (time, memory): (Duration, u64),
    ) -> Result<(), Message> {
        let program = self.tool.program()?;
        let is_native = matches!(
            program.language(),
            Some(Language::C | Language::Cpp | Language::Rust)
        );
        let run = || program.run(&failure.input, Mode::Judge);
        let option = match failure.verdict {
            Verdict::TimeLimit if is_native && run()?.cpu > time => "--time-limit",
            Verdict::MemoryLimit if is_native && run()?.memory > Some(memory) => "--memory-limit",
            _ => return Ok(()),
        };
        Err(msg!(
            "limit-too-tight",
            tool = self.tool.name(),
            option = option
        ))
    }

    fn output(&self, outcome: Outcome, input: &[u8]) -> Result<BString, Message> {
        match outcome.ending {
            Ending::Finished => Ok(text::plain_breaks(outcome.stdout)),
            _ => Err(self.tool.fault(&outcome, input)),
        }
    }
}
