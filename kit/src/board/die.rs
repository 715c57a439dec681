//! A die that rolls across a board.

use super::heading::Heading;

/// What is on each face of a die. North is up the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Die {
    pub top: usize,
    pub bottom: usize,
    pub north: usize,
    pub south: usize,
    pub east: usize,
    pub west: usize,
}

impl Die {
    /// After it has tipped over one edge, towards one of [`Heading::SIDES`].
    pub fn rolled(mut self, heading: Heading) -> Self {
        let (front, back) = match heading {
            Heading::Up => (&mut self.north, &mut self.south),
            Heading::Down => (&mut self.south, &mut self.north),
            Heading::Right => (&mut self.east, &mut self.west),
            Heading::Left => (&mut self.west, &mut self.east),
            _ => unreachable!("a die does not roll over a corner"),
        };
        (*front, self.bottom, *back, self.top) = (self.top, *front, self.bottom, *back);
        self
    }
}
