//! `gridfuzz run`

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use gridfuzz_custom::{Code, Parts};
use gridfuzz_engine::{Mode, Pace, Subject, first_fault, inspect};
use gridfuzz_messages::{Message, msg};
use gridfuzz_runner::{Language, Options};

use crate::hunt::{OwnProblem, Target};
use crate::lookup::Named;
use crate::program::ProgramArguments;
use crate::report::single;
use crate::{MESSAGES, Status, interrupt, terminal};

#[derive(clap::Args)]
#[command(
    override_usage = "gridfuzz run [OPTIONS] [PROBLEM] <SOURCE> [FILE]\n       gridfuzz run [OPTIONS] <PROBLEM> [FILE] -- <COMMAND>...",
    after_help = "\
Examples:
  gridfuzz run snake main.py counterexamples/snake/1.in
  gridfuzz run 3190.cpp < mine.txt
  gridfuzz run --reference slow.py main.cpp mine.txt"
)]
pub struct Arguments {
    /// The problem, unless the source's path tells it; the source; and the input, which is standard input if left out
    #[arg(
        value_name = "[PROBLEM] SOURCE [FILE]",
        required_unless_present = "command"
    )]
    words: Vec<OsString>,
    #[command(flatten)]
    program: ProgramArguments,
    /// The Samsung exam's format: T, then T cases, answered as "#1 answer"
    #[arg(long)]
    multi: bool,
    /// A right solution, for a problem that is not built in
    #[arg(long, value_name = "FILE", conflicts_with = "multi")]
    reference: Option<PathBuf>,
}

pub fn run(mut arguments: Arguments) -> Result<Status, Message> {
    let file = arguments.take_files()?;
    let target = arguments.target()?;
    let input = target.read_input(&file)??;
    let control = interrupt::control();
    let options = Options {
        keeps_all_output: true,
        ..target.options.clone()
    };
    let program = arguments
        .program
        .build(options)
        .map_err(|it| it.message().clone())?;
    let trial = target.trial(&program, Pace::new(1, &control));
    let attempt = trial.trusted_attempt(&input, Mode::Judge)?;
    program.notes().iter().for_each(terminal::note);
    terminal::print(&single::outputs(&attempt))?;

    let inspected = match attempt.failed() || arguments.program.strict {
        true => inspect(&program, &input, &attempt.outcome)?,
        false => Vec::new(),
    };
    let fault = first_fault(&inspected).map(|it| it.1);
    let limits = (program.time_limit(), program.memory_limit());
    terminal::print(&single::verdict(&attempt, fault, limits))?;
    Ok(match attempt.failed() || fault.is_some() {
        true => Status::Counterexample,
        false => Status::NothingWrong,
    })
}

impl Arguments {
    /// Leaves the problem in `words`, and gives the input's file.
    fn take_files(&mut self) -> Result<PathBuf, Message> {
        let paths = || self.words.iter().map(Path::new);
        let is_input = |path: &Path| path == "-" || path.is_file();
        let after = if self.program.command.is_empty() {
            let source = paths().position(|it| Language::from_path(it).is_some());
            let source = source.or_else(|| paths().position(Path::is_file));
            let source = source.ok_or_else(|| msg!("nothing-to-run"))?;
            self.program.source = Some(self.words.remove(source).into());
            source
        } else {
            let first = usize::from(self.reference.is_none());
            let input = paths().skip(first).position(is_input);
            input.map_or(self.words.len(), |it| first + it)
        };
        match &self.words.split_off(after)[..] {
            [] => Ok("-".into()),
            [file] => Ok(file.into()),
            _ => Err(msg!("one-input-only")),
        }
    }

    fn target(&self) -> Result<Target, Message> {
        let (name, own) = (self.words.join(" ".as_ref()), OwnProblem::default());
        if let Some(reference) = &self.reference {
            let references = vec![Code::from(reference)];
            return Ok(Target::custom(
                name.as_ref(),
                Parts {
                    references,
                    ..Parts::default()
                },
                &own,
            ));
        }
        let named = match &self.program.source {
            Some(source) if name.is_empty() => Named::of_source(source)?,
            _ => Named::find(&name.to_string_lossy())?,
        };
        Target::of(&named, self.multi, None, &own)
    }
}
