//! Python and PyPy. Building is a syntax check, which the judge also reports as a compile error.

use super::Job;
use super::toolchain::Tool;
use crate::launch::{Executable, Server};
use crate::{BuildError, Language};

const SERVER: (&str, &str) = ("server.py", include_str!("../../shims/server.py"));

pub fn build(job: &Job) -> Result<Executable, BuildError> {
    let own_path = ["-E", "-S", "-c", "import sys; print(sys.executable)"];
    let tool = Tool::of(job.source.language)?.unwrapped(job, &own_path)?;
    // `-E` ignores variables such as PYTHONUNBUFFERED, which the judge does not set.
    let mut python = tool.launch.args(["-E", "-B", "-W", "ignore", "-X", "utf8"]);
    if job.source.language == Language::PyPy {
        // The default is half the processor's cache, which on a server can pass the memory limit.
        python = python.env("PYPY_GC_NURSERY", "4MB");
    }
    let copy = job.copy_name();
    let entry = job.cached(&tool, (&copy, &job.source.text), |folder| {
        let check = format!(
            "import sys; sys.tracebacklimit = 0; compile(open('{copy}').read(), '{copy}', 'exec')"
        );
        job.run(&python.args(["-S", "-c", &check]), folder, &copy)
            .map(drop)
    })?;
    let copy = entry.join(copy);
    // Otherwise each child would look up the same symbols again.
    let bound = python.env("LD_BIND_NOW", "1");
    let server = job
        .warm()
        .then(|| job.cached((), SERVER, |_| Ok(())))
        .transpose()?;
    Ok(Executable {
        server: server.map(|folder| Server::forking(bound.arg(folder.join(SERVER.0)).arg(&copy))),
        ..Executable::new(python.arg(&copy), Some(copy))
    })
}
