//! One self-contained web page, for a hunt or a replay.

pub mod file;
mod output;
mod player;

use std::path::Path;

use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};
use gridfuzz_custom::text::readable;
use gridfuzz_engine::Verdict;
use gridfuzz_harness::Builtin;
use gridfuzz_messages::{Catalog, Message, catalog, msg};
use sha2::{Digest, Sha256};

pub use file::check;
use output::{Line, Output};
use player::Player;

use crate::pitfall;
use crate::replay::{self, Replay};
use crate::report::{self, Summary, verdict_name};
use crate::terminal::{self, say};

static MESSAGES: Catalog = catalog!();

const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = concat!(include_str!("board.js"), include_str!("page.js"));

/// The player's buttons: an id, which also names the message, and an SVG path.
const BUTTONS: [(&str, &str); 7] = [
    ("first", "M5 5h2.5v14H5zM19 5v14L8.5 12z"),
    ("previous-event", "M12 5.5v13L3 12zM21 5.5v13L12 12z"),
    ("back", "M15 4.5l1.8 1.8L11.1 12l5.7 5.7L15 19.5 7.5 12z"),
    ("play", "M7.5 4.5v15L20 12z"),
    ("forward", "M9 4.5L7.2 6.3l5.7 5.7-5.7 5.7L9 19.5l7.5-7.5z"),
    ("next-event", "M12 5.5v13l9-6.5zM3 5.5v13l9-6.5z"),
    ("last", "M16.5 5H19v14h-2.5zM5 5v14l10.5-7z"),
];

#[derive(Default, Template)]
#[template(path = "page.html")]
pub struct Page {
    title: String,
    /// The verdict's abbreviation.
    code: Option<&'static str>,
    /// The style class that colours the title.
    tone: &'static str,
    subtitle: String,
    sentences: Vec<String>,
    input_heading: String,
    input: Option<String>,
    outputs: Vec<Output>,
    stderr: String,
    player: Option<Player>,
}

impl Page {
    /// A `builtin` problem's counterexample gets a player.
    pub fn of_hunt(summary: &Summary, builtin: Option<Builtin>, multi: bool) -> Self {
        let verdict = summary.verdict();
        let mut page = Self {
            title: text(&verdict_name(verdict)),
            code: Some(verdict.code()),
            tone: if verdict == Verdict::Pass {
                "good"
            } else {
                "bad"
            },
            subtitle: text(&summary.subtitle()),
            sentences: summary.explanation().iter().map(text).collect(),
            ..Self::default()
        };
        for hazard in summary.hazards() {
            let sentences = report::hazard::sentences(hazard.kind, &hazard.attempt, summary.limits);
            page.sentences.extend(sentences.iter().map(text));
            page.input_heading = word("input");
            (page.input).get_or_insert_with(|| readable(&hazard.attempt.input));
        }
        if let Some(finding) = &summary.report.finding {
            let (input, expected) = (
                &readable(&finding.attempt.input),
                &readable(&finding.attempt.expected),
            );
            let actual = &readable(&finding.attempt.outcome.stdout);
            let [input_heading, right, wrong] = report::headings();
            page.input_heading = text(&input_heading);
            page.input = Some(input.clone());
            page.outputs = Output::pair([&right, &wrong], expected, actual);
            page.stderr = terminal::visible(finding.attempt.outcome.stderr.trim_end());
            page.player = builtin.map(|it| Player::new(&Replay::of_finding(it, multi, finding)));
        }
        page
    }

    pub fn of_replay(replay: &Replay) -> Result<Self, Message> {
        let info = &replay.builtin.problem.info;
        let expected = replay.output(None)?;
        let mut page = Self {
            title: text(&msg!("replay-title", name = info.name, title = info.title)),
            tone: "plain",
            subtitle: text(&msg!("replay-subtitle", number = info.number.to_string())),
            input_heading: word("input"),
            input: Some(replay.input.clone()),
            outputs: vec![Output::alone(&replay::answer(), &expected)],
            player: Some(Player::new(replay)),
            ..Self::default()
        };
        if let Some(pitfall) = &replay.pitfall {
            let mistaken = replay.output(Some(pitfall))?;
            page.subtitle += &format!(" · {}", pitfall.id);
            page.sentences = pitfall::sentences(pitfall).iter().map(text).collect();
            let headings = [&replay::answer(), &pitfall::heading()];
            page.outputs = Output::pair(headings, &expected, &mistaken);
        }
        Ok(page)
    }

    /// The style class that lays out the outputs: a number needs less room than a large board.
    fn output_shape(&self) -> &'static str {
        let lines = || self.outputs.iter().flat_map(|output| &output.lines);
        let width = |line: &Line| line.pieces.iter().map(|it| it.0.len()).sum::<usize>();
        match lines().map(width).max().unwrap_or(0) {
            _ if self.player.as_ref().is_some_and(|it| it.is_wide) => "wide",
            13.. => "wide",
            ..=8 if lines().all(|line| line.number == 1) => "short",
            _ => "narrow",
        }
    }

    pub fn save(&self, path: &Path) -> Result<(), Message> {
        file::save(path, &self.render().expect("writing to memory"))?;
        terminal::note(&msg!("page-saved", path = path.display().to_string()));
        Ok(())
    }
}

/// Nothing is loaded, and nothing runs but the page's own style and script.
fn policy() -> String {
    let hash = |code: &str| BASE64_STANDARD.encode(Sha256::digest(code));
    format!(
        "default-src 'none'; base-uri 'none'; form-action 'none'; \
         style-src 'sha256-{}'; script-src 'sha256-{}'",
        hash(STYLE),
        hash(SCRIPT)
    )
}

fn text(message: &Message) -> String {
    say(message).trim_end().into()
}

fn word(id: &'static str) -> String {
    text(&msg!(id))
}
