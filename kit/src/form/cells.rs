//! A grid: what its cells may hold, and what is promised about them.

use std::ops::RangeInclusive;

use gridfuzz_messages::{Message, msg};

use super::values::{Value, codes};
use super::{Form, Read, Source};
use crate::MESSAGES;
use crate::board::{Cell, Grid};
use crate::choices::Choices;
use crate::layout::{Layer, terrain};
use crate::reader::Reader;

/// Keeping one guarantee may break another, so they are gone through up to this many times.
const ROUNDS: usize = 8;

/// What the cells of a grid may hold. The plainest value is the first, or 0 in a range that has it.
pub struct Cells<'a, T> {
    kinds: Kinds,
    promises: Vec<(&'static str, Mend<'a, T>)>,
    counts: Vec<([i32; 2], RangeInclusive<usize>)>,
}

type Mend<'a, T> = Box<dyn Fn(&mut Grid<T>) + 'a>;

/// The legal values as codes, each at a place from 0.
enum Kinds {
    Range([i32; 2]),
    Listed(Vec<i32>),
    Symbols(&'static str),
}

impl Kinds {
    fn most(&self) -> usize {
        match self {
            Self::Range([least, most]) => (most - least) as usize,
            Self::Listed(codes) => codes.len() - 1,
            Self::Symbols(alphabet) => alphabet.len() - 1,
        }
    }

    /// The negative values of a range come last.
    fn code(&self, at: usize) -> i32 {
        match *self {
            Self::Range([least, _]) if least >= 0 => least + at as i32,
            Self::Range([_, most]) if at as i32 <= most => at as i32,
            Self::Range([_, most]) => most - at as i32,
            Self::Listed(ref codes) => codes[at],
            Self::Symbols(alphabet) => alphabet.as_bytes()[at].into(),
        }
    }

    fn place(&self, code: i32) -> Option<usize> {
        match *self {
            Self::Range([_, most]) if code < 0 => Some((most - code) as usize),
            Self::Range([least, _]) => Some((code - least.max(0)) as usize),
            _ => (0..=self.most()).find(|&at| self.code(at) == code),
        }
    }

    fn written(&self, code: i32) -> String {
        match self {
            Self::Symbols(_) => char::from_code(code).into(),
            _ => code.to_string(),
        }
    }
}

impl Cells<'_, char> {
    /// Characters of an ASCII `alphabet`, with no spaces between them.
    pub fn symbols(alphabet: &'static str) -> Self {
        Self::new(Kinds::Symbols(alphabet))
    }
}

impl<'a, T: Value> Cells<'a, T> {
    /// Any number within `limits`.
    pub fn numbers(limits: RangeInclusive<T>) -> Self {
        Self::new(Kinds::Range(codes(limits)))
    }

    /// Only these numbers.
    pub fn among(numbers: &[T]) -> Self {
        Self::new(Kinds::Listed(numbers.iter().map(|it| it.code()).collect()))
    }

    /// A guarantee, as a function that makes it true. A grid that is read keeps the `rule` if `mend`
    /// leaves it as it is; any other is mended.
    pub fn promise(mut self, rule: &'static str, mend: impl Fn(&mut Grid<T>) + 'a) -> Self {
        self.promises.push((rule, Box::new(mend)));
        self
    }

    /// So many cells hold one of `values`.
    pub fn count(mut self, values: RangeInclusive<T>, times: RangeInclusive<usize>) -> Self {
        self.counts.push((codes(values), times));
        self
    }

    /// Exactly one cell holds `value`.
    pub fn once(self, value: T) -> Self {
        self.count(value..=value, 1..=1)
    }

    fn new(kinds: Kinds) -> Self {
        Self {
            kinds,
            promises: Vec::new(),
            counts: Vec::new(),
        }
    }

    /// The grid, and the line of each of its rows.
    fn read(&self, sides: (usize, usize), reader: &mut Reader) -> Read<(Grid<T>, Vec<usize>)> {
        let (mut codes, mut lines) = (Vec::with_capacity(sides.0 * sides.1), Vec::new());
        for row in 0..sides.0 {
            if let Kinds::Symbols(alphabet) = self.kinds {
                let places =
                    reader.symbols(sides.1, alphabet, || msg!("grid-row", row = row + 1))?;
                codes.extend(places.into_iter().map(|at| self.kinds.code(at)));
            } else {
                for column in 0..sides.1 {
                    codes.push(self.read_number(Cell::at(row, column), reader)?);
                }
            }
            lines.push(reader.line());
        }
        Ok((Grid::from_values(sides, codes).map(T::from_code), lines))
    }

    fn read_number(&self, cell: Cell, reader: &mut Reader) -> Read<i32> {
        let listed = match &self.kinds {
            Kinds::Range([least, most]) => return reader.number(*least..=*most, || name(cell)),
            _ => (0..=self.kinds.most()).map(|at| self.kinds.code(at)),
        };
        let limits = listed.clone().min().zip(listed.clone().max());
        let (least, most) = limits.expect("some legal value");
        let code = reader.number(least..=most, || name(cell))?;
        self.kinds.place(code).map(|_| code).ok_or_else(|| {
            let options = Vec::from_iter(listed.map(|it| it.to_string())).join(", ");
            reader.refuse(msg!(
                "not-an-option",
                what = name(cell),
                found = code,
                options = options
            ))
        })
    }

    /// The first guarantee that `grid` breaks: the row where that shows, and the reason.
    fn breach(&self, grid: &Grid<T>, form: &Form) -> Option<(usize, Message)> {
        let found = |cell: Cell| self.kinds.written(grid[cell].code());
        for (rule, mend) in &self.promises {
            let mut mended = grid.clone();
            mend(&mut mended);
            if mended != *grid {
                let cell = grid.cells().find(|&cell| mended[cell] != grid[cell])?;
                let (what, rule) = (name(cell), form.said(rule));
                let reason = msg!(
                    "cell-breaks-rule",
                    what = what,
                    found = found(cell),
                    rule = rule
                );
                return Some((cell.row as usize, reason));
            }
        }
        self.counts.iter().find_map(|(values, times)| {
            let cells = holding(grid, *values);
            (!times.contains(&cells.len())).then(|| {
                let row = cells
                    .get(*times.end())
                    .map_or(grid.rows() - 1, |it| it.row as usize);
                let mut values = values.map(|code| self.kinds.written(code)).to_vec();
                values.dedup();
                let (least, most) = (*times.start(), (*times.end()).min(grid.values().len()));
                let id = if least == most {
                    "wrong-count"
                } else {
                    "count-not-in-range"
                };
                let values = values.join("-");
                (
                    row,
                    msg!(
                        id,
                        values = values,
                        found = cells.len(),
                        least = least,
                        most = most
                    ),
                )
            })
        })
    }

    /// Keeps each promise, and brings each count to the `wanted` one, or else within its limits.
    fn mend(&self, grid: &mut Grid<T>, wanted: &[usize], choices: &mut Choices) {
        self.promises.iter().for_each(|(_, mend)| mend(grid));
        let plain = self.kinds.code(0);
        for (index, (values, times)) in self.counts.iter().enumerate() {
            let mut cells = holding(grid, *values);
            let wanted = wanted.get(index).copied().unwrap_or(cells.len());
            let wanted = wanted.clamp(*times.start(), *times.end());
            if cells.len() > wanted {
                choices.shuffle(&mut cells);
                grid.fill(&cells[wanted..], T::from_code(plain));
            } else if cells.len() < wanted {
                let mut free = grid.find(|it| !(values[0]..=values[1]).contains(&it.code()));
                choices.shuffle(&mut free);
                free.sort_by_key(|&cell| grid[cell].code() != plain);
                let legal = (values[0]..=values[1]).filter(|&it| self.kinds.place(it).is_some());
                let legal = Vec::from_iter(legal);
                for &cell in free.iter().take(wanted - cells.len()) {
                    grid[cell] = T::from_code(choices.pick(&legal));
                }
            }
        }
    }
}

fn holding<T: Value>(grid: &Grid<T>, [least, most]: [i32; 2]) -> Vec<Cell> {
    grid.find(|it| (least..=most).contains(&it.code()))
}

fn name(cell: Cell) -> Message {
    msg!("cell", row = cell.row + 1, column = cell.column + 1)
}

impl Form<'_, '_> {
    /// A value on each cell of the board, with a line for each row.
    pub fn grid<T: Value>(&mut self, cells: Cells<T>) -> Read<Grid<T>> {
        let grid = match &mut self.source {
            Source::Text(reader) => {
                let (grid, lines) = cells.read(self.filled.layout.sides, reader)?;
                if let Some((row, reason)) = cells.breach(&grid, self) {
                    return Err(Reader::refuse_line(lines[row], reason));
                }
                grid
            }
            Source::Choices(..) => self.follow_or_draw_grid(&cells)?,
        };
        self.write_grid(&grid, &cells.kinds);
        for (values, times) in &cells.counts {
            if times.start() < times.end() && *times.end() < grid.values().len() {
                let count = holding(&grid, *values).len() as i32;
                self.note("counted cells", count, codes(times.clone()));
            }
        }
        Ok(grid)
    }

    fn follow_or_draw_grid<T: Value>(&mut self, cells: &Cells<T>) -> Read<Grid<T>> {
        let (layout, most) = (&self.filled.layout, cells.kinds.most());
        let (sides, old) = (
            layout.sides,
            self.old.and_then(|it| it.grids.get(layout.grids.len())),
        );
        let choices = self.choices();
        let places = match old {
            Some(old) => Grid::from_fn(sides, |cell| old.cells.get(cell).unwrap_or(0).min(most)),
            None => terrain(sides, most, choices),
        };
        let mut grid = places.map(|at| T::from_code(cells.kinds.code(at)));
        // Noise would nearly always be cut down to the upper limit of a count.
        let draw = |(values, times): &([i32; 2], RangeInclusive<usize>)| match *times.end() {
            most if most < sides.0 * sides.1 => choices.edgy(*times.start()..=most),
            _ => holding(&grid, *values).len(),
        };
        let mut wanted = Vec::from_iter(cells.counts.iter().filter(|_| old.is_none()).map(draw));
        let mut rounds = 0;
        loop {
            cells.mend(&mut grid, &std::mem::take(&mut wanted), self.choices());
            rounds += 1;
            match cells.breach(&grid, self) {
                None => return Ok(grid),
                Some((_, reason)) if rounds == ROUNDS => return Err(reason),
                Some(_) => {}
            }
        }
    }

    fn write_grid<T: Value>(&mut self, grid: &Grid<T>, kinds: &Kinds) {
        for line in grid.lines() {
            self.end_line();
            for code in line.iter().map(|it| it.code()) {
                if let Kinds::Symbols(_) = kinds {
                    self.filled.text.push(char::from_code(code));
                } else {
                    self.write(itoa::Buffer::new().format(code));
                }
            }
        }
        self.end_line();
        let cells = grid.map(|it| {
            kinds
                .place(it.code())
                .expect("a promise keeps to legal values")
        });
        let (places, most) = (cells.values().iter(), kinds.most());
        for at in places.clone().min().into_iter().chain(places.max()) {
            self.note("cell", *at as i32, [0, most as i32]);
        }
        self.filled.layout.grids.push(Layer { cells, most });
    }
}
