//! Fresh values. Each field keeps to one style throughout an input, since a mix of all styles is
//! uniform noise again ("swarm testing").

use super::patterns;
use crate::board::Grid;
use crate::choices::Choices;

/// How the values of one field are drawn, as places from 0.
#[derive(Clone, Copy, Debug)]
pub enum Style {
    Uniform,
    /// Often at a limit.
    Edgy,
    AnyScale,
    UpTo(usize),
    /// So many neighbouring values from this one on, so that ties are common.
    Near(usize, usize),
    Either(usize, usize),
}

impl Style {
    /// For places up to `most`, on a board whose longer side is `side`.
    pub fn new(most: usize, side: usize, choices: &mut Choices) -> Self {
        let telling = |choices: &mut Choices| match choices.index(4) {
            0 => choices.edgy(0..=most.min(side.saturating_sub(2))),
            1 => choices.any_scale(0..=most),
            _ => choices.edgy(0..=most),
        };
        // Of a few values, such as directions, most inputs should have all.
        match choices.index(if most < 8 { 20 } else { 12 }) {
            1 => Self::Edgy,
            2 | 3 => Self::AnyScale,
            4 => Self::UpTo(choices.within(1..=4)),
            5 => Self::UpTo(side.saturating_sub(2).max(1)),
            6 => Self::UpTo(2 * side + 2),
            7 => Self::Near(telling(choices), 1),
            8 => Self::Near(telling(choices), choices.within(2..=4)),
            9 => Self::Either(telling(choices), telling(choices)),
            _ => Self::Uniform,
        }
    }

    pub fn draw(self, most: usize, choices: &mut Choices) -> usize {
        let at = match self {
            Self::Uniform => choices.within(0..=most),
            Self::Edgy => choices.edgy(0..=most),
            Self::AnyScale => choices.any_scale(0..=most),
            Self::UpTo(top) => choices.within(0..=top.min(most)),
            Self::Near(first, count) => {
                first.min((most + 1).saturating_sub(count)) + choices.index(count)
            }
            Self::Either(one, other) => choices.pick(&[one, other]),
        };
        at.min(most)
    }
}

/// A grid of places up to `most`: noise of any density, and often walls of one kind through it.
pub fn terrain(sides: (usize, usize), most: usize, choices: &mut Choices) -> Grid<usize> {
    if most == 0 {
        return Grid::filled(sides, 0);
    }
    let figure = match choices.index(16) {
        0..=6 => None,
        7 => Some(patterns::serpentine(sides)),
        8 => Some(patterns::spiral(sides)),
        9 | 10 => Some(patterns::maze(sides, choices)),
        11 | 12 => {
            let share = choices.within(5..=45);
            Some(Grid::from_fn(sides, |_| choices.percent(share)))
        }
        _ => Some(patterns::branches(sides, choices)),
    };
    let densities: &[usize] = match (&figure, most) {
        (Some(_), 1) => &[0, 0, 0, 5, 15],
        (None, 1) => &[3, 10, 20, 35, 50, 50, 60, 60, 70, 80, 92, 100],
        (Some(_), _) => &[0, 3, 10, 20, 35, 50, 75, 100],
        (None, ..10) => &[3, 10, 20, 35, 50, 75, 90, 100],
        (None, _) => &[10, 50, 90, 100, 100, 100],
    };
    let (density, style) = (choices.pick(densities), Style::new(most - 1, 4, choices));
    let noise = |choices: &mut Choices| match choices.percent(density) {
        true => 1 + style.draw(most - 1, choices),
        false => 0,
    };
    let Some(figure) = figure else {
        return Grid::from_fn(sides, |_| noise(choices));
    };
    // The figure is the wall, or the way between walls.
    let (wall, is_wall) = (choices.edgy(1..=most), choices.coin());
    let figure = match choices.coin() {
        true => patterns::reoriented(figure, choices),
        false => figure,
    };
    figure.map(|inked| {
        if inked == is_wall {
            wall
        } else {
            noise(choices)
        }
    })
}
