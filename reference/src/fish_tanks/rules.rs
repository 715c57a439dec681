//! The naive reference: the tanks are stacks, which are really lifted, turned and put down.

use gridfuzz_kit::{Log, Play, step, work};

/// The fish in each tank of a stack, from the floor up.
pub type Stack = Vec<i32>;

/// A stack from the left, and a height in it.
pub type Place = (usize, usize);

#[derive(Clone)]
pub struct Game {
    pub stacks: Vec<Stack>,
    pub goal: i32,
    pub rounds: usize,
}

/// The most fish in a tank, less the fewest.
pub fn spread(fish: &[i32]) -> i32 {
    fish.iter().max().unwrap_or(&0) - fish.iter().min().unwrap_or(&0)
}

/// Each pair of tanks that touch, once.
pub fn touching(stacks: &[Stack]) -> Vec<[Place; 2]> {
    let places = (0..stacks.len()).flat_map(|x| (0..stacks[x].len()).map(move |y| (x, y)));
    let pairs = places.flat_map(|(x, y)| [[(x, y), (x + 1, y)], [(x, y), (x, y + 1)]]);
    pairs
        .filter(|&[_, (x, y)]| stacks.get(x).is_some_and(|it| y < it.len()))
        .collect()
}

pub trait Rules: Sync {
    fn play(&self, start: &Game, log: &mut Log) -> Play<String> {
        let mut game = start.clone();
        step!(log, game, "started", spread = spread(&game.stacks.concat()));
        while !self.is_level(&game) {
            game.rounds += 1;
            work!(log, "tanks moved", 40 * game.stacks.len());
            self.feed(&mut game, log)?;
            self.roll(&mut game, log)?;
            self.share(&mut game, log)?;
            self.line_up(&mut game, log)?;
            for _ in 0..2 {
                self.fold(&mut game);
                step!(log, game, "folded");
            }
            self.share(&mut game, log)?;
            self.line_up(&mut game, log)?;
        }
        step!(
            log,
            game,
            "levelled",
            slack = game.goal - spread(&game.stacks.concat())
        );
        Ok(format!("{}\n", game.rounds))
    }

    /// The work is done when the spread is K or less.
    fn is_level(&self, game: &Game) -> bool {
        spread(&game.stacks.concat()) <= game.goal
    }

    /// Every tank with the fewest fish gets one more.
    fn feed(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        let fewest = game.stacks.iter().map(|it| it[0]).min().unwrap_or(0);
        let fed = game
            .stacks
            .iter_mut()
            .filter(|it| it[0] == fewest)
            .map(|it| it[0] += 1)
            .count();
        step!(log, game, "fed", fewest = fewest, fed = fed);
        Ok(())
    }

    /// The first tank, and from then on all that are stacked, are lifted onto the rest.
    fn roll(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        let mut width = 1;
        while self.fits(game.stacks[0].len(), game.stacks.len() - width) {
            let (height, lifted) = (
                game.stacks[0].len(),
                Vec::from_iter(game.stacks.drain(..width)),
            );
            self.put_down(&lifted, &mut game.stacks);
            width = height;
            step!(log, game, "rolled", is_flush = width == game.stacks.len());
        }
        Ok(())
    }

    /// Turned, the lifted tanks are as wide as they were high, and none may overhang.
    fn fits(&self, height: usize, floor: usize) -> bool {
        height <= floor
    }

    /// After a quarter turn clockwise the rightmost stack lies lowest, with its foot on the left.
    fn put_down(&self, lifted: &[Stack], floor: &mut [Stack]) {
        for stack in lifted.iter().rev() {
            floor
                .iter_mut()
                .zip(stack)
                .for_each(|(below, &fish)| below.push(fish));
        }
    }

    /// Fish pass between all the tanks that touch, at once.
    fn share(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        let (before, mut moved) = (game.stacks.clone(), 0);
        for [one, other] in touching(&before) {
            let flow = self.flow(before[one.0][one.1], before[other.0][other.1]);
            game.stacks[one.0][one.1] -= flow;
            game.stacks[other.0][other.1] += flow;
            moved += flow.abs();
        }
        step!(log, game, "shared", moved = moved);
        Ok(())
    }

    /// A fifth of the difference, rounded down, goes from the fuller tank to the other.
    fn flow(&self, from: i32, to: i32) -> i32 {
        (from - to) / 5
    }

    /// The stacks are put in a row from the left, each from the floor up.
    fn line_up(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        game.stacks = game
            .stacks
            .concat()
            .into_iter()
            .map(|fish| vec![fish])
            .collect();
        step!(log, game, "lined-up");
        Ok(())
    }

    /// The left half makes a half turn, onto the right half.
    fn fold(&self, game: &mut Game) {
        let lifted = Vec::from_iter(game.stacks.drain(..game.stacks.len() / 2));
        for (below, stack) in game.stacks.iter_mut().zip(lifted.iter().rev()) {
            below.extend(stack.iter().rev());
        }
    }
}

pub struct Statement;

impl Rules for Statement {}
