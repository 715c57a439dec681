//! Random changes to a layout. Many work in bulk, since a long game is seldom one value away.

use std::ops::Range;

use super::draws::{Style, terrain};
use super::{Layer, Layout, List, Record, Shape, Slot, patterns};
use crate::board::{Cell, Grid, Heading};
use crate::choices::Choices;

impl Layout {
    /// Makes a few changes, most often one.
    pub fn mutate(&mut self, choices: &mut Choices) {
        for _ in 0..choices.pick(&[1, 1, 1, 1, 2, 2, 3, 5]) {
            self.mutate_once(choices);
        }
    }

    fn mutate_once(&mut self, choices: &mut Choices) {
        let (lists, numbers) = (self.top.all_lists().len(), self.top.slots.len());
        let shares = [
            6 * self.grids.len(),
            6 * lists.min(2),
            numbers.min(2),
            usize::from(self.shape != Shape::Fixed),
        ];
        let drawn = choices.index(shares.iter().sum());
        match (0..4).position(|part| drawn < shares[..=part].iter().sum()) {
            Some(0) => {
                let layer = choices.index(self.grids.len());
                self.grids[layer].mutate(choices);
            }
            Some(1) => self
                .top
                .edit_list(choices.index(lists), |it| it.mutate(choices)),
            Some(2) => self.top.slots[choices.index(numbers)].nudge(choices),
            _ => {
                let lines = choices.any_scale(1..=self.sides.0.max(self.sides.1));
                self.resize(lines as isize * choices.pick(&[1, 1, -1]), choices);
            }
        }
    }

    /// Adds so many copies of a row or a column, or cuts so many out.
    pub(super) fn resize(&mut self, lines: isize, choices: &mut Choices) {
        let (in_rows, in_columns) = match self.shape {
            Shape::Fixed => return,
            Shape::Rectangle => choices.pick(&[(true, false), (false, true), (true, true)]),
            Shape::Square => (true, true),
            Shape::Row => (false, true),
        };
        let mut change = |is_changed: bool, side: usize| {
            let (gone, copies) = match lines {
                _ if !is_changed => (0, 0),
                ..0 => (lines.unsigned_abs().min(side - 1), 0),
                _ => (1, 1 + lines.unsigned_abs()),
            };
            let start = choices.edgy(0..=side - gone);
            (start..start + gone, copies)
        };
        self.splice(
            change(in_rows, self.sides.0),
            change(in_columns, self.sides.1),
        );
        if choices.percent(30) {
            let least = choices.any_scale(0..=self.sides.0.max(self.sides.1));
            self.stretch_lengths(least, lines);
        }
    }
}

impl Slot {
    fn nudge(&mut self, choices: &mut Choices) {
        let far = choices.any_scale(1..=self.most.min(2 * self.at + 4).max(1));
        self.at = match choices.index(10) {
            0 | 1 => (self.at + 1) % (self.most + 1),
            2 | 3 => self.at.checked_sub(1).unwrap_or(self.most.min(1)),
            4 | 5 => self.at + far,
            6 => self.at.saturating_sub(far),
            7 => choices.any_scale(0..=self.most),
            _ => choices.edgy(0..=self.most),
        };
    }
}

impl Layer {
    fn mutate(&mut self, choices: &mut Choices) {
        let Self { cells, most } = self;
        let (rows, columns) = cells.sides();
        let any_cell = |choices: &mut Choices| match choices.percent(25) {
            true => Cell::at(choices.edgy(0..=rows - 1), choices.edgy(0..=columns - 1)),
            false => Cell::at(choices.index(rows), choices.index(columns)),
        };
        let (cell, other) = (any_cell(choices), any_cell(choices));
        // Each kind is as likely as the next, so that a lone piece moves as often as any wall.
        let kind = choices.edgy(0..=*most);
        let like = cells.find(|it| it == kind);
        let piece = like
            .get(choices.index(like.len().max(1)))
            .map_or(cell, |&it| it);
        let paint = choices.pick(&[0, kind, kind, cells[other]]);
        let (way, length) = (
            choices.pick(&Heading::SIDES),
            choices.within(1..=rows.max(columns)),
        );
        let mut side = |side: usize| choices.any_scale(1..=side);
        let patch = (side(rows), side(columns));
        let patch = Grid::from_fn(patch, |it| cell.shifted(it.row, it.column));
        let on_board = |it: &Cell| it.is_within((rows, columns));
        match choices.index(24) {
            0..=4 => cells[cell] = paint,
            5 | 6 => cells[piece] = choices.edgy(0..=*most),
            7 => cells[cell] = cells[cell].saturating_add_signed(choices.pick(&[1, -1])),
            8..=10 => swap(cells, piece, piece.step(choices.pick(&Heading::ALL))),
            11 | 12 => swap(cells, piece, other),
            13 | 14 => cells.fill(cells.ray(piece, way).take(length), paint),
            15 => {
                let line = cells.ray(cell, choices.pick(&Heading::ALL));
                cells.fill(line.step_by(choices.within(1..=2)).take(length), paint);
            }
            16 | 17 => cells.fill(patch.values().iter().copied().filter(on_board), paint),
            18 => cells.fill(patch.rim().map(|it| patch[it]).filter(on_board), paint),
            19 | 20 => {
                // A patch is copied from nearby, from anywhere or from a fresh terrain.
                let source = match choices.percent(30) {
                    true => terrain((rows, columns), *most, choices),
                    false => cells.clone(),
                };
                let from = choices.pick(&[cell.step(way), other]);
                for offset in patch.cells().filter(|&it| on_board(&patch[it])) {
                    let copied = source.get(from.shifted(offset.row, offset.column));
                    cells[patch[offset]] = copied.unwrap_or(0);
                }
            }
            21 => {
                let (replaced, share) = (cells[cell], choices.pick(&[5, 20, 50, 100]));
                let mut turns = |at| at == replaced && choices.percent(share);
                *cells = cells.map(|at| if turns(at) { paint } else { at });
            }
            22 => {
                *cells = Grid::from_fn(cells.sides(), |it| cells.get(it.step(way)).unwrap_or(paint))
            }
            _ => *cells = patterns::reoriented(cells.clone(), choices),
        }
    }
}

pub(super) fn swap(cells: &mut Grid<usize>, one: Cell, other: Cell) {
    if cells.contains(other) {
        (cells[one], cells[other]) = (cells[other], cells[one]);
    }
}

impl List {
    fn mutate(&mut self, choices: &mut Choices) {
        let length = self.records.len();
        let fresh = |choices: &mut Choices| vec![Record::default(); choices.any_scale(1..=20)];
        if length == 0 {
            self.records = fresh(choices);
            return;
        }
        // What comes late in a list disturbs less of the game.
        let one = match choices.coin() {
            true => length - 1 - choices.any_scale(0..=length - 1),
            false => choices.index(length),
        };
        let (other, records) = (choices.index(length), &mut self.records);
        let span = one..one + choices.any_scale(1..=length - one);
        match choices.index(if self.is_counted { 20 } else { 12 }) {
            0..=9 => self.mutate_field(one, other, span, choices),
            10 => records.swap(one, other),
            11 => records[one] = Record::default(),
            12 => drop(records.drain(span)),
            13 => records.truncate(one + 1),
            14 => drop(records.splice(one + 1..one + 1, fresh(choices))),
            15 | 16 => {
                let last_few = &records[one + 1 - choices.any_scale(1..=(one + 1).min(8))..=one];
                let count = last_few.len() * choices.any_scale(1..=32);
                let copies = Vec::from_iter(last_few.iter().cycle().take(count).cloned());
                records.splice(one + 1..one + 1, copies);
            }
            _ => {
                // A run of records, each one step on from the last in one field.
                let (mut record, step) = (records[one].clone(), choices.pick(&[1, -1]));
                let field = choices.index(record.slots.len().max(1));
                let run = (0..choices.any_scale(1..=100)).map_while(|_| {
                    let slot = record.slots.get_mut(field)?;
                    slot.at = slot
                        .at
                        .checked_add_signed(step)
                        .filter(|&at| at <= slot.most)?;
                    Some(record.clone())
                });
                records.splice(one + 1..one + 1, run);
            }
        }
    }

    /// Changes one field of record `one`, of `other` too, or of a `span` or all of them.
    fn mutate_field(
        &mut self,
        one: usize,
        other: usize,
        span: Range<usize>,
        choices: &mut Choices,
    ) {
        let field = choices.index(self.records[one].slots.len().max(1));
        let slot = |record: usize| self.records[record].slots.get(field).copied();
        let (Some(own), Some(theirs)) = (slot(one), slot(other)) else {
            return;
        };
        let (mut nudged, all) = (own, 0..self.records.len());
        nudged.nudge(choices);
        let change = nudged.at as isize - own.at as isize;
        let mut set = |records: Range<usize>, value: &mut dyn FnMut(Slot) -> usize| {
            let records = self.records[records].iter_mut();
            let slots = records.filter_map(|record| record.slots.get_mut(field));
            slots.for_each(|slot| slot.at = value(*slot));
        };
        let many = if choices.coin() { span } else { all.clone() };
        match choices.index(12) {
            0..=4 => set(one..one + 1, &mut |_| nudged.at),
            5 => set(one..one + 1, &mut |_| theirs.at),
            6 | 7 => {
                set(one..one + 1, &mut |_| theirs.at);
                set(other..other + 1, &mut |_| own.at);
            }
            8 => {
                // Two records change alike, or one makes up for the other.
                let partner = (one + choices.within(1..=2)) % all.end;
                let change = change * choices.pick(&[1, -1]);
                set(one..one + 1, &mut |_| nudged.at);
                set(partner..partner + 1, &mut |it| {
                    it.at.saturating_add_signed(change)
                });
            }
            9 => set(many, &mut |it| it.at.saturating_add_signed(change)),
            10 => set(many, &mut |_| nudged.at),
            _ => {
                let style = Style::new(own.most, own.at + 2, choices);
                set(many, &mut |it| style.draw(it.most, choices));
            }
        }
    }
}
