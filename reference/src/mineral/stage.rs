//! Builds a cave round a planned fall: a tether that a stick can cut, a ledge where the plan wants
//! one, and ground that keeps out of the way.

use super::cave::remove_floating;
use super::cave::{Cave, WaysDown, fill, floor_row, height_of, lowered, minerals, only};
use super::plans::Plan;
use super::shapes;
use crate::Choices;
use crate::toolkit::{Cell, Grid};

/// A cave, and the height at which a stick from the left sets off its fall.
pub struct Stage {
    pub cave: Cave,
    pub height: usize,
}

impl Plan {
    /// Gives nothing if the piece cannot be tethered, or a ledge cannot be joined to the floor.
    pub fn build(&self, choices: &mut Choices) -> Option<Stage> {
        let cells = minerals(&self.piece);
        let open = self.open_ground(&cells, choices);
        let mut tethers = self.tethers(&cells, &open);
        // Drawing the sides first keeps the piece's longest edge from winning every time.
        let (above, below, right) = ((-1, 0), (1, 0), (0, 1));
        let options: [&[_]; _] = [&[above], &[below], &[right], &[above, below, right]];
        let sides = choices.pick(&options);
        let is_piece = |cell| self.piece.get(cell) == Some(true);
        choices.shuffle(&mut tethers);
        tethers.sort_by_key(|tether| {
            sides
                .iter()
                .filter(|side| !is_piece(tether.shifted(side.0, side.1)))
                .count()
        });
        tethers.truncate(3);
        tethers
            .into_iter()
            .find_map(|tether| self.build_on(tether, open.clone(), choices))
    }

    /// The cells where ground neither touches the piece nor stops it too soon.
    fn open_ground(&self, cells: &[Cell], choices: &mut Choices) -> Grid<bool> {
        let mut open = self.piece.map(|_| true);
        // With one row more kept clear, nothing but the chosen cells stops the piece.
        let clear = self.rows + i32::from(choices.percent(80));
        // Otherwise the ground that holds the tether nearly always brushes past the piece.
        let margin = i32::from(choices.coin());
        for &cell in cells {
            open[cell] = false;
            self.piece
                .neighbours(cell)
                .for_each(|next| open[next] = false);
            let below = (1..=clear).map(|rows| cell.shifted(rows, 0));
            let sweep = below.take_while(|&next| self.piece.get(next) == Some(false));
            let widened =
                sweep.flat_map(|next| (-margin..=margin).map(move |by| next.shifted(0, by)));
            for next in widened.filter(|&next| self.piece.contains(next)) {
                open[next] = false;
            }
        }
        for ledge in lowered(&self.caught, self.rows + 1) {
            if open.contains(ledge) && !self.piece[ledge] && !self.touches(ledge) {
                open[ledge] = true;
            }
        }
        open
    }

    fn touches(&self, cell: Cell) -> bool {
        self.piece.neighbours(cell).any(|next| self.piece[next])
    }

    /// The cells next to the piece that a stick from the left can reach and the ground can hold.
    fn tethers(&self, cells: &[Cell], open: &Grid<bool>) -> Vec<Cell> {
        let in_flight = |row| {
            let flight = (0..open.columns()).map(move |column| Cell::at(row, column));
            flight.take_while(|&cell| !self.piece[cell])
        };
        let rows =
            (cells[0].row as usize).saturating_sub(1)..=cells[cells.len() - 1].row as usize + 1;
        let can_be_held = |cell: Cell| holds(cell).any(|next| open.get(next) == Some(true));
        let reachable = rows.flat_map(in_flight).filter(|&cell| self.touches(cell));
        reachable
            .filter(|&cell| cell.row == floor_row(open) || can_be_held(cell))
            .collect()
    }

    fn build_on(&self, tether: Cell, mut open: Grid<bool>, choices: &mut Choices) -> Option<Stage> {
        (0..tether.column).for_each(|column| open[Cell { column, ..tether }] = false);
        let ways = WaysDown::through(&open);
        let mut ground = only(&open, &[]);
        if tether.row < floor_row(&open) {
            let hold = holds(tether).find(|&cell| ways.reach(cell))?;
            fill(&mut ground, &ways.from(hold), true);
        }
        for ledge in lowered(&self.caught, self.rows + 1) {
            if open.contains(ledge) && !ways.reach(ledge) {
                return None;
            }
            fill(&mut ground, &ways.from(ledge), true);
        }
        clutter(&mut ground, &open, &ways, choices);
        fill(&mut ground, &minerals(&self.piece), true);
        ground[tether] = true;
        let height = height_of(&ground, tether);
        Some(Stage {
            cave: ground,
            height,
        })
    }
}

/// The cells by which the ground can hold a tether without shielding it.
fn holds(tether: Cell) -> impl Iterator<Item = Cell> {
    [(1, 0), (0, 1), (-1, 0)]
        .into_iter()
        .map(move |(rows, columns)| tether.shifted(rows, columns))
}

/// Adds ground that must not matter: walls to slide along, roofs, and ledges just too low.
fn clutter(ground: &mut Cave, open: &Grid<bool>, ways: &WaysDown, choices: &mut Choices) {
    let (rows, columns) = (open.rows(), open.columns());
    let mut extra = match choices.index(8) {
        0 | 1 => return,
        2 => open.clone(),
        3 => shapes::noise(rows, columns, choices),
        4 => shapes::skyline(rows, columns, choices),
        _ => {
            let ends = (0..choices.within(1..=4)).map(|_| open.any_cell(choices));
            only(
                open,
                &ends.flat_map(|end| ways.from(end)).collect::<Vec<_>>(),
            )
        }
    };
    extra = Grid::from_fn(rows, columns, |cell| {
        ground[cell] || extra[cell] && open[cell]
    });
    remove_floating(&mut extra);
    *ground = extra;
}
