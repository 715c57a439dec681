//! A board as lines of text.
//!
//! An arrow is one column wide in some terminals and two in others, Korean ones above all. So a
//! straight arrow that stands alone is drawn in ASCII, and a board with any other goes on tab stops.

use std::ops::Range;

use anstyle::{AnsiColor, Style};
use gridfuzz_kit::{Cell, Grid, Mark, Role, Tile};

use crate::terminal::{FAINT, paint};

const TAB_STOP: usize = 8;
const ROW_NUMBER_WIDTH: usize = 4;
/// The most rows in a window: with its captions, one screen.
const WINDOW_ROWS: usize = 20;

#[derive(Clone, Copy, PartialEq)]
enum Spacing {
    /// Each cell has room for its own two marks.
    Roomy,
    /// Neighbours share the one column between them.
    Compact,
    /// Each cell starts on a tab stop.
    Tabs,
}

/// How every board of one game is drawn.
pub struct Layout {
    spacing: Spacing,
    label_width: usize,
    /// The most rows and columns that are shown at once.
    pub window: (usize, usize),
}

impl Layout {
    /// For boards of up to `size` made of `tiles`, in `room` columns of text. Unless they must be
    /// `whole`, they are cut to fit.
    pub fn new(tiles: &[Tile], size: (usize, usize), room: usize, whole: bool) -> Self {
        let labels = || tiles.iter().map(|&tile| label(tile));
        let mut layout = Self {
            spacing: Spacing::Roomy,
            label_width: labels().map(|it| it.chars().count()).max().unwrap_or(1),
            window: size,
        };
        let arrows = labels()
            .map(|it| it.chars().filter(|it| !it.is_ascii()).count())
            .max();
        if let Some(arrows @ 1..) = arrows {
            // However wide its arrows are, a label with its marks must end between the same stops.
            let stops = (layout.label_width + 2 + arrows) / TAB_STOP;
            layout.label_width = layout.label_width.max((stops * TAB_STOP).saturating_sub(2));
            layout.spacing = Spacing::Tabs;
        } else if layout.width() > room {
            layout.spacing = Spacing::Compact;
        }
        if !whole {
            layout.window.0 = size.0.min(WINDOW_ROWS);
            while layout.width() > room && layout.window.1 > 5 {
                layout.window.1 -= 1;
            }
        }
        layout
    }

    /// The columns of text that a board takes, with a gap after it.
    pub fn width(&self) -> usize {
        let cells = self.window.1 * self.cell_width();
        match self.spacing {
            Spacing::Tabs => TAB_STOP + cells,
            _ => ROW_NUMBER_WIDTH + cells + 3,
        }
    }

    /// A board starts on a multiple of this many columns.
    pub fn alignment(&self) -> usize {
        match self.spacing {
            Spacing::Tabs => TAB_STOP,
            _ => 1,
        }
    }

    fn cell_width(&self) -> usize {
        match self.spacing {
            Spacing::Roomy => self.label_width + 2,
            Spacing::Compact => self.label_width + 1,
            Spacing::Tabs => (self.label_width + 3).next_multiple_of(TAB_STOP),
        }
    }

    /// The column numbers, and then the rows around `action`. Each line is [`Self::width`] wide.
    pub fn draw(&self, board: &Grid<Tile>, action: Cell) -> Vec<String> {
        let rows = around(action.row, self.window.0, board.rows());
        let columns = around(action.column, self.window.1, board.columns());
        let spare = " ".repeat((self.window.1 - columns.len()) * self.cell_width());
        let mut lines = vec![self.column_numbers(columns.clone())];
        for (row, tiles) in board.lines().enumerate().take(rows.end).skip(rows.start) {
            let number = paint(FAINT, &format!("{:>3}", row + 1));
            let cells = self.cells(&tiles[columns.clone()]);
            lines.push(format!("{number}{cells}{spare}"));
        }
        lines
    }

    /// Each number ends under the end of its column's labels. Narrow cells number every fifth.
    fn column_numbers(&self, columns: Range<usize>) -> String {
        let is_crowded = columns.end.to_string().len() >= self.cell_width();
        let margin = match self.spacing {
            Spacing::Tabs => TAB_STOP,
            _ => ROW_NUMBER_WIDTH,
        };
        let mut line = String::new();
        for (index, number) in columns.map(|column| column + 1).enumerate() {
            let end = margin + index * self.cell_width() + 1 + self.label_width;
            if !is_crowded || number == 1 || number % 5 == 0 {
                line += &format!("{number:>0$}", end - line.len());
            }
        }
        let gap = " ".repeat(self.width() - line.len());
        paint(FAINT, &line) + &gap
    }

    fn cells(&self, tiles: &[Tile]) -> String {
        let written = |tile: Tile| format!("{:>1$}", label(tile), self.label_width);
        let framed = |&tile: &Tile| {
            let [open, close] = brackets(tile.mark);
            match tile.mark {
                Mark::None => format!(" {} ", styled(tile, &written(tile))),
                _ => {
                    let gap = " ".repeat(self.label_width - label(tile).chars().count());
                    gap + &styled(tile, &format!("{open}{}{close}", label(tile)))
                }
            }
        };
        match self.spacing {
            Spacing::Roomy => format!(" {}   ", tiles.iter().map(framed).collect::<String>()),
            Spacing::Tabs => {
                let cells: Vec<_> = tiles.iter().map(framed).collect();
                format!("\t{}\t", cells.join("\t"))
            }
            Spacing::Compact => {
                let (mut line, mut left) = (String::from(" "), Mark::None);
                // A large board is mostly runs of one tile, and each run is styled once.
                for run in tiles.chunk_by(|one, next| one == next && one.mark == Mark::None) {
                    let tile = run[0];
                    line.push(between(left, tile.mark));
                    line += &styled(tile, &format!(" {}", written(tile)).repeat(run.len())[1..]);
                    left = tile.mark;
                }
                format!("{line}{}  ", between(left, Mark::None))
            }
        }
    }
}

/// `length` of the indices below `end`, with `middle` in the middle as far as that can be.
fn around(middle: i32, length: usize, end: usize) -> Range<usize> {
    let start = (middle as usize).saturating_sub(length / 2);
    let start = start.min(end.saturating_sub(length));
    start..end.min(start + length)
}

fn label(tile: Tile) -> &'static str {
    match tile.label() {
        "" => ".",
        label => plain_arrow(label),
    }
}

/// A straight arrow in ASCII. Any other word stays as it is.
pub fn plain_arrow(word: &str) -> &str {
    match word {
        "↑" => "^",
        "←" => "<",
        "→" => ">",
        "↓" => "v",
        _ => word,
    }
}

/// What stands on either side of a marked label.
pub fn brackets(mark: Mark) -> [char; 2] {
    match mark {
        Mark::None => [' ', ' '],
        Mark::Trail => [':', ':'],
        Mark::Option => ['(', ')'],
        Mark::Focus => ['[', ']'],
        Mark::Hit => ['!', '!'],
    }
}

/// The one character between two compact cells.
fn between(left: Mark, right: Mark) -> char {
    if left == right && matches!(left, Mark::Option | Mark::Focus) {
        '|'
    } else if left > right {
        brackets(left)[1]
    } else {
        brackets(right)[0]
    }
}

fn styled(tile: Tile, text: &str) -> String {
    let colour = match tile.role {
        Role::Empty if tile.mark == Mark::None => FAINT,
        Role::Empty | Role::Actor => AnsiColor::Cyan.on_default().bold(),
        Role::Piece => AnsiColor::Green.on_default(),
        Role::Prey => AnsiColor::Yellow.on_default(),
        Role::Neutral => AnsiColor::Magenta.on_default(),
        Role::Solid => Style::new(),
    };
    let style = match tile.mark {
        Mark::None | Mark::Trail => colour,
        Mark::Option => colour.underline(),
        Mark::Focus => colour.invert(),
        Mark::Hit => AnsiColor::Red.on_default().bold().invert(),
    };
    paint(style, text)
}
