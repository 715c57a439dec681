//! Python and PyPy. Building is a syntax check, which the judge also reports as a compile error.

use super::Job;
use super::toolchain::Tool;
use crate::launch::{Executable, Server};
use crate::source::may_see_hash_order;
use crate::{BuildError, Language};

const SERVER: (&str, &str) = ("server.py", include_str!("../../shims/server.py"));
const REACH: (&str, &str) = ("reach.py", include_str!("../../shims/reach.py"));
const SITE: (&str, &str) = (
    "sitecustomize.py",
    include_str!("../../shims/sitecustomize.py"),
);

/// With this many, two strings in a set keep one order through all the warm runs of 1 hunt in 128.
const HASH_SEEDS: u64 = 8;

pub fn build(job: &Job) -> Result<Executable, BuildError> {
    let own_path = ["-E", "-S", "-c", "import sys; print(sys.executable)"];
    let tool = Tool::of(job.source.language)?.unwrapped(job, &own_path)?;
    // The judge sets no variable such as PYTHONUNBUFFERED.
    let mut python = tool
        .launch
        .without("PYTHON")
        .args(["-B", "-W", "ignore", "-X", "utf8"]);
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
    let site = job.stored(SITE)?.with_file_name("");
    let python = python
        .env("PYTHONPATH", site)
        .env("GRIDFUZZ_SOURCE_FOLDER", &job.source.folder);
    let server = job.cached(REACH, SERVER, |folder| {
        Ok(std::fs::write(folder.join(REACH.0), REACH.1)?)
    })?;
    let server = Server {
        one_thread: true,
        ..Server::calling(python.arg(server.join(SERVER.0)).arg(&copy))
    };
    Ok(Executable {
        server: job.options.warm.then_some(server),
        hash_seeds: Some(if may_see_hash_order(&job.source) {
            HASH_SEEDS
        } else {
            1
        }),
        ..Executable::new(python.arg(&copy), Some(copy))
    })
}
