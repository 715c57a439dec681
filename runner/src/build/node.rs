//! JavaScript under Node.js. Building is a syntax check.

use std::path::{Path, PathBuf};

use super::toolchain::Tool;
use super::{Built, Job, first_success, one_file};
use crate::launch::{Executable, Server, Unsuitable};
use crate::source::Source;
use crate::source::tokens::span;
use crate::{BuildError, Language, MIB};

const SERVER: (&str, &str) = ("server.cjs", include_str!("../../shims/server.cjs"));
const LOCAL_FILES: (&str, &str) = (
    "local_files.cjs",
    include_str!("../../shims/local_files.cjs"),
);

/// In KiB. `node.exe` has 8 MiB of stack whatever it is told, and more than that only misleads it.
const STACK: &str = if cfg!(windows) {
    "--stack-size=7800"
} else {
    "--stack-size=65536"
};

pub fn build(job: &Job) -> Result<Built, BuildError> {
    let tool = Tool::of(Language::JavaScript)?.unwrapped(job, &["-p", "process.execPath"])?;
    let tokens = job.source.tokens();
    let is_module = tokens.windows(3).any(|near| {
        near[0].text != "." && near[1].text == "import" && !matches!(near[2].text, "(" | ":")
    }) || tokens.first().is_some_and(|first| first.text == "import")
        || job.source.shown.ends_with(".mjs");
    let (source, neighbour) = with_absolute_imports(&job.source);
    // These extensions mean the same whatever `package.json` lies above the cache.
    let names = if is_module {
        ["Main.mjs", "Main.cjs"]
    } else {
        ["Main.cjs", "Main.mjs"]
    };
    let copy = first_success(names.into_iter().map(|copy| {
        let check = |folder: &Path| {
            job.run(&tool.launch.args(["--check", copy]), folder, copy)
                .map(drop)
        };
        Ok(job.cached(&tool, (copy, &source.text), check)?.join(copy))
    }))?;

    let heap = format!(
        "--max-old-space-size={}",
        job.options.limits.memory.div_ceil(MIB)
    );
    let node = tool
        .launch
        .args([&heap, STACK, "--require"])
        .arg(job.stored(LOCAL_FILES)?);
    let promises = if source.text.contains("promises") {
        "1"
    } else {
        ""
    };
    let node = node
        .env("GRIDFUZZ_PROMISES", promises)
        .env("NODE_PATH", source.folder.join("node_modules"));
    let warm = job.options.warm && copy.ends_with("Main.cjs");
    let server = warm.then(|| job.stored(SERVER)).transpose()?;
    let executable = Executable {
        server: server.map(|server| Server::calling(node.arg(server).arg(&copy))),
        unsuitable: (job.options.warm && !warm).then(|| Unsuitable::Uses("import".into())),
        memory_slack: 128 * MIB,
        ..Executable::new(node.arg(&copy), Some(copy))
    };
    Ok(Built::noting(
        executable,
        neighbour.map(|path| one_file(&path)),
    ))
}

/// `source` with its relative imports leading where they did, and the first of them.
fn with_absolute_imports(source: &Source) -> (Source, Option<PathBuf>) {
    let mut first = None;
    let tokens = source.tokens();
    let edits = tokens.windows(3).filter_map(|near| {
        let specifier = near[2]
            .literal()
            .filter(|text| text.starts_with("./") || text.starts_with("../"))?;
        let folder = source.folder.to_string_lossy();
        let folder = match (near[0].text, near[1].text) {
            ("require", "(") => folder.into_owned(),
            ("import", "(") | (_, "import" | "from") => {
                let escaped = folder
                    .replace('%', "%25")
                    .replace('#', "%23")
                    .replace('?', "%3F");
                format!("file:///{}", escaped.trim_start_matches('/'))
            }
            _ => return None,
        };
        first.get_or_insert_with(|| specifier.into());
        Some((
            span(&near[2..]),
            format!("{:?}", format!("{folder}/{specifier}")),
        ))
    });
    (source.edited(edits.collect()), first)
}
