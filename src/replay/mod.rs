//! An input played step by step.

mod board;
pub mod game;
pub mod recording;
mod text;

use gridfuzz_engine::Pitfall;
use gridfuzz_harness::Builtin;
use gridfuzz_messages::{Catalog, Message, catalog, msg};

use crate::pitfall;
use crate::problem::Problem;
use crate::terminal::{self, NOTICE, paint, say};
use game::Game;
use text::Text;

static MESSAGES: Catalog = catalog!();

/// The columns that are assumed where there is no terminal to ask.
const PIPE_WIDTH: usize = 100;

/// What there is to play.
pub struct Replay {
    pub builtin: Builtin,
    pub pitfall: Option<Pitfall>,
    /// The step to open on, if not the first or the one where two games part.
    pub step: Option<usize>,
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
            step: None,
            cases,
            input: input.into(),
            problem,
        }
    }

    pub fn play(&self, input: &str) -> Game {
        let pitfall = self.pitfall.as_ref().map(|it| it.id);
        Game::new(&self.builtin.problem.recall(input), pitfall, self.step)
    }

    /// The output for the whole input, by the right rules or a pitfall's.
    pub fn output(&self, pitfall: Option<&Pitfall>) -> Result<String, Message> {
        let answer = |case: &str| {
            let case = self.builtin.problem.recall(case);
            Ok(match pitfall {
                Some(pitfall) => pitfall::output(case.mistaken_answer(pitfall.id)),
                None => case.answer(),
            })
        };
        match &self.problem {
            Problem::Single(_) => answer(&self.input),
            Problem::Multi(task) => task.numbered(&self.input, answer),
        }
    }

    /// What the labels on the board mean, with three spaces between entries.
    pub fn legend(&self) -> Message {
        Message::new(self.builtin.problem.messages, "legend", vec![])
    }
}

pub fn print(replay: &Replay, all: bool) -> Result<(), Message> {
    let terminal_size = console::Term::stdout().size_checked();
    let width = terminal_size.map_or(PIPE_WIDTH, |(_, columns)| columns.into());
    let mut introduction = replay.pitfall.as_ref().map(pitfall::introduction);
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
