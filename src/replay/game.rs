//! One input played by the right rules, and perhaps beside that by mistaken ones.

use std::collections::HashSet;

use gridfuzz_kit::{Input, Mark, Tile};
use gridfuzz_messages::{Message, msg};

use super::MESSAGES;
use super::parting::Differences;
use super::recording::{Recording, Step};

/// How many steps of an endless game are kept after the right one has ended.
const ENDLESS_TAIL: usize = 40;

pub struct Game {
    /// The right game, and then the mistaken one if there is a pitfall.
    pub sides: Vec<Recording>,
    /// The step to open on: the one that was asked for, or else the parting.
    pub opening: Option<usize>,
    /// The first step where the two differ.
    pub parting: Option<usize>,
    /// What differs on that step.
    pub differences: Differences,
}

impl Game {
    pub fn new(input: &Input, pitfall: Option<&str>, step: Option<usize>) -> Self {
        let right = Recording::new(usize::MAX, |show| input.frames(pitfall, false, show));
        let mut game = Self {
            sides: vec![right],
            opening: None,
            parting: None,
            differences: Differences::default(),
        };
        if let Some(mistake) = pitfall {
            let most = match input.mistaken_answer(mistake) {
                Some(_) => usize::MAX,
                None => game.sides[0].steps.len() + ENDLESS_TAIL,
            };
            game.compare_with(Recording::new(most, |show| {
                input.frames(pitfall, true, show)
            }));
        }
        game.opening = step.map(|step| step.min(game.last())).or(game.parting);
        game
    }

    fn compare_with(&mut self, mistaken: Recording) {
        self.sides.push(mistaken);
        let parts =
            |&index: &usize| picture(&self.sides[0], index) != picture(&self.sides[1], index);
        self.parting = (0..=self.last()).find(parts);
        let Some(index) = self.parting else {
            return;
        };
        let [mut right, mut mistaken] = [0, 1].map(|side| self.sides[side].player());
        let [one, other] = [&mut right, &mut mistaken]
            .map(|player| player.advance_to(index).map(|it| it.caption.to_string()));
        self.differences = Differences::between(&right, &mistaken);
        if one != other {
            return;
        }
        // A caption that both sides share tells what the right rules do, and hides the mistake.
        self.sides[1].steps[index].caption = msg!("comes-out-otherwise");
        // The cells may lie far from the action, so both sides look at them instead.
        if let Some(&cell) = self.differences.cells.first() {
            self.sides
                .iter_mut()
                .for_each(|it| it.steps[index].action = cell);
        }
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
    // As text, since a message may carry values that it does not say.
    let words = [&step.caption, &step.status].map(Message::to_string);
    Some((step.size, &step.changes, words))
}
