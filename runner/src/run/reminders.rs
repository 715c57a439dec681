//! What the runs of a program show that its author should know, once for each topic.

use std::collections::BTreeMap;

use gridfuzz_messages::Message;
use parking_lot::Mutex;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Reads,
    Writes,
    OneFile,
    Thread,
}

#[derive(Default)]
pub struct Reminders(Mutex<BTreeMap<Topic, Option<Message>>>);

impl Reminders {
    /// Asks for the `message` only the first time that `topic` comes up.
    pub fn add(&self, topic: Topic, message: impl FnOnce() -> Option<Message>) {
        self.0.lock().entry(topic).or_insert_with(message);
    }

    pub fn all(&self) -> Vec<Message> {
        self.0.lock().values().flatten().cloned().collect()
    }
}
