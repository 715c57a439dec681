//! Finds the step at which something first holds of a game.

use gridfuzz_messages::{Catalog, Message};

use super::log::{Line, Watcher};
use super::step::Step;
use super::tally::Tally;

/// Sums up the steps on the way to the end of a line, or on every line, until the sum is `wanted`.
pub struct UntilWanted<'a> {
    pub line: Option<Vec<u64>>,
    pub wanted: &'a dyn Fn(&Tally) -> bool,
    pub messages: &'static Catalog,
    pub tally: Tally,
    /// The index and the caption of the step that made it so.
    pub found: Option<(usize, Message)>,
}

impl Watcher for UntilWanted<'_> {
    fn step(&mut self, step: &Step, line: &Line) {
        if self.found.is_none() && self.line.as_ref().is_none_or(|it| it.starts_with(line)) {
            self.tally.step(step, line);
            if (self.wanted)(&self.tally) {
                self.found = Some((
                    self.tally.length() as usize - 1,
                    step.caption(self.messages),
                ));
            }
        }
    }
}
