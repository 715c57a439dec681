//! The naive reference: every placement of the archers, one round at a time.

use gridfuzz_kit::{Cell, Heading, Log, Play, step, waste, work};
use itertools::Itertools;

/// Their names in a replay.
pub const ARCHERS: [char; 3] = ['A', 'B', 'C'];

pub struct Input {
    pub rows: usize,
    pub columns: usize,
    pub range: usize,
    /// In reading order.
    pub enemies: Vec<Cell>,
}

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
    pub targets: Targets,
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

pub trait Rules: Sync {
    fn play(&self, input: &Input, log: &mut Log) -> Play<String> {
        let most = log.most(self.placements(input), |placement, log| {
            let mut game = self.start(input, placement);
            let [a, b, c] = placement.map(|column| column + 1);
            step!(
                log,
                game,
                "placed",
                a = a,
                b = b,
                c = c,
                range = game.range,
                enemies = game.enemies.len()
            );
            while self.goes_on(&game) {
                self.round(&mut game, log)?;
            }
            Ok(Some(game.kills))
        })?;
        Ok(format!("{}\n", most.unwrap_or(0)))
    }

    /// Every choice of three different columns.
    fn placements(&self, input: &Input) -> Vec<Placement> {
        (0..input.columns).array_combinations().collect()
    }

    /// Each placement starts from the field as it was given.
    fn start(&self, input: &Input, placement: Placement) -> Game {
        Game {
            rows: input.rows,
            columns: input.columns,
            range: input.range,
            placement,
            enemies: input.enemies.clone(),
            targets: [None; 3],
            round: 0,
            kills: 0,
        }
    }

    fn goes_on(&self, game: &Game) -> bool {
        !game.enemies.is_empty()
    }

    /// The archers aim and shoot, and then the enemies move.
    fn round(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        game.round += 1;
        let targets = self.aim(game);
        work!(log, "enemies looked at", 3 * game.enemies.len());
        waste!(log, "cells in range", 3 * game.range.pow(2));
        for ((name, archer), target) in ARCHERS.into_iter().zip(game.archers()).zip(targets) {
            let Some(target) = target else {
                step!(log, game, "held-fire", archer = name);
                continue;
            };
            let distance = archer.distance(target);
            let tied = || {
                game.enemies
                    .iter()
                    .filter(move |it| archer.distance(**it) == distance)
            };
            step!(log, game, "aimed" at target, archer = name, distance = distance,
                aside = target.column.abs_diff(archer.column), tied = tied().count(),
                lower_left = game.enemies.iter().filter(|it| it.row > target.row && it.column < target.column)
                    .filter(|it| archer.distance(**it) <= game.range).count(),
                passed = tied().filter(|it| it.column < target.column).count(); Option tied(), Trail [archer]);
        }

        let (arrows, standing) = (targets.iter().flatten().count(), game.enemies.len());
        game.targets = targets;
        self.shoot(game);
        let fallen = standing - game.enemies.len();
        if arrows > 0 {
            let id = if arrows > fallen { "shared" } else { "shot" };
            step!(log, game, id, arrows = arrows, fallen = fallen, round = game.round; Hit targets.iter().flatten());
        }

        game.targets = [None; 3];
        self.advance(game);
        match (standing - fallen).saturating_sub(game.enemies.len()) {
            0 if game.enemies.is_empty() => {}
            0 => step!(log, game, "advanced"),
            count => step!(log, game, "escaped", count = count),
        }
        Ok(())
    }

    /// All three aim before anyone falls.
    fn aim(&self, game: &Game) -> Targets {
        game.archers()
            .map(|archer| self.target(archer, &game.enemies, game.range))
    }

    fn target(&self, archer: Cell, enemies: &[Cell], range: usize) -> Option<Cell> {
        let in_range = enemies
            .iter()
            .copied()
            .filter(|&enemy| self.reaches(archer, enemy, range));
        in_range.min_by_key(|&enemy| self.priority(archer, enemy))
    }

    fn reaches(&self, archer: Cell, enemy: Cell, range: usize) -> bool {
        archer.distance(enemy) <= range
    }

    /// The least is shot: the nearest, and of those the leftmost.
    fn priority(&self, archer: Cell, enemy: Cell) -> (i32, i32) {
        (archer.distance(enemy) as i32, enemy.column)
    }

    /// An enemy that several archers hit is one kill.
    fn shoot(&self, game: &mut Game) {
        let before = game.enemies.len();
        game.enemies
            .retain(|&enemy| !game.targets.contains(&Some(enemy)));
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
