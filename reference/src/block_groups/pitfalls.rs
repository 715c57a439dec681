//! Known mistakes, each as the rules with a method replaced.

use gridfuzz_kit::{Cell, Grid, Log, Play, pitfalls, step};

use super::rules::{BLACK, EMPTY, Game, Group, RAINBOW, Rules, Statement};

pitfalls! {
    "rainbows-not-shared" => {
        fn groups(&self, blocks: &Grid<i32>) -> Vec<Group> {
            let (mut seen, mut groups) = (blocks.map(|_| false), Vec::new());
            for anchor in blocks.find(|it| it > RAINBOW) {
                if !seen[anchor] {
                    let joins = |it: Cell| !seen[it] && [RAINBOW, blocks[anchor]].contains(&blocks[it]);
                    let group = Group::around(anchor, blocks, joins);
                    seen.fill(&group.cells, true);
                    groups.push(group);
                }
            }
            groups
        }
    }
    "rainbows-alone-count" => {
        fn groups(&self, blocks: &Grid<i32>) -> Vec<Group> {
            let mut groups = Statement.groups(blocks);
            let mut seen = blocks.map(|_| false);
            for anchor in blocks.find(|it| it == RAINBOW) {
                if !seen[anchor] {
                    let group = Group::around(anchor, blocks, |it| blocks[it] == RAINBOW);
                    seen.fill(&group.cells, true);
                    groups.push(group);
                }
            }
            groups
        }
    }
    "lone-block-counts" => {
        fn is_large_enough(&self, _group: &Group) -> bool {
            true
        }
    }
    "two-coloured-blocks-needed" => {
        fn is_large_enough(&self, group: &Group) -> bool {
            group.cells.len() - group.rainbows >= 2
        }
    }
    "rainbow-count-ignored" => {
        fn rank(&self, group: &Group) -> (usize, usize, Cell) {
            (group.cells.len(), 0, group.anchor)
        }
    }
    "rainbow-as-anchor" => {
        fn rank(&self, group: &Group) -> (usize, usize, Cell) {
            (group.cells.len(), group.rainbows, group.cells.iter().copied().fold(group.anchor, Cell::min))
        }
    }
    "last-block-as-anchor" => {
        // The search starts again from every block, and its start is taken for the anchor.
        fn groups(&self, blocks: &Grid<i32>) -> Vec<Group> {
            let mut groups = Statement.groups(blocks);
            for group in &mut groups {
                let coloured = group.cells.iter().copied().filter(|&it| blocks[it] > RAINBOW);
                group.anchor = coloured.fold(group.anchor, Cell::max);
            }
            groups
        }
    }
    "first-anchor-wins" => {
        fn rank(&self, group: &Group) -> (usize, usize, Cell) {
            (group.cells.len(), group.rainbows, Cell { row: -group.anchor.row, column: -group.anchor.column })
        }
    }
    "black-blocks-fall" => {
        fn falls(&self, block: i32) -> bool {
            block != EMPTY
        }
    }
    "falls-through-black" => {
        fn fall(&self, game: &mut Game, log: &mut Log) -> Play<()> {
            for column in 0..game.blocks.columns() {
                let cells = Vec::from_iter(game.blocks.column(column).filter(|&it| game.blocks[it] != BLACK));
                let mut blocks = Vec::from_iter(cells.iter().map(|&it| game.blocks[it]));
                blocks.sort_by_key(|&it| it != EMPTY);
                cells.into_iter().zip(blocks).for_each(|(cell, block)| game.blocks[cell] = block);
            }
            step!(log, game, "fell");
            Ok(())
        }
    }
    "turns-clockwise" => {
        fn turned(&self, blocks: &Grid<i32>) -> Grid<i32> {
            blocks.transposed().mirrored()
        }
    }
}
