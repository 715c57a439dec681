//! Single shots of one placement's game, and whether its score hangs on them.

use super::Definition;
use super::input::Input;
use super::rules::{Game, Placement, Rules, Statement, Step, Targets};
use crate::Problem;
use crate::toolkit::Cell;

/// One archer's shot in one round.
pub struct Arrow<'a> {
    pub game: &'a Game,
    pub archer: Cell,
    pub target: Cell,
}

/// Tells whether an arrow is of some kind.
pub trait Kind: Fn(&Arrow) -> bool + Copy + Sync + 'static {}

impl<Test: Fn(&Arrow) -> bool + Copy + Sync + 'static> Kind for Test {}

impl Arrow<'_> {
    pub fn length(&self) -> usize {
        self.archer.distance(self.target)
    }

    pub fn is_full_length(&self) -> bool {
        self.length() == self.game.range
    }

    /// How far to the right it flies.
    pub fn aside(&self) -> i32 {
        self.target.column - self.archer.column
    }

    /// The row and column of its target in the input.
    pub fn origin(&self) -> (i32, i32) {
        let row = self.target.row + 1 - self.game.round as i32;
        (row, self.target.column)
    }

    /// The other enemies that are exactly as near.
    pub fn rivals(&self) -> impl Iterator<Item = Cell> {
        let enemies = self.game.enemies.iter().copied();
        enemies.filter(|&it| it != self.target && self.archer.distance(it) == self.length())
    }

    pub fn breaks_tie(&self) -> bool {
        self.rivals().next().is_some()
    }

    /// The target that the archer would take without this one.
    pub fn runner_up(&self) -> Option<Cell> {
        let mut others = self.game.enemies.clone();
        others.retain(|&enemy| enemy != self.target);
        Statement.target(self.archer, &others, self.game.range)
    }

    /// How far to the right of the target the runner-up is, if that is at most one further away.
    pub fn close_call(&self) -> i32 {
        let close = |it: &Cell| self.archer.distance(*it) <= self.length() + 1;
        let runner_up = self.runner_up().filter(close);
        runner_up.map_or(0, |it| it.column - self.target.column)
    }

    /// How many archers aim at its target.
    pub fn hits(&self) -> usize {
        let targets = Statement.aim(self.game).into_iter();
        targets.filter(|&it| it == Some(self.target)).count()
    }
}

/// Each archer's arrow, if it has a target.
pub fn volley(game: &Game, targets: Targets) -> [Option<Arrow<'_>>; 3] {
    let archers = game.archers();
    [0, 1, 2].map(|index| {
        targets[index].map(|target| Arrow {
            game,
            archer: archers[index],
            target,
        })
    })
}

/// One placement, whose archers overlook a target whenever the arrow would be of some kind.
struct Slip<K>(Placement, K);

impl<K: Kind> Rules for Slip<K> {
    fn placements(&self, _input: &Input) -> Vec<Placement> {
        vec![self.0]
    }

    fn aim(&self, game: &Game) -> Targets {
        volley(game, Statement.aim(game)).map(|arrow| {
            let arrow = arrow?;
            if self.1(&arrow) {
                arrow.runner_up()
            } else {
                Some(arrow.target)
            }
        })
    }
}

/// The kills of a placement whose arrows of this `kind` go to the next best target, or nowhere.
pub fn kills_without(input: &Input, placement: Placement, kind: impl Kind) -> usize {
    let mut kills = 0;
    Definition::watch(input, &Slip(placement, kind), |step| {
        kills = step.game().kills
    });
    kills
}

/// Shows `look` every arrow of a placement's game.
pub fn each_arrow(input: &Input, placement: Placement, mut look: impl FnMut(&Arrow)) {
    Definition::watch(input, &Slip(placement, |_: &Arrow| false), |step| {
        if let Step::Aimed(game, targets) = step {
            volley(game, targets).iter().flatten().for_each(&mut look);
        }
    });
}
