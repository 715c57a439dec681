//! Turns the addresses that `backtrace.c` prints into source lines.

use std::io;
use std::time::Duration;

use super::Runner;
use crate::MIB;
use crate::launch::Launch;
use crate::process::{Budget, Epoch, Streams};

/// What comes before the addresses in standard error.
pub const LABEL: &str = "\ngridfuzz-backtrace:";

const BUDGET: Budget = Budget {
    cpu: Duration::from_secs(10),
    memory: 1024 * MIB,
    output: MIB,
};

/// Lines of `FILE:LINE`, the innermost first. There are none without `addr2line`, which comes
/// with the linker.
pub fn locate(runner: &Runner, addresses: &str, since: Epoch) -> io::Result<String> {
    let tool = (!addresses.is_empty()).then(|| which::which("addr2line").ok());
    let Some(tool) = tool.flatten() else {
        return Ok(String::new());
    };
    let supervisor = &runner.context.supervisor;
    let launch = Launch::new(tool)
        .args(["--inlines", "-e"])
        .arg(&runner.executable.launch.program);
    let mut command = launch.command(supervisor.scratch(), supervisor.scratch());
    let streams = Streams::new(
        supervisor.scratch(),
        (addresses.trim().replace(' ', "\n") + "\n").as_bytes(),
        &mut command,
    )?;
    let mut process = supervisor.spawn(command, streams, runner.setup(BUDGET))?;
    process.finish(BUDGET, since)?;
    process.streams().stdout(BUDGET.output)
}
