//! The naive reference: before each meal, a search of the whole board.

use super::Definition;
use super::input::{EMPTY, Input};
use crate::toolkit::{Cell, Flood, Grid, Heading};
use crate::{Endless, Watcher};

pub const FIRST_SIZE: u8 = 2;

pub struct Game {
    /// Each cell is [`EMPTY`] or a fish's size.
    pub water: Grid<u8>,
    pub start: Cell,
    pub shark: Cell,
    pub size: u8,
    /// The meals since the shark last grew.
    pub meals: u8,
    pub time: usize,
}

/// A fish that the shark can reach and eat.
#[derive(Clone, Copy, PartialEq)]
pub struct Prey {
    pub cell: Cell,
    pub distance: usize,
}

/// What the shark sees before it decides.
pub struct View {
    pub reach: Flood,
    /// In the order in which the search met them.
    pub food: Vec<Prey>,
}

pub enum Step<'a> {
    Started(&'a Game),
    Chose(&'a Game, &'a View, Prey),
    Ate(&'a Game),
    Stopped(&'a Game, &'a View),
}

pub fn play(
    input: &Input,
    rules: &dyn Rules,
    watcher: &mut Watcher<Definition>,
) -> Result<String, Endless> {
    let mut game = rules.start(input);
    watcher.see(Step::Started(&game))?;
    loop {
        let view = look_around(&game, rules);
        let Some(prey) = rules.choose(&game, &view.food) else {
            watcher.see(Step::Stopped(&game, &view))?;
            return Ok(format!("{}\n", game.time));
        };
        watcher.see(Step::Chose(&game, &view, prey))?;
        rules.swim_and_eat(&mut game, prey);
        rules.digest(&mut game);
        watcher.see(Step::Ate(&game))?;
    }
}

fn look_around(game: &Game, rules: &dyn Rules) -> View {
    let is_open = |cell| rules.can_cross(game, cell);
    let reach = Flood::in_order(rules.headings(), &game.water, game.shark, is_open);
    let edible = reach
        .reached()
        .filter(|&(cell, _)| rules.can_eat(game, cell));
    let food = edible
        .map(|(cell, distance)| Prey { cell, distance })
        .collect();
    View { reach, food }
}

pub trait Rules: Sync {
    /// The 9 only marks where the shark is: that cell is empty.
    fn start(&self, input: &Input) -> Game {
        let (mut water, start) = (input.board.clone(), input.shark());
        water[start] = EMPTY;
        Game {
            water,
            start,
            shark: start,
            size: FIRST_SIZE,
            meals: 0,
            time: 0,
        }
    }

    /// The search may try the four ways in any order.
    fn headings(&self) -> [Heading; 4] {
        Heading::ALL
    }

    /// Only a larger fish is in the way.
    fn can_cross(&self, game: &Game, cell: Cell) -> bool {
        game.water[cell] <= game.size
    }

    /// Only a smaller fish is food.
    fn can_eat(&self, game: &Game, cell: Cell) -> bool {
        game.water[cell] != EMPTY && game.water[cell] < game.size
    }

    /// The nearest, then the topmost, then the leftmost. With no food, the game ends.
    fn choose(&self, _game: &Game, food: &[Prey]) -> Option<Prey> {
        best(food, |prey| {
            (prey.distance, prey.cell.row, prey.cell.column)
        })
    }

    /// Each step takes a second, and eating takes no time.
    fn swim_and_eat(&self, game: &mut Game, prey: Prey) {
        game.time += prey.distance;
        game.shark = prey.cell;
        game.water[prey.cell] = EMPTY;
    }

    /// After as many meals as its size the shark grows, and the count starts again.
    fn digest(&self, game: &mut Game) {
        game.meals += 1;
        if game.meals == game.size {
            game.size += 1;
            game.meals = 0;
        }
    }
}

/// The first fish with the lowest `rank`.
pub fn best<Rank: Ord>(food: &[Prey], rank: impl FnMut(&Prey) -> Rank) -> Option<Prey> {
    food.iter().copied().min_by_key(rank)
}

pub struct Statement;

impl Rules for Statement {}
