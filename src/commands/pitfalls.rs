//! `gridfuzz pitfalls`

use std::path::PathBuf;

use gridfuzz_harness::{Builtin, saved};
use gridfuzz_messages::{Message, msg};
use gridfuzz_reference::Pitfall;

use crate::problem::cannot_save;
use crate::report::excerpt::{self, side_by_side};
use crate::terminal::{self, NOTICE, paint, say};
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
            .info()
            .stored
            .smallest_of(pitfall.id)
            .expect("a curated problem");
        let right = problem.answer(input);
        let mistaken = output(problem.mistaken_answer(input, pitfall));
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

/// The mistake and the right rule.
pub fn sentences(pitfall: &Pitfall) -> [Message; 2] {
    [
        msg!("pitfall-mistake", mistake = pitfall.mistake.clone()),
        msg!("pitfall-rule", rule = pitfall.rule.clone()),
    ]
}

/// The same as lines for the terminal, under the id.
pub fn introduction(pitfall: &Pitfall) -> String {
    let [mistake, rule] = sentences(pitfall).map(|it| say(&it));
    format!("{}\n{mistake}\n{rule}\n", paint(NOTICE, pitfall.id))
}

/// What stands over a mistaken answer.
pub fn heading() -> Message {
    msg!("mistaken")
}

/// A mistaken answer, or a word on why there is none.
pub fn output(answer: Option<String>) -> String {
    answer.unwrap_or_else(|| say(&msg!("never-ends")) + "\n")
}
