//! Remarks that turn up during a hunt, kept until there is room to show them.

use gridfuzz_messages::Message;
use parking_lot::Mutex;

#[derive(Default)]
pub struct Notes(Mutex<Vec<Message>>);

impl Notes {
    /// A hunt goes through its first inputs several times, and a note is wanted once.
    pub fn add(&self, note: Message) {
        let mut notes = self.0.lock();
        if !notes.contains(&note) {
            notes.push(note);
        }
    }

    pub fn all(&self) -> Vec<Message> {
        self.0.lock().clone()
    }
}
