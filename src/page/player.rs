//! Recorded games, packed for the page's script.

use std::collections::HashMap;
use std::io::{BufWriter, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use gridfuzz_kit::{Role, Tile};
use gridfuzz_messages::{Catalog, Message, msg};
use serde::Serialize;

use super::{MESSAGES, text};
use crate::replay::game::{Game, marks};
use crate::replay::recording::Step;
use crate::replay::{self, Replay};

/// No more cases are added to a page that has this many, or this many packed bytes.
const FULL: (usize, usize) = (100, 500_000);

/// Everything that the player needs.
pub struct Player {
    /// A JSON array of [`PackedGame`], deflated, in Base64.
    pub data: String,
    /// The name of each case, if the input has several.
    pub cases: Vec<String>,
    /// The case to open on.
    pub first: usize,
    pub sides: Vec<String>,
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
    conclusion: String,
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
        for (index, (number, input)) in replay.cases.iter().enumerate().take(FULL.0) {
            if json.get_ref().get_ref().len() > FULL.1 {
                break;
            }
            let game = replay.play(input);
            let tiles = game.tiles();
            json.write_all(if index == 0 { b"[" } else { b"," })
                .expect(IN_MEMORY);
            serde_json::to_writer(&mut json, &pack(&game, &tiles)).expect(IN_MEMORY);
            first = first.or(game.answers_differ().then_some(index));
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
        Self {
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

fn pack(game: &Game, tiles: &[Tile]) -> PackedGame {
    let pack_tile = |tile: &Tile| PackedTile {
        label: tile.label(),
        role: format!("{:?}", tile.role),
        mark: format!("{:?}", tile.mark),
    };
    let numbers = HashMap::from_iter(tiles.iter().copied().zip(0..));
    let pack_steps = |steps: &[Step]| steps.iter().map(|step| pack_step(step, &numbers)).collect();
    let sentences = game.conclusion().into_iter().chain(game.difference());
    PackedGame {
        sides: game.sides.iter().map(|it| pack_steps(&it.steps)).collect(),
        tiles: tiles.iter().map(pack_tile).collect(),
        opening: game.opening.unwrap_or(0),
        parting: game.parting,
        differences: game
            .differences
            .iter()
            .map(|it| (it.row, it.column))
            .collect(),
        conclusion: sentences.map(|it| text(&it)).collect::<Vec<_>>().join(" "),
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
