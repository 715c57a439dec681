//! Points a leftover `open("input.txt")` at the scratch folder, in the copy that is built.
//!
//! The path is replaced where it is written, which works alike in every language and on every
//! system, and for absolute paths that could never be created.

use std::ops::Range;

use gridfuzz_messages::{Message, msg};

use super::Source;
use super::openings::{self, Opening};
use super::tokens::{Token, span};
use crate::{Language, MESSAGES};

/// The files in its scratch folder that a program uses in place of its standard streams.
#[derive(Clone, Default)]
pub struct LocalFiles {
    /// The file that it reads its input from.
    pub input: Option<&'static str>,
    /// Files that hold its answer if it prints none, the likeliest first.
    pub outputs: Vec<String>,
}

/// Not `input.txt`, for a program that looks for that must not think it is on its author's machine.
const INPUT: &str = "case.txt";

/// A source that touches no file of the user's.
pub struct Redirected {
    pub source: Source,
    pub files: LocalFiles,
    pub notes: Vec<Message>,
}

/// `source` with its local files replaced, if it has any. Every line keeps its number.
pub fn redirect(source: &Source) -> Option<Redirected> {
    let tokens = source.tokens();
    let mut openings = openings::find(&tokens, source.language);
    openings.retain(|opening| !is_device(opening));
    // A file that is both written and read back is the program's own, and is not the input.
    let written: Vec<&str> = openings
        .iter()
        .filter(|o| o.writes)
        .map(file_name)
        .collect();
    let mut edits = Vec::new();
    let (mut files, mut notes) = (LocalFiles::default(), Vec::<Message>::new());
    for opening in &openings {
        let (file, line) = (file_name(opening), opening.path[0].line);
        let output = written.iter().position(|&written| written == file);
        let name = output.map_or(INPUT.into(), |index| format!("output-{index}.txt"));
        let place = span(opening.path);
        let appended = source.text[..place.start].trim_end().ends_with('+');
        let path = if appended {
            format!("/{name}")
        } else {
            name.clone()
        };
        edits.push((
            place.clone(),
            replacement(source.language, &source.text[place], &path),
        ));

        let on_line = |word| {
            tokens
                .iter()
                .any(|token| token.line == line && token.text == word)
        };
        if output.is_none() {
            files.input = Some(INPUT);
        } else if !on_line("stderr") && !on_line("setErr") {
            let place = if on_line("stdout") || on_line("setOut") {
                0
            } else {
                files.outputs.len()
            };
            files.outputs.insert(place, name);
        }
        let id = output.map_or("reads-local-file", |_| "writes-local-file");
        if !is_guarded(opening, &tokens) && notes.iter().all(|note| note.id() != id) {
            notes.push(msg!(id, line = line.to_string(), file = file));
        }
    }
    // A path that is built from the source's own place must lead to the scratch folder too.
    edits.extend(tokens.iter().filter_map(|token| match token.text {
        "__file__" => Some((span(&[*token]), "'./Main.py'".into())),
        "__dirname" if source.text[..token.start].trim_end().ends_with(['(', '=']) => {
            Some((span(&[*token]), "'.'".into()))
        }
        _ => None,
    }));
    (!openings.is_empty()).then(|| Redirected {
        source: Source {
            text: edited(&source.text, edits),
            ..source.clone()
        },
        files,
        notes,
    })
}

/// `text` with each range replaced. A range inside another is ignored.
fn edited(text: &str, mut edits: Vec<(Range<usize>, String)>) -> String {
    edits.sort_by_key(|(place, _)| place.start);
    let (mut result, mut copied) = (String::new(), 0);
    for (place, replacement) in edits {
        if place.start >= copied {
            result += &text[copied..place.start];
            result += &replacement;
            copied = place.end;
        }
    }
    result + &text[copied..]
}

fn file_name<'a>(opening: &Opening<'a>) -> &'a str {
    opening.literals[opening.literals.len() - 1]
}

/// Whether the path is one like `/dev/stdin`, which works as it is.
fn is_device(opening: &Opening) -> bool {
    let device = |path: &&str| path.starts_with("/dev/") || path.starts_with("/proc/");
    let emulated = cfg!(windows) && !opening.writes;
    !emulated && opening.literals.iter().all(device)
}

fn replacement(language: Language, path: &str, name: &str) -> String {
    let line_breaks = "\n".repeat(path.matches('\n').count());
    match language {
        // Go refuses to build once a variable or an import has lost its only use.
        Language::Go if !path.starts_with(['"', '`']) => format!("({path})[:0]+\"{name}\""),
        _ => format!("\"{name}\"{line_breaks}"),
    }
}

/// Whether the program seems to avoid the file on the judge, so that it needs no reminder.
fn is_guarded(opening: &Opening, tokens: &[Token]) -> bool {
    const GUARDS: [&str; 12] = [
        "ONLINE_JUDGE",
        "BOJ",
        "platform",
        "env",
        "environ",
        "getenv",
        "getProperty",
        "argv",
        "exists",
        "existsSync",
        "isfile",
        "FileNotFoundError",
    ];
    let first = opening.path[0];
    let mut near = tokens
        .iter()
        .filter(|token| token.line.abs_diff(first.line) <= 2);
    let earlier = tokens
        .windows(2)
        .take_while(|pair| pair[0].start < first.start);
    let directives = earlier
        .filter(|pair| pair[0].text == "#")
        .map(|pair| match pair[1].text {
            "if" | "ifdef" | "ifndef" => 1,
            "endif" => -1,
            _ => 0,
        });
    opening.literals.iter().any(|path| path.contains("dev/std"))
        || directives.sum::<isize>() > 0
        || near.any(|token| GUARDS.contains(&token.literal().unwrap_or(token.text)))
}
