//! What the statement promises about each throw. Only playing the throw can tell.

use super::cave::{Cave, fill, lowered, underside};
use super::input::Input;
use super::rules::{Game, Rules, Statement};
use crate::toolkit::Cell;

/// Whether a cluster may come to rest with no column's lowest cell supported.
#[derive(Clone, Copy, PartialEq)]
pub enum Hooks {
    Forbidden,
    Allowed,
}

/// Why a throw is illegal.
pub enum Breach {
    /// This many clusters would fall.
    Clusters(usize),
    Hook,
}

/// What a legal throw does.
pub struct Outcome {
    pub hit: Option<Cell>,
    /// The cluster before its fall. It is empty if nothing falls.
    pub cluster: Vec<Cell>,
    pub rows: i32,
    /// Whether the cluster ends up hanging by inner cells alone.
    pub hooks: bool,
}

impl Outcome {
    pub fn happen(&self, game: &mut Game) {
        fill(&mut game.cave, self.hit.as_slice(), false);
        fill(&mut game.cave, &self.cluster, false);
        Statement.land(&mut game.cave, &self.cluster, self.rows);
        game.side = Statement.next_side(game.side, self.hit);
    }
}

/// What the next throw would do at `height`.
pub fn preview(game: &Game, height: usize, hooks: Hooks) -> Result<Outcome, Breach> {
    let mut rest = game.cave.clone();
    let hit = Statement.target(game, height);
    fill(&mut rest, hit.as_slice(), false);
    let mut loose = Statement.loose(&rest, hit);
    if loose.len() > 1 {
        return Err(Breach::Clusters(loose.len()));
    }
    let mut outcome = Outcome {
        hit,
        cluster: Vec::new(),
        rows: 0,
        hooks: false,
    };
    if let Some(cluster) = loose.pop() {
        fill(&mut rest, &cluster, false);
        outcome.rows = Statement.distance(&rest, &cluster);
        let lowest = lowered(&underside(&rest, &cluster), outcome.rows);
        outcome.hooks = supported(&rest, &lowest).is_empty();
        outcome.cluster = cluster;
    }
    if outcome.hooks && hooks == Hooks::Forbidden {
        return Err(Breach::Hook);
    }
    Ok(outcome)
}

/// Those of `cells` that lie on the floor or on the `rest` of the cave.
pub fn supported(rest: &Cave, cells: &[Cell]) -> Vec<Cell> {
    let is_supported = |cell: &Cell| rest.get(cell.shifted(1, 0)) != Some(false);
    cells.iter().copied().filter(is_supported).collect()
}

/// The game before each throw of a legal input, and what that throw does.
pub fn each_throw(input: &Input, mut look: impl FnMut(&Game, Outcome)) {
    let mut game = Statement.start(input);
    for &height in &input.heights {
        let Ok(outcome) = preview(&game, height, Hooks::Allowed) else {
            return;
        };
        let before = game.clone();
        outcome.happen(&mut game);
        look(&before, outcome);
    }
}

#[cfg(test)]
mod tests {
    use super::super::cave::floating;
    use super::super::generate::generate;
    use super::super::input::read;
    use super::{each_throw, fill};
    use crate::{Choices, Reader, Size};

    /// The rules look only next to the broken cell, where the statement speaks of the whole cave.
    #[test]
    fn what_falls_is_all_that_floats() {
        for index in 0..300 {
            let input = generate(&mut Choices::from_seed(0, index), Size::Small);
            each_throw(&input, |game, mut outcome| {
                let mut cave = game.cave.clone();
                fill(&mut cave, outcome.hit.as_slice(), false);
                outcome.cluster.sort();
                assert_eq!(outcome.cluster, floating(&cave), "{input}");
            });
        }
    }

    #[test]
    fn an_illegal_throw_is_named() {
        let text = "5 2\n..\nx.\nxx\nx.\nx.\n3\n5 5 3\n";
        let error = Reader::whole(text, read).unwrap_err().to_string();
        assert!(error.starts_with("line 8: throw 3 makes two clusters fall"));
    }
}
