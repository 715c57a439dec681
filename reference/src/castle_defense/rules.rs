//! The naive reference: every placement of the archers, one round at a time.

use super::Definition;
use super::input::Input;
use crate::toolkit::{Cell, Heading};
use crate::{Endless, Watcher};

/// The archers' columns, from left to right.
pub type Placement = [usize; 3];

/// Whom each archer aims at.
pub type Targets = [Option<Cell>; 3];

pub struct Game {
    pub rows: usize,
    pub columns: usize,
    pub range: usize,
    pub placement: Placement,
    pub enemies: Vec<Cell>,
    pub round: usize,
    pub kills: usize,
}

impl Game {
    /// They stand in the castle's row, just under the field.
    pub fn archers(&self) -> [Cell; 3] {
        self.placement.map(|column| Cell::at(self.rows, column))
    }

    pub fn is_on_field(&self, enemy: Cell) -> bool {
        enemy.row < self.rows as i32
    }
}

#[derive(Clone, Copy)]
pub enum Step<'a> {
    Placed(&'a Game),
    Aimed(&'a Game, Targets),
    Shot(&'a Game, Targets),
    Advanced(&'a Game),
    Ended(&'a Game),
}

impl<'a> Step<'a> {
    pub fn game(self) -> &'a Game {
        match self {
            Self::Placed(game) | Self::Advanced(game) | Self::Ended(game) => game,
            Self::Aimed(game, _) | Self::Shot(game, _) => game,
        }
    }
}

pub fn play(
    input: &Input,
    rules: &dyn Rules,
    watcher: &mut Watcher<Definition>,
) -> Result<String, Endless> {
    let mut most_kills = 0;
    for placement in rules.placements(input) {
        let mut game = rules.start(input, placement);
        watcher.see(Step::Placed(&game))?;
        while rules.goes_on(&game) {
            game.round += 1;
            let targets = rules.aim(&game);
            watcher.see(Step::Aimed(&game, targets))?;
            rules.shoot(&mut game, targets);
            watcher.see(Step::Shot(&game, targets))?;
            rules.advance(&mut game);
            watcher.see(Step::Advanced(&game))?;
        }
        watcher.see(Step::Ended(&game))?;
        most_kills = most_kills.max(game.kills);
    }
    Ok(format!("{most_kills}\n"))
}

/// Every choice of three different columns.
pub fn placements_among(columns: usize) -> Vec<Placement> {
    let mut placements = Vec::new();
    for left in 0..columns {
        for middle in left + 1..columns {
            for right in middle + 1..columns {
                placements.push([left, middle, right]);
            }
        }
    }
    placements
}

pub trait Rules: Sync {
    fn placements(&self, input: &Input) -> Vec<Placement> {
        placements_among(input.field.columns())
    }

    /// Each placement starts from the field as it was given.
    fn start(&self, input: &Input, placement: Placement) -> Game {
        Game {
            rows: input.field.rows(),
            columns: input.field.columns(),
            range: input.range,
            placement,
            enemies: input.enemies(),
            round: 0,
            kills: 0,
        }
    }

    fn goes_on(&self, game: &Game) -> bool {
        !game.enemies.is_empty()
    }

    /// All three aim before anyone falls.
    fn aim(&self, game: &Game) -> Targets {
        game.archers()
            .map(|archer| self.target(archer, &game.enemies, game.range))
    }

    fn target(&self, archer: Cell, enemies: &[Cell], range: usize) -> Option<Cell> {
        let enemies = enemies.iter().copied();
        enemies
            .filter(|&enemy| self.reaches(archer, enemy, range))
            .min_by_key(|&enemy| self.priority(archer, enemy))
    }

    fn reaches(&self, archer: Cell, enemy: Cell, range: usize) -> bool {
        archer.distance(enemy) <= range
    }

    /// The least is shot: the nearest, and of those the leftmost.
    fn priority(&self, archer: Cell, enemy: Cell) -> (i32, i32) {
        (archer.distance(enemy) as i32, enemy.column)
    }

    /// An enemy that several archers hit is one kill.
    fn shoot(&self, game: &mut Game, targets: Targets) {
        let before = game.enemies.len();
        game.enemies
            .retain(|&enemy| !targets.contains(&Some(enemy)));
        game.kills += before - game.enemies.len();
    }

    /// An enemy that reaches the castle's row is gone, and is no kill.
    fn advance(&self, game: &mut Game) {
        let moved = game.enemies.iter().map(|enemy| enemy.step(Heading::Down));
        game.enemies = moved.filter(|&enemy| game.is_on_field(enemy)).collect();
    }
}

pub struct Statement;

impl Rules for Statement {}
