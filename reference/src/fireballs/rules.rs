//! The naive reference: the fireballs are one list, which is sorted to find those that meet.

use gridfuzz_kit::{Cell, Heading, Log, Play, step, waste, work};

#[derive(Clone, Copy)]
pub struct Ball {
    pub cell: Cell,
    pub mass: usize,
    pub speed: usize,
    pub heading: Heading,
}

impl Ball {
    /// Whether its direction has an odd number.
    pub fn is_diagonal(&self) -> bool {
        self.heading as usize % 2 == 1
    }
}

#[derive(Clone)]
pub struct Game {
    pub side: usize,
    pub balls: Vec<Ball>,
    pub moves: usize,
}

impl Game {
    pub fn total(&self) -> usize {
        self.balls.iter().map(|it| it.mass).sum()
    }
}

pub trait Rules: Sync {
    fn play(&self, (start, moves): &(Game, usize), log: &mut Log) -> Play<String> {
        let mut game = start.clone();
        step!(log, game, "started", balls = game.balls.len());
        for _ in 0..*moves {
            game.moves += 1;
            work!(
                log,
                "cells and fireballs",
                game.side * game.side + 6 * game.balls.len()
            );
            waste!(
                log,
                "cells flown",
                game.balls.iter().map(|it| it.speed).sum()
            );
            if !game.balls.is_empty() {
                game.balls
                    .iter_mut()
                    .for_each(|ball| self.fly(ball, game.side));
                step!(log, game, "flew", balls = game.balls.len());
                self.meet(&mut game, log)?;
            }
        }
        Ok(format!("{}\n", game.total()))
    }

    /// A fireball that leaves the board comes back on the other side.
    fn fly(&self, ball: &mut Ball, side: usize) {
        let ((down, right), speed) = (ball.heading.offset(), ball.speed as i32);
        ball.cell = ball
            .cell
            .shifted(down * speed, right * speed)
            .wrapped((side, side));
    }

    /// When all have flown, two or more on one cell merge and split.
    fn meet(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        let mut before = std::mem::take(&mut game.balls);
        before.sort_by_key(|ball| ball.cell);
        let (mut crowds, mut vanished) = (Vec::new(), Vec::new());
        for crowd in before.chunk_by(|one, other| one.cell == other.cell) {
            if let [alone] = crowd {
                game.balls.push(*alone);
                continue;
            }
            let parts = self.split(crowd);
            vanished.extend(parts.is_empty().then_some(crowd[0].cell));
            game.balls.extend(parts);
            crowds.push(crowd);
        }
        let (cells, mixed) = (
            || crowds.iter().map(|it| it[0].cell),
            || crowds.iter().filter(|it| !self.is_alike(it)).count(),
        );
        let largest = || crowds.iter().map(|it| it.len()).max().unwrap_or(0);
        if !vanished.is_empty() {
            step!(log, game, "burnt-out", cells = crowds.len(), vanished = vanished.len(); Focus cells(), Hit &vanished);
        } else if !crowds.is_empty() {
            step!(log, game, "split", cells = crowds.len(), crowd = largest(), mixed = mixed(); Focus cells());
        }
        Ok(())
    }

    /// Four fireballs stay on the cell, unless they would have no mass.
    fn split(&self, crowd: &[Ball]) -> Vec<Ball> {
        let (cell, mass, speed) = (crowd[0].cell, self.mass(crowd), self.speed(crowd));
        let headings = Heading::ALL
            .into_iter()
            .skip(usize::from(!self.is_alike(crowd)))
            .step_by(2);
        headings
            .map(|heading| Ball {
                cell,
                mass,
                speed,
                heading,
            })
            .filter(|ball| self.survives(ball))
            .collect()
    }

    /// A fifth of the whole mass, rounded down.
    fn mass(&self, crowd: &[Ball]) -> usize {
        crowd.iter().map(|it| it.mass).sum::<usize>() / 5
    }

    /// The mean speed, rounded down.
    fn speed(&self, crowd: &[Ball]) -> usize {
        crowd.iter().map(|it| it.speed).sum::<usize>() / crowd.len()
    }

    /// If the directions are all odd or all even, the parts fly straight, and otherwise diagonally.
    fn is_alike(&self, crowd: &[Ball]) -> bool {
        crowd
            .iter()
            .all(|it| it.is_diagonal() == crowd[0].is_diagonal())
    }

    /// A fireball of mass 0 is gone.
    fn survives(&self, ball: &Ball) -> bool {
        ball.mass > 0
    }
}

pub struct Statement;

impl Rules for Statement {}
