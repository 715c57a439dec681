//! `gridfuzz list`

use gridfuzz_harness::BUILTINS;
use gridfuzz_messages::{Message, msg};

use crate::terminal::{self, HEADING, paint, say};
use crate::{MESSAGES, Status};

#[derive(clap::Args)]
pub struct Arguments {
    /// Only the problems with each of these in their name, number or title
    #[arg(value_name = "WORD")]
    words: Vec<String>,
}

pub fn run(Arguments { words }: &Arguments) -> Result<Status, Message> {
    let found = BUILTINS
        .iter()
        .filter(|it| words.iter().all(|word| it.mentions(word)));
    let headings = ["name", "number", "title", "limits", "pitfalls"];
    let mut rows = vec![headings.map(|id| paint(HEADING, &say(&msg!(format!("list-{id}")))))];
    rows.extend(found.map(|builtin| {
        let info = &builtin.problem.info;
        [
            info.name.into(),
            info.number.to_string(),
            info.title.into(),
            format!(
                "{} s, {} MB",
                info.time_limit.as_secs_f64(),
                info.memory_limit
            ),
            builtin.problem.pitfalls().len().to_string(),
        ]
    }));
    if rows.len() == 1 {
        return Err(msg!("none-listed", words = words.join(" ")));
    }
    terminal::print(&terminal::table(&rows))?;
    Ok(Status::NothingWrong)
}
