//! The naive reference: the tornado goes cell by cell, and each share is put down on its own.

use std::iter::repeat_n;

use gridfuzz_kit::{Cell, Grid, Heading, Log, Play, step, work};

/// Cells ahead of the tornado, cells to its right, and the percentage that lands there.
pub const SHARES: [(i32, i32, u32); 9] = [
    (2, 0, 5),
    (1, -1, 10),
    (1, 1, 10),
    (0, -1, 7),
    (0, 1, 7),
    (0, -2, 2),
    (0, 2, 2),
    (-1, -1, 1),
    (-1, 1, 1),
];

/// On a board with a longer side, a step is a whole lap.
const LONGEST_IN_DETAIL: usize = 31;

/// Some sand, and where it lands.
pub type Heap = (Cell, u32);

pub struct Game {
    pub sand: Grid<u32>,
    pub tornado: Cell,
    pub moves: usize,
    pub lost: u32,
}

pub fn centre(side: usize) -> Cell {
    Cell::at(side / 2, side / 2)
}

/// The moves from the centre to the top left corner: 1 left, 1 down, 2 right, 2 up, 3 left, ...
pub fn spiral(side: usize) -> impl Iterator<Item = Heading> {
    let legs = (0..).flat_map(|leg| repeat_n(Heading::Left.turned(-2 * leg), leg as usize / 2 + 1));
    legs.take(side * side - 1)
}

pub trait Rules: Sync {
    fn play(&self, sand: &Grid<u32>, log: &mut Log) -> Play<String> {
        let side = sand.rows();
        let mut game = Game {
            sand: sand.clone(),
            tornado: centre(side),
            moves: 0,
            lost: 0,
        };
        step!(log, game, "started");
        for heading in self.path(side) {
            let cell = game.tornado.step(heading);
            (game.tornado, game.moves) = (cell, game.moves + 1);
            let (amount, lost_before) = (std::mem::take(&mut game.sand[cell]), game.lost);
            let shares = self.shares(cell, heading, amount);
            let rest = self.rest(&game, amount, &shares);
            shares.iter().for_each(|&share| self.land(&mut game, share));
            self.land(&mut game, (cell.step(heading), rest));
            work!(log, "shares moved", 20);

            let lost = game.lost - lost_before;
            let landed = || {
                shares
                    .iter()
                    .filter(|it| it.1 > 0)
                    .map(|it| it.0)
                    .chain([cell.step(heading)])
            };
            if side > LONGEST_IN_DETAIL {
                if heading == Heading::Left && cell.row == cell.column {
                    step!(log, game, "lapped" at cell);
                }
            } else if amount == 0 {
                step!(log, game, "passed" at cell, heading = heading);
            } else if lost == 0 {
                step!(log, game, "scattered" at cell, heading = heading, amount = amount, rest = rest; Option landed());
            } else {
                step!(log, game, "spilled" at cell, heading = heading, amount = amount, rest = rest, lost = lost; Option landed());
            }
        }
        Ok(format!("{}\n", game.lost))
    }

    /// The tornado spirals outwards, and ends on the top left cell.
    fn path(&self, side: usize) -> Vec<Heading> {
        spiral(side).collect()
    }

    /// The pattern turns with the tornado, and lies round the cell that it has entered.
    fn shares(&self, cell: Cell, heading: Heading, amount: u32) -> [Heap; 9] {
        let (forward, right) = (heading.offset(), heading.clockwise().offset());
        SHARES.map(|(ahead, aside, percent)| {
            let place = cell.shifted(
                ahead * forward.0 + aside * right.0,
                ahead * forward.1 + aside * right.1,
            );
            (place, self.share(amount, percent))
        })
    }

    /// Each share is rounded down on its own.
    fn share(&self, amount: u32, percent: u32) -> u32 {
        amount * percent / 100
    }

    /// What the shares leave goes one cell ahead, to α.
    fn rest(&self, _game: &Game, amount: u32, shares: &[Heap]) -> u32 {
        amount - shares.iter().map(|it| it.1).sum::<u32>()
    }

    /// Sand is added to what lies there, or is lost beyond the edge.
    fn land(&self, game: &mut Game, (cell, amount): Heap) {
        if game.sand.contains(cell) {
            game.sand[cell] += amount;
        } else {
            game.lost += amount;
        }
    }
}

pub struct Statement;

impl Rules for Statement {}
