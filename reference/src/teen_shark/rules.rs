//! The naive reference: every line of meals, each on its own copy of the board.

use std::ops::RangeInclusive;

use super::Definition;
use super::input::{Direction, FISH, Fish, Input, SIDE, START};
use crate::toolkit::{Cell, Grid};
use crate::{Endless, Watcher};

#[derive(Clone)]
pub struct Game {
    pub board: Grid<Option<Fish>>,
    pub shark: Cell,
    pub direction: Direction,
    /// The line so far: where the shark ate, and which number.
    pub meals: Vec<(Cell, u8)>,
}

impl Game {
    pub fn find(&self, number: u8) -> Option<(Cell, Fish)> {
        let mut fish = self.board.values().iter();
        let index = fish.position(|fish| fish.is_some_and(|it| it.number == number))?;
        let cell = Cell::at(index / SIDE, index % SIDE);
        Some((cell, self.board[cell]?))
    }

    pub fn has_fish(&self, cell: Cell) -> bool {
        self.board.get(cell).flatten().is_some()
    }

    /// The cells of the board along the shark's direction, the nearest first.
    pub fn ahead(&self) -> impl Iterator<Item = Cell> {
        let cells = (1..).map(|steps| self.direction.leads(self.shark, steps));
        cells.take_while(|&cell| self.board.contains(cell))
    }
}

/// One fish's move.
#[derive(Clone, Copy)]
pub struct Swim {
    /// As it was before it turned.
    pub fish: Fish,
    pub from: Cell,
    pub direction: Direction,
}

impl Swim {
    pub fn to(self) -> Cell {
        self.direction.leads(self.from, 1)
    }

    /// The directions that it turned away from, counter-clockwise.
    pub fn refused(self) -> impl Iterator<Item = Direction> {
        let faced = (0..8).map(move |turns| self.fish.direction.turned(turns));
        faced.take_while(move |&direction| direction != self.direction)
    }
}

#[derive(Clone, Copy)]
pub enum Step<'a> {
    Ate(&'a Game),
    Swam(&'a Game, Swim),
    /// The fish have moved, and it is the shark's turn.
    Looked(&'a Game),
    /// The line has no further meal, and is worth this much.
    Ended(&'a Game, usize),
}

pub fn start(input: &Input) -> Game {
    Game {
        board: Grid::from_values(SIDE, SIDE, input.fish.map(Some).into()),
        shark: START,
        direction: input.fish[0].direction,
        meals: Vec::new(),
    }
}

pub fn play(
    input: &Input,
    rules: &dyn Rules,
    watcher: &mut Watcher<Definition>,
) -> Result<String, Endless> {
    let best = hunt(&mut start(input), START, rules, watcher)?;
    Ok(format!("{best}\n"))
}

/// The best total of the lines that go on with a meal on `cell`.
fn hunt(
    game: &mut Game,
    cell: Cell,
    rules: &dyn Rules,
    watcher: &mut Watcher<Definition>,
) -> Result<usize, Endless> {
    rules.eat(game, cell);
    watcher.see(Step::Ate(game))?;
    for number in rules.numbers() {
        if let Some(swim) = rules.plan(game, number) {
            rules.swim(game, swim);
            watcher.see(Step::Swam(game, swim))?;
        }
    }
    watcher.see(Step::Looked(game))?;
    let mut best = None;
    for cell in rules.reach(game) {
        if rules.can_land(game, cell) {
            let mut copy = game.clone();
            best = best.max(Some(hunt(&mut copy, cell, rules, watcher)?));
            rules.come_back(game, cell, copy);
        }
    }
    if best.is_none() {
        watcher.see(Step::Ended(game, rules.total(game)))?;
    }
    Ok(best.unwrap_or_else(|| rules.total(game)))
}

pub trait Rules: Sync {
    /// The shark takes the fish's cell and its direction.
    fn eat(&self, game: &mut Game, cell: Cell) {
        let fish = game.board[cell].take();
        game.shark = cell;
        game.direction = fish.map_or(game.direction, |fish| fish.direction);
        game.meals.push((cell, fish.map_or(0, |fish| fish.number)));
    }

    /// The fish move in increasing number.
    fn numbers(&self) -> RangeInclusive<u8> {
        1..=FISH as u8
    }

    /// A living fish turns until it faces an open cell.
    fn plan(&self, game: &Game, number: u8) -> Option<Swim> {
        let (from, fish) = game.find(number)?;
        let mut faced = self
            .turns()
            .iter()
            .map(|&turns| fish.direction.turned(turns));
        let direction = faced.find(|direction| self.is_open(game, direction.leads(from, 1)))?;
        Some(Swim {
            fish,
            from,
            direction,
        })
    }

    /// How far a fish has turned counter-clockwise at each try.
    fn turns(&self) -> &[u8] {
        &[0, 1, 2, 3, 4, 5, 6, 7]
    }

    fn is_open(&self, game: &Game, cell: Cell) -> bool {
        game.board.contains(cell) && cell != game.shark
    }

    /// The fish keeps its new direction, and swaps places with whatever it finds.
    fn swim(&self, game: &mut Game, swim: Swim) {
        game.board[swim.from] = game.board[swim.to()].replace(Fish {
            direction: swim.direction,
            ..swim.fish
        });
    }

    /// The shark passes over anything.
    fn reach(&self, game: &Game) -> Vec<Cell> {
        game.ahead().collect()
    }

    fn can_land(&self, game: &Game, cell: Cell) -> bool {
        game.has_fish(cell)
    }

    /// Trying a meal on a copy leaves no trace on the board.
    fn come_back(&self, _game: &mut Game, _meal: Cell, _copy: Game) {}

    fn total(&self, game: &Game) -> usize {
        game.meals.iter().map(|meal| usize::from(meal.1)).sum()
    }
}

pub struct Statement;

impl Rules for Statement {}
