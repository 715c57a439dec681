//! The naive reference: each wind is followed cell by cell, and each pair of cells mixes on its own.

use gridfuzz_kit::{Cell, Grid, Heading, Log, Play, step, work};

#[derive(Clone)]
pub struct House {
    pub heaters: Grid<Option<Heading>>,
    pub watched: Vec<Cell>,
    /// The sides of each cell that have a wall.
    pub walls: Grid<Vec<Heading>>,
    pub goal: i32,
}

impl House {
    /// Whether there is a cell on that side, with no wall before it.
    pub fn is_open(&self, cell: Cell, side: Heading) -> bool {
        self.walls.contains(cell.step(side)) && !self.walls[cell].contains(&side)
    }

    /// Where these moves lead, if all of them are open.
    pub fn walk(&self, from: Cell, moves: &[Heading]) -> Option<Cell> {
        moves.iter().try_fold(from, |cell, &side| {
            self.is_open(cell, side).then(|| cell.step(side))
        })
    }
}

pub struct Game<'a> {
    pub house: &'a House,
    pub heat: Grid<i32>,
    pub chocolates: usize,
}

pub trait Rules: Sync {
    fn play(&self, house: &House, log: &mut Log) -> Play<String> {
        let mut game = Game {
            house,
            heat: house.heaters.map(|_| 0),
            chocolates: 0,
        };
        step!(
            log,
            game,
            "started",
            watched = house.watched.len(),
            walls = house.walls.values().iter().flatten().count() / 2
        );
        // The winds are the same in every round.
        let (wind, heaters) = self.first_winds(&mut game, log)?;
        for _ in 0..self.most_rounds() {
            work!(
                log,
                "cells and winds",
                6 * wind.values().len() + 60 * heaters
            );
            if game.chocolates > 0 {
                wind.cells().for_each(|cell| game.heat[cell] += wind[cell]);
                step!(log, game, "heated");
            }
            self.mix(&mut game, log)?;
            self.cool(&mut game);
            game.chocolates += 1;
            let coldest = house
                .watched
                .iter()
                .map(|&it| game.heat[it])
                .min()
                .unwrap_or(0);
            if self.is_warm(&game) {
                step!(log, game, "warmed", coldest = coldest, chocolates = game.chocolates; Focus &house.watched);
                return Ok(format!("{}\n", game.chocolates));
            }
            step!(log, game, "cooled", coldest = coldest; Option house.watched.iter().filter(|&&it| game.heat[it] < house.goal));
        }
        step!(log, game, "given-up");
        Ok("101\n".into())
    }

    /// If 100 rounds are not enough, the answer is 101.
    fn most_rounds(&self) -> usize {
        100
    }

    /// Every heater blows once. Gives what that adds to each cell, and how many heaters there are.
    fn first_winds(&self, game: &mut Game, log: &mut Log) -> Play<(Grid<i32>, usize)> {
        let house = game.house;
        let heaters = Vec::from_iter(
            game.heat
                .cells()
                .filter_map(|it| Some((it, house.heaters[it]?))),
        );
        for &(heater, heading) in &heaters {
            let (mut front, mut reached) = (vec![heater.step(heading)], Vec::new());
            for warmth in (1..=5).rev() {
                front.iter().for_each(|&cell| game.heat[cell] += warmth);
                reached.extend(&front);
                front = self.advance(house, &front, heading);
            }
            let walled = || {
                reached
                    .iter()
                    .filter(|it: &&Cell| !house.walls[**it].is_empty())
                    .count()
            };
            step!(log, game, "blew" at heater, heading = heading, reached = reached.len(), walled = walled(); Option &reached);
        }
        Ok((game.heat.clone(), heaters.len()))
    }

    /// One heater's wind warms a cell once, however many ways lead there.
    fn advance(&self, house: &House, front: &[Cell], heading: Heading) -> Vec<Cell> {
        let mut next = Vec::from_iter(
            front
                .iter()
                .flat_map(|&cell| self.onwards(house, cell, heading))
                .flatten(),
        );
        next.sort();
        next.dedup();
        next
    }

    /// Wind goes straight on, or first to one side and then on.
    fn onwards(&self, house: &House, cell: Cell, heading: Heading) -> [Option<Cell>; 3] {
        let (left, right) = (heading.counter_clockwise(), heading.clockwise());
        [&[heading][..], &[left, heading], &[right, heading]].map(|moves| house.walk(cell, moves))
    }

    /// A quarter of the difference, rounded down, passes between open neighbours, all at once.
    fn mix(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        let before = game.heat.clone();
        for cell in before.cells() {
            for side in [Heading::Right, Heading::Down] {
                if game.house.is_open(cell, side) {
                    let flow = (before[cell] - before[cell.step(side)]) / 4;
                    game.heat[cell] -= flow;
                    game.heat[cell.step(side)] += flow;
                }
            }
        }
        step!(
            log,
            game,
            "mixed",
            hottest = *game.heat.values().iter().max().unwrap_or(&0)
        );
        Ok(())
    }

    /// Each outermost cell loses 1, unless it is at 0.
    fn cool(&self, game: &mut Game) {
        for cell in game.heat.rim() {
            game.heat[cell] = (game.heat[cell] - 1).max(0);
        }
    }

    /// The test ends when every watched cell is at K or above.
    fn is_warm(&self, game: &Game) -> bool {
        game.house
            .watched
            .iter()
            .all(|&cell| game.heat[cell] >= game.house.goal)
    }
}

pub struct Statement;

impl Rules for Statement {}
