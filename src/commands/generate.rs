//! `gridfuzz gen`

use std::path::PathBuf;

use clap::value_parser;
use gridfuzz_engine::saved::Numbering;
use gridfuzz_harness::{Builtin, Size};
use gridfuzz_messages::{Message, msg};

use crate::problem::{Problem, any_seed, cannot_save, size_parser};
use crate::{MESSAGES, Status, terminal};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridfuzz gen snake --size max | ./a.out
  gridfuzz gen snake --count 100 --out test")]
pub struct Arguments {
    /// A name, a number or a Korean title, as `gridfuzz list` shows them
    problem: String,
    /// The same seed gives the same inputs [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How large the boards are [default: any, mostly small]
    #[arg(long, value_parser = size_parser())]
    size: Option<Size>,
    /// How many inputs to save
    #[arg(long, value_name = "N", requires = "out", value_parser = value_parser!(u64).range(1..=1_000_000))]
    count: Option<u64>,
    /// Save numbered .in and .out pairs here, beside whatever is there
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The Samsung exam's format: T, then T cases, answered as "#1 answer"
    #[arg(long)]
    multi: bool,
}

pub fn run(arguments: &Arguments) -> Result<Status, Message> {
    let builtin = Builtin::find(&arguments.problem)?;
    let problem = Problem::new(builtin, arguments.multi, arguments.size);
    let seed = arguments.seed.unwrap_or_else(any_seed);
    let Some(folder) = &arguments.out else {
        terminal::print(&problem.generated(seed, 0))?;
        return Ok(Status::NothingWrong);
    };
    let unsaved = |error| cannot_save(folder, &error);
    let (mut pairs, count) = (
        Numbering::new(folder, "").map_err(unsaved)?,
        arguments.count.unwrap_or(1),
    );
    for index in 0..count {
        let input = problem.generated(seed, index);
        pairs
            .save(input.as_bytes(), problem.answer(&input)?.as_bytes())
            .map_err(unsaved)?;
    }
    terminal::note(&msg!(
        "pairs-saved",
        count = count,
        folder = folder.display().to_string()
    ));
    Ok(Status::NothingWrong)
}
