//! Legal inputs. Random throws at noise seldom drop anything, so most caves are built round
//! one fall, and the throws are chosen by trying them.

use super::cave::{self, Cave, cells_at, remove_floating};
use super::guarantees::{Hooks, Outcome, preview};
use super::input::{Input, MOST_THROWS, SIDE};
use super::plans::{PLANNERS, Planner};
use super::rules::Game;
use super::shapes;
use super::stage::Stage;
use crate::toolkit::{Cell, Grid};
use crate::{Choices, Size};

pub fn generate(choices: &mut Choices, size: Size) -> Input {
    let sides = sides(choices, size);
    let planner = planner(choices);
    generate_with(choices, sides, planner, Hooks::Forbidden)
}

pub fn planner(choices: &mut Choices) -> Option<Planner> {
    choices.percent(60).then(|| choices.pick(&PLANNERS))
}

pub fn sides(choices: &mut Choices, size: Size) -> (usize, usize) {
    let sides = size.sides(choices, SIDE);
    // Little can fall in the very smallest caves, so they get a second draw.
    if (sides.0 < 4 || sides.1 < 3) && choices.percent(70) {
        return size.sides(choices, SIDE);
    }
    sides
}

/// An input with a fall that `planner` draws, or else with any cave.
pub fn generate_with(
    choices: &mut Choices,
    (rows, columns): (usize, usize),
    planner: Option<Planner>,
    hooks: Hooks,
) -> Input {
    let count = match choices.index(10) {
        0..=5 if rows.min(columns) < *SIDE.end() => choices.low(1..=rows.min(12) + 2),
        0..=2 => choices.low(1..=MOST_THROWS),
        3..=6 => choices.within(1..=(rows * columns).div_ceil(3).min(MOST_THROWS)),
        7 if rows * columns > MOST_THROWS => MOST_THROWS,
        _ => choices.edgy(1..=(2 * rows * columns).min(MOST_THROWS)),
    };
    if planner.is_none() && choices.percent(15) {
        return ordeal(rows, columns, hooks, choices);
    }
    if planner.is_none() && rows > 3 && columns > 4 && choices.percent(5) {
        return twins(rows, columns, choices);
    }
    let stage = (0..16).find_map(|_| planner?((rows, columns), choices)?.build(choices));
    let mut thrower = match stage {
        Some(stage) => Thrower::on_stage(stage, hooks, choices),
        None => Thrower::new(shapes::cave(rows, columns, choices), hooks),
    };
    if thrower.input.heights.is_empty() || choices.coin() {
        thrower.throw_until(count, choices);
    }
    thrower.finish(choices)
}

/// Two equal beams at one height, cut from either wall, of which one lands on a mound.
fn twins(rows: usize, columns: usize, choices: &mut Choices) -> Input {
    let height = choices.edgy(3..=rows);
    let (mound, length) = (
        choices.edgy(1..=height - 2),
        choices.edgy(1..=(columns - 3) / 2),
    );
    let cave = Grid::from_fn(rows, columns, |cell| {
        let (level, column) = (rows - cell.row as usize, cell.column as usize);
        match column.min(columns - 1 - column) {
            0 => level <= height,
            from_wall => level == height && from_wall <= length || column == 1 && level <= mound,
        }
    });
    Input {
        cave: if choices.coin() {
            cave.mirrored()
        } else {
            cave
        },
        heights: vec![height; 2],
    }
}

/// As much work as a cave of this size can be: massive shapes, sawn through at one height.
fn ordeal(rows: usize, columns: usize, hooks: Hooks, choices: &mut Choices) -> Input {
    let (any, stalk) = (choices.index(rows), choices.edgy(0..=columns - 1) as i32);
    let slab = (rows - choices.pick(&[0, rows / 2, any])) as i32;
    let cave = match choices.index(4) {
        0 => Grid::from_fn(rows, columns, |cell| cell.column % 2 == 0),
        _ => Grid::from_fn(rows, columns, |cell| {
            cell.row < slab || cell.column == stalk
        }),
    };
    let mut thrower = Thrower::new(cave, hooks);
    let height = if choices.percent(80) {
        1
    } else {
        choices.edgy(1..=rows)
    };
    for _ in 0..rows.max(columns) {
        thrower.throw_best(&[height], ANYTHING);
    }
    thrower.finish(choices)
}

pub fn tweak(input: &mut Input, choices: &mut Choices) {
    let (rows, columns) = input.sides();
    let (throw, height) = (choices.index(input.heights.len()), choices.edgy(1..=rows));
    match choices.index(12) {
        0 => input.heights[throw] = height,
        1 => input.heights.push(height),
        2 => input.heights.insert(throw, input.heights[throw]),
        3 => drop(input.heights.remove(throw)),
        4 => input.cave = input.cave.mirrored(),
        5 | 6 => {
            let row = choices.index(rows);
            input.cave = input.cave.with_row_doubled(row);
            let above = input
                .heights
                .iter_mut()
                .filter(|height| **height >= rows - row);
            above.for_each(|height| *height += 1);
        }
        7 => input.cave = input.cave.with_column_doubled(choices.index(columns)),
        8 | 9 => {
            let cell = input.cave.any_cell(choices);
            input.cave[cell] ^= true;
        }
        _ => {
            let (start, mineral) = (input.cave.any_cell(choices), choices.percent(70));
            let (down, right) = choices.pick(&[(1, 0), (0, 1), (0, -1)]);
            let length = choices.low(1..=rows.max(columns)) as i32;
            let line = (0..length).map(|step| start.shifted(step * down, step * right));
            let line: Vec<Cell> = line.filter(|&cell| input.cave.contains(cell)).collect();
            cave::fill(&mut input.cave, &line, mineral);
        }
    }
    remove_floating(&mut input.cave);
}

/// How much a thrower likes what a throw does.
type Taste = fn(&Outcome) -> usize;

const ANYTHING: Taste = |_| 0;
const NO_FALL: Taste = |outcome| outcome.cluster.is_empty().into();
const ANY_FALL: Taste = |outcome| outcome.cluster.len().min(1) + usize::from(outcome.hit.is_some());
const LONG_FALL: Taste = |outcome| outcome.rows as usize;
const HEAVY_FALL: Taste = |outcome| outcome.cluster.len();
const FALLS: [Taste; 3] = [ANY_FALL, LONG_FALL, HEAVY_FALL];

/// Writes an input while playing it.
struct Thrower {
    input: Input,
    game: Game,
    hooks: Hooks,
}

impl Thrower {
    fn new(cave: Cave, hooks: Hooks) -> Self {
        let (game, heights) = (Game::new(cave.clone()), Vec::new());
        let input = Input { cave, heights };
        Self { input, game, hooks }
    }

    /// Sets off the staged fall, from either side.
    fn on_stage(Stage { cave, height }: Stage, hooks: Hooks, choices: &mut Choices) -> Self {
        let from_right = choices.coin();
        let mut thrower = Self::new(if from_right { cave.mirrored() } else { cave }, hooks);
        if from_right {
            let mut others = thrower.some_heights(4, choices);
            others.extend(thrower.empty_height());
            others.retain(|&other| other != height);
            let harmless: Taste = |outcome| NO_FALL(outcome) + usize::from(outcome.hit.is_none());
            thrower.throw_best(&others, harmless);
        }
        thrower.throw_best(&[height], ANYTHING);
        thrower
    }

    fn some_heights(&self, count: usize, choices: &mut Choices) -> Vec<usize> {
        let rows = self.game.cave.rows();
        (0..count).map(|_| choices.edgy(1..=rows)).collect()
    }

    /// A height at which a stick misses from the first throw on.
    fn empty_height(&self) -> Option<usize> {
        let cave = &self.input.cave;
        cells_at(cave, cave.rows())
            .all(|cell| !cave[cell])
            .then_some(cave.rows())
    }

    /// Throws at the best liked of the legal `heights`, if any is legal. A hook beats all else.
    fn throw_best(&mut self, heights: &[usize], taste: Taste) -> bool {
        let tried = |&height| Some((height, preview(&self.game, height, self.hooks).ok()?));
        let legal = heights.iter().filter_map(tried);
        let best = legal.max_by_key(|(_, outcome)| (outcome.hooks, taste(outcome)));
        if let Some((height, outcome)) = &best {
            outcome.happen(&mut self.game);
            self.input.heights.push(*height);
        }
        best.is_some()
    }

    fn throw_until(&mut self, count: usize, choices: &mut Choices) {
        let fall = choices.pick(&FALLS);
        let taste = choices.pick(&[ANYTHING, NO_FALL, fall, fall, fall]);
        // Throws at one height saw through whatever is thick.
        let persistence = choices.pick(&[0, 0, 0, 50, 90, 100]);
        let tries = if count > 20 { 2 } else { 4 };
        for throw in self.input.heights.len() + 1..=count {
            let again = self.input.heights.last().copied();
            if throw == count {
                // The last throw should matter.
                self.throw_best(&self.some_heights(6, choices), fall);
            } else if !(choices.percent(persistence) && self.throw_best(again.as_slice(), taste)) {
                let _ = (0..4).any(|_| self.throw_best(&self.some_heights(tries, choices), taste));
            }
        }
    }

    /// Sometimes puts pairs of misses first, so that the throws that matter are the very last.
    fn finish(mut self, choices: &mut Choices) -> Input {
        if self.input.heights.is_empty() {
            let (rows, columns) = self.input.sides();
            let cave = Grid::filled(rows, columns, false);
            return Input {
                cave,
                heights: vec![rows],
            };
        }
        if let Some(height) = self.empty_height().filter(|_| choices.percent(10)) {
            let pairs = choices.edgy(0..=(MOST_THROWS - self.input.heights.len()) / 2);
            self.input.heights.splice(..0, vec![height; 2 * pairs]);
        }
        self.input
    }
}
