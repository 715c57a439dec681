//! Go, which always runs in fresh processes: its runtime does not survive a fork.

use super::toolchain::Tool;
use super::{BINARY, Job};
use crate::launch::{Executable, Launch};
use crate::source::GO_SHIM;
use crate::{BuildError, Language};

const LOCAL_FILE: (&str, &str) = ("local_file.go", include_str!("../../shims/local_file.go"));

pub fn build(job: &Job) -> Result<Executable, BuildError> {
    let (go, copy) = (Tool::of(Language::Go)?, job.copy_name());
    let compile = go.launch.args(["build", "-o", BINARY, &copy]);
    let shim = job.source.text.contains(GO_SHIM).then_some(LOCAL_FILE);
    let compile = compile.args(shim.map(|(name, _)| name));
    let compile = compile.env("GO111MODULE", "off").env("CGO_ENABLED", "0");
    // With `-buildmode=exe`, a package other than `main` is an error rather than an archive.
    let compile = compile.env("GOFLAGS", "-buildmode=exe -trimpath");
    let entry = job.cached((&go, &compile, shim), (&copy, &job.source.text), |folder| {
        shim.map_or(Ok(()), |(name, text)| {
            std::fs::write(folder.join(name), text)
        })?;
        job.run(&compile, folder, &copy).map(drop)
    })?;
    let launch = Launch::new(entry.join(BINARY));
    Ok(Executable::new(launch, Some(entry.join(copy))))
}
