//! Teen Shark (19236), by depth-first search with every move looked up in a table.
//!
//! Where a fish goes depends only on its cell, its direction and the shark's cell, so all the
//! turning is done at compile time. An eaten fish stays on the board as a ghost that others swap
//! with, which makes every move the same branch-free swap. When the shark faces a wall the game is
//! over whatever the fish do, so most leaves of the search move no fish at all.

use crate::bits::ones;
use crate::text::{Reader, number_line};

const CELLS: usize = 16;
const DIRECTIONS: usize = 8;
const OFF_BOARD: u8 = u8::MAX;

/// `AHEAD[cell][direction]` is the neighbouring cell, or [`OFF_BOARD`].
const AHEAD: [[u8; DIRECTIONS]; CELLS] = {
    let steps = [
        (-1, 0),
        (-1, -1),
        (0, -1),
        (1, -1),
        (1, 0),
        (1, 1),
        (0, 1),
        (-1, 1),
    ];
    let mut table = [[OFF_BOARD; DIRECTIONS]; CELLS];
    let mut entry = 0;
    while entry != CELLS * DIRECTIONS {
        let (cell, direction) = (entry / DIRECTIONS, entry % DIRECTIONS);
        let (down, right) = steps[direction];
        if let (row @ 0..4, column @ 0..4) = (cell as i8 / 4 + down, cell as i8 % 4 + right) {
            table[cell][direction] = (row * 4 + column) as u8;
        }
        entry += 1;
    }
    table
};

/// `SWIM[shark][cell][direction]` is a fish's next cell and direction.
static SWIM: [[[(u8, u8); DIRECTIONS]; CELLS]; CELLS] = {
    let mut table = [[[(0, 0); DIRECTIONS]; CELLS]; CELLS];
    let mut entry = 0;
    while entry != CELLS * CELLS * DIRECTIONS {
        let (cells, direction) = (entry / DIRECTIONS, entry % DIRECTIONS);
        let (shark, cell) = (cells / CELLS, cells % CELLS);
        let mut turned = direction;
        while AHEAD[cell][turned] == OFF_BOARD || AHEAD[cell][turned] == shark as u8 {
            turned = (turned + 1) % DIRECTIONS;
        }
        table[shark][cell][direction] = (AHEAD[cell][turned], turned as u8);
        entry += 1;
    }
    table
};

/// Fish are numbered from 0 here.
#[derive(Clone, Copy, Default)]
struct Sea {
    fish_at: [u8; CELLS],
    cell_of: [u8; CELLS],
    direction_of: [u8; CELLS],
}

/// The largest sum of fish numbers that the shark can eat.
pub fn solve(input: &str) -> String {
    let mut reader = Reader::new(input);
    let mut sea = Sea::default();
    for cell in 0..CELLS {
        let fish = reader.number() - 1;
        sea.fish_at[cell] = fish as u8;
        sea.cell_of[fish] = cell as u8;
        sea.direction_of[fish] = reader.bytes(1)[0] - b'1';
    }
    number_line(sea.best_from(0, u16::MAX.into()))
}

impl Sea {
    /// The best score of a shark that starts by eating the fish in cell `shark`.
    fn best_from(&self, shark: usize, living: u32) -> usize {
        let meal = usize::from(self.fish_at[shark]);
        let living = living - (1 << meal);
        let direction = usize::from(self.direction_of[meal]);
        let mut best = 0;
        let mut target = AHEAD[shark][direction];
        if target != OFF_BOARD {
            let mut sea = *self;
            sea.move_fish(shark, living);
            while target != OFF_BOARD {
                let cell = usize::from(target);
                if living >> sea.fish_at[cell] & 1 == 1 {
                    best = best.max(sea.best_from(cell, living));
                }
                target = AHEAD[cell][direction];
            }
        }
        meal + 1 + best
    }

    fn move_fish(&mut self, shark: usize, living: u32) {
        let swim = &SWIM[shark];
        for fish in ones(living) {
            let from = self.cell_of[fish];
            let (to, direction) = swim[usize::from(from)][usize::from(self.direction_of[fish])];
            let other = self.fish_at[usize::from(to)];
            self.fish_at[usize::from(from)] = other;
            self.fish_at[usize::from(to)] = fish as u8;
            self.cell_of[usize::from(other)] = from;
            self.cell_of[fish] = to;
            self.direction_of[fish] = direction;
        }
    }
}
