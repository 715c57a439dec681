//! Known mistakes, each as the rules with a method replaced.

use gridfuzz_kit::{Cell, Grid, Heading, pitfalls};
use itertools::Itertools;

use super::rules::{Game, Input, Placement, Rules, Statement, Targets};

/// The nearest comes first, and of those the least `tie_break`.
fn nearest_then(archer: Cell, enemy: Cell, tie_break: i32) -> (i32, i32) {
    (archer.distance(enemy) as i32, tie_break)
}

/// A cell's place in reading order.
fn reading_order(cell: Cell) -> i32 {
    cell.row * 100 + cell.column
}

fn squared_distance(archer: Cell, enemy: Cell) -> i32 {
    (archer.row - enemy.row).pow(2) + (archer.column - enemy.column).pow(2)
}

fn placements_where(input: &Input, is_tried: impl Fn(&Placement) -> bool) -> Vec<Placement> {
    let placements = Statement.placements(input).into_iter();
    placements.filter(is_tried).collect()
}

/// A breadth-first search from the cell above `archer`, which enters no empty cell twice.
fn search(game: &Game, archer: Cell, visited: &mut Grid<bool>) -> Option<Cell> {
    let first = archer.step(Heading::Up);
    if game.enemies.contains(&first) {
        return Some(first);
    }
    let mut level = vec![first];
    for _ in 1..game.range {
        let ways = [Heading::Left, Heading::Up, Heading::Right];
        let around = std::mem::take(&mut level).into_iter();
        for cell in around.flat_map(|cell| ways.map(|way| cell.step(way))) {
            if game.enemies.contains(&cell) {
                return Some(cell);
            }
            if visited.get(cell) == Some(false) {
                visited[cell] = true;
                level.push(cell);
            }
        }
    }
    None
}

pitfalls! {
    "target-removed-at-once" => {
        fn aim(&self, game: &Game) -> Targets {
            let mut standing = game.enemies.clone();
            game.archers().map(|archer| {
                let target = self.target(archer, &standing, game.range);
                standing.retain(|&enemy| Some(enemy) != target);
                target
            })
        }
    }
    "shared-target-counted-twice" => {
        fn shoot(&self, game: &mut Game) {
            let arrows = game.kills + game.targets.iter().flatten().count();
            Statement.shoot(game);
            game.kills = arrows;
        }
    }
    "idle-archer-ends-volley" => {
        fn aim(&self, game: &Game) -> Targets {
            let [left, middle, right] = Statement.aim(game);
            [left, left.and(middle), left.and(middle).and(right)]
        }
    }
    "idle-archer-hits-corner" => {
        fn aim(&self, game: &Game) -> Targets {
            let corner = game.enemies.iter().copied().find(|&enemy| enemy == Cell::default());
            Statement.aim(game).map(|target| target.or(corner))
        }
    }
    "ties-to-the-right" => {
        fn priority(&self, archer: Cell, enemy: Cell) -> (i32, i32) {
            nearest_then(archer, enemy, -enemy.column)
        }
    }
    "ties-to-lowest-row" => {
        fn priority(&self, archer: Cell, enemy: Cell) -> (i32, i32) {
            nearest_then(archer, enemy, reading_order(Cell { row: -enemy.row, ..enemy }))
        }
    }
    "ties-to-highest-row" => {
        fn priority(&self, archer: Cell, enemy: Cell) -> (i32, i32) {
            nearest_then(archer, enemy, reading_order(enemy))
        }
    }
    "ties-to-last-scanned" => {
        fn priority(&self, archer: Cell, enemy: Cell) -> (i32, i32) {
            nearest_then(archer, enemy, -reading_order(enemy))
        }
    }
    "search-left-right-up" => {
        // Such a search meets the left side from outside in, then the right side, then the middle.
        fn priority(&self, archer: Cell, enemy: Cell) -> (i32, i32) {
            let aside = enemy.column - archer.column;
            nearest_then(archer, enemy, if aside < 0 { aside } else { 100 - aside })
        }
    }
    "archers-share-visited" => {
        fn aim(&self, game: &Game) -> Targets {
            let mut visited = Grid::filled((game.rows, game.columns), false);
            game.archers().map(|archer| search(game, archer, &mut visited))
        }
    }
    "nearest-row-before-distance" => {
        fn priority(&self, archer: Cell, enemy: Cell) -> (i32, i32) {
            (-enemy.row, archer.distance(enemy) as i32 * 100 + enemy.column)
        }
    }
    "leftmost-before-nearest" => {
        fn priority(&self, archer: Cell, enemy: Cell) -> (i32, i32) {
            (enemy.column, archer.distance(enemy) as i32)
        }
    }
    "range-exclusive" => {
        fn reaches(&self, archer: Cell, enemy: Cell, range: usize) -> bool {
            archer.distance(enemy) < range
        }
    }
    "range-one-longer" => {
        fn reaches(&self, archer: Cell, enemy: Cell, range: usize) -> bool {
            archer.distance(enemy) <= range + 1
        }
    }
    "range-capped-at-n" => {
        fn start(&self, input: &Input, placement: Placement) -> Game {
            Game { range: input.range.min(input.rows), ..Statement.start(input, placement) }
        }
    }
    "euclidean-distance" => {
        fn reaches(&self, archer: Cell, enemy: Cell, range: usize) -> bool {
            squared_distance(archer, enemy) <= (range * range) as i32
        }
        fn priority(&self, archer: Cell, enemy: Cell) -> (i32, i32) {
            (squared_distance(archer, enemy), enemy.column)
        }
    }
    "field-not-restored" => {
        // The first game leaves the field empty, so no later one scores.
        fn placements(&self, _input: &Input) -> Vec<Placement> {
            vec![[0, 1, 2]]
        }
    }
    "first-column-unused" => {
        fn placements(&self, input: &Input) -> Vec<Placement> {
            placements_where(input, |placement| placement[0] > 0)
        }
    }
    "last-column-unused" => {
        fn placements(&self, input: &Input) -> Vec<Placement> {
            placements_where(input, |placement| placement[2] + 1 < input.columns)
        }
    }
    "archers-among-n-columns" => {
        fn placements(&self, input: &Input) -> Vec<Placement> {
            (0..input.rows).array_combinations().collect()
        }
    }
    "m-rounds" => {
        fn goes_on(&self, game: &Game) -> bool {
            Statement.goes_on(game) && game.round < game.columns
        }
    }
    "last-round-skipped" => {
        fn goes_on(&self, game: &Game) -> bool {
            Statement.goes_on(game) && game.round + 1 < game.rows
        }
    }
    "enemies-move-first" => {
        fn start(&self, input: &Input, placement: Placement) -> Game {
            let mut game = Statement.start(input, placement);
            self.advance(&mut game);
            game
        }
    }
    "castle-row-in-play" => {
        fn advance(&self, game: &mut Game) {
            let moving = game.enemies.iter().filter(|&&enemy| game.is_on_field(enemy));
            game.enemies = moving.map(|enemy| enemy.step(Heading::Down)).collect();
        }
    }
    "top-row-not-cleared" => {
        fn goes_on(&self, game: &Game) -> bool {
            Statement.goes_on(game) && game.round < game.rows
        }
        fn advance(&self, game: &mut Game) {
            let top_row: Vec<Cell> = game.enemies.iter().copied().filter(|it| it.row == 0).collect();
            Statement.advance(game);
            game.enemies.splice(..0, top_row);
        }
    }
    "removal-skips-next-enemy" => {
        // Removing from a list while walking along it.
        fn advance(&self, game: &mut Game) {
            let mut index = 0;
            while index < game.enemies.len() {
                game.enemies[index].row += 1;
                if !game.is_on_field(game.enemies[index]) {
                    game.enemies.remove(index);
                }
                index += 1;
            }
        }
    }
}
