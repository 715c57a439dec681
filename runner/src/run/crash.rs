//! Finds the cause of a crash, and its line, in what each runtime prints as it dies.

use std::process::ExitStatus;

use crate::Language;

const LONGEST_CAUSE: usize = 300;

/// The name of the signal, or on Windows the exception, that ended a process.
#[cfg(unix)]
pub fn signal(status: ExitStatus) -> Option<String> {
    std::os::unix::process::ExitStatusExt::signal(&status)?;
    // The standard library knows the names: "signal: 11 (SIGSEGV) (core dumped)".
    let text = status.to_string();
    Some(
        text.split(['(', ')'])
            .find(|part| part.starts_with("SIG"))
            .unwrap_or(&text)
            .into(),
    )
}

/// The name of the signal, or on Windows the exception, that ended a process.
#[cfg(windows)]
pub fn signal(status: ExitStatus) -> Option<String> {
    let name = match status.code()?.cast_unsigned() {
        0xC000_0005 => "STATUS_ACCESS_VIOLATION",
        0xC000_001D => "STATUS_ILLEGAL_INSTRUCTION",
        0xC000_0094 => "STATUS_INTEGER_DIVIDE_BY_ZERO",
        0xC000_00FD => "STATUS_STACK_OVERFLOW",
        0xC000_0374 => "STATUS_HEAP_CORRUPTION",
        0xC000_0409 => "STATUS_STACK_BUFFER_OVERRUN",
        _ => return None,
    };
    Some(name.into())
}

/// The cause that the runtime gives. Without a `language`, any runtime's will do.
pub fn told(language: Option<Language>, stderr: &str) -> Option<String> {
    let Some(language) = language else {
        return Language::ALL
            .into_iter()
            .find_map(|language| told(Some(language), stderr));
    };
    let cause = match language {
        Language::C | Language::Cpp => native(stderr),
        Language::Rust => rust(stderr),
        Language::Python | Language::PyPy => python(stderr).map(String::from),
        Language::Java | Language::Kotlin => jvm(stderr).map(first_of).map(String::from),
        Language::JavaScript => node(stderr).map(String::from),
        Language::Go => go(stderr).map(first_of).map(String::from),
    };
    Some(cause?.trim().chars().take(LONGEST_CAUSE).collect())
}

pub fn is_out_of_memory(cause: &str) -> bool {
    let starts = [
        "MemoryError",
        "std::bad_alloc",
        "memory allocation of",
        "java.lang.OutOfMemoryError",
    ];
    let parts = [
        "heap out of memory",
        "runtime: out of memory",
        "Array buffer allocation failed",
    ];
    starts.iter().any(|start| cause.starts_with(start))
        || parts.iter().any(|part| cause.contains(part))
}

/// The exception that ended a thread of Python, the JVM or Rust.
pub fn of_thread(language: Option<Language>, stderr: &str) -> Option<String> {
    let died = stderr.contains("Exception in thread ") || stderr.contains(" panicked at ");
    died.then(|| told(language, stderr))?
}

/// The module that Python or Node could not find, if that is the `cause`.
pub fn missing_module(cause: &str) -> Option<&str> {
    let starts = [
        "ModuleNotFoundError: No module named '",
        "Error: Cannot find module '",
        "Error [ERR_MODULE_NOT_FOUND]: Cannot find ",
    ];
    starts.iter().find(|start| cause.starts_with(**start))?;
    cause.split('\'').nth(1)
}

/// Whether AddressSanitizer gave up for some other reason than memory that is not the program's.
pub fn is_sanitizers_own(cause: &str) -> bool {
    let faults = [
        "buffer-overflow",
        "buffer-underflow",
        "use-after-free",
        "double-free",
    ];
    cause.starts_with("AddressSanitizer") && !faults.iter().any(|fault| cause.contains(fault))
}

/// The innermost line of the file `name` in the trace of the crash.
pub fn line(language: Language, stderr: &str, name: &str) -> Option<usize> {
    match language {
        Language::Python | Language::PyPy => {
            number(stderr.rsplit_once(&format!("{name}\", line "))?.1)
        }
        Language::Java | Language::Kotlin => first_line(jvm(stderr)?, name),
        Language::Go => first_line(go(stderr)?, name),
        _ => first_line(stderr, name),
    }
}

/// The first `NAME:LINE` in `text`.
pub fn first_line(text: &str, name: &str) -> Option<usize> {
    text.split(&format!("{name}:")).skip(1).find_map(number)
}

fn number(text: &str) -> Option<usize> {
    text.split(|c: char| !c.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}

fn first_of(text: &str) -> &str {
    text.lines().next().unwrap_or_default()
}

/// What follows the last `marker`.
fn after<'a>(text: &'a str, marker: &str) -> Option<&'a str> {
    Some(text.rsplit_once(marker)?.1)
}

fn native(stderr: &str) -> Option<String> {
    if let Some(report) = after(stderr, "ERROR: AddressSanitizer: ") {
        let fault = first_of(report).split(" on ").next()?;
        let access = report
            .lines()
            .find(|line| line.starts_with("READ") || line.starts_with("WRITE"));
        let access = access.and_then(|line| Some(format!(" ({})", line.split_once(" at ")?.0)));
        return Some(format!(
            "AddressSanitizer: {fault}{}",
            access.unwrap_or_default()
        ));
    }
    if let Some(thrown) = after(stderr, "throwing an instance of '") {
        let kind = thrown.split('\'').next()?;
        let what = after(thrown, "what():").map(|what| format!(": {}", first_of(what).trim()));
        return Some(format!("{kind}{}", what.unwrap_or_default()));
    }
    if let Some(thrown) = after(stderr, "uncaught exception of type ") {
        return Some(first_of(thrown).into());
    }
    let ours = |line: &str| {
        ["gridfuzz-", "SUMMARY: "]
            .iter()
            .any(|start| line.starts_with(start))
    };
    let last = stderr
        .lines()
        .rfind(|line| !line.is_empty() && !ours(line))?;
    if let Some((_, failure)) = last
        .split_once("assertion ")
        .and_then(|it| it.1.split_once(" failed: "))
    {
        return Some(failure.into());
    }
    if let Some((place, assertion)) = last.rsplit_once(": Assertion ") {
        // In the library, the function is what tells: "... std::vector<...>::front() [with ...]".
        let function = place
            .split(" [with")
            .next()
            .and_then(|head| head.rsplit_once(">::"));
        let function = function.and_then(|(_, function)| function.split('(').next());
        let function = function.filter(|name| !name.contains(' '));
        let function = function
            .map(|name| format!(" in {name}"))
            .unwrap_or_default();
        return Some(format!(
            "Assertion {}{function}",
            assertion.trim_end_matches('.')
        ));
    }
    after(last, ": runtime error: ")
        .filter(|_| !last.starts_with("panic"))
        .map(String::from)
}

fn rust(stderr: &str) -> Option<String> {
    // A later panic only passes on that of a thread.
    if let Some((_, panic)) = stderr.split_once(" panicked at ") {
        return Some(format!("panic: {}", panic.lines().nth(1)?));
    }
    let fatal = |line: &&str| {
        line.starts_with("memory allocation of") || line.starts_with("fatal runtime error")
    };
    stderr.lines().rfind(fatal).map(String::from)
}

fn python(stderr: &str) -> Option<&str> {
    let mut lines = after(stderr, "\n  File \"")?.lines().skip(1);
    lines.find(|line| !line.starts_with(' ') && !line.is_empty())
}

/// The root cause and its trace.
fn jvm(stderr: &str) -> Option<&str> {
    let thrown = after(stderr, "Exception in thread \"")?
        .split_once("\" ")?
        .1;
    Some(after(thrown, "\nCaused by: ").unwrap_or(thrown))
}

fn node(stderr: &str) -> Option<&str> {
    stderr.lines().rfind(|line| {
        let kind = line.split([':', ' ']).next().unwrap_or_default();
        kind.ends_with("Error") || line.starts_with("FATAL ERROR")
    })
}

/// The panic and its trace.
fn go(stderr: &str) -> Option<&str> {
    let start = stderr
        .rfind("panic: ")
        .or_else(|| stderr.rfind("fatal error: "))?;
    Some(&stderr[start..])
}
