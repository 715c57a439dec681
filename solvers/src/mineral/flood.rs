//! Finding the cluster that a throw has cut loose.

use super::{Row, overlap};

/// A height, and some of the cells at that height.
type Cells = (usize, Row);

const DOWN: isize = -1;
const UP: isize = 1;

/// Floods from two cells by turns. If one flood runs out without finding the floor or the other,
/// gives the lowest height and the rows of its cluster.
pub(super) fn race<'a>(
    cave: &[Row],
    starts: [Cells; 2],
    floods: &'a mut [Flood; 2],
) -> Option<(usize, &'a [Row])> {
    let [mut this, mut other] = floods.each_mut();
    this.restart(cave, starts[0]);
    other.restart(cave, starts[1]);
    loop {
        if !this.is_grounded() {
            let (level, front) = if this.to_descend != 0 {
                this.sweep::<DOWN>(cave)
            } else if this.to_climb != 0 {
                this.sweep::<UP>(cave)
            } else {
                return Some(this.cluster(cave));
            };
            if overlap(front, !other.dry[level]) {
                return None;
            }
        } else if other.is_grounded() {
            return None;
        }
        (this, other) = (other, this);
    }
}

/// A search through one cluster that heads for the floor, and can be paused.
#[derive(Default)]
pub(super) struct Flood {
    /// The cave without the cells reached so far.
    dry: Vec<Row>,
    /// The heights whose reached cells may have dry neighbours below.
    to_descend: u128,
    /// The heights whose reached cells may have dry neighbours above.
    to_climb: u128,
    /// The height of the first cell.
    start: usize,
}

impl Flood {
    fn restart(&mut self, cave: &[Row], (level, cell): Cells) {
        cave.clone_into(&mut self.dry);
        self.dry[level] -= whole_runs(cell, cave[level]);
        self.to_descend = 1 << level;
        self.to_climb = 1 << level;
        self.start = level;
    }

    fn is_grounded(&self) -> bool {
        self.dry[0] != Row::MAX
    }

    /// Spreads from the lowest waiting height for as long as it can, and gives its last front.
    fn sweep<const STEP: isize>(&mut self, cave: &[Row]) -> Cells {
        let (waiting, turning_back) = match STEP {
            DOWN => (&mut self.to_descend, &mut self.to_climb),
            _ => (&mut self.to_climb, &mut self.to_descend),
        };
        let mut level = waiting.trailing_zeros() as usize;
        *waiting &= *waiting - 1;
        let dry = &mut self.dry[..];
        let mut front = cave[level] - dry[level];
        let after = |level: usize| level.wrapping_add_signed(STEP);
        while let Some(&row) = dry.get(after(level))
            && overlap(row, front)
        {
            front &= row;
            let mut rest = row - front;
            if overlap(front << 1, rest) || overlap(front, rest << 1) {
                front = whole_runs(front, row);
                rest = row - front;
                if overlap(front, dry[level]) {
                    *turning_back |= 1 << after(level);
                }
            }
            level = after(level);
            dry[level] = rest;
            // A stack of equal rows, as in any tall pillar or wall, floods the same way throughout.
            while dry.get(after(level)) == Some(&row) {
                level = after(level);
                dry[level] = rest;
            }
        }
        (level, front)
    }

    /// The lowest height and the rows of everything reached. This uses the flood up.
    fn cluster(&mut self, cave: &[Row]) -> (usize, &[Row]) {
        let mut bottom = self.start;
        while self.dry[bottom - 1] != cave[bottom - 1] {
            bottom -= 1;
        }
        let mut top = bottom;
        while self.dry[top] != cave[top] {
            self.dry[top] = cave[top] - self.dry[top];
            top += 1;
        }
        (bottom, &self.dry[bottom..top])
    }
}

/// The runs of neighbouring cells in `row` that hold one of `seeds`.
#[inline(always)]
fn whole_runs(seeds: Row, row: Row) -> Row {
    // A carry runs from each seed to the high end of its run.
    let mut filled = (row & !row.wrapping_add(seeds)) | seeds;
    // Towards the low end, each step covers twice the distance of the last.
    let mut passable = row;
    for distance in [1, 2, 4, 8, 16, 32, 64] {
        // Most runs are short.
        if distance == 4 && !overlap(filled >> 1, row - filled) {
            break;
        }
        filled |= filled >> distance & passable;
        passable &= passable >> distance;
    }
    filled
}
