//! Known mistakes, each as the rules with a method replaced.

use gridfuzz_kit::{Cell, Grid, Heading, Log, Play, pitfalls, step};

use super::rules::{Game, Rules, Statement, joined};

pitfalls! {
    "turned-counter-clockwise" => {
        fn source(&self, cell: Cell, side: i32) -> Cell {
            Cell { row: cell.column, column: side - 1 - cell.row }
        }
    }
    "quarters-moved-whole" => {
        fn source(&self, cell: Cell, side: i32) -> Cell {
            let half = (side / 2).max(1);
            let quarter = Cell { row: cell.row / half, column: cell.column / half };
            let from = Statement.source(quarter, side / half);
            cell.shifted((from.row - quarter.row) * half, (from.column - quarter.column) * half)
        }
    }
    "level-0-melts-nothing" => {
        fn storm(&self, game: &mut Game, level: usize, log: &mut Log) -> Play<()> {
            if level == 0 { Ok(()) } else { Statement.storm(game, level, log) }
        }
    }
    "melted-one-by-one" => {
        fn melt(&self, game: &mut Game, log: &mut Log) -> Play<()> {
            let mut melting = Vec::new();
            for cell in game.ice.cells() {
                if self.melts(&game.ice, cell) {
                    game.ice[cell] -= 1;
                    melting.push(cell);
                }
            }
            step!(log, game, "melted", melting = melting.len(); Focus &melting);
            Ok(())
        }
    }
    "ice-below-zero" => {
        fn melts(&self, ice: &Grid<i32>, cell: Cell) -> bool {
            ice.neighbours(cell).filter(|&it| ice[it] > 0).count() < 3
        }
    }
    "outside-counts-as-ice" => {
        fn melts(&self, ice: &Grid<i32>, cell: Cell) -> bool {
            ice[cell] > 0 && ice.neighbours(cell).filter(|&it| ice[it] == 0).count() > 1
        }
    }
    "lumps-joined-at-corners" => {
        fn lumps(&self, ice: &Grid<i32>) -> Vec<Vec<Cell>> {
            joined(ice, &Heading::ALL)
        }
    }
    "lone-cell-is-no-lump" => {
        fn largest(&self, _ice: &Grid<i32>, lumps: &[Vec<Cell>]) -> usize {
            lumps.iter().map(Vec::len).filter(|&it| it > 1).max().unwrap_or(0)
        }
    }
    "no-ice-gives-1" => {
        fn largest(&self, ice: &Grid<i32>, lumps: &[Vec<Cell>]) -> usize {
            Statement.largest(ice, lumps).max(1)
        }
    }
    "lump-with-most-ice" => {
        fn largest(&self, ice: &Grid<i32>, lumps: &[Vec<Cell>]) -> usize {
            let heaviest = lumps.iter().max_by_key(|lump| (lump.iter().map(|&it| ice[it]).sum::<i32>(), lump.len()));
            heaviest.map_or(0, Vec::len)
        }
    }
}
