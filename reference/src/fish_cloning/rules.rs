//! The naive reference: fish turn one eighth at a time, and the shark tries all 64 ways.

use gridfuzz_kit::Heading::{self, Down, Left, Right, Up};
use gridfuzz_kit::{Cell, Grid, Log, Play, Stop, promise, step, work};
use itertools::{Itertools, iproduct};

pub const SIDES: (usize, usize) = (4, 4);
const MOST_FISH: usize = 1_000_000;

/// The three cells that the shark enters.
pub type Way = [Cell; 3];

#[derive(Clone)]
pub struct Game {
    /// How many have each heading, clockwise from up.
    pub fish: Grid<[usize; 8]>,
    /// How many more times the smell has to fade.
    pub smell: Grid<usize>,
    pub shark: Cell,
    pub round: usize,
}

impl Game {
    pub fn fish_on(&self, cell: Cell) -> usize {
        self.fish[cell].iter().sum()
    }

    pub fn total(&self) -> usize {
        self.fish.values().iter().flatten().sum()
    }

    /// The shark's ways that stay on the board, sorted by this order of the moves.
    pub fn ways(&self, order: [Heading; 4]) -> Vec<Way> {
        let ways = iproduct!(order, order, order).map(|(first, second, third)| {
            let cell = self.shark.step(first);
            [cell, cell.step(second), cell.step(second).step(third)]
        });
        ways.filter(|way| way.iter().all(|it| it.is_within(SIDES)))
            .collect()
    }
}

pub trait Rules: Sync {
    fn play(&self, (start, rounds): &(Game, usize), log: &mut Log) -> Play<String> {
        let mut game = start.clone();
        step!(log, game, "started", under_shark = game.fish_on(game.shark));
        for _ in 0..*rounds {
            game.round += 1;
            // The reference counts its fish, but most programs keep a list of them.
            work!(log, "fish and ways", 400 + 4 * game.total());
            let copies = game.fish.clone();
            self.move_fish(&mut game, log)?;
            self.move_shark(&mut game, log)?;
            self.fade(&mut game);
            for (cell, heading) in iproduct!(0..16, 0..8) {
                game.fish.values_mut()[cell][heading] += copies.values()[cell][heading];
            }
            let total = game.total();
            promise!(
                log,
                total <= MOST_FISH,
                "too-many-fish",
                round = game.round,
                total = total
            );
            step!(log, game, "cloned", total = total);
            if total > MOST_FISH * MOST_FISH {
                // Only mistaken rules get here, and soon no number would hold their fish.
                return Err(Stop::Endless);
            }
        }
        Ok(format!("{}\n", game.total()))
    }

    /// All the fish move at once.
    fn move_fish(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        let (mut moved, mut stuck) = (Grid::filled(SIDES, [0; 8]), 0);
        for cell in game.fish.cells() {
            for (heading, count) in Heading::ALL
                .into_iter()
                .zip(game.fish[cell])
                .filter(|it| it.1 > 0)
            {
                let (to, heading) = self.swim(game, cell, heading);
                moved[to][heading as usize] += count;
                stuck += if to == cell { count } else { 0 };
            }
        }
        game.fish = moved;
        if stuck == 0 {
            step!(log, game, "swam");
        } else {
            step!(log, game, "stuck", stuck = stuck);
        }
        Ok(())
    }

    /// A fish turns counter-clockwise until it can move. If it never can, it stays as it is.
    fn swim(&self, game: &Game, cell: Cell, heading: Heading) -> (Cell, Heading) {
        let mut options = (0..8)
            .map(|turns| heading.turned(-turns))
            .map(|way| (cell.step(way), way));
        options
            .find(|it| self.is_free(game, it.0))
            .unwrap_or((cell, heading))
    }

    /// A fish keeps to the board, and avoids the shark and any smell.
    fn is_free(&self, game: &Game, cell: Cell) -> bool {
        cell != game.shark && game.smell.get(cell) == Some(0)
    }

    /// The shark eats all the fish on its way, and they leave a smell.
    fn move_shark(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        let best = self
            .ways(game)
            .into_iter()
            .max_set_by_key(|way| self.prey(game, way));
        let (way, before) = (best[0], game.total());
        way.iter().for_each(|&cell| self.enter(game, cell));
        let (is_back, eaten) = (
            way[1] == game.shark || way[2] == way[0],
            before - game.total(),
        );
        game.shark = way[2];
        if eaten == 0 {
            step!(log, game, "roamed" at way[2]; Trail way);
        } else {
            step!(log, game, "ate" at way[2], eaten = eaten, ties = best.len(), turned_back = is_back; Trail way);
        }
        Ok(())
    }

    /// Of equal ways the first is taken, in the order up, left, down, right.
    fn ways(&self, game: &Game) -> Vec<Way> {
        game.ways([Up, Left, Down, Right])
    }

    /// A way may come to a cell twice, but its fish count once.
    fn prey(&self, game: &Game, &[first, second, third]: &Way) -> usize {
        game.fish_on(first)
            + game.fish_on(second)
            + if third == first {
                0
            } else {
                game.fish_on(third)
            }
    }

    /// Only a cell where fish are eaten smells, for the rest of this round and two more.
    fn enter(&self, game: &mut Game, cell: Cell) {
        if game.fish_on(cell) > 0 {
            (game.fish[cell], game.smell[cell]) = ([0; 8], 3);
        }
    }

    /// The smell of two rounds ago is gone.
    fn fade(&self, game: &mut Game) {
        game.smell = game.smell.map(|it| it.saturating_sub(1));
    }
}

pub struct Statement;

impl Rules for Statement {}
