//! Why there is no program to run.

use std::{fmt, io};

use gridfuzz_messages::{Message, msg};

use crate::MESSAGES;

/// Why [`Program::build`](crate::Program::build) failed.
#[derive(Clone, Debug, PartialEq)]
pub enum BuildError {
    /// The program's own fault, which the judge calls a compile error. The message is the
    /// compiler's text, naming the user's file.
    Compile(Message),
    /// [`interrupt`](crate::interrupt) cut the build short.
    Interrupted(Message),
    /// Anything else, such as a missing toolchain or an unreadable file.
    Other(Message),
}

impl BuildError {
    /// What to tell the user.
    pub fn message(&self) -> &Message {
        let (Self::Compile(message) | Self::Interrupted(message) | Self::Other(message)) = self;
        message
    }
}

impl From<Message> for BuildError {
    fn from(message: Message) -> Self {
        Self::Other(message)
    }
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::Interrupted => Self::Interrupted(describe(&error)),
            _ => Self::Other(describe(&error)),
        }
    }
}

impl fmt::Display for BuildError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(formatter)
    }
}

impl std::error::Error for BuildError {}

/// The [`Message`] that `error` carries, or a general one for an error of the system's.
pub(crate) fn describe(error: &io::Error) -> Message {
    let carried = error.get_ref().and_then(|inner| inner.downcast_ref());
    carried
        .cloned()
        .unwrap_or_else(|| msg!("system-error", reason = error.to_string()))
}
