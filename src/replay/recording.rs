//! A whole game in little memory: each step keeps only the tiles that it changes.

use gridfuzz_kit::{Cell, Frame, Grid, Mark, Role, Tile};
use gridfuzz_messages::Message;

pub struct Recording {
    /// Never empty.
    pub steps: Vec<Step>,
    /// The output, or nothing if the game never ends.
    pub answer: Option<String>,
}

pub struct Step {
    /// The board's rows and columns. A board of a new size starts empty.
    pub size: (usize, usize),
    /// The new tiles, by their place in reading order.
    pub changes: Box<[(u32, Tile)]>,
    /// Where to look if the board does not fit.
    pub action: Cell,
    pub caption: Message,
    pub status: Message,
    pub eventful: bool,
}

impl Recording {
    /// Keeps the first `most` frames that `play` shows.
    pub fn new(most: usize, play: impl FnOnce(&mut dyn FnMut(&Frame)) -> Option<String>) -> Self {
        let (mut steps, mut board) = (Vec::<Step>::new(), empty((0, 0)));
        let answer = play(&mut |frame| {
            if steps.len() < most {
                let action = steps.last().map(|step| step.action);
                steps.push(Step::new(frame, &mut board, action));
            }
        });
        Self { steps, answer }
    }

    pub fn last(&self) -> usize {
        self.steps.len() - 1
    }

    pub fn player(&self) -> Player<'_> {
        Player {
            recording: self,
            played: 0,
            board: empty((0, 0)),
        }
    }
}

impl Step {
    /// Leaves the frame's board in `board`, for the next step.
    fn new(frame: &Frame, board: &mut Grid<Tile>, last_action: Option<Cell>) -> Self {
        let size = frame.board.sides();
        resize(board, size);
        let pairs = frame.board.values().iter().zip(board.values()).zip(0..);
        let changed = pairs.filter(|((new, old), _)| new != old);
        let changes: Box<[_]> = changed.map(|((&new, _), place)| (place, new)).collect();
        board.values_mut().copy_from_slice(frame.board.values());
        let at = |place| cell_at(place, size);
        // A game that starts with scenery alone opens on some of that, not on an empty corner.
        let scenery = changes.get(changes.len() / 2).map(|it| at(it.0));
        Self {
            size,
            action: (most_telling(&changes).map(at).or(last_action).or(scenery))
                .unwrap_or_default(),
            changes,
            caption: frame.caption.clone(),
            status: frame.status.clone(),
            eventful: frame.eventful,
        }
    }
}

/// The middle one of the changes that matter most. Of plain scenery, none does.
fn most_telling(changes: &[(u32, Tile)]) -> Option<u32> {
    let rank = |tile: Tile| {
        (
            tile.mark,
            tile.role == Role::Actor,
            tile.role == Role::Piece,
        )
    };
    let top = changes.iter().map(|&(_, tile)| rank(tile)).max()?;
    let is_scenery = top == (Mark::None, false, false);
    let best: Vec<_> = changes.iter().filter(|it| rank(it.1) == top).collect();
    (!is_scenery).then(|| best[best.len() / 2].0)
}

/// Goes forwards through a recording.
pub struct Player<'a> {
    recording: &'a Recording,
    played: usize,
    pub board: Grid<Tile>,
}

impl<'a> Player<'a> {
    /// Plays on to step `index`. Past the end there is no step, and the last board stays.
    pub fn advance_to(&mut self, index: usize) -> Option<&'a Step> {
        let steps = &self.recording.steps;
        for step in steps.iter().take(index + 1).skip(self.played) {
            resize(&mut self.board, step.size);
            for &(place, tile) in &step.changes {
                self.board[cell_at(place, step.size)] = tile;
            }
            self.played += 1;
        }
        steps.get(index)
    }

    /// The step whose board this shows.
    pub fn step(&self) -> &'a Step {
        &self.recording.steps[self.played - 1]
    }
}

fn cell_at(place: u32, (_, columns): (usize, usize)) -> Cell {
    Cell::at(place as usize / columns, place as usize % columns)
}

fn empty(size: (usize, usize)) -> Grid<Tile> {
    Grid::filled(size, Tile::default())
}

fn resize(board: &mut Grid<Tile>, size: (usize, usize)) {
    if board.sides() != size {
        *board = empty(size);
    }
}
