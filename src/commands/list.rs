//! `gridfuzz list`

use gridfuzz_harness::BUILTINS;
use gridfuzz_messages::{Message, msg};

use crate::terminal::{self, HEADING, paint, say};
use crate::{MESSAGES, Status};

pub fn run() -> Result<Status, Message> {
    let headings = ["name", "number", "title", "limits", "pitfalls"];
    let mut rows = vec![headings.map(|id| paint(HEADING, &say(&msg!(format!("list-{id}")))))];
    rows.extend(BUILTINS.iter().map(|builtin| {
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
    terminal::print(&terminal::table(&rows))?;
    Ok(Status::NothingWrong)
}
