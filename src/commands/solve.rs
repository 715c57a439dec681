//! `gridfuzz solve` and `gridfuzz validate`

use gridfuzz_harness::{Builtin, BuiltinTask};
use gridfuzz_messages::{Message, msg};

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

pub fn run(arguments: &Arguments) -> Result<Status, Message> {
    let (mut problem, input) = arguments.input.read()?;
    if arguments.reference {
        let task = BuiltinTask::new(Builtin::find(&arguments.input.problem)?, None);
        problem = Problem::of(task.by_reference(), arguments.input.multi);
    }
    terminal::print(&problem.answer(&input?)?)?;
    Ok(Status::NothingWrong)
}

pub fn validate(arguments: &InputArguments) -> Result<Status, Message> {
    let (line, status) = match arguments.read()?.1 {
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
