//! The audit of one file: its problem, its build, and a short hunt.

use std::fs;
use std::path::Path;
use std::time::Instant;

use gridfuzz_engine::{Case, Control, Origin, Pace, Plan, Subject, Task, Verdict, explain, saved};
use gridfuzz_messages::{Message, msg};
use gridfuzz_runner::{BuildError, Language, Options, Program};

use super::fit::{self, Fit};
use super::outcome::{self, Failure, Outcome, Pass, Skip};
use super::passes::Record;
use super::{Arguments, MESSAGES, html};
use crate::hunt::{OwnProblem, Target, next_steps};
use crate::lookup::{self, Clue, Named};
use crate::problem::cannot_save;
use crate::program::ProgramArguments;
use crate::report::{self, Summary};

/// So many generated inputs come before each large stored one, and cost about as much.
const BATCH: u64 = 100;
/// A program that is slow even on small inputs gets as many as fit in so many times the search's
/// length, counted in its own CPU time, but always those that expose the known mistakes.
const PATIENCE: u32 = 30;
const TELLING: u64 = 32;

pub struct Auditor<'a> {
    pub arguments: &'a Arguments,
    pub seed: u64,
    pub control: &'a Control,
}

impl Auditor<'_> {
    pub fn audit(&self, source: &Path) -> Result<Outcome, Message> {
        let skipped = |skip, reason| Ok(Outcome::Skipped(skip, reason));
        let number = match lookup::clue(source) {
            Clue::Number(number) => number,
            Clue::OtherJudge => return skipped(Skip::OtherJudge, msg!("other-judge")),
            Clue::Nothing => return skipped(Skip::NoClue, msg!("no-clue")),
        };
        let Some(named) = Named::numbered(number)? else {
            return skipped(Skip::Unknown, msg!("unknown", number = number.to_string()));
        };
        // Students make the file first, and some never come back to it.
        if fs::read(source).is_ok_and(|text| text.trim_ascii().is_empty()) {
            return skipped(Skip::Unfit, msg!("empty"));
        }
        let record = Record::of(source, &named, self.arguments);
        if let Some(json) = record.as_ref().and_then(Record::recall) {
            return Ok(Outcome::Passed(Pass {
                json,
                is_remembered: true,
            }));
        }
        let outcome = self.hunt(source, &named)?;
        if let (Outcome::Passed(pass), Some(record)) = (&outcome, record) {
            record.keep(&pass.json);
        }
        Ok(outcome)
    }

    fn hunt(&self, source: &Path, named: &Named) -> Result<Outcome, Message> {
        let (started, pace) = (Instant::now(), Pace::new(1, self.control));
        let target_of = |multi| Target::of(named, multi, None, &OwnProblem::default());
        let unusable = |fault| match self.control.is_interrupted() {
            true => Err(fault),
            false => Ok(Outcome::Skipped(Skip::Unusable, fault)),
        };
        let (mut target, mut multi) = match target_of(false) {
            Ok(target) => (target, false),
            Err(fault) => return unusable(fault),
        };
        let arguments = self.program(source);
        let build = |target: &Target| {
            arguments.build(Options {
                seed: self.seed,
                ..target.options.clone()
            })
        };
        let mut summary = target.summary(&arguments, self.seed);
        let mut program = match build(&target) {
            Err(BuildError::Compile(errors)) => {
                summary.compile_error = Some(errors);
                return self.failed(source, &target, false, summary);
            }
            built => built.map_err(|error| error.message().clone())?,
        };
        if let Err(fault) = target.wait() {
            return unusable(fault);
        }
        let exam = target.builtin.map(|_| target_of(true)).transpose()?;
        match fit::of(&program, &target, exam.as_ref(), pace)? {
            Fit::Plain => {}
            Fit::Exam => {
                (target, multi) = (target_of(true)?, true);
                program = build(&target).map_err(|error| error.message().clone())?;
            }
            Fit::Neither(first) => {
                let (problem, how) = (target.name.clone(), outcome::on_first_input(&first));
                return Ok(Outcome::Skipped(
                    Skip::Unfit,
                    msg!("unfit", problem = problem, how = how),
                ));
            }
        }
        self.search(&target, &program, pace, &mut summary)?;
        summary.notes.extend(target.notes());
        summary.remark = target.remark(&summary, &arguments)?;
        if let Some(finding) = &mut summary.report.finding {
            explain(target.trial(&program, pace), finding)?;
        }
        summary.elapsed = started.elapsed();
        match summary.verdict() {
            Verdict::Pass if summary.report.interrupted => Err(msg!("stopped")),
            Verdict::Pass => Ok(Outcome::Passed(Pass {
                json: report::json::object(&summary),
                is_remembered: false,
            })),
            _ => self.failed(source, &target, multi, summary),
        }
    }

    fn program(&self, source: &Path) -> ProgramArguments {
        let is_python = Language::from_path(source) == Some(Language::Python);
        ProgramArguments {
            source: Some(source.into()),
            lang: (self.arguments.pypy && is_python).then_some(Language::PyPy),
            strict: self.arguments.strict,
            // They take several times longer to make than the whole search does.
            skips_checked_builds: !self.arguments.strict,
            ..ProgramArguments::default()
        }
    }

    fn search(
        &self,
        target: &Target,
        program: &Program,
        pace: Pace,
        summary: &mut Summary,
    ) -> Result<(), Message> {
        let (task, time) = (target.task(), self.arguments.time);
        let (first, least) = match target.builtin {
            Some(_) => interleaved(task, self.seed)?,
            None => (Vec::new(), task.opening_length() + BATCH / 10),
        };
        let mut plan = Plan {
            seed: self.seed,
            runs: None,
            time: Some(time),
            jobs: pace.jobs,
            first,
            strict: self.arguments.strict,
        };
        target.find(program, &plan, pace, summary)?;
        let affordable = (time * PATIENCE).div_duration_f64(summary.report.slowest) as u64;
        let least = least.min(affordable.max(TELLING));
        // No pass rests on fewer, however busy the machine. Checked builds are seldom ready in time.
        let is_short = summary.report.runs < least || program.checked_builds() > 0;
        if summary.verdict() == Verdict::Pass && is_short {
            (plan.runs, plan.time) = (Some(least), None);
            target.find(program, &plan, pace, summary)?;
        }
        Ok(())
    }

    fn failed(
        &self,
        source: &Path,
        target: &Target,
        multi: bool,
        mut summary: Summary,
    ) -> Result<Outcome, Message> {
        if let (Some(out), Some(finding)) = (&self.arguments.out, &summary.report.finding) {
            let (folder, attempt) = (out.join(target.folder_name()), &finding.attempt);
            match saved::save(&folder, "", &attempt.input, &attempt.expected) {
                Ok(path) => summary.saved = Some(path),
                Err(error) => summary.notes.push(cannot_save(&folder, &error)),
            }
        }
        let command = self.command(source, target, multi, &summary);
        summary.rerun = Some(command.clone());
        let page = self.arguments.html.as_deref().and_then(|index| {
            let saved = html::save_page(index, source, &summary, target.builtin, multi);
            saved.map_err(|error| summary.notes.push(error)).ok()
        });
        Ok(Outcome::Failed(Failure::new(&summary, command, page)))
    }

    /// The hunt that shows the full report.
    fn command(&self, source: &Path, target: &Target, multi: bool, summary: &Summary) -> String {
        let mut words = vec!["hunt".into(), next_steps::argument(source)];
        let mut add = |more: &[&str]| words.extend(more.iter().map(ToString::to_string));
        if multi {
            add(&["--multi"]);
        }
        if self.program(source).lang.is_some() {
            add(&["--lang", "pypy"]);
        }
        if self.arguments.strict {
            add(&["--strict"]);
        }
        if let Some(checkout) = lookup::checkout().filter(|_| target.builtin.is_none()) {
            add(&["--problems", &next_steps::argument(checkout)]);
        }
        match (
            &summary.saved,
            summary.report.finding.as_ref().map(|it| it.origin),
        ) {
            (Some(saved), _) => add(&["--from", &next_steps::argument(saved)]),
            (None, Some(Origin::Generated)) => add(&["--seed", &self.seed.to_string()]),
            _ => {}
        }
        next_steps::quoted(next_steps::typed().take(1).chain(words))
    }
}

/// The stored inputs with generated ones between the large, which in a slow language would take
/// the whole search. Also how many come before the first large one.
fn interleaved(task: &dyn Task, seed: u64) -> Result<(Vec<Case>, u64), Message> {
    let opening = task.opening_length();
    let (mut cases, mut generated, mut least) = (Vec::new(), opening.., None);
    for index in 0..opening {
        let stored = task.case(seed, index)?;
        if stored
            .as_ref()
            .is_some_and(|it| it.origin == Origin::Extreme)
        {
            for index in generated.by_ref().take(BATCH as usize) {
                cases.extend(task.case(seed, index)?);
            }
            least.get_or_insert(cases.len() as u64);
        }
        cases.extend(stored);
    }
    Ok((cases, least.unwrap_or(opening + BATCH)))
}
