//! C and C++: the judge's build, and the checked builds that trap undefined behaviour.

use std::fs;
use std::path::{Path, PathBuf};

use gridfuzz_messages::msg;

use super::toolchain::Tool;
use super::{BINARY, Built, Job, both, first_success, headers};
use crate::launch::{Executable, Launch, Server};
use crate::{BuildError, Language, MESSAGES, MIB};

/// A C file that is linked into programs.
pub type Shim = (&'static str, &'static str);
pub const SERVER: Shim = ("server.c", include_str!("../../shims/server.c"));
const RESTORE: Shim = ("restore.c", include_str!("../../shims/restore.c"));
const BACKTRACE: Shim = ("backtrace.c", include_str!("../../shims/backtrace.c"));
const CHECKS: Shim = ("checks.c", include_str!("../../shims/checks.c"));

/// One way to compile and link.
#[derive(Hash)]
pub struct Recipe {
    compile: &'static [&'static str],
    /// Compiler flags to do without if they are too new for the compiler.
    optional: &'static [&'static str],
    /// Linker flags, the best first.
    links: &'static [&'static [&'static str]],
    shims: &'static [Shim],
    variables: &'static [(&'static str, &'static str)],
    /// Whether warm runs may share their server's memory.
    restores: bool,
    /// Whether a crash means anything only if AddressSanitizer explains it.
    pub sanitized: bool,
}

/// Backtraces need the addresses of a program that is not position-independent.
const LINKS: &[&[&str]] = &[&["-static"], &["-no-pie"], &[]];

const JUDGE: Recipe = Recipe {
    compile: &["-O2"],
    optional: &[],
    links: LINKS,
    shims: &[],
    variables: &[],
    restores: true,
    sanitized: false,
};

/// These trap what can change an answer. They leave out the undefined behaviour that right
/// programs are full of: signed overflow in a hash, a shift, an empty variable-length array,
/// copying a `bool` that was never set, `delete` for `delete[]`, and leaks.
pub const CHECKED: [Recipe; 2] = [
    Recipe {
        compile: &[
            "-O0",
            "-D_GLIBCXX_ASSERTIONS",
            "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
            "-fsanitize=bounds,return",
            "-fno-sanitize-recover=all",
        ],
        optional: &["-ftrivial-auto-var-init=pattern"],
        links: LINKS,
        shims: &[CHECKS],
        variables: &[("MALLOC_PERTURB_", "165"), ("MallocScribble", "1")],
        restores: false,
        sanitized: false,
    },
    Recipe {
        compile: &["-O0", "-fsanitize=address"],
        optional: &["-fno-sanitize-address-use-after-scope"],
        links: &[&["-fsanitize=address", "-no-pie"], &["-fsanitize=address"]],
        shims: &[],
        variables: &[(
            "ASAN_OPTIONS",
            "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:\
             detect_odr_violation=0:detect_stack_use_after_return=0:verify_asan_link_order=0:\
             allocator_may_return_null=1:quarantine_size_mb=16:malloc_context_size=0:\
             handle_segv=0:handle_sigbus=0:handle_sigfpe=0:abort_on_error=1:\
             symbolize=0:print_legend=0:color=never",
        )],
        restores: false,
        sanitized: true,
    },
];

/// GCC 14 and Clang 16 turned these warnings into errors. The judge's compiler accepts such C.
const LENIENT_C: [&str; 5] = [
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-error=return-type",
];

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
    Ok(Built {
        executable,
        standard,
        notes: note.into_iter().collect(),
    })
}

/// A checked build, or nothing if this toolchain cannot make it.
pub fn build_checked(job: &Job, recipe: &Recipe, standard: &str) -> Option<Executable> {
    Some(make(job, recipe, &[standard]).ok()?.0)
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
    base = base.args(["-g1", "-w", "-pipe", "-DONLINE_JUDGE", "-DBOJ"]);
    if job.source.language == Language::C {
        base = base.args(LENIENT_C);
    }
    let mut shims = recipe.shims.to_vec();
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
        headers::local(job),
    );

    let entry = job.cached(key, (&copy, &job.source.text), |folder| {
        let compile = |index: usize| {
            let mut compile = base.arg(format!("-std={}", standards[index]));
            if index == 0 && !job.background {
                compile = headers::precompiled(job, &compiler, compile);
            }
            let object = format!("{index}.o");
            let compile = headers::search(job, &compile)?.args(["-c", &copy, "-o", &object]);
            let attempts = [recipe.optional]
                .into_iter()
                .chain(recipe.optional.first().map(|_| &[][..]));
            first_success(attempts.map(|flags| job.run(&compile.args(flags), folder, &copy)))?;
            Ok((index, object))
        };
        let compile_any = || {
            compile(0).or_else(|error: BuildError| {
                let other = |index| (index < standards.len()).then(|| compile(index).ok())?;
                let (second, third) = both(|| other(1), || other(2));
                second.or(third).ok_or(error)
            })
        };
        let compile_shims = || {
            shims
                .iter()
                .filter_map(|&text| shim(job, &compiler, text).ok())
                .collect::<Vec<_>>()
        };
        let (compiled, shims) = both(compile_any, compile_shims);
        let (index, object) = compiled?;
        let linker = compiler
            .launch
            .arg(object)
            .args(shims)
            .args(["-lm", "-o", BINARY]);
        link(job, recipe, &linker.args(&stack), folder)?;
        Ok(fs::write(folder.join("standard"), standards[index])?)
    })?;

    let mut launch = Launch::new(entry.join(BINARY));
    for (name, value) in recipe.variables {
        launch = launch.env(name, value);
    }
    let executable = Executable {
        server: job.warm().then(|| Server {
            restores: recipe.restores,
            ..Server::forking(launch.clone())
        }),
        ..Executable::new(launch, Some(entry.join(copy)))
    };
    Ok((executable, fs::read_to_string(entry.join("standard"))?))
}

fn link(job: &Job, recipe: &Recipe, linker: &Launch, folder: &Path) -> Result<(), BuildError> {
    let mut result = Ok(());
    // The last error is kept, since an earlier one may only say that static libraries are missing.
    for flags in recipe.links {
        let linker = linker.args(*flags).arg("-pthread");
        result = job.run(&linker, folder, &job.copy_name()).map(drop);
        if result.is_ok() {
            break;
        }
    }
    result
}

/// The object file of `shim`.
pub fn shim(job: &Job, compiler: &Tool, shim: Shim) -> Result<PathBuf, BuildError> {
    let compile = compiler
        .launch
        .args(["-x", "c", "-O1", "-fPIC", "-c", shim.0, "-o", "shim.o"]);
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
