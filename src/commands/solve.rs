//! `gridfuzz solve` and `gridfuzz validate`

use gridfuzz_custom::text::readable;
use gridfuzz_harness::BuiltinTask;
use gridfuzz_messages::{Message, msg};

use crate::hunt::{OwnProblem, Target};
use crate::lookup::Named;
use crate::problem::{InputArguments, Problem};
use crate::terminal::{self, BAD, GOOD, paint, say};
use crate::{MESSAGES, Status};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: InputArguments,
    /// Ask the naive reference instead of the optimized solver
    #[arg(long)]
    reference: bool,
}

fn target(arguments: &InputArguments) -> Result<Target, Message> {
    let named = Named::find(&arguments.problem)?;
    Target::of(&named, arguments.multi, None, &OwnProblem::default())
}

pub fn run(arguments: &Arguments) -> Result<Status, Message> {
    let target = target(&arguments.input)?;
    let input = target.read_input(&arguments.input.file)??;
    let answer = match target.builtin.filter(|_| arguments.reference) {
        Some(builtin) => {
            let task = BuiltinTask::new(builtin, None).by_reference();
            Problem::of(task, arguments.input.multi)
                .task()
                .answer(&input)?
        }
        None => target.task().answer(&input)?,
    };
    terminal::print(&readable(&answer))?;
    Ok(Status::NothingWrong)
}

pub fn validate(arguments: &InputArguments) -> Result<Status, Message> {
    let target = target(arguments)?;
    if !target.checks_legality() {
        return Err(msg!("no-validator"));
    }
    let (line, status) = match target.read_input(&arguments.file)? {
        Ok(_) => (paint(GOOD, &say(&msg!("legal"))), Status::NothingWrong),
        Err(reason) => {
            let illegal = paint(BAD, &say(&msg!("illegal")));
            (
                format!("{illegal} {}", say(&reason)),
                Status::Counterexample,
            )
        }
    };
    terminal::print(&format!("{line}\n"))?;
    Ok(status)
}
