//! The rows as they come, and the counts at the end. Only what needs attention is kept.

use std::collections::BTreeMap;
use std::time::Instant;

use gridfuzz_engine::Verdict;
use gridfuzz_harness::BUILTINS;
use gridfuzz_messages::{Message, msg};

use super::outcome::{Failure, Outcome, Row, Skip, one_line, shown};
use super::{MESSAGES, actions};
use crate::terminal::{BAD, FAINT, GOOD, HEADING, NOTICE, json_line, pad, paint, say};
use crate::{Status, lookup};

pub struct Table {
    is_json: bool,
    started: Instant,
    /// How many files have no row yet.
    waiting: usize,
    passed: usize,
    remembered: usize,
    skipped: BTreeMap<Skip, usize>,
    /// Each after its file, and without its JSON.
    pub failures: Vec<(String, Failure)>,
    /// The files that have a problem but no verdict, and why.
    pub apart: Vec<(Skip, String, String)>,
}

impl Table {
    pub fn new(is_json: bool, total: usize) -> Self {
        Self {
            is_json,
            started: Instant::now(),
            waiting: total,
            passed: 0,
            remembered: 0,
            skipped: BTreeMap::new(),
            failures: Vec::new(),
            apart: Vec::new(),
        }
    }

    /// Counts a row, and gives what to print for it now.
    pub fn add(&mut self, row: Row) -> String {
        let text = match self.is_json {
            true => actions::inert(json_line(&row.json()), "#\\u0023["),
            false => actions::inert(lines(&row), "## ["),
        };
        let file = shown(&row.source);
        self.waiting = self.waiting.saturating_sub(1);
        match row.outcome {
            Outcome::Passed(pass) => {
                self.passed += 1;
                self.remembered += usize::from(pass.is_remembered);
            }
            Outcome::Failed(mut failure) => {
                failure.json.take();
                self.failures.push((file, failure));
            }
            Outcome::Skipped(skip, reason) => {
                *self.skipped.entry(skip).or_default() += 1;
                if matches!(skip, Skip::Unfit | Skip::Unusable | Skip::Error) {
                    self.apart.push((skip, file, one_line(&say(&reason))));
                }
            }
        }
        text
    }

    /// The files that are listed apart, and the counts.
    pub fn ending(&self) -> String {
        if self.is_json {
            return String::new();
        }
        let mut text = String::new();
        for (kind, heading) in [
            (Skip::Unfit, msg!("heading-unfit")),
            (Skip::Unusable, msg!("heading-unusable")),
            (Skip::Error, msg!("heading-error")),
        ] {
            if self.skipped.contains_key(&kind) {
                text += &format!("\n{}\n", paint(HEADING, &say(&heading)));
            }
            for (_, file, reason) in self.apart.iter().filter(|it| it.0 == kind) {
                text += &format!("{}{file}\n      - {reason}\n", pad(&paint(NOTICE, "?"), 6));
            }
        }
        actions::inert(format!("{text}\n{}\n", self.counts().join("\n")), "## [")
    }

    /// A sentence a line.
    pub fn counts(&self) -> Vec<String> {
        let unbuilt = self.failures.len() - self.wrong();
        let mut sentences = vec![msg!(
            "counts",
            wrong = self.wrong(),
            unbuilt = unbuilt,
            passed = self.passed,
            remembered = self.remembered,
            seconds = format!("{:.1}", self.started.elapsed().as_secs_f64())
        )];
        sentences.extend(
            self.skipped
                .iter()
                .map(|(skip, &count)| skip.counted(count)),
        );
        sentences.extend((self.waiting > 0).then(|| msg!("count-waiting", count = self.waiting)));
        sentences.iter().map(say).collect()
    }

    pub fn advice(&self) -> Option<Message> {
        lookup::checkout_advice().filter(|_| self.skipped.contains_key(&Skip::Unknown))
    }

    /// Nothing if all went well, but no file got a verdict.
    pub fn status(&self) -> Option<Status> {
        if self.wrong() > 0 {
            Some(Status::Counterexample)
        } else if !self.failures.is_empty()
            || self.waiting > 0
            || self.skipped.contains_key(&Skip::Error)
        {
            Some(Status::NotDone)
        } else {
            (self.passed > 0).then_some(Status::NothingWrong)
        }
    }

    fn wrong(&self) -> usize {
        let verdicts = self.failures.iter().map(|it| it.1.verdict);
        verdicts.filter(|&it| it != Verdict::CompileError).count()
    }
}

/// The file comes last, so that the columns line up without waiting for the longest.
fn lines(row: &Row) -> String {
    let width = BUILTINS.iter().map(|it| it.name().len()).max().unwrap_or(0);
    let line = |code: String, problem: &str| {
        format!(
            "{}  {}  {}\n",
            pad(&code, 4),
            pad(problem, width),
            shown(&row.source)
        )
    };
    match &row.outcome {
        Outcome::Passed(pass) => line(
            paint(GOOD, "PASS"),
            pass.json["problem"].as_str().unwrap_or_default(),
        ),
        Outcome::Failed(it) => {
            let first = line(paint(BAD, it.verdict.code()), &it.problem);
            format!(
                "{first}      {}\n      {}\n",
                it.diagnosis,
                paint(FAINT, &it.command)
            )
        }
        Outcome::Skipped(..) => String::new(),
    }
}
