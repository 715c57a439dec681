//! Reads what a finished run left behind as an [`Outcome`].

use std::io;
use std::sync::atomic::Ordering;

use gridfuzz_engine::{Crash, Ending, Outcome};

use super::folder::Folder;
use super::{Request, Role, Runner, crash, symbols};
use crate::process::{Breach, Budget, Exit, Streams, bytes};

/// How much is kept of the output of a run that was cut short, and of any standard error.
const EXCERPT: u64 = 16 * 1024;

impl Runner {
    /// Everything but the user's line and the standard error, which [`Self::explain`] adds.
    pub(super) fn outcome(
        &self,
        exit: &Exit,
        streams: &Streams,
        folder: &Folder,
        budget: Budget,
    ) -> io::Result<Outcome> {
        let answer = folder
            .answer(&self.context.local_files)
            .filter(|_| streams.stdout_size() == 0);
        let answer_size = answer
            .as_ref()
            .map(|file| file.metadata())
            .transpose()?
            .map_or(0, |data| data.len());
        let ending = if budget.flooded(streams) || answer_size > budget.output {
            Ending::Flooded
        } else if exit.breach == Some(Breach::Memory) {
            Ending::OutOfMemory
        } else if exit.memory > Some(budget.memory) {
            self.overflow(exit, &streams.stderr_tail(EXCERPT)?)
                .map_or(Ending::OutOfMemory, Ending::Crashed)
        } else if exit.breach.is_some() || exit.cpu > budget.cpu {
            Ending::TimedOut
        } else if exit.status.success() {
            Ending::Finished
        } else {
            self.failure(exit, &streams.stderr_tail(EXCERPT)?)
        };
        let most = if ending == Ending::Finished {
            budget.output
        } else {
            EXCERPT
        };
        Ok(Outcome {
            ending,
            stdout: answer
                .map_or_else(|| streams.stdout_bytes(most), |file| bytes(&file, 0, most))?,
            stderr: String::new(),
            cpu: exit.cpu,
            memory: exit.memory,
        })
    }

    /// The crash of a run that filled its memory with stack, which may grow as large as the limit.
    fn overflow(&self, exit: &Exit, stderr: &str) -> Option<Crash> {
        let signal = crash::signal(exit.status).filter(|_| self.role == Role::Judge)?;
        (signal == "SIGSEGV" || stderr.contains("stack overflow")).then(|| Crash {
            cause: format!("{signal}: stack overflow"),
            ..Crash::default()
        })
    }

    fn failure(&self, exit: &Exit, stderr: &str) -> Ending {
        let language = self.context.source.as_ref().and(self.context.language);
        let (signal, told) = (crash::signal(exit.status), crash::told(language, stderr));
        let cause = match (told, &signal) {
            (Some(told), _) if crash::is_out_of_memory(&told) => return Ending::OutOfMemory,
            (_, Some(signal)) if signal == "SIGXFSZ" => return Ending::Flooded,
            (Some(told), _) if self.role != Role::Sanitized || crash::is_bad_access(&told) => told,
            // AddressSanitizer cannot start everywhere, and the other build finds other crashes.
            _ if self.role == Role::Sanitized => return Ending::Skipped,
            // The status of a `void main` is whatever a register held, which differs by build.
            (_, None) if self.role == Role::Checked => return Ending::Finished,
            (_, Some(signal)) => signal.clone(),
            (_, None) => format!("exit status {}", exit.status.code().unwrap_or_default()),
        };
        Ending::Crashed(Crash {
            cause,
            status: exit.status.code().filter(|_| signal.is_none()),
            line: None,
        })
    }

    /// Adds the standard error of a fresh run, and the user's line if it crashed.
    pub(super) fn explain(
        &self,
        outcome: &mut Outcome,
        streams: &Streams,
        request: &Request,
    ) -> io::Result<()> {
        let stderr = streams.stderr_tail(EXCERPT)?;
        let (stderr, addresses) = stderr.split_once(symbols::LABEL).unwrap_or((&stderr, ""));
        let (Some(source), Some(copy)) = (&self.context.source, &self.executable.copy) else {
            outcome.stderr = stderr.into();
            return Ok(());
        };
        outcome.stderr = source.restore_name(stderr, copy);
        if let (Ending::Crashed(crash), true) = (&mut outcome.ending, request.fresh) {
            let name = copy.file_name().unwrap_or_default().to_string_lossy();
            let places = symbols::locate(self, addresses, request.since)?;
            let number = crash::first_line(&places, &name);
            let number = number.or_else(|| crash::line(source.language, stderr, &name));
            crash.line = number.and_then(|number| source.line(number));
            if self.role == Role::Checked && only_takes_an_address(crash) {
                outcome.ending = Ending::Skipped;
                self.useless.store(true, Ordering::Relaxed);
            }
        }
        Ok(())
    }
}

/// Whether a bounds check tripped on a line like `fill(&a[0][0], &a[n][0], 0)`, which touches
/// nothing out of bounds. If it does, AddressSanitizer says so.
fn only_takes_an_address(crash: &Crash) -> bool {
    let bounds = crash.cause.contains("out of bounds") || crash.cause.contains("size()");
    bounds
        && crash.line.as_ref().is_some_and(|line| {
            let text: String = line.text.split_whitespace().collect();
            let mut operands = text
                .match_indices('&')
                .filter(|(at, _)| text[..*at].ends_with(['(', ',', '=']));
            let indexed = |(at, _): (usize, _)| {
                text[at + 1..]
                    .trim_start_matches(|c: char| c.is_alphanumeric() || c == '_')
                    .starts_with('[')
            };
            !text.contains("scanf") && operands.any(indexed)
        })
}
