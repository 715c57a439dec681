//! Go, which always runs in fresh processes: its runtime does not survive a fork.

use super::toolchain::Tool;
use super::{BINARY, Job};
use crate::launch::{Executable, Launch};
use crate::{BuildError, Language};

pub fn build(job: &Job) -> Result<Executable, BuildError> {
    let (go, copy) = (Tool::of(Language::Go)?, job.copy_name());
    let compile = go.launch.args(["build", "-o", BINARY, &copy]);
    let compile = compile.env("GO111MODULE", "off").env("CGO_ENABLED", "0");
    // With `-buildmode=exe`, a package other than `main` is an error rather than an archive.
    let compile = compile.env("GOFLAGS", "-buildmode=exe -trimpath");
    let entry = job.cached((&go, &compile), (&copy, &job.source.text), |folder| {
        job.run(&compile, folder, &copy).map(drop)
    })?;
    let launch = Launch::new(entry.join(BINARY));
    Ok(Executable::new(launch, Some(entry.join(copy))))
}
