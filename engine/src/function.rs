//! A Rust function as a [`Subject`].

use std::sync::Arc;
use std::time::{Duration, Instant};

use gridfuzz_messages::Message;

use crate::guard::{self, Failure};
use crate::{Crash, Ending, Mode, Outcome, Subject, as_text};

/// A function that takes longer is said to hang. Finding, shrinking and confirming a hang each
/// take this long, which keeps the whole within about 10 s.
const TIME_LIMIT: Duration = Duration::from_millis(2500);

/// A function from input text to output text. A panic or a hang is an ordinary outcome; the
/// thread of a hang runs on until the process ends.
pub struct Function(Arc<dyn Fn(&str) -> String + Send + Sync>);

impl Function {
    /// Wraps `solve`.
    pub fn new(solve: impl Fn(&str) -> String + Send + Sync + 'static) -> Self {
        Self(Arc::new(solve))
    }
}

impl Subject for Function {
    fn solve(&self, input: &[u8], _: usize, mode: Mode) -> Result<Outcome, Message> {
        let limit = match mode {
            Mode::Hurried(limit) => limit,
            _ => TIME_LIMIT,
        };
        let (solve, input, started) = (self.0.clone(), as_text(input).to_string(), Instant::now());
        let mut outcome = Outcome::default();
        match guard::run(limit, move || solve(&input)) {
            Ok(stdout) => outcome.stdout = stdout.into(),
            Err(Failure::Hung) => outcome.ending = Ending::TimedOut,
            Err(Failure::Panicked(cause)) => {
                outcome.ending = Ending::Crashed(Crash {
                    cause,
                    ..Crash::default()
                });
            }
        }
        outcome.cpu = started.elapsed();
        Ok(outcome)
    }

    fn time_limit(&self) -> Duration {
        TIME_LIMIT
    }
}
