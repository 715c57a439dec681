//! The `gridfuzz` command: arguments in, a report out.

mod audit;
mod commands;
mod hunt;
mod interrupt;
mod lookup;
mod page;
mod pitfall;
mod problem;
mod program;
mod replay;
mod report;
mod terminal;
mod test;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand, ValueEnum};
use gridfuzz_messages::{Catalog, Language, Message, catalog};

use commands::{check, generate, list, pitfalls, solve};

static MESSAGES: Catalog = catalog!();

const EXAMPLES: &str = "\
Examples:
  gridfuzz hunt snake Main.java       find the smallest input that breaks a program
  gridfuzz hunt 2933 main.py --watch  and again on every save
  gridfuzz audit                      check every solution in this folder
  gridfuzz replay snake 1.in          watch an input being played
  gridfuzz pitfalls 미네랄            the known mistakes of a problem

Exit status: 0 nothing wrong, 1 a counterexample or an illegal input, 2 the job could not be done.";

#[derive(Parser)]
#[command(version, about, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// The language of messages [default: the system's]
    #[arg(long, global = true, env = "GRIDFUZZ_LOCALE", display_order = 100)]
    locale: Option<Locale>,
    /// A testcase.ac checkout, whose problems can then be named by number
    #[arg(
        long,
        global = true,
        env = "GRIDFUZZ_PROBLEMS",
        value_name = "DIR",
        display_order = 99
    )]
    problems: Option<OsString>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Locale {
    En,
    Ko,
}

#[derive(Subcommand)]
enum Command {
    /// Find, shrink and explain an input that a program gets wrong
    Hunt(Box<hunt::Arguments>),
    /// Hunt every solution in a repository, briefly
    Audit(audit::Arguments),
    /// Run a program once on one input, and show all that it prints beside the right answer
    Run(commands::run::Arguments),
    /// Run a program on a folder of inputs and answers
    Test(test::Arguments),
    /// Play an input step by step, or beside a known mistake
    Replay(commands::replay::Arguments),
    /// List the built-in problems
    List(list::Arguments),
    /// List a problem's known mistakes, each with its smallest counterexample
    Pitfalls(pitfalls::Arguments),
    /// Print the right answer to an input
    Solve(solve::Arguments),
    /// Say whether an input is legal, and if not, why
    Validate(problem::InputArguments),
    /// Generate legal inputs
    Gen(generate::Arguments),
    /// Test the built-in solvers against the references
    Check(check::Arguments),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

/// The exit status.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    NothingWrong,
    Counterexample,
    NotDone,
}

fn main() -> ExitCode {
    let arguments = Arguments::try_parse().unwrap_or_else(|error| {
        if error.use_stderr() {
            terminal::fail_in_json(&error);
        }
        error.exit()
    });
    let speaks_korean = || sys_locale::get_locale().is_some_and(|tag| tag.starts_with("ko"));
    terminal::speak(match arguments.locale {
        Some(Locale::Ko) => Language::Korean,
        None if speaks_korean() => Language::Korean,
        _ => Language::English,
    });
    if let Some(folder) = arguments.problems.filter(|it| !it.is_empty()) {
        lookup::use_checkout(folder.into());
    }
    let status = run(arguments.command).unwrap_or_else(|error| terminal::fail(&error));
    // Ends the builds of generators that were never needed.
    gridfuzz_runner::interrupt();
    ExitCode::from(status as u8)
}

fn run(command: Command) -> Result<Status, Message> {
    match command {
        Command::Hunt(arguments) => hunt::run(&arguments.sorted()?),
        Command::Audit(arguments) => audit::run(&arguments),
        Command::Run(arguments) => commands::run::run(arguments),
        Command::Test(arguments) => test::run(arguments),
        Command::Replay(arguments) => commands::replay::run(&arguments),
        Command::List(arguments) => list::run(&arguments),
        Command::Pitfalls(arguments) => pitfalls::run(&arguments),
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Validate(arguments) => solve::validate(&arguments),
        Command::Gen(arguments) => generate::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "gridfuzz", &mut script);
            terminal::print(&String::from_utf8_lossy(&script))?;
            Ok(Status::NothingWrong)
        }
    }
}
