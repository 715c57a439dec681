//! Reads what a finished run left behind as an [`Outcome`].

use std::io;

use gridfuzz_engine::{Crash, Ending, Outcome, SourceLine};
use gridfuzz_messages::msg;

use super::folder::Folder;
use super::reminders::Topic;
use super::{Request, Role, Runner, crash, local_files, symbols};
use crate::process::{Breach, Budget, Exit, Streams, blame_inherited_limit, bytes};
use crate::{Language, MESSAGES};

/// How much is kept of the output of a run that was cut short, and of any standard error.
const EXCERPT: u64 = 16 * 1024;

impl Runner {
    /// Everything but the user's line and the standard error, which [`Self::explain`] adds.
    pub(super) fn outcome(
        &self,
        exit: &Exit,
        streams: &Streams,
        was_read: impl FnOnce() -> Option<bool>,
        folder: &Folder,
        request: &Request,
        budget: Budget,
    ) -> io::Result<Outcome> {
        let input = &self.context.input;
        let watched = input.is_unknown() && !request.input.is_empty();
        let was_read = watched.then(was_read).flatten();
        let answer = local_files::review(&self.context, folder.path(), was_read == Some(false));
        let printed = streams.stdout_size();
        let answer = answer.filter(|_| printed == 0);
        let answer_size = answer
            .as_ref()
            .map(|file| file.metadata())
            .transpose()?
            .map_or(0, |data| data.len());
        let ending = if budget.flooded(printed + answer_size, streams.stderr_size()) {
            Ending::Flooded
        } else if exit.breach == Some(Breach::Memory) {
            Ending::OutOfMemory
        } else if exit.memory > Some(budget.memory) {
            self.overflow(exit, &streams.stderr_tail(EXCERPT)?)
                .map_or(Ending::OutOfMemory, Ending::Crashed)
        } else if exit.breach.is_some() || exit.cpu > budget.cpu {
            Ending::TimedOut
        } else if exit.status.success() {
            // A program whose work died with a thread still ends normally.
            let silent = printed + answer_size == 0;
            let stderr = silent.then(|| streams.stderr_tail(EXCERPT)).transpose()?;
            match stderr.filter(|stderr| crash::of_thread(self.language(), stderr).is_some()) {
                Some(stderr) => self.failure(exit, &stderr),
                None => Ending::Finished,
            }
        } else {
            self.failure(exit, &streams.stderr_tail(EXCERPT)?)
        };
        if let Some(was_read) = was_read {
            input.record(was_read, ending == Ending::Finished);
        }
        if let Ending::Crashed(crash) = &ending
            && let Some(module) = crash::missing_module(&crash.cause)
        {
            return Err(io::Error::other(msg!("missing-module", module = module)));
        }
        let most = if ending == Ending::Finished || self.context.keeps_all_output {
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
            busy_line: None,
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

    /// A command's language is only a guess.
    fn language(&self) -> Option<Language> {
        self.context.source.as_ref().map(|source| source.language)
    }

    fn failure(&self, exit: &Exit, stderr: &str) -> Ending {
        let (signal, told) = (
            crash::signal(exit.status),
            crash::told(self.language(), stderr),
        );
        let cause = match (told, &signal) {
            (Some(told), _) if crash::is_out_of_memory(&told) => return Ending::OutOfMemory,
            (_, Some(signal)) if signal == "SIGXFSZ" => return Ending::Flooded,
            (Some(told), _) if self.role != Role::Sanitized || !crash::is_sanitizers_own(&told) => {
                told
            }
            // AddressSanitizer cannot start everywhere, and the other build finds other crashes.
            _ if self.role == Role::Sanitized => return Ending::Skipped,
            // The status of a `void main` is whatever a register held, which differs by build.
            (_, None) if self.role == Role::Checked => return Ending::Finished,
            (_, Some(signal)) => signal.clone(),
            (_, None) => format!("exit status {}", exit.status.code().unwrap_or_default()),
        };
        Ending::Crashed(Crash {
            cause,
            status: exit
                .status
                .code()
                .filter(|&code| code != 0 && signal.is_none()),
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
        let stderr = streams.stderr_tail(match self.context.keeps_all_output {
            true => self.budget.file_size(),
            false => EXCERPT,
        })?;
        let (stderr, addresses) = stderr.split_once(symbols::LABEL).unwrap_or((&stderr, ""));
        let (Some(source), Some(copy)) = (&self.context.source, &self.executable.copy) else {
            outcome.stderr = stderr.into();
            return Ok(());
        };
        outcome.stderr = source.restore_name(stderr, copy);
        let name = copy.file_name().unwrap_or_default().to_string_lossy();
        let traced = || crash::line(source.language, stderr, &name);
        match &mut outcome.ending {
            Ending::Crashed(crash) if request.fresh => {
                let places = symbols::locate(self, addresses, request.since)?;
                let number = crash::first_line(&places, &name).or_else(traced);
                crash.line = number.and_then(|number| source.line(number));
            }
            // The judge goes by what it printed, which may be right.
            Ending::Finished if let Some(cause) = crash::of_thread(self.language(), stderr) => {
                self.context.reminders.add(Topic::Thread, || {
                    Some(msg!(
                        "thread-exception",
                        cause = cause,
                        line = traced().unwrap_or(0)
                    ))
                });
            }
            _ => {}
        }
        Ok(())
    }

    /// The user's innermost line in the `stacks` that a run gave when its time was up.
    pub(super) fn busy_line(
        &self,
        stacks: &str,
        request: &Request,
    ) -> io::Result<Option<SourceLine>> {
        let (Some(source), Some(copy)) = (&self.context.source, &self.executable.copy) else {
            return Ok(None);
        };
        let name = copy.file_name().unwrap_or_default().to_string_lossy();
        let (stacks, addresses) = stacks.split_once(symbols::LABEL).unwrap_or((stacks, ""));
        let places = symbols::locate(self, addresses, request.since)?;
        // In the JVM, `main` comes first, though it may only be waiting for another thread.
        let running = stacks
            .split("Thread.State: ")
            .filter(|stack| stack.starts_with("RUNNABLE"));
        let mut texts = running.chain([&*places, stacks]);
        let number = texts.find_map(|text| crash::first_line(text, &name));
        Ok(number.and_then(|number| source.line(number)))
    }

    /// The `outcome` of a fresh run, unless a limit that is not the judge's may have caused it.
    pub(super) fn excuse(
        &self,
        outcome: Outcome,
        exit: &Exit,
        request: &Request,
        budget: Budget,
    ) -> io::Result<Outcome> {
        let expected = match outcome.ending {
            Ending::Finished | Ending::Skipped => true,
            Ending::TimedOut => request.hurry.is_some(),
            _ => false,
        };
        match (!expected)
            .then(|| blame_inherited_limit(budget, exit))
            .flatten()
        {
            None => Ok(outcome),
            Some(complaint) if self.role == Role::Judge => Err(io::Error::other(complaint)),
            Some(_) => Ok(Outcome {
                ending: Ending::Skipped,
                ..outcome
            }),
        }
    }
}
