//! `gridfuzz hunt`: build the program, search, save and report.

mod advice;
mod arguments;
pub mod next_steps;
mod progress;
mod target;
mod watch;

use std::path::PathBuf;
use std::time::Instant;

use bstr::BString;
use gridfuzz_engine::{Case, Control, Origin, Pace, Plan, Trial, Verdict, explain, saved};
use gridfuzz_messages::{Catalog, Message, catalog, msg};
use gridfuzz_runner::{BuildError, Options, Program};

pub use arguments::{Arguments, OwnProblem};
pub use target::Target;

use crate::page::{self, Page};
use crate::problem::{any_seed, cannot_save};
use crate::replay::Replay;
use crate::report::{self, Summary};
use crate::{Status, interrupt, terminal};

static MESSAGES: Catalog = catalog!();

const USUAL_FOLDER: &str = "counterexamples";

/// How many of the newest saved counterexamples are tried first.
const MOST_SAVED: usize = 100;

pub fn run(arguments: &Arguments) -> Result<Status, Message> {
    let target = Target::new(arguments)?;
    arguments.html.as_deref().map_or(Ok(()), page::check)?;
    let given = arguments.from.as_ref().map(|path| target.read_input(path)?);
    let hunter = Hunter {
        arguments,
        given: given.transpose()?,
        target,
    };
    match &arguments.program.source {
        Some(source) if arguments.watch => watch::run(&hunter, source),
        _ => hunter.hunt(&interrupt::control(), &mut None),
    }
}

/// What stays the same from one hunt of `--watch` to the next.
struct Hunter<'a> {
    arguments: &'a Arguments,
    target: Target,
    given: Option<BString>,
}

impl Hunter<'_> {
    /// Hunts once, starting with `last`, which becomes the counterexample if there is one.
    fn hunt(&self, control: &Control, last: &mut Option<BString>) -> Result<Status, Message> {
        let (started, plan) = (Instant::now(), self.plan(last.as_ref()));
        let mut summary = self.target.summary(&self.arguments.program, plan.seed);
        let pace = Pace {
            shrink_time: self.arguments.shrink_time,
            ..Pace::new(plan.jobs, control)
        };
        let bar = progress::Bar::new(control, &plan);
        let searched = bar.during(|| self.search(&plan, pace, &mut summary));
        if let Some(finding) = &summary.report.finding {
            *last = Some(finding.attempt.input.clone());
        }
        if watch::is_outdated(control) {
            return Ok(Status::NotDone);
        }
        summary.notes.extend(self.target.notes());
        summary.notes.iter().for_each(terminal::note);
        if searched.is_err() && control.is_interrupted()
            || searched.is_ok() && summary.verdict() == Verdict::Pass && summary.report.runs == 0
        {
            return Err(msg!("no-verdict"));
        }
        let program = searched?;
        summary.remark = self.target.remark(&summary, &self.arguments.program)?;
        summary.elapsed = started.elapsed();
        self.save(&mut summary);
        self.show_head(&summary)?;

        if let Some(program) = &program {
            let bar = progress::Bar::new(control, &plan);
            bar.during(|| self.explain(self.target.trial(program, pace), &mut summary))?;
        }
        if watch::is_outdated(control) {
            return Ok(Status::NotDone);
        }
        summary.elapsed = started.elapsed();
        self.offer_commands(&mut summary);
        self.show_rest(&summary)
    }

    /// Builds the program, and looks for a counterexample. Gives nothing if it does not compile.
    fn search(
        &self,
        plan: &Plan,
        pace: Pace,
        summary: &mut Summary,
    ) -> Result<Option<Program>, Message> {
        let options = Options {
            seed: plan.seed,
            ..self.target.options.clone()
        };
        let program = match self.arguments.program.build(options) {
            Err(BuildError::Compile(errors)) => {
                summary.compile_error = Some(errors);
                return Ok(None);
            }
            built => built.map_err(|error| error.message().clone())?,
        };
        self.target.find(&program, plan, pace, summary)?;
        Ok(Some(program))
    }

    /// An interruption leaves what is known so far.
    fn explain(&self, trial: Trial, summary: &mut Summary) -> Result<(), Message> {
        let Some(finding) = &mut summary.report.finding else {
            return Ok(());
        };
        let explained = explain(trial, finding).and_then(|()| match trial.pace.is_over() {
            true => Ok(()),
            false => self.advise(trial, summary),
        });
        summary.report.interrupted = trial.pace.control.is_interrupted();
        explained.or_else(|error| summary.report.interrupted.then_some(()).ok_or(error))
    }

    fn plan(&self, last: Option<&BString>) -> Plan {
        let mut paths = saved::inputs(&self.folder());
        // They may be another problem's, or a faulty generator's, and only a validator can tell.
        paths.retain(|_| self.target.checks_legality());
        let read = |path: PathBuf| self.target.read_input(&path).ok()?.ok();
        let saved = paths.into_iter().take(MOST_SAVED).filter_map(read);
        let saved = saved.filter(|input| Some(input) != last);
        let case = |origin| move |input| Case { input, origin };
        let first = last.cloned().map(case(Origin::Saved)).into_iter();
        let first = first.chain(self.given.clone().map(case(Origin::Given)));
        Plan {
            seed: self.arguments.seed.unwrap_or_else(any_seed),
            runs: self.arguments.runs,
            time: self.arguments.time,
            jobs: self
                .arguments
                .jobs
                .map_or(Plan::default().jobs, usize::from),
            strict: self.arguments.program.strict,
            first: first.chain(saved.map(case(Origin::Saved))).collect(),
        }
    }

    fn folder(&self) -> PathBuf {
        let usual = || PathBuf::from(USUAL_FOLDER).join(self.target.folder_name());
        self.arguments.out.clone().unwrap_or_else(usual)
    }

    /// A counterexample that cannot be saved is still reported, and then in full.
    fn save(&self, summary: &mut Summary) {
        let Some(finding) = &summary.report.finding else {
            return;
        };
        let (folder, attempt) = (self.folder(), &finding.attempt);
        let made = match self.arguments.out {
            Some(_) => Ok(()),
            None => saved::create_ignored(USUAL_FOLDER.as_ref()),
        };
        match made.and_then(|()| saved::save(&folder, "", &attempt.input, &attempt.expected)) {
            Ok(path) => summary.saved = Some(path),
            Err(error) => terminal::note(&cannot_save(&folder, &error)),
        }
    }

    fn offer_commands(&self, summary: &mut Summary) {
        let (Some(saved), Some(finding)) = (&summary.saved, &summary.report.finding) else {
            return;
        };
        summary.rerun = Some(next_steps::rerun(saved));
        if let Some(builtin) = self.target.builtin {
            let replay = Replay::of_finding(builtin, self.arguments.multi, finding);
            summary.run = next_steps::run(&replay, &self.arguments.program, saved);
            summary.replay = Some(next_steps::replay(&replay, saved));
        }
    }

    fn show_head(&self, summary: &Summary) -> Result<(), Message> {
        let report = &summary.report;
        let origins = report.finding.iter().map(|finding| finding.origin);
        let mut origins = origins.chain(report.hazards.iter().map(|hazard| hazard.origin));
        if self.given.is_some()
            && report.runs > 1
            && origins.all(|origin| origin != Origin::Given)
            && !self.arguments.watch
        {
            terminal::note(&msg!("given-input-passes"));
        }
        match self.arguments.json {
            true => Ok(()),
            false => terminal::print(&report::text::head(summary)),
        }
    }

    fn show_rest(&self, summary: &Summary) -> Result<Status, Message> {
        terminal::print(&match self.arguments.json {
            true => report::json(summary),
            false => report::text::tail(summary),
        })?;
        if let Some(path) = &self.arguments.html {
            Page::of_hunt(summary, self.target.builtin, self.arguments.multi).save(path)?;
        }
        Ok(match summary.verdict() {
            Verdict::CompileError => Status::NotDone,
            Verdict::Pass if summary.report.interrupted => Status::NotDone,
            Verdict::Pass => Status::NothingWrong,
            _ => Status::Counterexample,
        })
    }
}
