//! The naive reference: the clouds are a list of cells, and each rule is a pass of its own.

use gridfuzz_kit::{Cell, Grid, Heading, Log, Play, step, waste, work};

pub struct Input {
    pub water: Grid<usize>,
    /// A heading and a distance.
    pub moves: Vec<(Heading, i32)>,
}

pub struct Game {
    pub water: Grid<usize>,
    pub clouds: Vec<Cell>,
    pub moves: usize,
}

impl Game {
    pub fn total(&self) -> usize {
        self.water.values().iter().sum()
    }
}

pub trait Rules: Sync {
    /// The first four clouds are in the bottom left corner.
    fn play(&self, input: &Input, log: &mut Log) -> Play<String> {
        let bottom = input.water.rows() - 1;
        let clouds = [bottom - 1, bottom]
            .map(|row| [Cell::at(row, 0), Cell::at(row, 1)])
            .concat();
        let mut game = Game {
            water: input.water.clone(),
            clouds,
            moves: 0,
        };
        step!(log, game, "started");
        for &(heading, distance) in &input.moves {
            game.moves += 1;
            work!(
                log,
                "cells and clouds",
                game.water.values().len() + 8 * game.clouds.len()
            );
            waste!(
                log,
                "clouds searched",
                game.water.values().len() * game.clouds.len()
            );
            self.obey(&mut game, heading, distance, log)?;
        }
        Ok(format!("{}\n", game.total()))
    }

    /// The clouds drift, rain and vanish, and new ones form wherever they were not.
    fn obey(&self, game: &mut Game, heading: Heading, distance: i32, log: &mut Log) -> Play<()> {
        self.drift(game, heading, distance, log)?;
        let rained = std::mem::take(&mut game.clouds);
        self.rain(game, &rained, log)?;
        self.form_clouds(game, &rained, log)
    }

    /// A cloud that leaves the board comes back on the other side.
    fn drift(&self, game: &mut Game, heading: Heading, distance: i32, log: &mut Log) -> Play<()> {
        let ((down, right), sides) = (heading.offset(), game.water.sides());
        let mut wrapped = 0;
        for cloud in &mut game.clouds {
            let far = cloud.shifted(down * distance, right * distance);
            wrapped += usize::from(!far.is_within(sides));
            *cloud = far.wrapped(sides);
        }
        if game.clouds.is_empty() {
            step!(log, game, "cloudless");
        } else {
            step!(
                log,
                game,
                "drifted",
                heading = heading,
                distance = distance,
                wrapped = wrapped,
                laps = distance / sides.0 as i32
            );
        }
        Ok(())
    }

    /// Every cloud rains 1, and only then is water copied to those cells.
    fn rain(&self, game: &mut Game, cells: &[Cell], log: &mut Log) -> Play<()> {
        if cells.is_empty() {
            return Ok(());
        }
        cells.iter().for_each(|&cell| game.water[cell] += 1);
        step!(log, game, "rained", were_dry = cells.iter().filter(|&&it| game.water[it] == 1).count(); Focus cells);
        let before = game.water.clone();
        cells
            .iter()
            .for_each(|&cell| game.water[cell] += self.copied(&before, cell));
        step!(log, game, "copied", gain = cells.iter().map(|&it| game.water[it] - before[it]).max().unwrap_or(0),
            fullest = cells.iter().map(|&it| game.water[it]).max().unwrap_or(0); Focus cells);
        Ok(())
    }

    /// 1 for each diagonal neighbour with water. Here the board does not wrap.
    fn copied(&self, water: &Grid<usize>, cell: Cell) -> usize {
        let corners = Heading::CORNERS
            .iter()
            .filter_map(|&way| water.get(cell.step(way)));
        corners.filter(|&it| it > 0).count()
    }

    /// A new cloud takes 2 from its cell.
    fn form_clouds(&self, game: &mut Game, rained: &[Cell], log: &mut Log) -> Play<()> {
        let mut has_rained = game.water.map(|_| false);
        has_rained.fill(rained, true);
        game.clouds = game.water.find(|it| self.is_enough(it));
        game.clouds.retain(|&cell| !has_rained[cell]);
        game.clouds.iter().for_each(|&cell| game.water[cell] -= 2);
        step!(log, game, "formed", clouds = game.clouds.len(),
            drained = game.clouds.iter().filter(|&&it| game.water[it] == 0).count(); Trail rained);
        Ok(())
    }

    /// A cloud needs 2 or more.
    fn is_enough(&self, water: usize) -> bool {
        water >= 2
    }
}

pub struct Statement;

impl Rules for Statement {}
