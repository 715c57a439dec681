//! `gridfuzz pitfalls`

use std::path::PathBuf;

use gridfuzz_engine::saved;
use gridfuzz_harness::Builtin;
use gridfuzz_messages::{Message, msg};

use crate::pitfall::{heading, introduction, output};
use crate::problem::cannot_save;
use crate::report::excerpt::{self, side_by_side};
use crate::terminal::{self};
use crate::{MESSAGES, Status};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridfuzz pitfalls snake
  gridfuzz pitfalls snake --out test && gridfuzz test main.py test")]
pub struct Arguments {
    /// A name, a number or a Korean title, as `gridfuzz list` shows them
    problem: String,
    /// Also save each counterexample here, as a .in and .out pair
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<Status, Message> {
    let problem = Builtin::find(&arguments.problem)?.problem;
    let pitfalls = problem.pitfalls();
    for pitfall in &pitfalls {
        let input = problem
            .stored
            .smallest_of(pitfall.id)
            .expect("a searched problem");
        let played = problem.recall(input);
        let (right, mistaken) = (played.answer(), output(played.mistaken_answer(pitfall.id)));
        terminal::print(&format!(
            "{}\n{}\n{}\n",
            introduction(pitfall),
            excerpt::input(input),
            side_by_side(&right, &mistaken, &heading()),
        ))?;
        if let Some(folder) = &arguments.out {
            let saved = saved::save(
                folder,
                &format!("{}-", pitfall.id),
                input.as_bytes(),
                right.as_bytes(),
            );
            saved.map_err(|error| cannot_save(folder, &error))?;
        }
    }
    if let Some(folder) = &arguments.out {
        let folder = folder.display().to_string();
        terminal::note(&msg!(
            "pairs-saved",
            count = pitfalls.len(),
            folder = folder
        ));
    }
    Ok(Status::NothingWrong)
}
