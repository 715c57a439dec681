//! Everything that reaches the terminal: in the user's language, with others' text kept harmless.

use std::env;
use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::sync::OnceLock;

use anstyle::{AnsiColor, Style};
use gridfuzz_messages::{Language, Message, msg};
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::{MESSAGES, Status};

pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const NOTICE: Style = AnsiColor::Yellow.on_default().bold();
pub const HEADING: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

static LANGUAGE: OnceLock<Language> = OnceLock::new();

/// Sets the language of every message from now on.
pub fn speak(language: Language) {
    LANGUAGE.get_or_init(|| language);
}

pub fn language() -> Language {
    LANGUAGE.get().copied().unwrap_or(Language::English)
}

/// A message in the user's language, safe to print whatever it quotes.
pub fn say(message: &Message) -> String {
    visible(&message.text(language()))
}

/// Text with its control and invisible characters spelled out. Line breaks stay.
pub fn visible(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.replace("\r\n", "\n").chars() {
        match character {
            '\t' => shown.push_str("    "),
            '\n' | '\\' | '\'' | '"' => shown.push(character),
            // File names often hold such spaces, and a command that names one must stay usable.
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    shown
}

/// `text` in `style`, which [`print`] and [`note`] drop where there is no colour.
pub fn paint(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

/// `text` with spaces after it up to `width` columns. Its styles take no room.
pub fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(columns(text))))
}

/// How many columns `text` takes.
pub fn columns(text: &str) -> usize {
    anstream::adapter::strip_str(text)
        .map(UnicodeWidthStr::width)
        .sum()
}

/// Rows of cells as lines whose columns line up.
pub fn table<const COLUMNS: usize>(rows: &[[String; COLUMNS]]) -> String {
    let widest = |column: usize| {
        rows.iter()
            .map(|row| columns(&row[column]))
            .max()
            .unwrap_or(0)
    };
    let widths: [usize; COLUMNS] = std::array::from_fn(widest);
    let line = |row: &[String; COLUMNS]| {
        let cells: Vec<_> = row
            .iter()
            .zip(widths)
            .map(|(cell, width)| pad(cell, width))
            .collect();
        format!("{}\n", cells.join("   ").trim_end())
    };
    rows.iter().map(line).collect()
}

/// Writes a result. A reader that has gone, as `head` does, is no error.
pub fn print(text: &str) -> Result<(), Message> {
    print_part(text).map(drop)
}

/// Writes part of a long result, and says whether anyone is still reading.
pub fn print_part(text: &str) -> Result<bool, Message> {
    let mut out = anstream::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(msg!("cannot-print", cause = error.to_string()))
        }
        written => Ok(written.is_ok()),
    }
}

/// Writes a remark that is no part of the result.
pub fn note(message: &Message) {
    remark(NOTICE, &msg!("note"), message);
}

/// Says why the job could not be done.
pub fn fail(error: &Message) -> Status {
    remark(BAD, &msg!("error"), error);
    fail_in_json(error);
    Status::NotDone
}

/// Tells a script that asked for JSON too. The raw arguments decide, as they may not have parsed.
pub fn fail_in_json(error: &impl Display) {
    let mut options = env::args_os().take_while(|word| word != "--");
    if options.any(|word| word == "--json") {
        let object = json!({"verdict": "ERROR", "error": error.to_string().trim_end()});
        // The error has been told on standard error, which is all that is left if this fails.
        let _ = print(&json_line(&object));
    }
}

pub fn json_line(object: &Value) -> String {
    // JSON leaves these control characters as they are, and a terminal would obey them.
    let mut text = String::new();
    for character in object.to_string().chars() {
        match character {
            '\u{7f}'..='\u{9f}' => text += &format!("\\u{:04x}", character as u32),
            _ => text.push(character),
        }
    }
    text + "\n"
}

fn remark(style: Style, label: &Message, message: &Message) {
    // With standard error gone there is nowhere left to complain.
    let _ = writeln!(
        anstream::stderr(),
        "{} {}",
        paint(style, &say(label)),
        say(message).trim_end()
    );
}
