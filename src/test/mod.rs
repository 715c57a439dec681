//! `gridfuzz test`: a program on a folder of `.in` and `.out` pairs.

mod pairs;

use std::path::PathBuf;
use std::thread;

use bstr::BString;
use gridfuzz_custom::text::readable;
use gridfuzz_custom::{Checker, Code, GENEROUS_LIMITS, Ruling, text};
use gridfuzz_harness::{Mode, Outcome, Subject, Verdict, same_tokens};
use gridfuzz_messages::{Catalog, Message, catalog, msg};
use gridfuzz_runner::{BuildError, Options, Program};

use crate::program::{ProgramArguments, SOURCE_HELP};
use crate::report::{ending, excerpt, mismatch, verdict_name};
use crate::terminal::{self, BAD, GOOD, NOTICE, columns, pad, paint, say, visible};
use crate::{Status, interrupt};
use pairs::Pair;

static MESSAGES: Catalog = catalog!();

/// How many failures are shown in full. Any further ones get their line only.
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
    /// The folder of NAME.in and NAME.out files [default: test]
    #[arg(conflicts_with = "command")]
    dir: Option<PathBuf>,
    #[command(flatten)]
    program: ProgramArguments,
    /// A program that judges outputs, called as testlib's checkers are
    #[arg(long, value_name = "FILE")]
    checker: Option<PathBuf>,
    /// A folder of C and C++ headers, such as testlib.h
    #[arg(long, value_name = "DIR")]
    include: Vec<PathBuf>,
}

/// A run, judged if there was an answer to judge it by.
struct Run {
    input: BString,
    expected: Option<BString>,
    outcome: Outcome,
    verdict: Option<Verdict>,
    reason: Option<Message>,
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
    program.notes().iter().for_each(terminal::note);
    run_all(&program, checker?.as_ref(), &pairs)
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

fn run_all(
    program: &Program,
    checker: Option<&Checker>,
    pairs: &[Pair],
) -> Result<Status, Message> {
    let names = Vec::from_iter(pairs.iter().map(|pair| visible(&pair.name)));
    let width = names.iter().map(|name| columns(name)).max().unwrap_or(0);
    let (mut passed, mut failed) = (0, 0);
    for (pair, name) in pairs.iter().zip(&names) {
        if interrupt::was_pressed() {
            return Err(msg!("stopped"));
        }
        let run = Run::new(program, checker, pair)?;
        terminal::print(&format!("{}  {}\n", pad(name, width), run.line()))?;
        match run.verdict {
            Some(Verdict::Pass) => passed += 1,
            Some(_) => failed += 1,
            None => {}
        }
        if run.verdict.is_some_and(|it| it != Verdict::Pass) && failed <= SHOWN {
            terminal::print(&run.details(program))?;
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
    Ok(status)
}

impl Run {
    fn new(program: &Program, checker: Option<&Checker>, pair: &Pair) -> Result<Self, Message> {
        let (input, expected) = (pair.input()?, pair.expected()?);
        let outcome = program.solve(
            &input,
            expected.as_ref().map_or(0, |it| it.len()),
            Mode::Judge,
        )?;
        let (verdict, reason) = match (outcome.ending.failure(), &expected) {
            (None, Some(expected)) => {
                let ruling = match checker {
                    Some(checker) => checker.judge(&input, expected, &outcome.stdout)?,
                    None if same_tokens(expected, &outcome.stdout) => Ruling::Accepted,
                    None => {
                        Ruling::Refused(mismatch(Verdict::WrongAnswer, expected, &outcome.stdout))
                    }
                };
                match ruling {
                    Ruling::Accepted => (Some(Verdict::Pass), None),
                    Ruling::Refused(reason) => (Some(Verdict::WrongAnswer), reason),
                }
            }
            (failure, _) => (failure, None),
        };
        Ok(Self {
            input,
            expected,
            outcome,
            verdict,
            reason,
        })
    }

    /// The verdict, the CPU time and the memory.
    fn line(&self) -> String {
        let (code, remark) = match self.verdict {
            Some(Verdict::Pass) => (paint(GOOD, "PASS"), None),
            Some(verdict) => (paint(BAD, verdict.code()), Some(verdict_name(verdict))),
            None => (paint(NOTICE, "?"), Some(msg!("no-answer"))),
        };
        let mebibytes = |bytes| format!("{:6.1} MB", bytes as f64 / f64::from(1 << 20));
        let line = format!(
            "{} {:5} ms {}  {}",
            pad(&code, 4),
            self.outcome.cpu.as_millis(),
            self.outcome.memory.map_or(String::new(), mebibytes),
            remark.as_ref().map_or(String::new(), say)
        );
        line.trim_end().into()
    }

    fn details(&self, program: &Program) -> String {
        let mut parts = vec![excerpt::input(&readable(&self.input))];
        let actual = readable(&self.outcome.stdout);
        let beside = |it: &BString| excerpt::side_by_side(&readable(it), &actual, &msg!("actual"));
        parts.extend(self.expected.as_ref().map(beside));
        let limits = (program.time_limit(), program.memory_limit());
        let sentences = ending(&self.outcome.ending, limits);
        let sentences = sentences.iter().chain(&self.reason);
        parts.push(sentences.map(|it| say(it) + "\n").collect());
        parts.retain(|part| !part.is_empty());
        format!("\n{}\n", parts.join("\n"))
    }
}
