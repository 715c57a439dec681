//! One input played by the right rules, and perhaps beside that by mistaken ones.

use std::collections::HashSet;

use gridfuzz_messages::{Message, msg};
use gridfuzz_reference::{AnyProblem, Mark, Pitfall, Tile};

use super::MESSAGES;
use super::recording::{Recording, Step};

/// How many steps of an endless game are kept after the right one has ended.
const ENDLESS_TAIL: usize = 40;

pub struct Game {
    /// The right game, and then the mistaken one if there is a pitfall.
    pub sides: Vec<Recording>,
    /// The first step where the two differ.
    pub parting: Option<usize>,
}

impl Game {
    pub fn new(problem: &dyn AnyProblem, input: &str, pitfall: Option<&Pitfall>) -> Self {
        let mut sides = vec![Recording::new(problem, input, None, usize::MAX)];
        let mut parting = None;
        if let Some(mistake) = pitfall {
            let most = match problem.mistaken_answer(input, mistake) {
                Some(_) => usize::MAX,
                None => sides[0].steps.len() + ENDLESS_TAIL,
            };
            sides.push(Recording::new(problem, input, pitfall, most));
            parting = (0..sides[0].steps.len().max(sides[1].steps.len()))
                .find(|&index| picture(&sides[0], index) != picture(&sides[1], index));
        }
        if parting == Some(0) {
            look_at_difference(&mut sides);
        }
        Self { sides, parting }
    }

    /// The last step of the longer side.
    pub fn last(&self) -> usize {
        self.sides.iter().map(Recording::last).max().unwrap_or(0)
    }

    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.sides.iter().flat_map(|side| &side.steps)
    }

    /// Each tile that occurs, in order of appearance after the empty one.
    pub fn tiles(&self) -> Vec<Tile> {
        let changes = self.steps().flat_map(|step| &step.changes);
        let tiles = [Tile::default()].into_iter().chain(changes.map(|it| it.1));
        let mut seen = HashSet::new();
        tiles.filter(|&tile| seen.insert(tile)).collect()
    }

    /// Whether the mistake changes the answer.
    pub fn answers_differ(&self) -> bool {
        self.sides
            .iter()
            .any(|it| it.answer != self.sides[0].answer)
    }

    /// What the comparison with a pitfall comes to.
    pub fn conclusion(&self) -> Option<Message> {
        let mistaken = self.sides.get(1)?;
        let id = match (self.parting, self.answers_differ()) {
            _ if mistaken.answer.is_none() => "part-for-ever",
            (Some(_), true) => "part",
            (Some(_), false) => "part-harmlessly",
            (None, true) => "only-answers-part",
            (None, false) => "never-part",
        };
        Some(msg!(id, step = self.parting.unwrap_or_default()))
    }
}

/// The marks that `tiles` have, each with its meaning.
pub fn marks(tiles: &[Tile]) -> impl Iterator<Item = (Mark, Message)> {
    let all = [Mark::Focus, Mark::Option, Mark::Hit, Mark::Trail].into_iter();
    all.filter(|&mark| tiles.iter().any(|tile| tile.mark == mark))
        .map(|mark| (mark, msg!(format!("mark-{mark:?}"))))
}

/// What a step shows. After equal boards, equal changes give equal boards.
fn picture(side: &Recording, index: usize) -> Option<impl PartialEq> {
    let step = side.steps.get(index)?;
    Some((step.size, &step.changes, &step.caption, &step.status))
}

/// A mistake in setting up may lie far from the action, so both sides look at it instead.
fn look_at_difference(sides: &mut [Recording]) {
    let [right, mistaken] = [0, 1].map(|side| {
        let mut player = sides[side].player();
        player.advance_to(0);
        player.board
    });
    let differing = mistaken
        .cells()
        .find(|&cell| right.get(cell) != mistaken.get(cell));
    if let Some(cell) = differing {
        sides.iter_mut().for_each(|it| it.steps[0].action = cell);
    }
}
