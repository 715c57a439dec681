//! C and C++: the judge's build, and the checked builds that trap undefined behaviour.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridfuzz_messages::msg;

use super::recipes::{
    BACKTRACE, BOUNDS, JUDGE, LENIENT_C, LENIENT_CPP, LOCAL_FILES, RESTORE, Recipe, SERVER, Shim,
};
use super::toolchain::{Tool, on_path};
use super::{BINARY, Built, Job, both, cache, first_success, headers, one_file};
use crate::launch::{Executable, Launch, Server};
use crate::process::Budget;
use crate::source::unchecked_addresses;
use crate::{BuildError, Language, MESSAGES, MIB};

const ADDRESSES: [&str; 2] = [
    include_str!("../../shims/addresses.h"),
    include_str!("../../shims/addresses.hpp"),
];

/// Leads these functions to `local_files.c`.
const WRAPS: &str = "-Wl,--wrap=fopen,--wrap=fopen64,--wrap=freopen,--wrap=freopen64,--wrap=open";

/// What the shims call, beyond the names that the C standard reserves.
const BORROWED_NAMES: [&str; 8] = [
    "getauxval",
    "getcontext",
    "makecontext",
    "setcontext",
    "sigaction",
    "sigaltstack",
    "swapcontext",
    "syscall",
];

/// What a program that does nothing may take, in a build that works.
const START: Budget = Budget {
    cpu: Duration::from_secs(2),
    memory: 1024 * MIB,
    output: MIB,
};

pub fn build(job: &Job) -> Result<Built, BuildError> {
    let cpp = job.source.language == Language::Cpp;
    // A problem folder names one standard for all its programs, whatever their language.
    let chosen = job.options.standard.as_deref().map(str::to_lowercase);
    let chosen = chosen.filter(|name| name.starts_with(['c', 'g']) && name.contains("++") == cpp);
    let standards = match &chosen {
        Some(standard) => vec![standard.as_str()],
        None if cpp => vec!["gnu++17", "gnu++14", "gnu++20"],
        None => vec!["gnu11"],
    };
    let (executable, standard) = make(job, &JUDGE, &standards)?;
    let title = |standard: &str| standard.replace("gnu", "C");
    let note = (standard != standards[0]).then(|| {
        let (path, standard, usual) = (&*job.source.shown, title(&standard), title(standards[0]));
        msg!(
            "other-standard",
            path = path,
            standard = standard,
            usual = usual
        )
    });
    let read = cache::inputs(executable.launch.program.parent().expect("in an entry"));
    let own = read.iter().find(|header| headers::is_named(job, header));
    Ok(Built {
        executable,
        standard,
        notes: note
            .into_iter()
            .chain(own.map(|path| one_file(path)))
            .collect(),
    })
}

/// A checked build, or nothing if this toolchain cannot make it.
pub fn build_checked(job: &Job, recipe: &Recipe, standard: &str) -> Option<Executable> {
    let executable = make(job, recipe, &[standard]).ok()?.0;
    (!recipe.sanitized || starts(job, recipe, standard) == Some(true)).then_some(executable)
}

/// Whether an empty program runs. Some sanitizers hang or die before `main`.
fn starts(job: &Job, recipe: &Recipe, standard: &str) -> Option<bool> {
    let mut empty = job.clone();
    empty.source.text = "int main(void) { return 0; }".into();
    let launch = make(&empty, recipe, &[standard]).ok()?.0.launch;
    let (_, exit) = job
        .execute(&launch, job.workshop.supervisor.scratch(), START)
        .ok()?;
    Some(exit.status.success())
}

/// The build under the first of `standards` that compiles, and that standard.
fn make(
    job: &Job,
    recipe: &Recipe,
    standards: &[&str],
) -> Result<(Executable, String), BuildError> {
    let (compiler, copy) = (Tool::of(job.source.language)?, job.copy_name());
    let mut base = compiler
        .launch
        .args(recipe.compile)
        .args(&job.options.flags);
    base = base.args([
        // Older versions of `addr2line` lose the inlined calls of Clang's DWARF 5.
        "-gdwarf-4",
        "-g1",
        "-w",
        "-pipe",
        "-fsigned-char",
        "-DONLINE_JUDGE",
        "-DBOJ",
    ]);
    base = base.args(BOUNDS.iter().filter(|_| recipe.checked));
    base = match job.source.language {
        Language::C => base.args(LENIENT_C),
        _ => base.args(LENIENT_CPP),
    };
    let mut shims = recipe.shims.to_vec();
    shims.extend((!cfg!(target_os = "macos")).then_some(LOCAL_FILES));
    if cfg!(target_os = "linux") {
        shims.extend([SERVER, BACKTRACE]);
        shims.extend(recipe.restores.then_some(RESTORE));
    }
    let stack = stack_flag(job, false);
    let key = (
        &compiler,
        &base,
        recipe,
        standards,
        &shims,
        &stack,
        headers::whereabouts(job),
        ADDRESSES,
    );

    let entry = job.cached(key, (&copy, &job.source.text), |folder| {
        let compile = |index: usize| {
            let mut compile = base.arg(format!("-std={}", standards[index]));
            if index == 0 && !job.background {
                compile = headers::precompiled(job, &compiler, compile);
            }
            let compile = headers::search(job, &compile)?;
            let attempts = [recipe.optional]
                .into_iter()
                .chain(recipe.optional.first().map(|_| &[][..]));
            let attempt = |flags| compile_object(job, recipe, &compile.args(flags), folder, index);
            first_success(attempts.map(attempt)).map(|()| index)
        };
        let compile_any = || {
            compile(0).or_else(|error: BuildError| {
                let other = |index| (index < standards.len()).then(|| compile(index).ok())?;
                let (second, third) = both(|| other(1), || other(2));
                second.or(third).ok_or(error)
            })
        };
        let compile_shims = || {
            let objects = shims.iter().map(|&text| shim(job, &compiler, text));
            objects.flatten().collect::<Vec<_>>()
        };
        let (index, shims) = both(compile_any, compile_shims);
        let (index, mut linker) = (index?, compiler.launch.args(["-o", BINARY]));
        cache::depend_on(folder, &format!("{index}.d"))?;
        let object = format!("{index}.o");
        hide_borrowed_names(job, &object, folder);
        if !cfg!(target_os = "macos") && shim(job, &compiler, LOCAL_FILES).is_ok() {
            linker = linker.arg(WRAPS);
        }
        let linker = linker.arg(object).args(shims).arg("-lm");
        link(job, recipe, &linker.args(&stack), folder)?;
        Ok(fs::write(folder.join("standard"), standards[index])?)
    })?;

    let mut launch = Launch::new(entry.join(BINARY));
    for (name, value) in recipe.variables {
        launch = launch.env(name, value);
    }
    if cfg!(target_os = "macos")
        && let Ok(library) = shim(job, &compiler, LOCAL_FILES)
    {
        launch = launch.env("DYLD_INSERT_LIBRARIES", library);
    }
    let executable = Executable {
        server: job.forks().then(|| Server {
            restores: recipe.restores,
            ..Server::forking(launch.clone())
        }),
        ..Executable::new(launch, Some(entry.join(copy)))
    };
    Ok((executable, fs::read_to_string(entry.join("standard"))?))
}

/// Makes the object `INDEX.o`, and `INDEX.d`, which lists what was read.
fn compile_object(
    job: &Job,
    recipe: &Recipe,
    compile: &Launch,
    folder: &Path,
    index: usize,
) -> Result<(), BuildError> {
    let (copy, object, rule) = (job.copy_name(), format!("{index}.o"), format!("{index}.d"));
    let run = |launch: Launch| job.run(&launch, folder, &copy).map(drop);
    let from_source = |compile: &Launch| {
        let source = compile.args(["-MD", "-MF", &rule, &copy]);
        if recipe.checked {
            let expanded = if job.source.language == Language::C {
                "Main.i"
            } else {
                "Main.ii"
            };
            run(source.args(["-E", "-o", expanded]))?;
            let text =
                unchecked_addresses(&String::from_utf8_lossy(&fs::read(folder.join(expanded))?));
            let [c, cpp] = ADDRESSES;
            let helpers = if job.source.language == Language::C {
                ""
            } else {
                cpp
            };
            // The first line names the source for the debugger.
            let (first, rest) = text.split_once('\n').unwrap_or_default();
            fs::write(folder.join(expanded), [first, c, helpers, rest].join("\n"))?;
            let compiled = run(compile.args(["-c", expanded, "-o", &object]));
            fs::remove_file(folder.join(expanded))?;
            if compiled.is_ok() {
                return compiled;
            }
        }
        run(source.args(["-c", "-o", &object]))
    };
    match from_source(compile) {
        // In the judge's library, the usual headers bring `int64_t` with them.
        Err(error) if error.to_string().contains("<cstdint>") => {
            from_source(&compile.args(["-include", "stdint.h"])).or(Err(error))
        }
        result => result,
    }
}

/// Keeps a global of the program's, such as `int sigaction`, from standing in for the library's.
fn hide_borrowed_names(job: &Job, object: &str, folder: &Path) {
    if cfg!(target_os = "linux")
        && let Some(objcopy) = on_path("objcopy")
    {
        let names = BORROWED_NAMES.map(|name| format!("--localize-symbol={name}"));
        // Hardly any program needs this, so none fails for want of it.
        let _ = job.run(&Launch::new(objcopy).args(names).arg(object), folder, "");
    }
}

fn link(job: &Job, recipe: &Recipe, linker: &Launch, folder: &Path) -> Result<(), BuildError> {
    let mut last = Ok(());
    for flags in recipe.links {
        let attempt =
            |more: &[&str]| job.run(&linker.args(*flags).args(more), folder, &job.copy_name());
        let linked = attempt(&["-pthread"]).or_else(|error| match error.to_string() {
            // Clang leaves out half of a static libc++.
            said if said.contains("libc++.a") => {
                attempt(&["-pthread", "-l:libc++.a", "-l:libc++abi.a"])
            }
            // Some MinGWs have no `libpthread`.
            _ if matches!(error, BuildError::Other(_)) => attempt(&[]),
            _ => Err(error),
        });
        match linked {
            Ok(_) => return Ok(()),
            Err(BuildError::Compile(output)) => {
                last = Err(BuildError::Compile(msg!("link-error", output = output)))
            }
            Err(error) => last = Err(error),
        }
    }
    // An earlier error may only say that static libraries are missing.
    last
}

/// The object file of `shim`, or the library where macOS needs one.
pub fn shim(job: &Job, compiler: &Tool, shim: Shim) -> Result<PathBuf, BuildError> {
    let library = cfg!(target_os = "macos") && shim == LOCAL_FILES;
    let kind = if library { "-dynamiclib" } else { "-c" };
    let compile = compiler
        .launch
        .args(["-x", "c", "-O1", "-fPIC", kind, shim.0, "-o", "shim.o"]);
    let make = |folder: &Path| job.run(&compile, folder, "").map(drop);
    Ok(job.cached((compiler, &compile), shim, make)?.join("shim.o"))
}

/// The linker flag for a stack as large as the memory limit, where it cannot be set at run time.
pub fn stack_flag(job: &Job, msvc: bool) -> Option<String> {
    // That is the most that macOS allows on Apple silicon.
    let size = job
        .options
        .limits
        .memory
        .next_multiple_of(MIB)
        .clamp(8 * MIB, 512 * MIB);
    if cfg!(target_os = "macos") {
        Some(format!("-Wl,-stack_size,{size:#x}"))
    } else if msvc {
        Some(format!("/STACK:{size}"))
    } else {
        cfg!(windows).then(|| format!("-Wl,--stack,{size}"))
    }
}
