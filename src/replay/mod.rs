//! `gridfuzz replay`: an input played step by step.

mod board;
pub mod game;
pub mod recording;
mod text;

use std::path::PathBuf;

use gridfuzz_harness::Builtin;
use gridfuzz_messages::{Catalog, Message, catalog, msg};
use gridfuzz_reference::Pitfall;

use crate::Status;
use crate::commands::pitfalls;
use crate::page::{self, Page};
use crate::problem::{InputArguments, Problem};
use crate::terminal::{self, NOTICE, paint, say};
use game::Game;
use text::Text;

static MESSAGES: Catalog = catalog!();

/// The columns that are assumed where there is no terminal to ask.
const PIPE_WIDTH: usize = 100;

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
    /// Show every step and the whole board
    #[arg(long, conflicts_with = "html")]
    all: bool,
    /// Write one web page with a player, which works offline, instead of printing
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
}

/// What there is to play.
pub struct Replay {
    pub builtin: Builtin,
    pub pitfall: Option<Pitfall>,
    /// Each case's input, with its number if the input is one of several cases.
    pub cases: Vec<(Option<usize>, String)>,
    pub input: String,
    problem: Problem,
}

impl Replay {
    /// Of a legal `input`.
    pub fn new(builtin: Builtin, multi: bool, input: &str, pitfall: Option<Pitfall>) -> Self {
        let problem = Problem::new(builtin, multi, None);
        let cases = match &problem {
            Problem::Single(_) => vec![(None, input.into())],
            Problem::Multi(task) => (1..).map(Some).zip(task.cases(input)).collect(),
        };
        Self {
            builtin,
            pitfall,
            cases,
            input: input.into(),
            problem,
        }
    }

    pub fn play(&self, input: &str) -> Game {
        Game::new(self.builtin.problem, input, self.pitfall.as_ref())
    }

    /// The output for the whole input, by the right rules or a pitfall's.
    pub fn output(&self, pitfall: Option<&Pitfall>) -> Result<String, Message> {
        let rules = self.builtin.problem;
        let answer = |case: &str| {
            Ok(match pitfall {
                Some(pitfall) => pitfalls::output(rules.mistaken_answer(case, pitfall)),
                None => rules.answer(case),
            })
        };
        match &self.problem {
            Problem::Single(_) => answer(&self.input),
            Problem::Multi(task) => task.numbered(&self.input, answer),
        }
    }

    /// What the labels on the board mean, with three spaces between entries.
    pub fn legend(&self) -> Message {
        Message::new(self.builtin.problem.info().messages, "legend", vec![])
    }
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
    if let Some(case) = arguments.case {
        let count = replay.cases.len();
        replay.cases.retain(|&(number, _)| number == Some(case));
        if replay.cases.is_empty() {
            return Err(msg!("no-such-case", case = case, count = count));
        }
    }
    match &arguments.html {
        Some(path) => Page::of_replay(&replay)?.save(path)?,
        None => print(&replay, arguments.all)?,
    }
    Ok(Status::NothingWrong)
}

fn print(replay: &Replay, all: bool) -> Result<(), Message> {
    let terminal_size = console::Term::stdout().size_checked();
    let width = terminal_size.map_or(PIPE_WIDTH, |(_, columns)| columns.into());
    let mut introduction = replay.pitfall.as_ref().map(pitfalls::introduction);
    let mut gap = "";
    for (number, input) in &replay.cases {
        let game = replay.play(input);
        let title = number.map(|number| paint(NOTICE, &say(&case_name(number))) + "\n");
        let (text, legend) = (Text::new(&game, width, all), replay.legend());
        let opening = introduction.take().into_iter().chain(title);
        for paragraph in opening.chain(text.paragraphs(&legend)) {
            if !terminal::print_part(&format!("{gap}{paragraph}"))? {
                return Ok(());
            }
            gap = "\n";
        }
    }
    Ok(())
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

// The words that the terminal and the page share.

pub fn case_name(number: usize) -> Message {
    msg!("case", number = number)
}

pub fn side_names() -> [Message; 2] {
    [msg!("right-rules"), msg!("mistaken-rules")]
}

pub fn already_over() -> Message {
    msg!("already-over")
}

pub fn part_here() -> Message {
    msg!("part-here")
}

pub fn answer() -> Message {
    msg!("answer")
}
