//! `gridfuzz audit`: a short hunt of every solution in some folders.

mod actions;
mod fit;
mod html;
mod outcome;
mod passes;
mod search;
mod sources;
mod table;

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

use clap::value_parser;
use gridfuzz_engine::Plan;
use gridfuzz_messages::{Catalog, Message, catalog, msg};
use indicatif::{ProgressBar, ProgressStyle};

use crate::problem::any_seed;
use crate::program::seconds;
use crate::{Status, interrupt, page, terminal};
use outcome::{Outcome, Row, Skip};
use search::Auditor;
use sources::Sources;
use table::Table;

static MESSAGES: Catalog = catalog!();

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridfuzz audit
  gridfuzz audit 백준/Gold --time 5 --html audit.html
  gridfuzz audit --since origin/main --problems ../testcase-ac")]
pub struct Arguments {
    /// Folders or source files. Each file's problem is read from its path
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    /// Search each file for about this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "1")]
    time: Duration,
    /// Only the files that git says have changed since this revision, or are new
    #[arg(long, value_name = "REV")]
    since: Option<String>,
    /// The same seed gives the same inputs [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many files are built or hunted at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..))]
    jobs: Option<u8>,
    /// Run Python files with PyPy
    #[arg(long)]
    pypy: bool,
    /// Make the checked builds of C and C++ too, and fail on a hazard
    #[arg(long)]
    strict: bool,
    /// Save counterexamples here, in a folder for each problem [default: save nothing]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print a JSON object for each file
    #[arg(long)]
    json: bool,
    /// Also write an index of the failures, with their pages in a folder beside it
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<Status, Message> {
    let sources = Sources::new(&arguments.paths, arguments.since.as_deref())?;
    arguments.html.as_deref().map_or(Ok(()), page::check)?;
    let control = interrupt::control();
    let auditor = Auditor {
        arguments,
        seed: arguments.seed.unwrap_or_else(any_seed),
        control: &control,
    };
    let total = sources.walk().count();
    let style = ProgressStyle::with_template("[{bar:24}] {pos}/{len} {elapsed} {wide_msg}");
    let style = style.expect("a valid template").progress_chars("=> ");
    let bar = ProgressBar::new(total as u64).with_style(style);
    bar.enable_steady_tick(Duration::from_millis(200));

    let mut table = Table::new(arguments.json, total);
    let jobs = arguments.jobs.map_or(Plan::default().jobs, usize::from);
    let audit = |source: Result<PathBuf, Box<Row>>| match source {
        Ok(source) => {
            bar.set_message(outcome::shown(&source));
            guarded(&auditor, &source)
        }
        Err(unreadable) => Some(*unreadable),
    };
    let mut printed = Ok(true);
    let wanted = sources.walk().take_while(|_| !control.is_interrupted());
    in_order(wanted, jobs, audit, |row| {
        bar.inc(1);
        if let (Some(row), Ok(true)) = (row, &printed) {
            let text = table.add(row);
            if !text.is_empty() {
                printed = bar.suspend(|| terminal::print_part(&text));
            }
        }
        if printed != Ok(true) {
            control.interrupt();
        }
    });
    bar.finish_and_clear();
    printed?;

    terminal::print(&table.ending())?;
    table.advice().iter().for_each(terminal::note);
    if let Some(path) = &arguments.html {
        html::save_index(path, &table)?;
    }
    actions::report(&table, arguments.json)?;
    match table.status() {
        Some(status) => Ok(status),
        None if arguments.since.is_some() => Ok(Status::NothingWrong),
        None => Err(msg!("nothing-hunted")),
    }
}

/// Nothing if Ctrl-C came first. Not even a fault of gridfuzz's own ends the whole audit.
fn guarded(auditor: &Auditor, source: &Path) -> Option<Row> {
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| auditor.audit(source)));
    let outcome = match outcome.unwrap_or_else(|_| Err(msg!("own-fault"))) {
        Ok(outcome) => outcome,
        Err(_) if auditor.control.is_interrupted() => return None,
        Err(error) => Outcome::Skipped(Skip::Error, error),
    };
    let source = source.into();
    Some(Row { source, outcome })
}

/// Does `work` on `jobs` threads, and hands the results to `take` in the order of `items`.
fn in_order<T, R: Send>(
    items: impl Iterator<Item = T> + Send,
    jobs: usize,
    work: impl Fn(T) -> R + Sync,
    mut take: impl FnMut(R),
) {
    let items = Mutex::new(items.enumerate());
    let next_item = || items.lock().expect("nothing panics with the lock").next();
    let (sender, results) = mpsc::sync_channel(jobs);
    thread::scope(|scope| {
        for sender in vec![sender; jobs] {
            let work = &work;
            scope.spawn(move || {
                let mut items = std::iter::from_fn(next_item);
                items.try_for_each(|(index, item)| sender.send((index, work(item))).ok())
            });
        }
        let (mut early, mut next) = (BTreeMap::new(), 0);
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&next) {
                take(result);
                next += 1;
            }
        }
    });
}
