//! The naive reference: each cell has a list of its trees, and the seasons go through them all.

use std::mem::take;

use gridfuzz_kit::{Cell, Grid, Heading, Log, Play, step, work};

#[derive(Clone)]
pub struct Input {
    /// What each winter adds.
    pub supply: Grid<usize>,
    /// Each with its age.
    pub trees: Vec<(Cell, usize)>,
    pub years: usize,
}

#[derive(Clone, Default)]
pub struct Plot {
    pub food: usize,
    /// The ages of the living trees, and of those that have died this spring.
    pub trees: Vec<usize>,
    pub dead: Vec<usize>,
}

pub struct Game {
    pub land: Grid<Plot>,
    pub year: usize,
}

impl Game {
    pub fn ages(&self) -> impl Iterator<Item = usize> {
        self.land
            .values()
            .iter()
            .flat_map(|plot| plot.trees.iter().copied())
    }

    fn most(&self, measure: fn(&Plot) -> usize) -> usize {
        self.land.values().iter().map(measure).fold(0, usize::max)
    }
}

pub trait Rules: Sync {
    fn play(&self, input: &Input, log: &mut Log) -> Play<String> {
        let land = input.supply.map(|supply| Plot {
            food: self.first_food(supply),
            ..Plot::default()
        });
        let mut game = Game { land, year: 0 };
        for &(cell, age) in &input.trees {
            game.land[cell].trees.push(age);
        }
        step!(log, game, "started");
        for year in 1..=input.years {
            game.year = year;
            work!(
                log,
                "trees and cells tended",
                game.ages().count() + 4 * game.land.values().len()
            );
            self.spring(&mut game, log)?;
            self.summer(&mut game, log)?;
            self.autumn(&mut game, log)?;
            for cell in game.land.cells() {
                game.land[cell].food += input.supply[cell];
            }
            step!(log, game, "fertilized");
        }
        Ok(format!("{}\n", game.ages().count()))
    }

    /// Every cell starts with 5, whatever its supply.
    fn first_food(&self, _supply: usize) -> usize {
        5
    }

    /// On each cell the trees eat in turn.
    fn spring(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        for plot in game.land.values_mut() {
            for age in self.in_turn(take(&mut plot.trees)) {
                self.feed(plot, age);
            }
        }
        if game.most(|it| it.trees.len()) > 0 {
            step!(
                log,
                game,
                "grew",
                oldest = game.ages().fold(0, usize::max),
                crowd = game.most(|it| it.trees.len())
            );
        }
        Ok(())
    }

    /// The youngest first.
    fn in_turn(&self, mut ages: Vec<usize>) -> Vec<usize> {
        ages.sort();
        ages
    }

    /// A tree eats its age and grows a year older. If there is less, it dies and eats nothing.
    fn feed(&self, plot: &mut Plot, age: usize) {
        if plot.food >= age {
            plot.food -= age;
            plot.trees.push(age + 1);
        } else {
            plot.dead.push(age);
        }
    }

    /// The dead trees become food.
    fn summer(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        let (mut graves, mut dead) = (Vec::new(), 0);
        for cell in game.land.cells() {
            let plot = &mut game.land[cell];
            if !plot.dead.is_empty() {
                graves.push(cell);
                dead = dead.max(plot.dead.len());
                plot.food += self.compost(&plot.dead);
                plot.dead.clear();
            }
        }
        if dead > 0 {
            step!(log, game, "rotted", dead = dead; Hit &graves);
        }
        Ok(())
    }

    /// Half of each age, rounded down.
    fn compost(&self, dead: &[usize]) -> usize {
        dead.iter().map(|age| age / 2).sum()
    }

    /// Each parent puts a tree of age 1 on each neighbour.
    fn autumn(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        let parents = Grid::from_fn(game.land.sides(), |cell| {
            self.parents(&game.land[cell].trees)
        });
        let cells = parents.find(|it| it > 0);
        for &cell in &cells {
            for next in self.ways().iter().map(|&way| cell.step(way)) {
                if game.land.contains(next) {
                    game.land[next]
                        .trees
                        .extend(std::iter::repeat_n(1, parents[cell]));
                }
            }
        }
        if !cells.is_empty() {
            step!(log, game, "seeded", parents = parents.values().iter().copied().fold(0, usize::max); Focus &cells);
        }
        Ok(())
    }

    /// How many of a cell's trees seed: those whose age is a multiple of 5.
    fn parents(&self, ages: &[usize]) -> usize {
        ages.iter().filter(|age| age.is_multiple_of(5)).count()
    }

    /// A cell has eight neighbours.
    fn ways(&self) -> &'static [Heading] {
        &Heading::ALL
    }
}

pub struct Statement;

impl Rules for Statement {}
