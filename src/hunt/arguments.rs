//! The arguments of `gridfuzz hunt`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::value_parser;
use gridfuzz_harness::{Builtin, Size};
use gridfuzz_messages::{Message, msg};

use super::MESSAGES;
use crate::problem::size_parser;
use crate::program::{ERROR_HELP, ProgramArguments, SOURCE_HELP, seconds, tolerance};

const PROBLEM_HELP: &str =
    "The problem: a name, number or Korean title, or a folder [default: by the source's path]";

#[derive(clap::Args)]
#[command(
    override_usage = "gridfuzz hunt [OPTIONS] [PROBLEM] <SOURCE>\n       gridfuzz hunt [OPTIONS] <PROBLEM> -- <COMMAND>...\n       gridfuzz hunt [OPTIONS] --generator <FILE> --reference <FILE> [NAME] <SOURCE>",
    after_help = "\
Examples:
  gridfuzz hunt BOJ_3190.java
  gridfuzz hunt snake Main.java
  gridfuzz hunt 16236 main.py --lang pypy --watch
  gridfuzz hunt 미네랄 main.cpp --from failing.txt
  gridfuzz hunt castle-defense --multi -- ./a.out
  gridfuzz hunt --generator gen.py --reference slow.py main.cpp
  gridfuzz hunt 4963 main.cpp --problems testcase-ac"
)]
pub struct Arguments {
    #[arg(value_name = "[PROBLEM] SOURCE", help = format!("{PROBLEM_HELP}\n{SOURCE_HELP}"))]
    #[arg(required_unless_present_any = ["generator", "reference"])]
    words: Vec<OsString>,
    /// Nothing if the source's path is to tell.
    #[arg(skip)]
    pub problem: Option<String>,
    #[command(flatten)]
    pub program: ProgramArguments,
    /// The same seed gives the same inputs [default: a new one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Try this many inputs
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1 << 48))]
    pub runs: Option<u64>,
    /// Search for this long [default: about 10, or no limit with --runs]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<Duration>,
    /// Shrink a counterexample for up to this long [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub shrink_time: Option<Duration>,
    /// After the samples, try boards of this size only
    #[arg(long, value_parser = size_parser())]
    pub size: Option<Size>,
    /// How many runs go on at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..))]
    pub jobs: Option<u8>,
    /// Where counterexamples are saved, to be tried first next time [default: counterexamples/PROBLEM]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Start from this input of your own, and shrink it if it fails
    #[arg(long, value_name = "FILE")]
    pub from: Option<PathBuf>,
    /// The Samsung exam's format: T, then T cases, answered as "#1 answer"
    #[arg(long)]
    pub multi: bool,
    /// Hunt again whenever the source is saved
    #[arg(long, conflicts_with = "command")]
    pub watch: bool,
    /// Print the result as one JSON object
    #[arg(long)]
    pub json: bool,
    /// Also write the result as one web page, with a replay, that works offline
    #[arg(long, value_name = "OUT")]
    pub html: Option<PathBuf>,
    #[command(flatten)]
    pub own: OwnProblem,
}

#[derive(Default, clap::Args)]
#[command(next_help_heading = "A problem that is not built in")]
pub struct OwnProblem {
    /// A program that prints an input for the seed in its first argument; several take turns
    #[arg(
        long,
        visible_alias = "gen",
        value_name = "FILE",
        requires = "reference"
    )]
    pub generator: Vec<PathBuf>,
    /// A right solution, however slow
    #[arg(long, value_name = "FILE", requires = "generator")]
    pub reference: Option<PathBuf>,
    /// A program that exits with 0 if its input is legal. Shrinking needs one
    #[arg(long, value_name = "FILE")]
    pub validator: Option<PathBuf>,
    /// A program that judges outputs, called as testlib's checkers are
    #[arg(long, value_name = "FILE")]
    pub checker: Option<PathBuf>,
    #[arg(short, long, help = ERROR_HELP, value_parser = tolerance, conflicts_with = "checker")]
    pub error: Option<f64>,
    /// A folder of C and C++ headers, such as testlib.h
    #[arg(long, value_name = "DIR")]
    pub include: Vec<PathBuf>,
}

impl Arguments {
    /// Tells the program from the problem, which may be several words or none.
    pub fn sorted(mut self) -> Result<Self, Message> {
        let joined = |words: &[OsString]| words.join(" ".as_ref()).to_string_lossy().into_owned();
        if self.program.command.is_empty() {
            let is_all_problem = Builtin::find(&joined(&self.words)).is_ok();
            let source = self.words.pop().map(PathBuf::from);
            let source =
                source.filter(|it| !is_all_problem || it.extension().is_some() || it.is_file());
            self.program.source = Some(source.ok_or_else(|| msg!("no-source"))?);
        }
        self.problem = (!self.words.is_empty()).then(|| joined(&self.words));
        Ok(self)
    }
}
