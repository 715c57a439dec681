//! JavaScript under Node.js. Building is a syntax check.

use super::Job;
use super::toolchain::Tool;
use crate::launch::{Executable, Server};
use crate::{BuildError, Language, MIB};

const SERVER: (&str, &str) = ("server.cjs", include_str!("../../shims/server.cjs"));

pub fn build(job: &Job) -> Result<Executable, BuildError> {
    let tool = Tool::of(Language::JavaScript)?.unwrapped(job, &["-p", "process.execPath"])?;
    let tokens = job.source.tokens();
    let is_module = tokens.windows(3).any(|near| {
        near[0].text != "." && near[1].text == "import" && !matches!(near[2].text, "(" | ":")
    }) || tokens.first().is_some_and(|first| first.text == "import");
    // These extensions mean the same whatever `package.json` lies above the cache.
    let copy = if is_module { "Main.mjs" } else { "Main.cjs" };
    let entry = job.cached(&tool, (copy, &job.source.text), |folder| {
        job.run(&tool.launch.args(["--check", copy]), folder, copy)
            .map(drop)
    })?;
    let copy = entry.join(copy);

    let heap = format!(
        "--max-old-space-size={}",
        job.options.limits.memory.div_ceil(MIB)
    );
    let node = tool.launch.args([&heap, "--stack-size=65536"]);
    let warm = job.warm() && !is_module;
    let server = warm
        .then(|| job.cached((), SERVER, |_| Ok(())))
        .transpose()?;
    Ok(Executable {
        server: server.map(|folder| Server::calling(node.arg(folder.join(SERVER.0)).arg(&copy))),
        memory_slack: 128 * MIB,
        ..Executable::new(node.arg(&copy), Some(copy))
    })
}
