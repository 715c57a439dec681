//! Passes the argument of each call that opens a file through a shim, in the languages whose
//! libraries cannot be intercepted. The shim sees the real path when the call is really made.

use super::Source;
use super::tokens::{Token, closing, span};
use crate::Language;

pub const JVM_SHIM: &str = "gridfuzz.LocalFile";
pub const GO_SHIM: &str = "gridfuzzPath";
pub const RUST_SHIM: &str = "crate::gridfuzz_path";

/// `source` with its calls wrapped, if it has any. Every line keeps its number.
pub fn with_wrapped_calls(source: &Source) -> Option<Source> {
    let tokens = source.tokens();
    let mut insertions = Vec::new();
    for at in (1..tokens.len()).filter(|&at| tokens[at].text == "(") {
        if let Some((shim, wrapped @ [_, ..])) = wrapping(source.language, &tokens, at) {
            let place = span(wrapped);
            insertions.push((place.start..place.start, format!("{shim}(")));
            insertions.push((place.end..place.end, ")".into()));
        }
    }
    (!insertions.is_empty()).then(|| source.edited(insertions))
}

/// The shim for the call whose bracket is the token `at`, and the tokens to pass through it.
fn wrapping<'a>(
    language: Language,
    tokens: &'a [Token<'a>],
    at: usize,
) -> Option<(String, &'a [Token<'a>])> {
    use Language::{Go, Java, Kotlin, Rust};
    let text = |at: Option<usize>| tokens.get(at?).map(|token| token.text);
    let before = |back| text(at.checked_sub(back)).unwrap_or_default();
    let (name, owner) = (before(1), before(if before(2) == ":" { 4 } else { 3 }));
    let jvm = |method| format!("{JVM_SHIM}.{method}");
    let shim = match (language, owner, name) {
        (Java | Kotlin, _, "FileInputStream" | "FileReader" | "RandomAccessFile")
        | (Java | Kotlin, _, "FileOutputStream" | "FileWriter" | "PrintStream" | "PrintWriter") => {
            jvm("path")
        }
        (Java | Kotlin, _, "Scanner") => jvm("file"),
        (Java | Kotlin, "Files", _) if transfers(name) => jvm("file"),
        (Kotlin, _, "File" | "Path") if before(2) != "." => {
            let end = closing(tokens, at)?;
            let opens = transfers(text(Some(end + 2))?) && tokens[end + 1].text == ".";
            return opens.then(|| (jvm("file"), &tokens[at - 1..=end]));
        }
        (Go, "os" | "ioutil", "Open" | "OpenFile" | "Create" | "ReadFile" | "WriteFile") => {
            GO_SHIM.into()
        }
        (Rust, "File", "open" | "create") | (Rust, "fs", "read_to_string" | "read" | "write") => {
            RUST_SHIM.into()
        }
        _ => return None,
    };
    let arguments = &tokens[at + 1..closing(tokens, at)?];
    let mut depth = 0;
    let mut split = arguments.split(|token| {
        depth += token.nesting();
        depth == 0 && token.text == ","
    });
    let first = split.next()?;
    // Most programs only build one stream on another, and need no shim.
    let stream = match first {
        [new, class, ..] if new.text == "new" => class.text.ends_with(['r', 'm']),
        [system, _, _] => system.text == "System",
        other => other.is_empty(),
    };
    let declares = |pair: &[Token]| {
        matches!(pair[0].text, "class" | "struct") && [name, owner].contains(&pair[1].text)
    };
    (!stream && !tokens.windows(2).any(declares)).then_some((shim, first))
}

/// Whether a method of `Files`, or of Kotlin's `File`, reads or writes.
fn transfers(method: &str) -> bool {
    let method = method.to_lowercase();
    let verbs = ["read", "write", "append", "line", "stream"];
    verbs.iter().any(|verb| method.contains(verb))
}
