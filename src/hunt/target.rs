//! The problem that a hunt is about.

use gridfuzz_harness::{Builtin, Task};
use gridfuzz_messages::Message;
use gridfuzz_runner::{Limits, Options};

use super::Arguments;
use crate::problem::Problem;

pub struct Target {
    /// For the report, and for the folder of saved counterexamples.
    pub name: String,
    /// How the user's program is built and limited.
    pub options: Options,
    /// The problem, if it can be replayed.
    pub builtin: Option<Builtin>,
    problem: Problem,
}

impl Target {
    pub fn new(arguments: &Arguments) -> Result<Self, Message> {
        let builtin = Builtin::find(&arguments.problem)?;
        let info = builtin.problem.info();
        let limits = Limits {
            time: info.time_limit,
            memory: info.memory_limit << 20,
            extra_time: info.extra_time,
            extra_memory: true,
        };
        Ok(Self {
            name: info.name.into(),
            options: Options {
                limits,
                checked: true,
                ..Options::default()
            },
            builtin: Some(builtin),
            problem: Problem::new(builtin, arguments.multi, arguments.size),
        })
    }

    pub fn task(&self) -> &dyn Task {
        self.problem.task()
    }
}
