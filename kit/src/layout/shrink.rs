//! Ways to make a layout lighter, the boldest first.

use std::ops::Range;

use gridfuzz_engine::spans;

use super::mutate::swap;
use super::{Axis, Layout, Record, Shape};
use crate::board::Heading;
use crate::choices::Choices;

/// Of each kind of edit only this many are listed. A larger input gets small by the bold ones.
const MOST_OF_A_KIND: usize = 400;
/// Up to this side, a square board loses each row together with each column.
const PAIRED_SIDE: usize = 8;

/// One change, listed now and carried out only if its turn comes.
pub type Edit = Box<dyn Fn(&mut Layout) + Send + Sync>;

#[derive(Default)]
struct Edits(Vec<Edit>);

impl Edits {
    /// Lists one change for each of `options`.
    fn each<T: Clone + Send + Sync + 'static>(
        &mut self,
        options: impl IntoIterator<Item = T>,
        edit: impl Fn(&mut Layout, T) + Copy + Send + Sync + 'static,
    ) {
        for option in options.into_iter().take(MOST_OF_A_KIND) {
            self.0.push(Box::new(move |it| edit(it, option.clone())));
        }
    }
}

/// The values to try in place of `at`: 0, and then ever nearer to it.
fn lower(at: usize) -> impl Iterator<Item = usize> {
    let cuts = std::iter::successors(Some(at), |cut| Some(cut / 2));
    cuts.take_while(|&cut| cut > 0).map(move |cut| at - cut)
}

impl Layout {
    pub fn simplifications(&self) -> Vec<Edit> {
        let mut edits = Edits::default();
        self.drop_records(&mut edits);
        self.cut_lines(&mut edits);
        self.clear_cells(&mut edits);
        self.lower_numbers(&mut edits);
        self.put_in_order(&mut edits);
        edits.0
    }

    /// Makes the input smaller in one place and changes it in others, which may bring back a
    /// failure that the cut alone would lose.
    pub fn shake(&mut self, choices: &mut Choices) {
        let lists = self.top.all_lists().len();
        match choices.index(8) {
            _ if self.shape == Shape::Fixed => {}
            0..=2 => return self.start_afresh(choices),
            3 if self.shape == Shape::Rectangle => {
                // A line is traded for one across it.
                self.resize(-1, choices);
                self.resize(1, choices);
            }
            7 if lists > 0 => {}
            _ => {
                self.resize(-1, choices);
                return self.mutate(choices);
            }
        }
        if lists > 0 {
            self.top.edit_list(choices.index(lists), |list| {
                if list.is_counted && !list.records.is_empty() {
                    list.records.remove(choices.index(list.records.len()));
                }
            });
        }
        self.mutate(choices);
    }

    /// Leaves a board that is a little smaller, of any proportions, for the form to fill anew.
    fn start_afresh(&mut self, choices: &mut Choices) {
        let (rows, columns) = self.sides;
        let area = (rows * columns)
            .saturating_sub(choices.low(1..=rows.max(columns)))
            .max(1);
        self.sides = match self.shape {
            Shape::Rectangle => {
                let short = choices.within(1..=area.isqrt());
                choices.pick(&[(short, area / short), (area / short, short)])
            }
            Shape::Square => (area.isqrt(), area.isqrt()),
            _ => (1, area),
        };
        self.grids.clear();
        // Either the numbers and records go too, or some of them change.
        match choices.coin() {
            true => self.top = Record::default(),
            false if self.top.slots.len() + self.top.lists.len() > 0 => self.mutate(choices),
            false => {}
        }
    }

    fn cut_lines(&self, edits: &mut Edits) {
        let (rows, columns) = self.sides;
        let parts = |side: usize| spans(side).skip(1).take(MOST_OF_A_KIND / 4);
        let cuts: Vec<(Range<usize>, Range<usize>)> = match self.shape {
            Shape::Fixed => Vec::new(),
            Shape::Row => parts(columns).map(|it| (0..0, it)).collect(),
            Shape::Rectangle => {
                let across = parts(rows).map(|it| (it, 0..0));
                let mut cuts = Vec::from_iter(across.chain(parts(columns).map(|it| (0..0, it))));
                cuts.sort_by_key(|(it, other)| {
                    usize::MAX - it.len() * columns - other.len() * rows
                });
                cuts
            }
            Shape::Square => Vec::from_iter(parts(rows).flat_map(|cut| {
                let starts = match cut.len() {
                    1 if rows <= PAIRED_SIDE => Vec::from_iter((0..rows).rev()),
                    length => vec![cut.start, 0, rows - length],
                };
                starts
                    .into_iter()
                    .map(move |at| (cut.clone(), at..at + cut.len()))
            })),
        };
        // What lay on those lines goes too or moves aside, and lengths stay or shrink with them.
        let ways = cuts
            .into_iter()
            .flat_map(|cut| (0..3).map(move |way| (cut.clone(), way)));
        edits.each(ways, |it, ((rows, columns), way)| {
            if way == 0 {
                it.drop_records_on(&rows, &columns);
            }
            if way == 2 {
                let lines = rows.len().max(columns.len());
                it.stretch_lengths(lines, -(lines as isize));
            }
            it.splice((rows, 0), (columns, 0));
        });
    }

    fn drop_records_on(&mut self, rows: &Range<usize>, columns: &Range<usize>) {
        let bottom = self.sides.0 - 1;
        for list in self.top.lists.iter_mut().filter(|list| list.is_counted) {
            list.records.retain(|record| {
                !record.slots.iter().any(|slot| match slot.axis {
                    Some(Axis::Row) => rows.contains(&slot.at),
                    Some(Axis::Column) => columns.contains(&slot.at),
                    Some(Axis::Height) => rows.contains(&(bottom - slot.at)),
                    None => false,
                })
            });
        }
    }

    fn drop_records(&self, edits: &mut Edits) {
        for (index, list) in self.top.all_lists().into_iter().enumerate() {
            let length = list.records.len();
            if !list.is_counted {
                // Some number may decide its length, so each is lowered with it.
                let numbers = self.top.slots.len();
                let pairs =
                    spans(length).flat_map(|it| (0..numbers).map(move |at| (it.clone(), at)));
                edits.each(pairs, move |it, (span, number)| {
                    let slot = &mut it.top.slots[number];
                    slot.at = slot.at.saturating_sub(span.len());
                    it.top
                        .edit_list(index, |list| drop(list.records.drain(span.clone())));
                });
                continue;
            }
            // Pairs at any offset keep the turns of two players in step.
            let pairs = (2..=length).rev().map(|end| end - 2..end);
            edits.each(spans(length).chain(pairs), move |it, span| {
                it.top
                    .edit_list(index, |list| drop(list.records.drain(span.clone())));
            });
            // The next record takes over the gap, so that its own time stays.
            edits.each(1..length, move |it, next| {
                it.top.edit_list(index, |list| {
                    let gone = list.records.remove(next - 1);
                    let mut pairs = list.records[next - 1].slots.iter_mut().zip(gone.slots);
                    if let Some((slot, gone)) = pairs.find(|(it, _)| it.axis.is_none()) {
                        slot.at += gone.at + 1;
                    }
                });
            });
        }
    }

    fn clear_cells(&self, edits: &mut Edits) {
        for (index, layer) in self.grids.iter().enumerate() {
            let used = layer.cells.find(|at| at > 0);
            edits.each(spans(used.len()), move |it, span| {
                let cells = &mut it.grids[index].cells;
                cells.fill(&cells.find(|at| at > 0)[span], 0);
            });
            let top = layer.cells.values().iter().copied().max().unwrap_or(0);
            edits.each(lower(top).skip(1), move |it, cap| {
                let cells = &mut it.grids[index].cells;
                *cells = cells.map(|at| at.min(cap));
            });
            let lowered = |&cell| lower(layer.cells[cell]).skip(1).map(move |at| (cell, at));
            edits.each(used.iter().flat_map(lowered), move |it, (cell, at)| {
                it.grids[index].cells[cell] = at;
            });
            let ways = [Heading::Down, Heading::Right];
            let moves = used.iter().flat_map(|&cell| ways.map(|way| (cell, way)));
            edits.each(moves, move |it, (cell, way)| {
                swap(&mut it.grids[index].cells, cell, cell.step(way));
            });
        }
    }

    fn lower_numbers(&self, edits: &mut Edits) {
        for (index, list) in self.top.lists.iter().enumerate() {
            for field in 0..list.records.first().map_or(0, |it| it.slots.len()) {
                let column = list.records.iter().filter_map(|it| it.slots.get(field));
                let top = column.map(|slot| slot.at).max().unwrap_or(0);
                // A whole field at once: capped, or with each value replaced by its rank.
                edits.each(lower(top).map(Some).chain([None]), move |it, cap| {
                    let records = it.top.lists[index].records.iter_mut();
                    let mut slots =
                        Vec::from_iter(records.filter_map(|it| it.slots.get_mut(field)));
                    let mut values = Vec::from_iter(slots.iter().map(|slot| slot.at));
                    values.sort_unstable();
                    values.dedup();
                    for slot in &mut slots {
                        let rank = values.partition_point(|&at| at < slot.at);
                        slot.at = cap.map_or(rank, |cap| slot.at.min(cap));
                    }
                });
            }
        }
        // A number that goes round the board, such as a speed, may do the same with fewer laps.
        let laps = 2 * self.sides.0.max(self.sides.1);
        let lowered = self.top.all_slots().enumerate().flat_map(|(index, slot)| {
            let top = slot.at;
            let few = (1..top.min(laps.max(4))).filter(move |_| slot.axis.is_none());
            lower(top).chain(few).map(move |at| (index, at))
        });
        edits.each(lowered, |it, (index, at)| {
            let mut indices = 0..;
            it.top.edit_slots(|slot| {
                if indices.next() == Some(index) {
                    slot.at = at;
                }
            });
        });
    }

    fn put_in_order(&self, edits: &mut Edits) {
        for (index, list) in self.top.lists.iter().enumerate() {
            edits.each(1..list.records.len(), move |it, later| {
                it.top.lists[index].records.swap(later - 1, later);
            });
            // A permutation gets simpler only by an exchange.
            for field in 0..list.records.first().map_or(0, |it| it.slots.len()) {
                let at = |record: usize| list.records[record].slots.get(field).map(|it| it.at);
                let length = list.records.len().min(MOST_OF_A_KIND);
                let pairs = (0..length)
                    .filter_map(|one| Some((one, (one..length).min_by_key(|&it| at(it))?)));
                edits.each(pairs, move |it, (one, other)| {
                    if let Ok([one, other]) =
                        it.top.lists[index].records.get_disjoint_mut([one, other])
                        && let (Some(one), Some(other)) =
                            (one.slots.get_mut(field), other.slots.get_mut(field))
                    {
                        std::mem::swap(&mut one.at, &mut other.at);
                    }
                });
            }
        }
    }
}
