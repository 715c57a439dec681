//! The flags and shims of each build of C and C++.

/// A C file that is linked into programs.
pub type Shim = (&'static str, &'static str);
pub const SERVER: Shim = ("server.c", include_str!("../../shims/server.c"));
pub const RESTORE: Shim = ("restore.c", include_str!("../../shims/restore.c"));
pub const BACKTRACE: Shim = ("backtrace.c", include_str!("../../shims/backtrace.c"));
const CHECKS: Shim = ("checks.c", include_str!("../../shims/checks.c"));
pub const LOCAL_FILES: Shim = ("local_files.c", include_str!("../../shims/local_files.c"));

/// One way to compile and link.
#[derive(Hash)]
pub struct Recipe {
    pub compile: &'static [&'static str],
    /// Whether it has the [`BOUNDS`] checks.
    pub checked: bool,
    /// Compiler flags to do without if they are too new for the compiler.
    pub optional: &'static [&'static str],
    /// Linker flags, the best first.
    pub links: &'static [&'static [&'static str]],
    pub shims: &'static [Shim],
    pub variables: &'static [(&'static str, &'static str)],
    /// Whether warm runs may share their server's memory.
    pub restores: bool,
    /// Whether a crash means anything only if AddressSanitizer explains it.
    pub sanitized: bool,
}

/// Backtraces need the addresses of a program that is not position-independent, and `--wrap`
/// reaches only into a static C++ library.
const LINKS: &[&[&str]] = &[
    &["-static"],
    &["-static-libstdc++", "-no-pie"],
    &["-no-pie"],
    &[],
];

pub const BOUNDS: [&str; 5] = [
    "-O0",
    "-D_GLIBCXX_ASSERTIONS",
    // The other modes trap without a word.
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
    "-fsanitize=bounds,return",
    "-fno-sanitize-recover=all",
];

pub const JUDGE: Recipe = Recipe {
    compile: &["-O2"],
    checked: false,
    optional: &[],
    links: LINKS,
    shims: &[],
    variables: &[],
    restores: true,
    sanitized: false,
};

/// These trap what can change an answer. They leave out the undefined behaviour that right
/// programs are full of: signed overflow in a hash, a shift, an empty variable-length array,
/// copying a `bool` that was never set, `delete` for `delete[]`, and leaks. The second sees all
/// that the first does, so its fault is the earliest.
pub const CHECKED: [Recipe; 2] = [
    Recipe {
        compile: &[],
        checked: true,
        optional: &["-ftrivial-auto-var-init=pattern"],
        links: LINKS,
        shims: &[CHECKS],
        variables: &[("MALLOC_PERTURB_", "165"), ("MallocScribble", "1")],
        restores: false,
        sanitized: false,
    },
    Recipe {
        compile: &["-fsanitize=address"],
        checked: true,
        optional: &["-fno-sanitize-address-use-after-scope"],
        links: &[
            &["-fsanitize=address", "-static-libstdc++", "-no-pie"],
            &["-fsanitize=address", "-no-pie"],
            &["-fsanitize=address"],
        ],
        shims: &[CHECKS],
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

/// Newer compilers and Clang reject what the judge's GCC accepts. Each ignores an unknown `-Wno-`.
pub const LENIENT_C: [&str; 8] = [
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-incompatible-function-pointer-types",
    "-Wno-declaration-missing-parameter-type",
    "-Wno-return-mismatch",
    "-Wno-return-type",
];
pub const LENIENT_CPP: [&str; 6] = [
    "-Wno-c++11-narrowing",
    "-Wno-register",
    "-Wno-reserved-user-defined-literal",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS",
];
