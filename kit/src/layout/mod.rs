//! An input without its meaning: all that drawing, mutation, weight and shrinking see.
//!
//! An edit need not leave a layout legal. The problem's form runs over it afterwards, and mends it.

mod draws;
mod mutate;
mod patterns;
mod shrink;

use std::ops::Range;

use smallvec::SmallVec;

pub use draws::{Style, terrain};

use crate::board::{Cell, Grid};

/// A board, what lies on it, and the values around it.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    /// The board's rows and columns.
    pub sides: (usize, usize),
    pub shape: Shape,
    pub grids: Vec<Layer>,
    /// The numbers and lists that are in no list.
    pub top: Record,
}

/// How the sides of a board can change.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Shape {
    #[default]
    Fixed,
    Rectangle,
    Square,
    Row,
}

/// A value on each cell, as a place among the legal ones. Place 0 is the plain one.
#[derive(Clone, Debug)]
pub struct Layer {
    pub cells: Grid<usize>,
    /// The last place.
    pub most: usize,
}

/// One item of a list. The form draws afresh whatever it lacks.
#[derive(Clone, Debug, Default)]
pub struct Record {
    pub slots: SmallVec<[Slot; 2]>,
    pub lists: Vec<List>,
}

#[derive(Clone, Debug, Default)]
pub struct List {
    pub records: Vec<Record>,
    /// Whether its length is a count of its own, and not fixed by something else.
    pub is_counted: bool,
}

/// A value as its place among the legal ones, so that a rising time is kept as a gap.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub at: usize,
    /// The last place.
    pub most: usize,
    pub axis: Option<Axis>,
}

/// What a value is a position along.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Axis {
    Row,
    Column,
    /// A row, counted from the bottom.
    Height,
}

impl Record {
    /// Calls `visit` on each list, the outer before the inner, until it gives something.
    fn find_list<T>(&mut self, visit: &mut impl FnMut(&mut List) -> Option<T>) -> Option<T> {
        self.lists.iter_mut().find_map(|list| {
            visit(list).or_else(|| list.records.iter_mut().find_map(|it| it.find_list(visit)))
        })
    }

    /// Changes list number `index` of [`Record::all_lists`].
    fn edit_list(&mut self, index: usize, mut edit: impl FnMut(&mut List)) {
        let mut indices = 0..;
        self.find_list(&mut |list| (indices.next() == Some(index)).then(|| edit(list)));
    }

    fn all_lists(&self) -> Vec<&List> {
        let mut all = Vec::new();
        for list in &self.lists {
            all.push(list);
            all.extend(list.records.iter().flat_map(Self::all_lists));
        }
        all
    }

    fn all_slots(&self) -> impl Iterator<Item = &Slot> {
        let records = self.all_lists().into_iter().flat_map(|list| &list.records);
        self.slots.iter().chain(records.flat_map(|it| &it.slots))
    }

    /// Changes each slot, in the order of [`Record::all_slots`].
    fn edit_slots(&mut self, mut edit: impl FnMut(&mut Slot)) {
        self.slots.iter_mut().for_each(&mut edit);
        self.find_list(&mut |list| {
            let slots = list.records.iter_mut().flat_map(|it| &mut it.slots);
            slots.for_each(&mut edit);
            None::<()>
        });
    }
}

impl Layout {
    /// How complicated the input is, the most important number first: the area of the board.
    pub fn weight(&self) -> Vec<usize> {
        let cells = self.grids.iter().flat_map(|it| it.cells.values());
        let values = Vec::from_iter(self.top.all_slots().map(|it| it.at).chain(cells.copied()));
        let grids = self.grids.iter().flat_map(|it| it.cells.values());
        let lists = self.top.all_lists();
        // This is least when the lower values come first.
        let disorder = values
            .iter()
            .rev()
            .zip(1_usize..)
            .map(|(at, rank)| at.saturating_mul(rank * rank));
        vec![
            self.sides.0 * self.sides.1,
            lists.iter().map(|list| list.records.len()).sum(),
            grids.filter(|&&at| at > 0).count(),
            self.sides.0.abs_diff(self.sides.1),
            values.iter().sum(),
            disorder.fold(0, usize::saturating_add),
        ]
    }

    /// Whether every input of the problem has the same board and the same number of values.
    pub fn is_rigid(&self) -> bool {
        self.shape == Shape::Fixed && self.top.lists.iter().all(|list| !list.is_counted)
    }

    /// Takes a record out of the last list, and with `and_later` all that follow it too.
    pub fn drop_record(&mut self, index: usize, and_later: bool) {
        if let Some(List { records, .. }) = self.top.lists.last_mut() {
            let end = if and_later { records.len() } else { index + 1 };
            records.drain(index..end);
        }
    }

    /// Puts so many copies of a line in the place of some `rows`, and of some `columns`. No copies
    /// cuts them out. Positions on the board move with their lines.
    fn splice(&mut self, rows: (Range<usize>, usize), columns: (Range<usize>, usize)) {
        let spliced = |length: usize, (gone, copies): &(Range<usize>, usize)| {
            let copies = std::iter::repeat_n(gone.start, *copies);
            Vec::from_iter((0..gone.start).chain(copies).chain(gone.end..length))
        };
        let old_rows = self.sides.0;
        let origins = (spliced(old_rows, &rows), spliced(self.sides.1, &columns));
        self.sides = (origins.0.len(), origins.1.len());
        let origin = |it: Cell| Cell::at(origins.0[it.row as usize], origins.1[it.column as usize]);
        for Layer { cells, .. } in &mut self.grids {
            *cells = Grid::from_fn(self.sides, |cell| cells[origin(cell)]);
        }
        let moved = |origins: &[usize], at: usize| origins.partition_point(|&it| it < at);
        self.top.edit_slots(|slot| {
            slot.at = match slot.axis {
                Some(Axis::Row) => moved(&origins.0, slot.at),
                Some(Axis::Column) => moved(&origins.1, slot.at),
                Some(Axis::Height) => {
                    let row = moved(&origins.0, old_rows.saturating_sub(slot.at + 1));
                    origins.0.len().saturating_sub(row + 1)
                }
                None => slot.at,
            }
        });
    }

    /// Adds `by` to each number that may be a length on the board: one of many values, and at least
    /// `least`.
    fn stretch_lengths(&mut self, least: usize, by: isize) {
        self.top.edit_slots(|slot| {
            if slot.axis.is_none() && slot.most > 8 && slot.at >= least {
                slot.at = slot.at.saturating_add_signed(by);
            }
        });
    }
}
