//! An input played step by step.

mod board;
pub mod game;
mod parting;
pub mod recording;
mod text;

use gridfuzz_custom::text::readable;
use gridfuzz_engine::{Finding, Pitfall, Verdict, same_tokens};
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
    /// What a program printed for the input, if the replay is about one.
    pub printed: Option<String>,
    /// The number of the case that the program fails.
    pub case: Option<usize>,
    /// The step of that case to open on, if not the first or the one where two games part.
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
            printed: None,
            case: None,
            step: None,
            cases,
            input: input.into(),
            problem,
        }
    }

    /// Of a counterexample, where it tells the most.
    pub fn of_finding(builtin: Builtin, multi: bool, finding: &Finding) -> Self {
        let attempt = &finding.attempt;
        let mut replay = Self::new(
            builtin,
            multi,
            &readable(&attempt.input),
            finding.pitfall().cloned(),
        );
        let (expected, printed) = (
            readable(&attempt.expected),
            readable(&attempt.outcome.stdout),
        );
        let numbers = || replay.cases.iter().filter_map(|it| it.0);
        let is_wrong =
            |&case: &usize| !same_tokens(answer_to(case, &expected), answer_to(case, &printed));
        // What a run that died had printed may be lost, but shrinking leaves its case for last.
        let wrong = numbers()
            .find(is_wrong)
            .filter(|_| attempt.verdict == Verdict::WrongAnswer);
        replay.case = wrong.or(numbers().next_back());
        replay.step = finding.telling_step().filter(|_| replay.pitfall.is_none());
        replay.printed = Some(printed);
        replay
    }

    pub fn is_multi(&self) -> bool {
        matches!(self.problem, Problem::Multi(_))
    }

    /// One of the cases.
    pub fn play(&self, (number, input): &(Option<usize>, String)) -> Game {
        let pitfall = self.pitfall.as_ref().map(|it| it.id);
        let step = self
            .step
            .filter(|_| self.case.is_none() || self.case == *number);
        Game::new(&self.builtin.problem.recall(input), pitfall, step)
    }

    /// What the program printed for one of the cases.
    pub fn printed_for(&self, number: Option<usize>) -> Option<&str> {
        let printed = self.printed.as_deref()?;
        Some(number.map_or(printed, |case| answer_to(case, printed)))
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

/// What stands between the label of a case and the next one's.
fn answer_to(case: usize, output: &str) -> &str {
    let split = |text, case: usize| {
        let label = format!("#{case}");
        let mut found = str::match_indices(text, &label)
            .map(|(at, _)| (&text[..at], &text[at + label.len()..]));
        found.find(|(_, rest): &(&str, &str)| !rest.starts_with(|it: char| it.is_ascii_digit()))
    };
    let rest = split(output, case).map_or("", |it| it.1);
    split(rest, case + 1).map_or(rest, |it| it.0).trim_start()
}

pub fn print(replay: &Replay, all: bool) -> Result<(), Message> {
    let terminal_size = console::Term::stdout().size_checked();
    let width = terminal_size.map_or(PIPE_WIDTH, |(_, columns)| columns.into());
    let mut introduction = Some(match &replay.pitfall {
        Some(pitfall) => pitfall::introduction(pitfall),
        None => say(&right_game()) + "\n",
    });
    let mut gap = "";
    for case @ (number, _) in &replay.cases {
        let game = replay.play(case);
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

pub fn right_game() -> Message {
    msg!("right-game")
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
