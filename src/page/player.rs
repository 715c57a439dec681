//! Recorded games, packed for the page's script.

use std::collections::HashMap;
use std::io::{BufWriter, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use gridfuzz_kit::{Role, Tile};
use gridfuzz_messages::{Catalog, Message, msg};
use serde::Serialize;

use super::output::Output;
use super::{MESSAGES, text};
use crate::replay::game::{Game, marks};
use crate::replay::recording::Step;
use crate::replay::{self, Replay};
use crate::{pitfall, report};

/// No more cases are added to a page that has this many, or this many packed bytes.
const FULL: (usize, usize) = (100, 500_000);
/// Boards with more characters than this across them need the whole width of the page.
const WIDE: usize = 48;

/// Everything that the player needs.
pub struct Player {
    /// A JSON array of [`PackedGame`], deflated, in Base64.
    pub data: String,
    /// The name of each case, if the input has several.
    pub cases: Vec<String>,
    /// The case to open on.
    pub first: usize,
    pub sides: Vec<String>,
    pub is_wide: bool,
    /// Labels and their meanings.
    pub legend: Vec<(String, String)>,
    /// The style classes of roles and marks, and their meanings.
    pub styles: Vec<(String, String)>,
    pub remark: Option<String>,
}

// The script's type definitions describe these three.

#[derive(Serialize)]
struct PackedGame {
    sides: Vec<Vec<PackedStep>>,
    tiles: Vec<PackedTile>,
    opening: usize,
    parting: Option<usize>,
    differences: Vec<(i32, i32)>,
    difference: String,
    conclusion: String,
    answers: String,
}

#[derive(Serialize)]
struct PackedStep {
    size: (usize, usize),
    skips: Vec<u32>,
    tiles: Vec<usize>,
    action: (i32, i32),
    caption: String,
    status: String,
    eventful: bool,
}

#[derive(Serialize)]
struct PackedTile {
    label: &'static str,
    role: String,
    mark: String,
}

impl Player {
    pub fn new(replay: &Replay) -> Self {
        const IN_MEMORY: &str = "writing to memory";
        let mut json = BufWriter::new(ZlibEncoder::new(Vec::new(), Compression::default()));
        let (mut cases, mut all_tiles, mut first) = (Vec::new(), Vec::new(), None);
        let mut columns = 0;
        for (index, case @ (number, _)) in replay.cases.iter().enumerate().take(FULL.0) {
            if json.get_ref().get_ref().len() > FULL.1 {
                break;
            }
            let game = replay.play(case);
            let tiles = game.tiles();
            json.write_all(if index == 0 { b"[" } else { b"," })
                .expect(IN_MEMORY);
            let packed = pack(&game, &tiles, &answers(&game, replay.printed_for(*number)));
            serde_json::to_writer(&mut json, &packed).expect(IN_MEMORY);
            let fails = replay
                .case
                .map_or(game.answers_differ(), |it| Some(it) == *number);
            first = first.or(fails.then_some(index));
            columns = game.steps().map(|it| it.size.1).fold(columns, usize::max);
            cases.extend(number.map(|number| text(&replay::case_name(number))));
            all_tiles.extend(tiles);
        }
        json.write_all(b"]").expect(IN_MEMORY);
        let packed = json
            .into_inner()
            .expect(IN_MEMORY)
            .finish()
            .expect(IN_MEMORY);

        let is_cut = (1..replay.cases.len()).contains(&cases.len());
        let sides = replay::side_names()
            .into_iter()
            .take(1 + replay.pitfall.iter().len());
        let entry = |entry: &str| entry.split_once(' ').map(|(a, b)| (a.into(), b.into()));
        let label = all_tiles
            .iter()
            .map(|it| it.label().chars().count())
            .fold(2, usize::max);
        Self {
            is_wide: sides.len() * columns * label > WIDE,
            data: BASE64_STANDARD.encode(packed),
            remark: is_cut.then(|| text(&msg!("more-cases", count = cases.len()))),
            cases,
            first: first.unwrap_or(0),
            sides: sides.map(|name| text(&name)).collect(),
            legend: text(&replay.legend())
                .split("   ")
                .filter_map(entry)
                .collect(),
            styles: styles(replay.builtin.problem.messages, &all_tiles),
        }
    }
}

fn styles(messages: &'static Catalog, tiles: &[Tile]) -> Vec<(String, String)> {
    let roles = [Role::Prey, Role::Neutral, Role::Solid]
        .into_iter()
        .filter_map(|role| {
            let id = format!("legend-{role:?}");
            messages
                .has(&id)
                .then(|| (format!("{role:?}"), Message::new(messages, id, vec![])))
        });
    let marks = marks(tiles).map(|(mark, meaning)| (format!("Empty {mark:?}"), meaning));
    roles
        .chain(marks)
        .map(|(class, meaning)| (class, text(&meaning)))
        .collect()
}

/// The right answer, beside the program's or else the mistaken one.
fn answers(game: &Game, printed: Option<&str>) -> Vec<Output> {
    let right = game.sides[0].answer.as_deref().unwrap_or_default();
    let [_, expected, actual] = report::headings();
    match (printed, game.sides.get(1)) {
        (Some(printed), _) => Output::pair([&expected, &actual], right, printed),
        (None, Some(mistaken)) => {
            let mistaken = pitfall::output(mistaken.answer.clone());
            Output::pair([&replay::answer(), &pitfall::heading()], right, &mistaken)
        }
        (None, None) => Vec::new(),
    }
}

fn pack(game: &Game, tiles: &[Tile], answers: &[Output]) -> PackedGame {
    let pack_tile = |tile: &Tile| PackedTile {
        label: tile.label(),
        role: format!("{:?}", tile.role),
        mark: format!("{:?}", tile.mark),
    };
    let numbers = HashMap::from_iter(tiles.iter().copied().zip(0..));
    let pack_steps = |steps: &[Step]| steps.iter().map(|step| pack_step(step, &numbers)).collect();
    PackedGame {
        sides: game.sides.iter().map(|it| pack_steps(&it.steps)).collect(),
        tiles: tiles.iter().map(pack_tile).collect(),
        opening: game.opening.unwrap_or(0),
        parting: game.parting,
        differences: game
            .differences
            .cells
            .iter()
            .map(|it| (it.row, it.column))
            .collect(),
        difference: game.differences.text(),
        conclusion: game.conclusion().as_ref().map_or(String::new(), text),
        answers: answers.iter().map(Output::to_string).collect(),
    }
}

fn pack_step(step: &Step, numbers: &HashMap<Tile, usize>) -> PackedStep {
    let mut next = 0;
    let skip = |&(place, _): &(u32, Tile)| place - std::mem::replace(&mut next, place + 1);
    PackedStep {
        size: step.size,
        skips: step.changes.iter().map(skip).collect(),
        tiles: step.changes.iter().map(|it| numbers[&it.1]).collect(),
        action: (step.action.row, step.action.column),
        caption: text(&step.caption),
        status: text(&step.status),
        eventful: step.eventful,
    }
}
