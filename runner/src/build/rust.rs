//! Rust, linked on Linux with the same fork server as C.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::Path;

use super::toolchain::Tool;
use super::{BINARY, Built, Job, cache, first_success, native, one_file, recipes};
use crate::launch::{Executable, Launch, Server};
use crate::source::{RUST_SHIM, Source};
use crate::{BuildError, Language};

pub fn build(job: &Job) -> Result<Built, BuildError> {
    // rustup's proxy looks the same whichever compiler is behind it.
    let proxy = Tool::of(Language::Rust)?;
    let sysroot = proxy.ask(job, &["--print", "sysroot"])?;
    let real = Path::new(&sysroot).join(format!("bin/rustc{EXE_SUFFIX}"));
    let rustc = if real.is_file() {
        Tool::at(real)
    } else {
        proxy
    };

    let copy = job.copy_name();
    let mut compile = rustc.launch.args([
        &copy,
        "-O",
        "-Awarnings",
        &format!("--emit=link={BINARY},dep-info=rule"),
    ]);
    compile = compile.args(["-Cstrip=debuginfo", "--cfg", "ONLINE_JUDGE"]);
    if let Some(flag) = native::stack_flag(job, sysroot.contains("msvc")) {
        compile = compile.arg(format!("-Clink-arg={flag}"));
    }
    let mut variants = vec![compile.clone()];
    let c_compiler = Tool::of(Language::C).ok().filter(|_| job.forks());
    if let Some(server) = c_compiler.and_then(|cc| native::shim(job, &cc, recipes::SERVER).ok()) {
        let mut linked = OsString::from("-Clink-arg=");
        linked.push(server);
        // A static program has far fewer mappings to copy at each fork.
        let flags = ["-Ctarget-feature=+crt-static", "-Crelocation-model=static"];
        variants.insert(0, compile.arg(linked).args(flags));
    }
    let chosen = job
        .options
        .standard
        .as_deref()
        .filter(|edition| edition.starts_with("20"));
    let editions = chosen.map_or(vec!["2021", "2024", "2015"], |edition| vec![edition]);

    let mut text = with_module_paths(&job.source).text;
    if text.contains(RUST_SHIM) {
        text = text + "\n" + include_str!("../../shims/local_file.rs");
    }
    let entry = job.cached((&rustc, &variants, &editions), (&copy, &text), |folder| {
        first_success(editions.iter().flat_map(|edition| {
            let attempt = |compile: &Launch| compile.args(["--edition", edition]);
            variants
                .iter()
                .map(attempt)
                .map(|compile| job.run(&compile, folder, &copy).map(drop))
        }))?;
        Ok(cache::depend_on(folder, "rule")?)
    })?;
    let launch = Launch::new(entry.join(BINARY));
    let executable = Executable {
        server: (variants.len() > 1).then(|| Server::forking(launch.clone())),
        ..Executable::new(launch, Some(entry.join(copy)))
    };
    Ok(Built::noting(
        executable,
        cache::inputs(&entry).first().map(|path| one_file(path)),
    ))
}

/// `source` with each `mod name;` pointed at the file beside it, where rustc would look.
fn with_module_paths(source: &Source) -> Source {
    let tokens = source.tokens();
    let edits = (0..tokens.len().saturating_sub(2)).filter_map(|at| {
        let ["mod", name, ";"] = [0, 1, 2].map(|ahead| tokens[at + ahead].text) else {
            return None;
        };
        let places = [format!("{name}.rs"), format!("{name}/mod.rs")];
        let path = places
            .iter()
            .map(|place| source.folder.join(place))
            .find(|path| path.is_file())?;
        let start = tokens[at - usize::from(at > 0 && tokens[at - 1].text == "pub")].start;
        Some((
            start..start,
            format!("#[path = {:?}] ", path.to_string_lossy()),
        ))
    });
    source.edited(edits.collect())
}
