//! A program with a planted mistake, whose runs take no time however busy the machine is.

use std::time::Duration;

use gridfuzz_engine::as_text;
use gridfuzz_harness::{Builtin, Ending, Error, Mode, Outcome, Subject};
use gridfuzz_kit::Input;

/// Prints what the function gives, or loops if that is nothing.
pub struct Planted<F>(pub Builtin, pub F);

impl<F: Fn(&Input) -> Option<String> + Sync> Subject for Planted<F> {
    fn solve(&self, input: &[u8], _: usize, _mode: Mode) -> Result<Outcome, Error> {
        let answer = (self.1)(&self.0.problem.recall(as_text(input)));
        Ok(Outcome {
            ending: if answer.is_some() {
                Ending::Finished
            } else {
                Ending::TimedOut
            },
            stdout: answer.unwrap_or_default().into(),
            ..Outcome::default()
        })
    }

    fn time_limit(&self) -> Duration {
        Duration::from_secs(1)
    }
}
