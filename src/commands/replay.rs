//! `gridfuzz replay`

use std::path::PathBuf;

use gridfuzz_engine::Pitfall;
use gridfuzz_harness::Builtin;
use gridfuzz_messages::{Message, msg};

use crate::page::{self, Page};
use crate::problem::InputArguments;
use crate::replay::{self, Replay};
use crate::{MESSAGES, Status};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridfuzz replay snake 1.in
  gridfuzz replay snake 1.in --pitfall tail-moves-first
  gridfuzz replay 미네랄 1.in --html replay.html")]
pub struct Arguments {
    #[command(flatten)]
    input: InputArguments,
    /// With --multi, play only this case
    #[arg(long, value_name = "N", requires = "multi")]
    case: Option<usize>,
    /// Play a mistake from `gridfuzz pitfalls` beside the right rules, from where they part
    #[arg(long, value_name = "ID")]
    pitfall: Option<String>,
    /// Open on this step, and fold the steps that are not near it
    #[arg(long, value_name = "N")]
    step: Option<usize>,
    /// Show every step and the whole board
    #[arg(long, conflicts_with = "html")]
    all: bool,
    /// Write one web page with a player, which works offline, instead of printing
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<Status, Message> {
    let builtin = Builtin::find(&arguments.input.problem)?;
    let pitfall = arguments
        .pitfall
        .as_ref()
        .map(|id| find_pitfall(builtin, id));
    let pitfall = pitfall.transpose()?;
    arguments.html.as_deref().map_or(Ok(()), page::check)?;
    let input = arguments.input.read()?.1?;
    let mut replay = Replay::new(builtin, arguments.input.multi, &input, pitfall);
    replay.step = arguments.step;
    if let Some(case) = arguments.case {
        let count = replay.cases.len();
        replay.cases.retain(|&(number, _)| number == Some(case));
        if replay.cases.is_empty() {
            return Err(msg!("no-such-case", case = case, count = count));
        }
    }
    match &arguments.html {
        Some(path) => Page::of_replay(&replay)?.save(path)?,
        None => replay::print(&replay, arguments.all)?,
    }
    Ok(Status::NothingWrong)
}

fn find_pitfall(builtin: Builtin, wanted: &str) -> Result<Pitfall, Message> {
    let mut pitfalls = builtin.problem.pitfalls();
    if let Some(index) = pitfalls.iter().position(|it| it.id == wanted) {
        return Ok(pitfalls.swap_remove(index));
    }
    let plain = wanted.to_lowercase().replace(['_', ' '], "-");
    let distance = |id: &str| strsim::osa_distance(id, &plain);
    let mut near: Vec<_> = pitfalls.iter().map(|it| it.id).collect();
    near.retain(|id| id.contains(&plain) || distance(id) * 3 <= id.len());
    near.sort_by_key(|id| distance(id));
    near.truncate(3);
    let id = if near.is_empty() {
        "unknown-pitfall"
    } else {
        "mistyped-pitfall"
    };
    Err(msg!(
        id,
        id = wanted,
        problem = builtin.name(),
        near = near.join(", ")
    ))
}
