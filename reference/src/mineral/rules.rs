//! The naive reference: after each throw a search from the floor, and a fall one row at a time.

use gridfuzz_kit::{Cell, Flood, Grid, Heading, Log, Play, promise, step, work};
use itertools::Itertools;

/// True where there is mineral.
pub type Cave = Grid<bool>;

pub struct Input {
    pub cave: Cave,
    pub heights: Vec<usize>,
    /// Whether a cluster may come to rest with no column's lowest cell supported.
    pub may_hook: bool,
}

pub struct Game {
    pub cave: Cave,
    /// Which way the next stick flies.
    pub heading: Heading,
    pub throws: usize,
    /// The cells that are falling, or have just landed.
    pub cluster: Vec<Cell>,
    pub may_hook: bool,
}

impl Game {
    /// The cells of a stick's flight, in order. Height 1 is the bottom row.
    pub fn flight(&self, height: usize) -> Vec<Cell> {
        let row = self.cave.row(self.cave.rows() - height);
        if self.heading == Heading::Right {
            row.collect()
        } else {
            row.rev().collect()
        }
    }
}

pub trait Rules: Sync {
    fn play(&self, input: &Input, log: &mut Log) -> Play<String> {
        let mut game = self.start(input);
        step!(
            log,
            game,
            "started",
            depth = held_by(&game.cave, floor(&game.cave)).depth()
        );
        for &height in &input.heights {
            self.throw(&mut game, height, log)?;
        }
        Ok(picture(&game.cave))
    }

    /// The first stick comes from the left.
    fn start(&self, input: &Input) -> Game {
        Game {
            cave: input.cave.clone(),
            heading: Heading::Right,
            throws: 0,
            cluster: Vec::new(),
            may_hook: input.may_hook,
        }
    }

    /// A stick may break a cell, and then whatever is loose falls.
    fn throw(&self, game: &mut Game, height: usize, log: &mut Log) -> Play<()> {
        game.throws += 1;
        game.cluster.clear();
        let hit = self.target(game, height);
        if let Some(cell) = hit {
            self.shatter(&mut game.cave, cell);
            let flown = || {
                game.flight(game.cave.rows() - cell.row as usize)
                    .into_iter()
                    .take_while(move |&it| it != cell)
            };
            step!(log, game, "broke" at cell, heading = game.heading, height = height,
                flown = flown().count(); Trail flown(), Hit [cell]);
        } else {
            step!(log, game, "missed", heading = game.heading, height = height; Trail game.flight(height));
        }
        work!(log, "cells searched", game.cave.values().len());
        game.cluster = self.loose(&game.cave, hit);
        if !game.cluster.is_empty() {
            self.fall(game, hit, log)?;
        }
        game.heading = self.next_heading(game.heading, hit);
        Ok(())
    }

    /// A stick stops at the first mineral in its row.
    fn target(&self, game: &Game, height: usize) -> Option<Cell> {
        game.flight(height)
            .into_iter()
            .find(|&cell| game.cave[cell])
    }

    /// Only that cell breaks.
    fn shatter(&self, cave: &mut Cave, hit: Cell) {
        cave[hit] = false;
    }

    /// Whatever is not connected to the floor.
    fn loose(&self, cave: &Cave, _hit: Option<Cell>) -> Vec<Cell> {
        floating(cave)
    }

    fn fall(&self, game: &mut Game, hit: Option<Cell>, log: &mut Log) -> Play<()> {
        let (loose, throw) = (game.cluster.clone(), game.throws);
        let is_whole = || held_by(&game.cave, [loose[0]]).cells().len() == loose.len();
        promise!(log, is_whole(), "clusters-fall" for throw - 1, throw = throw);
        let hangs = |hit: Cell| loose.contains(&hit.step(Heading::Down));
        step!(
            log,
            game,
            "loosened",
            cells = loose.len(),
            hung = hit.is_some_and(hangs)
        );

        game.cave.fill(&loose, false);
        let (rest, rows) = (game.cave.clone(), self.distance(&game.cave, &loose));
        work!(log, "cells moved a row", loose.len() * rows as usize);
        game.cluster = self.land(&mut game.cave, &loose, rows);

        let is_supported = |cell: &Cell| rest.get(cell.step(Heading::Down)) != Some(false);
        let hooks = !underside(&game.cluster).iter().any(is_supported);
        promise!(log, game.may_hook || !hooks, "cluster-hooks" for throw - 1, throw = throw);
        let resting = Vec::from_iter(game.cluster.iter().copied().filter(is_supported));
        let Some(&cell) = resting.iter().max() else {
            step!(log, game, "stopped-in-air", rows = rows; Trail &loose);
            return Ok(());
        };
        let above_lowest = game
            .cluster
            .iter()
            .map(|it| it.row - cell.row)
            .max()
            .unwrap_or(0);
        let id = match above_lowest {
            0 if !rest.contains(cell.step(Heading::Down)) => "landed-on-floor",
            0 => "landed-on-mineral",
            _ if hooks => "landed-on-hook",
            _ => "landed-on-ledge",
        };
        step!(log, game, id at cell, rows = rows, cells = loose.len(), above_lowest = above_lowest;
            Trail loose.iter().filter(|&&it| !game.cave[it]), Focus &resting);
        Ok(())
    }

    /// How many rows a cluster falls through the `rest` of the cave. Any of its cells can stop it.
    fn distance(&self, rest: &Cave, cluster: &[Cell]) -> i32 {
        let fits = |&rows: &i32| {
            cluster
                .iter()
                .all(|cell| rest.get(cell.shifted(rows, 0)) == Some(false))
        };
        (1..).take_while(fits).count() as i32
    }

    /// A cluster keeps its shape. Gives its new cells.
    fn land(&self, rest: &mut Cave, cluster: &[Cell], rows: i32) -> Vec<Cell> {
        let landed = Vec::from_iter(cluster.iter().map(|cell| cell.shifted(rows, 0)));
        rest.fill(&landed, true);
        landed
    }

    /// The sides take turns, hit or miss.
    fn next_heading(&self, heading: Heading, _hit: Option<Cell>) -> Heading {
        heading.opposite()
    }
}

/// The cells of the bottom row.
pub fn floor(cave: &Cave) -> impl Iterator<Item = Cell> + use<> {
    cave.row(cave.rows() - 1)
}

/// The mineral that is connected to any of `anchors`.
pub fn held_by(cave: &Cave, anchors: impl IntoIterator<Item = Cell>) -> Flood {
    let minerals = anchors
        .into_iter()
        .filter(|&cell| cave.get(cell) == Some(true));
    Flood::new(cave, minerals, |cell| cave[cell])
}

/// The mineral that a search did not reach, in reading order.
pub fn apart_from(cave: &Cave, held: &Flood) -> Vec<Cell> {
    cave.cells()
        .filter(|&cell| cave[cell] && held.distance(cell).is_none())
        .collect()
}

pub fn floating(cave: &Cave) -> Vec<Cell> {
    apart_from(cave, &held_by(cave, floor(cave)))
}

/// The lowest of `cells` in each of their columns.
pub fn underside(cells: &[Cell]) -> Vec<Cell> {
    cells
        .iter()
        .copied()
        .sorted()
        .rev()
        .unique_by(|cell| cell.column)
        .collect()
}

/// The cave as the judge writes it.
pub fn picture(cave: &Cave) -> String {
    let symbols = cave.map(|is_mineral| if is_mineral { 'x' } else { '.' });
    symbols
        .lines()
        .flat_map(|line| line.iter().chain(&['\n']))
        .collect()
}

pub struct Statement;

impl Rules for Statement {}
