//! `gridfuzz check`

use clap::value_parser;
use gridfuzz_engine::{Control, Function, Plan, hunt};
use gridfuzz_harness::{BUILTINS, Builtin, BuiltinTask};
use gridfuzz_messages::{Message, msg};

use crate::problem::any_seed;
use crate::terminal::{self, BAD, GOOD, pad, paint, say, visible};
use crate::{MESSAGES, Status};

#[derive(clap::Args)]
pub struct Arguments {
    /// The problems to check [default: all]
    #[arg(id = "named", value_name = "PROBLEM")]
    problems: Vec<String>,
    /// The same seed gives the same inputs [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many inputs to try on each problem
    #[arg(long, value_name = "N", default_value_t = 5000, value_parser = value_parser!(u64).range(1..=1 << 48))]
    runs: u64,
}

pub fn run(arguments: &Arguments) -> Result<Status, Message> {
    let named = arguments.problems.iter().map(|name| Builtin::find(name));
    let named = named.collect::<Result<Vec<_>, _>>()?;
    let builtins = if named.is_empty() { BUILTINS } else { &named };
    let width = builtins
        .iter()
        .map(|builtin| builtin.name().len())
        .max()
        .unwrap_or(0);
    let plan = Plan {
        seed: arguments.seed.unwrap_or_else(any_seed),
        runs: Some(arguments.runs),
        ..Plan::default()
    };
    let mut status = Status::NothingWrong;
    for &builtin in builtins {
        let task = BuiltinTask::new(builtin, None).by_reference();
        let report = hunt(
            &task,
            &Function::new(builtin.solve),
            &plan,
            &Control::default(),
        )?;
        let code = report.verdict().code();
        let result = match report.finding {
            None => {
                let agrees = msg!(
                    "solver-agrees",
                    runs = report.runs,
                    seed = plan.seed.to_string()
                );
                format!("{}  {}", paint(GOOD, code), say(&agrees))
            }
            Some(finding) => {
                status = Status::Counterexample;
                format!("{}  {}", paint(BAD, code), visible(&finding.to_string()))
            }
        };
        terminal::print(&format!("{}  {result}\n", pad(builtin.name(), width)))?;
    }
    Ok(status)
}
