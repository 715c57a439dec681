//! `gridfuzz test`: a program on a folder of inputs and answers.

mod pairs;
mod run;

use std::path::PathBuf;
use std::thread;

use gridfuzz_custom::{Checker, Code, GENEROUS_LIMITS, text};
use gridfuzz_engine::{Hazard, Verdict};
use gridfuzz_messages::{Catalog, Message, catalog, msg};
use gridfuzz_runner::{BuildError, Options, Program};

use crate::program::{ERROR_HELP, ProgramArguments, SOURCE_HELP, tolerance};
use crate::report::{hazard, verdict_name};
use crate::terminal::{self, BAD, GOOD, columns, pad, paint, say, visible};
use crate::{Status, interrupt};
use pairs::Pair;
use run::Tester;

static MESSAGES: Catalog = catalog!();

/// How many failures or hazards are shown in full. Any further failure gets its line only.
const SHOWN: usize = 3;

#[derive(clap::Args)]
#[command(
    override_usage = "gridfuzz test [OPTIONS] <SOURCE> [DIR]\n       gridfuzz test [OPTIONS] [DIR] -- <COMMAND>...",
    after_help = "\
Examples:
  gridfuzz test main.cpp
  gridfuzz test Main.java counterexamples/snake --time-limit 1
  gridfuzz test samples -- ./a.out"
)]
pub struct Arguments {
    #[arg(help = SOURCE_HELP, required_unless_present = "command")]
    source: Option<PathBuf>,
    /// The folder of inputs and answers, such as 1.in and 1.out, or input1.txt and output1.txt [default: test]
    #[arg(conflicts_with = "command")]
    dir: Option<PathBuf>,
    #[command(flatten)]
    program: ProgramArguments,
    /// A program that judges outputs, called as testlib's checkers are
    #[arg(long, value_name = "FILE")]
    checker: Option<PathBuf>,
    #[arg(short, long, help = ERROR_HELP, value_parser = tolerance, conflicts_with = "checker")]
    error: Option<f64>,
    /// A folder of C and C++ headers, such as testlib.h
    #[arg(long, value_name = "DIR")]
    include: Vec<PathBuf>,
}

pub fn run(mut arguments: Arguments) -> Result<Status, Message> {
    if arguments.program.command.is_empty() {
        arguments.program.source = arguments.source.take();
    }
    let folder = arguments.dir.take().or(arguments.source.take());
    let pairs = pairs::find(&folder.unwrap_or("test".into()))?;
    // From here on Ctrl-C ends the run under way with an error.
    interrupt::control();
    let (program, checker) = build(&arguments);
    let program = match program {
        Err(BuildError::Compile(errors)) => {
            let title = paint(BAD, &say(&verdict_name(Verdict::CompileError)));
            terminal::print(&format!("{title}\n{}\n", say(&errors).trim_end()))?;
            return Ok(Status::NotDone);
        }
        built => built.map_err(|error| error.message().clone())?,
    };
    let checker = checker?;
    let tester = Tester {
        program: &program,
        checker: checker.as_ref(),
        error: arguments.error,
        strict: arguments.program.strict,
    };
    let status = run_all(&tester, &pairs);
    program.notes().iter().for_each(terminal::note);
    status
}

type Builds = (
    Result<Program, BuildError>,
    Result<Option<Checker>, Message>,
);

fn build(arguments: &Arguments) -> Builds {
    let options = Options {
        limits: GENEROUS_LIMITS,
        include_dirs: arguments.include.clone(),
        warm: false,
        output_limit: text::LIMIT,
        ..Options::default()
    };
    let code = arguments.checker.as_ref().map(Code::from);
    thread::scope(|scope| {
        let checker = scope.spawn(|| code.map(|code| Checker::build(code, &arguments.include)));
        let program = arguments.program.build(options);
        let checker = checker.join().expect("builds do not panic");
        (program, checker.transpose())
    })
}

fn run_all(tester: &Tester, pairs: &[Pair]) -> Result<Status, Message> {
    let names = Vec::from_iter(pairs.iter().map(|pair| visible(&pair.name)));
    let width = names.iter().map(|name| columns(name)).max().unwrap_or(0);
    let (mut passed, mut failed) = (0, 0);
    let size = |hazard: &Hazard| hazard.attempt.input.len();
    let mut hazards: Vec<Hazard> = Vec::new();
    for (pair, name) in pairs.iter().zip(&names) {
        if interrupt::was_pressed() {
            return Err(msg!("stopped"));
        }
        let run = tester.run(pair)?;
        terminal::print(&format!("{}  {}\n", pad(name, width), run.line()))?;
        match run.verdict {
            Some(Verdict::Pass) => passed += 1,
            Some(_) => failed += 1,
            None => {}
        }
        if run.failed() && failed <= SHOWN {
            terminal::print(&run.details())?;
        }
        if let Some(hazard) = run.hazard {
            match hazards.iter_mut().find(|known| hazard.repeats(known)) {
                None => hazards.push(hazard),
                // Of the inputs that show one fault, the shortest is kept.
                Some(known) if known.repeats(&hazard) && size(&hazard) < size(known) => {
                    *known = hazard
                }
                Some(_) => {}
            }
        }
    }
    if passed + failed == 0 {
        return Err(msg!("nothing-judged"));
    }
    let (style, status) = match failed {
        0 => (GOOD, Status::NothingWrong),
        _ => (BAD, Status::Counterexample),
    };
    let unjudged = pairs.len() - passed - failed;
    let total = msg!(
        "total",
        passed = passed,
        judged = passed + failed,
        unjudged = unjudged
    );
    terminal::print(&format!("{}\n", paint(style, &say(&total))))?;
    if !hazards.is_empty() {
        hazards.truncate(SHOWN);
        terminal::print(&format!("\n{}", hazard::text(&hazards, tester.limits())))?;
    }
    Ok(status)
}
