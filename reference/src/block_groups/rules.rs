//! The naive reference: every round finds all the groups, and blocks fall one cell at a time.

use gridfuzz_kit::{Cell, Flood, Grid, Heading, Log, Play, step, work};

pub const EMPTY: i32 = -2;
pub const BLACK: i32 = -1;
/// The colours are the numbers above this.
pub const RAINBOW: i32 = 0;

#[derive(Clone)]
pub struct Game {
    pub blocks: Grid<i32>,
    pub score: usize,
}

pub struct Group {
    pub cells: Vec<Cell>,
    pub rainbows: usize,
    /// Its first coloured block in reading order.
    pub anchor: Cell,
}

impl Group {
    /// The blocks that can be reached from `anchor` over those that are `open`.
    pub fn around(anchor: Cell, blocks: &Grid<i32>, open: impl Fn(Cell) -> bool) -> Self {
        let cells = Flood::new(blocks, [anchor], open).cells().to_vec();
        let rainbows = cells.iter().filter(|&&it| blocks[it] == RAINBOW).count();
        Self {
            cells,
            rainbows,
            anchor,
        }
    }
}

pub trait Rules: Sync {
    /// While there is a group the best one goes, and the board settles, turns and settles again.
    fn play(&self, start: &Game, log: &mut Log) -> Play<String> {
        let mut game = start.clone();
        step!(log, game, "started");
        while self.remove_best(&mut game, log)? {
            self.fall(&mut game, log)?;
            game.blocks = self.turned(&game.blocks);
            step!(log, game, "turned");
            self.fall(&mut game, log)?;
        }
        step!(log, game, "no-group", score = game.score);
        Ok(format!("{}\n", game.score))
    }

    /// A group of B blocks scores B². Says whether there was any.
    fn remove_best(&self, game: &mut Game, log: &mut Log) -> Play<bool> {
        let mut groups = self.groups(&game.blocks);
        let searched = groups
            .iter()
            .map(|it| 8 + 4 * it.cells.len())
            .sum::<usize>();
        work!(
            log,
            "cells searched and moved",
            searched + 4 * game.blocks.values().len()
        );
        groups.retain(|it| self.is_large_enough(it));
        let Some(best) = groups.iter().max_by_key(|it| self.rank(it)) else {
            return Ok(false);
        };
        let (size, rainbows) = (best.cells.len(), best.rainbows);
        let rivals = || {
            groups
                .iter()
                .filter(|it| it.cells.len() == size && it.anchor != best.anchor)
        };
        let id = match (rivals().next(), rivals().find(|it| it.rainbows == rainbows)) {
            (None, _) => "removed-largest",
            (_, None) => "removed-by-rainbows",
            _ => "removed-by-anchor",
        };
        game.score += size * size;
        step!(log, game, id, anchor = best.anchor, size = size, rainbows = rainbows, rivals = rivals().count();
            Option rivals().flat_map(|it| &it.cells), Hit &best.cells);
        game.blocks.fill(&best.cells, EMPTY);
        Ok(true)
    }

    /// A group has one colour, and any rainbow blocks. Those can be in several groups.
    fn groups(&self, blocks: &Grid<i32>) -> Vec<Group> {
        let (mut seen, mut groups) = (blocks.map(|_| false), Vec::new());
        for anchor in blocks.find(|it| it > RAINBOW) {
            if !seen[anchor] {
                let group = Group::around(anchor, blocks, |it| {
                    [RAINBOW, blocks[anchor]].contains(&blocks[it])
                });
                seen.fill(&group.cells, true);
                groups.push(group);
            }
        }
        groups
    }

    /// Two blocks or more.
    fn is_large_enough(&self, group: &Group) -> bool {
        group.cells.len() >= 2
    }

    /// The largest wins, then that with the most rainbows, then the lowest and rightmost anchor.
    fn rank(&self, group: &Group) -> (usize, usize, Cell) {
        (group.cells.len(), group.rainbows, group.anchor)
    }

    /// Each block that can falls until it meets another or the floor.
    fn fall(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        let (blocks, mut farthest) = (&mut game.blocks, 0);
        for cell in blocks.find(|it| self.falls(it)).into_iter().rev() {
            let gap = blocks
                .ray(cell, Heading::Down)
                .take_while(|&it| blocks[it] == EMPTY);
            if let Some(landing) = gap.last() {
                (blocks[landing], blocks[cell]) = (blocks[cell], EMPTY);
                farthest = farthest.max(cell.distance(landing));
            }
        }
        step!(log, game, "fell", farthest = farthest);
        Ok(())
    }

    /// Black blocks stay where they are.
    fn falls(&self, block: i32) -> bool {
        block >= RAINBOW
    }

    /// A quarter turn counter-clockwise.
    fn turned(&self, blocks: &Grid<i32>) -> Grid<i32> {
        blocks.mirrored().transposed()
    }
}

pub struct Statement;

impl Rules for Statement {}
