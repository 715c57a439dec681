//! What became of one file.

use std::path::{Path, PathBuf};

use gridfuzz_custom::text::readable;
use gridfuzz_engine::{Attempt, Verdict};
use gridfuzz_messages::{Message, msg};
use serde_json::{Value, json};

use super::MESSAGES;
use crate::report::{self, Summary, difference, explanation, verdict_name};
use crate::terminal::{say, visible};

/// The most characters in a line of diagnosis, and in an output that it quotes.
const LINE: usize = 240;
const QUOTE: usize = 30;

pub struct Row {
    pub source: PathBuf,
    pub outcome: Outcome,
}

pub enum Outcome {
    Passed(Pass),
    Failed(Failure),
    Skipped(Skip, Message),
}

pub struct Pass {
    /// As `hunt --json` prints it.
    pub json: Value,
    /// Whether the pass is an earlier audit's.
    pub is_remembered: bool,
}

pub struct Failure {
    pub json: Value,
    pub problem: String,
    pub verdict: Verdict,
    pub diagnosis: String,
    /// The source line that crashed.
    pub line: Option<usize>,
    pub command: String,
    /// The link from the index to its page.
    pub page: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skip {
    NoClue,
    OtherJudge,
    Unknown,
    Unfit,
    /// The problem's folder lacks a checker, say, which is not the file's fault.
    Unusable,
    Error,
}

impl Skip {
    pub fn counted(self, count: usize) -> Message {
        match self {
            Self::NoClue => msg!("count-no-clue", count = count),
            Self::OtherJudge => msg!("count-other-judge", count = count),
            Self::Unknown => msg!("count-unknown", count = count),
            Self::Unfit => msg!("count-unfit", count = count),
            Self::Unusable => msg!("count-unusable", count = count),
            Self::Error => msg!("count-error", count = count),
        }
    }
}

impl Row {
    pub fn json(&self) -> Value {
        let rest = match &self.outcome {
            Outcome::Passed(pass) => pass.json.clone(),
            Outcome::Failed(failure) => failure.json.clone(),
            Outcome::Skipped(_, reason) => {
                json!({"verdict": "SKIPPED", "reason": reason.to_string()})
            }
        };
        let mut object = json!({"source": self.source.to_string_lossy()});
        for (key, value) in rest.as_object().into_iter().flatten() {
            object[key] = value.clone();
        }
        if let Outcome::Passed(pass) = &self.outcome {
            object["unchanged"] = pass.is_remembered.into();
        }
        object
    }
}

impl Failure {
    pub fn new(summary: &Summary, command: String, page: Option<String>) -> Self {
        let (verdict, finding) = (summary.verdict(), summary.report.finding.as_ref());
        let mistake = finding.and_then(|it| explanation::sentences(it).into_iter().next());
        let sentences = match (mistake, &summary.compile_error) {
            (Some(mistake), _) => vec![say(&mistake)],
            (None, Some(errors)) => vec![first_error(&say(errors)).into()],
            (None, None) => {
                let wrong = finding.filter(|_| verdict == Verdict::WrongAnswer);
                let sentences = wrong.map(|it| differs(&it.attempt)).into_iter();
                sentences
                    .chain(summary.explanation())
                    .take(2)
                    .map(|it| say(&it))
                    .collect()
            }
        };
        let diagnosis = format!("{}: {}", say(&verdict_name(verdict)), sentences.join(" "));
        Self {
            json: report::json::object(summary),
            problem: summary.problem.clone(),
            verdict,
            diagnosis: one_line(&diagnosis),
            line: finding.and_then(|it| it.attempt.line()),
            command: visible(&command).replace('\n', "\\n"),
            page,
        }
    }
}

fn first_error(errors: &str) -> &str {
    let found = errors
        .lines()
        .find(|it| it.contains("error") || it.contains("Error"));
    found.unwrap_or(errors)
}

fn differs(wrong: &Attempt) -> Message {
    let (expected, actual) = (readable(&wrong.expected), readable(&wrong.outcome.stdout));
    let comparison = difference::Comparison::new(&expected, &actual);
    let row = comparison
        .rows()
        .nth(comparison.focus())
        .unwrap_or_default();
    let quote = |side: usize| cut(row[side].as_ref().map_or("", |it| it.text.trim()), QUOTE);
    if actual.trim().is_empty() {
        return msg!("prints-nothing");
    }
    msg!(
        "differs",
        line = comparison.first().map_or(1, |it| it.line),
        expected = quote(0),
        actual = quote(1)
    )
}

/// How a program that fails every input fails the first.
pub fn on_first_input(attempt: &Attempt) -> Message {
    match (attempt.verdict, attempt.outcome.crash()) {
        (Verdict::WrongAnswer, _) => differs(attempt),
        (_, Some(crash)) => msg!("crashes", cause = crash.cause.clone()),
        (verdict, None) => verdict_name(verdict),
    }
}

pub fn one_line(text: &str) -> String {
    cut(
        &text.lines().map(str::trim).collect::<Vec<_>>().join(" "),
        LINE,
    )
}

fn cut(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// A path that is safe to print, on one line.
pub fn shown(path: &Path) -> String {
    visible(&path.to_string_lossy()).replace('\n', "\\n")
}
