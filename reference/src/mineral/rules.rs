//! The naive reference: one throw at a time, and a fall one row at a time.

use super::cave::{self, Cave, cells_at, dig, fill, floor_row, lowered};
use super::input::Input;
use crate::toolkit::Cell;
use crate::{Endless, Problem, Watcher};

/// Where a stick comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

#[derive(Clone)]
pub struct Game {
    pub cave: Cave,
    pub side: Side,
}

impl Game {
    /// The first stick comes from the left.
    pub fn new(cave: Cave) -> Self {
        let side = Side::Left;
        Self { cave, side }
    }

    /// The cells of a stick's flight, in order.
    pub fn flight(&self, height: usize) -> Vec<Cell> {
        match self.side {
            Side::Left => cells_at(&self.cave, height).collect(),
            Side::Right => cells_at(&self.cave, height).rev().collect(),
        }
    }
}

pub enum Event<'a> {
    Started,
    /// A stick flew at this height, and perhaps broke a cell.
    Threw(usize, Option<Cell>),
    /// This cluster is about to fall.
    Loosened(&'a [Cell]),
    /// The cluster is now on these cells.
    Landed(&'a [Cell]),
}

/// An event, with the game as it stands after it.
pub type Step<'a> = (&'a Game, Event<'a>);

pub fn play<P: for<'a> Problem<Step<'a> = Step<'a>>>(
    input: &Input,
    rules: &dyn Rules,
    watcher: &mut Watcher<P>,
) -> Result<String, Endless> {
    let mut game = rules.start(input);
    watcher.see((&game, Event::Started))?;
    for &height in &input.heights {
        let hit = rules.target(&game, height);
        if let Some(cell) = hit {
            rules.shatter(&mut game.cave, cell);
        }
        watcher.see((&game, Event::Threw(height, hit)))?;
        for cluster in rules.loose(&game.cave, hit) {
            fall(&mut game, &cluster, rules, watcher)?;
        }
        game.side = rules.next_side(game.side, hit);
    }
    for cluster in rules.loose_at_end(&game.cave) {
        fall(&mut game, &cluster, rules, watcher)?;
    }
    Ok(cave::text(&game.cave))
}

fn fall<P: for<'a> Problem<Step<'a> = Step<'a>>>(
    game: &mut Game,
    cluster: &[Cell],
    rules: &dyn Rules,
    watcher: &mut Watcher<P>,
) -> Result<(), Endless> {
    watcher.see((game, Event::Loosened(cluster)))?;
    fill(&mut game.cave, cluster, false);
    let rows = rules.distance(&game.cave, cluster);
    let landed = rules.land(&mut game.cave, cluster, rows);
    watcher.see((game, Event::Landed(&landed)))
}

/// The clusters of these cells that have no cell on the bottom row.
pub fn loose_among(cave: &Cave, cells: impl IntoIterator<Item = Cell>) -> Vec<Vec<Cell>> {
    let mut loose: Vec<Vec<Cell>> = Vec::new();
    for start in cells {
        if cave.get(start) == Some(true) && !loose.iter().any(|found| found.contains(&start)) {
            let mut rest = cave.clone();
            let above_floor = |cell: Cell| (cell.row < floor_row(cave)).then_some(cell);
            let cluster: Option<_> = dig(&mut rest, [start]).map(above_floor).collect();
            loose.extend(cluster);
        }
    }
    loose
}

pub trait Rules: Sync {
    fn start(&self, input: &Input) -> Game {
        Game::new(input.cave.clone())
    }

    /// A stick stops at the first mineral in its row.
    fn target(&self, game: &Game, height: usize) -> Option<Cell> {
        let mut flight = game.flight(height).into_iter();
        flight.find(|&cell| game.cave[cell])
    }

    /// Only that cell breaks.
    fn shatter(&self, cave: &mut Cave, hit: Cell) {
        cave[hit] = false;
    }

    /// Nothing floated before the throw, so a loose cluster is next to the broken cell.
    fn loose(&self, cave: &Cave, hit: Option<Cell>) -> Vec<Vec<Cell>> {
        loose_among(cave, hit.into_iter().flat_map(|hit| cave.neighbours(hit)))
    }

    /// How many rows a cluster falls through the `rest` of the cave. Any of its cells can stop it.
    fn distance(&self, rest: &Cave, cluster: &[Cell]) -> i32 {
        let is_free = |cell: Cell| rest.get(cell) == Some(false);
        let mut rows = 0;
        while cluster
            .iter()
            .all(|cell| is_free(cell.shifted(rows + 1, 0)))
        {
            rows += 1;
        }
        rows
    }

    /// A cluster keeps its shape.
    fn land(&self, rest: &mut Cave, cluster: &[Cell], rows: i32) -> Vec<Cell> {
        let landed = lowered(cluster, rows);
        fill(rest, &landed, true);
        landed
    }

    /// The sides take turns, hit or miss.
    fn next_side(&self, side: Side, _hit: Option<Cell>) -> Side {
        side.other()
    }

    /// Every fall is over before the next throw, so none is left for the end.
    fn loose_at_end(&self, _cave: &Cave) -> Vec<Vec<Cell>> {
        Vec::new()
    }
}

pub struct Statement;

impl Rules for Statement {}
