//! The naive reference: every series of moves, with each line taken out, merged and put back.

use gridfuzz_kit::{Cell, Grid, Heading, Log, Play, step, work};

#[derive(Clone)]
pub struct Game {
    pub board: Grid<usize>,
    pub moves: usize,
}

impl Game {
    pub fn largest(&self) -> usize {
        self.board.values().iter().copied().fold(0, usize::max)
    }

    fn tiles(&self) -> usize {
        self.board.values().iter().filter(|&&it| it > 0).count()
    }
}

pub trait Rules: Sync {
    fn play(&self, board: &Grid<usize>, log: &mut Log) -> Play<String> {
        let game = Game {
            board: board.clone(),
            moves: 0,
        };
        step!(log, game, "started", tiles = game.tiles());
        Ok(format!("{}\n", self.best(&game, log)?.unwrap_or(0)))
    }

    /// The largest tile that can be had from here. No move makes it smaller, and one that changes
    /// nothing is of no use.
    fn best(&self, game: &Game, log: &mut Log) -> Play<Option<usize>> {
        if game.moves == self.most_moves() {
            return Ok(Some(game.largest()));
        }
        let best = log.most(Heading::SIDES, |way, log| {
            work!(log, "cells moved", game.board.values().len());
            let next = Game {
                board: self.moved(&game.board, way),
                moves: game.moves + 1,
            };
            if next.board == game.board {
                return Ok(None);
            }
            let id = match game.tiles() - next.tiles() {
                0 => "slid",
                _ if next.largest() > game.largest() => "doubled",
                _ => "merged",
            };
            step!(
                log,
                next,
                id,
                heading = way,
                moves = next.moves,
                merges = game.tiles() - next.tiles()
            );
            self.best(&next, log)
        })?;
        Ok(best.or(self.when_stuck(game)))
    }

    fn most_moves(&self) -> usize {
        5
    }

    /// Fewer than five moves are allowed, so a board on which nothing moves counts as it is.
    fn when_stuck(&self, game: &Game) -> Option<usize> {
        Some(game.largest())
    }

    /// Each line is read from the edge that the tiles move towards.
    fn moved(&self, board: &Grid<usize>, way: Heading) -> Grid<usize> {
        let mut moved = Grid::filled(board.sides(), 0);
        let fronts = board.cells().filter(|it| !board.contains(it.step(way)));
        for front in fronts {
            let cells = Vec::<Cell>::from_iter(board.ray(front.step(way), way.opposite()));
            let line = Vec::from_iter(cells.iter().map(|&it| board[it]));
            for (&cell, tile) in cells.iter().zip(self.slid(line)) {
                moved[cell] = tile;
            }
        }
        moved
    }

    /// The tiles close up, so those with only gaps between them meet.
    fn slid(&self, mut line: Vec<usize>) -> Vec<usize> {
        line.retain(|&it| it > 0);
        self.merged(&line)
    }

    /// From the front, two equal tiles become one, which does not merge again in this move.
    fn merged(&self, mut tiles: &[usize]) -> Vec<usize> {
        let mut merged = Vec::with_capacity(tiles.len());
        while let Some(&first) = tiles.first() {
            let count = if tiles.get(1) == Some(&first) { 2 } else { 1 };
            merged.push(count * first);
            tiles = &tiles[count..];
        }
        merged
    }
}

pub struct Statement;

impl Rules for Statement {}
