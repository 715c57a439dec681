//! The naive reference: each generation turns all the points so far about the last one.

use gridfuzz_kit::{Cell, Grid, Heading, Log, Play, step, work};

/// Both coordinates go from 0 to 100. A point's row is its y, and its column its x.
pub const POINTS: (usize, usize) = (101, 101);

#[derive(Clone, Copy)]
pub struct Curve {
    pub start: Cell,
    pub heading: Heading,
    pub generation: usize,
}

pub struct Game {
    /// The points of each curve so far, from its start to its end.
    pub paths: Vec<Vec<Cell>>,
    /// The rows and columns that a replay shows.
    pub view: (usize, usize),
}

/// The corners of a square, clockwise from its top left one.
pub fn corners(square: Cell) -> [Cell; 4] {
    [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(rows, columns)| square.shifted(rows, columns))
}

/// How often the paths pass each point.
pub fn visits(paths: &[Vec<Cell>]) -> Grid<u8> {
    let mut visits = Grid::filled(POINTS, 0_u8);
    for &point in paths.iter().flatten().filter(|it| it.is_within(POINTS)) {
        visits[point] = visits[point].saturating_add(1);
    }
    visits
}

pub trait Rules: Sync {
    fn play(&self, curves: &[Curve], log: &mut Log) -> Play<String> {
        let paths = Vec::from_iter(curves.iter().map(|&it| self.path(it)));
        let reach =
            |axis: fn(&Cell) -> i32| paths.iter().flatten().map(axis).fold(0, i32::max) as usize;
        let view = (
            (reach(|it| it.row) + 2).min(POINTS.0),
            (reach(|it| it.column) + 2).min(POINTS.1),
        );
        let mut game = Game {
            paths: Vec::new(),
            view,
        };
        for (curve, path) in curves.iter().zip(paths) {
            work!(log, "points drawn", path.len());
            game.paths.push(path);
            step!(log, game, "drawn", x = curve.start.column, y = curve.start.row, heading = curve.heading,
                generation = curve.generation; Focus [curve.start]);
        }

        work!(log, "squares checked", 100 * 100);
        let squares = self.squares(&game.paths);
        let count = |test: fn(&&Cell) -> bool| squares.iter().filter(test).count();
        step!(log, game, "counted", squares = squares.len(),
            near_edge = count(|it| it.row == 0 || it.column == 0),
            bottom_edge = count(|it| it.row == 99), right_edge = count(|it| it.column == 99),
            visits = visits(&game.paths).values().iter().copied().fold(0, u8::max); Focus &squares);
        Ok(format!("{}\n", squares.len()))
    }

    /// Generation 0 is one segment.
    fn path(&self, curve: Curve) -> Vec<Cell> {
        let mut path = vec![curve.start, curve.start.step(curve.heading)];
        for _ in 0..curve.generation {
            path.extend(self.sequel(&path));
        }
        path
    }

    /// The next generation adds the curve itself, turned about its end and walked back from there.
    fn sequel(&self, path: &[Cell]) -> Vec<Cell> {
        let end = path[path.len() - 1];
        let earlier = path.iter().rev().skip(1);
        earlier.map(|&point| self.turned(point, end)).collect()
    }

    /// A quarter turn clockwise, with y growing downwards.
    fn turned(&self, point: Cell, pivot: Cell) -> Cell {
        pivot.shifted(point.column - pivot.column, pivot.row - point.row)
    }

    /// The squares whose corners all lie on some curve or other, each as its top left corner.
    fn squares(&self, paths: &[Vec<Cell>]) -> Vec<Cell> {
        let visits = visits(paths);
        let mut squares = visits.find(|it| it > 0);
        squares.retain(|&square| corners(square).iter().all(|&it| visits.get(it) > Some(0)));
        squares
    }
}

pub struct Statement;

impl Rules for Statement {}
