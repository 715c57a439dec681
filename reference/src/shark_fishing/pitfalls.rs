//! Known mistakes, each as the rules with a method replaced.

use gridfuzz_kit::{Heading, Log, Play, pitfalls, step};

use super::rules::{Game, Rules, Shark, Statement};

/// Swims with the speed taken modulo a `lap`, which is worked out from the length of the shark's
/// own line and from the other side of the board.
fn swim_modulo(shark: &mut Shark, sides: (usize, usize), lap: fn(usize, usize) -> usize) -> usize {
    let is_upright = matches!(shark.heading, Heading::Up | Heading::Down);
    let (own, other) = if is_upright {
        sides
    } else {
        (sides.1, sides.0)
    };
    let mut slower = Shark {
        speed: shark.speed % lap(own, other),
        ..*shark
    };
    let turns = Statement.swim(&mut slower, sides);
    (shark.cell, shark.heading) = (slower.cell, slower.heading);
    turns
}

pitfalls! {
    "lap-two-cells-long" => {
        fn swim(&self, shark: &mut Shark, sides: (usize, usize)) -> usize {
            swim_modulo(shark, sides, |own, _| 2 * own)
        }
    }
    "lap-of-other-side" => {
        fn swim(&self, shark: &mut Shark, sides: (usize, usize)) -> usize {
            swim_modulo(shark, sides, |_, other| 2 * (other - 1))
        }
    }
    "turn-costs-a-cell" => {
        fn swim(&self, shark: &mut Shark, sides: (usize, usize)) -> usize {
            let mut turns = 0;
            for _ in 0..shark.speed {
                match shark.cell.step(shark.heading) {
                    next if next.is_within(sides) => shark.cell = next,
                    _ => (shark.heading, turns) = (shark.heading.opposite(), turns + 1),
                }
            }
            turns
        }
    }
    "turn-not-kept" => {
        fn swim(&self, shark: &mut Shark, sides: (usize, usize)) -> usize {
            let (heading, turns) = (shark.heading, Statement.swim(shark, sides));
            shark.heading = heading;
            turns
        }
    }
    "left-and-right-swapped" => {
        fn play(&self, start: &Game, log: &mut Log) -> Play<String> {
            let mut game = start.clone();
            let level = game.sharks.iter_mut().filter(|it| matches!(it.heading, Heading::Left | Heading::Right));
            level.for_each(|shark| shark.heading = shark.heading.opposite());
            Statement.play(&game, log)
        }
    }
    "eaten-before-moving" => {
        // On one board, in reading order, a shark meets those that have yet to leave.
        fn move_sharks(&self, game: &mut Game, log: &mut Log) -> Play<()> {
            game.sharks.sort_by_key(|shark| shark.cell);
            for size in Vec::from_iter(game.sharks.iter().map(|it| it.size)) {
                let Some(shark) = game.sharks.iter_mut().find(|it| it.size == size) else { continue };
                self.swim(shark, game.sides);
                let cell = shark.cell;
                let crowd = Vec::from_iter(game.sharks.extract_if(.., |it| it.cell == cell));
                game.sharks.push(self.survivor(&crowd));
            }
            step!(log, game, "swam");
            Ok(())
        }
    }
    "last-arrival-survives" => {
        fn survivor(&self, crowd: &[Shark]) -> Shark {
            crowd[crowd.len() - 1]
        }
    }
    "sizes-add-up" => {
        fn survivor(&self, crowd: &[Shark]) -> Shark {
            Shark { size: crowd.iter().map(|it| it.size).sum(), ..Statement.survivor(crowd) }
        }
    }
    "whole-column-caught" => {
        fn catch(&self, game: &mut Game, log: &mut Log) -> Play<()> {
            Statement.catch(game, log)?;
            while game.sharks.iter().any(|it| it.cell.column as usize + 1 == game.time) {
                Statement.catch(game, log)?;
            }
            Ok(())
        }
    }
    "sharks-move-first" => {
        fn play(&self, start: &Game, log: &mut Log) -> Play<String> {
            let mut game = start.clone();
            self.move_sharks(&mut game, log)?;
            Statement.play(&game, log)
        }
    }
    "r-seconds" => {
        fn seconds(&self, game: &Game) -> usize {
            game.sides.0
        }
    }
}
