//! What a problem is built from. It knows no problem.
//!
//! A problem describes its input once, on a [`Form`], and plays its game while it tells a [`Log`]
//! of each [`step!`]. [`problem!`] binds the two into a [`Problem`], which can then read, check,
//! print, generate, mutate, weigh, shrink and replay any [`Input`].

mod board;
mod choices;
mod form;
mod game;
mod input;
mod layout;
pub mod pasted;
mod problem;
mod reader;
mod size;
pub mod stored;

pub use board::{Cell, Die, Flood, Grid, Heading};
pub use choices::Choices;
pub use form::{Cells, Count, Field, Form, Read, Value};
pub use game::{
    Draw, Fact, Frame, Log, Mark, Part, Play, Role, Scene, Spread, Step, StepTally, Stop, Tally,
    Tile,
};
pub use gridfuzz_messages::msg;
pub use input::Input;
pub use problem::{Definition, Info, Problem};
pub use reader::Reader;
pub use size::Size;

/// For the macros.
#[doc(hidden)]
pub use gridfuzz_messages as messages;

static MESSAGES: gridfuzz_messages::Catalog = gridfuzz_messages::catalog!();
