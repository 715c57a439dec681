//! `gridfuzz gen`

use std::path::PathBuf;

use clap::value_parser;
use gridfuzz_custom::text::readable;
use gridfuzz_engine::saved::Numbering;
use gridfuzz_harness::Size;
use gridfuzz_messages::{Message, msg};

use crate::hunt::{OwnProblem, Target};
use crate::lookup::Named;
use crate::problem::{any_seed, cannot_save, size_parser};
use crate::{MESSAGES, Status, terminal};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridfuzz gen snake --size max | ./a.out
  gridfuzz gen snake --count 100 --out test")]
pub struct Arguments {
    /// A name, a number or a Korean title, as `gridfuzz list` shows them, or a problem folder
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
    let named = Named::find(&arguments.problem)?;
    let target = Target::of(
        &named,
        arguments.multi,
        arguments.size,
        &OwnProblem::default(),
    )?;
    let seed = arguments.seed.unwrap_or_else(any_seed);
    let Some(folder) = &arguments.out else {
        terminal::print(&readable(&target.generated(seed, 0)?))?;
        return Ok(Status::NothingWrong);
    };
    let unsaved = |error| cannot_save(folder, &error);
    let (mut pairs, count) = (
        Numbering::new(folder, "").map_err(unsaved)?,
        arguments.count.unwrap_or(1),
    );
    for index in 0..count {
        let input = target.generated(seed, index)?;
        pairs
            .save(&input, &target.task().answer(&input)?)
            .map_err(unsaved)?;
    }
    terminal::note(&msg!(
        "pairs-saved",
        count = count,
        folder = folder.display().to_string()
    ));
    Ok(Status::NothingWrong)
}
