//! Known mistakes, each as the rules with a method replaced.

use gridfuzz_kit::{Grid, Heading, Log, Play, pitfalls, step};

use super::rules::{Game, Rules, Statement};

fn reversed(tiles: &[usize]) -> Vec<usize> {
    tiles.iter().rev().copied().collect()
}

/// Tries every series of moves on the one board, which nothing puts back.
fn wander(game: &mut Game, moves: usize, log: &mut Log) -> Play<()> {
    for way in Heading::SIDES
        .into_iter()
        .filter(|_| moves <= Statement.most_moves())
    {
        *game = Game {
            board: Statement.moved(&game.board, way),
            moves,
        };
        step!(log, game, "slid", heading = way);
        wander(game, moves + 1, log)?;
    }
    Ok(())
}

/// The largest tile that some merge can make from here.
fn best_merge(game: &Game, log: &mut Log) -> Play<Option<usize>> {
    let ways = Heading::SIDES
        .into_iter()
        .filter(|_| game.moves < Statement.most_moves());
    log.most(ways, |way, log| {
        let next = Game {
            board: Statement.moved(&game.board, way),
            moves: game.moves + 1,
        };
        if next.board == game.board {
            return Ok(None);
        }
        step!(log, next, "slid", heading = way);
        let count =
            |game: &Game, tile| game.board.values().iter().filter(|&&it| it == tile).count();
        let made = (2..16)
            .rev()
            .map(|it| 1 << it)
            .find(|&it| count(&next, it) > count(game, it));
        Ok(best_merge(&next, log)?.max(made))
    })
}

pitfalls! {
    "four-moves" => {
        fn most_moves(&self) -> usize {
            4
        }
    }
    "six-moves" => {
        fn most_moves(&self) -> usize {
            6
        }
    }
    "five-moves-needed" => {
        fn when_stuck(&self, _game: &Game) -> Option<usize> {
            None
        }
    }
    "only-merged-tiles-count" => {
        fn play(&self, board: &Grid<usize>, log: &mut Log) -> Play<String> {
            let game = Game { board: board.clone(), moves: 0 };
            step!(log, game, "started");
            Ok(format!("{}\n", best_merge(&game, log)?.unwrap_or(0)))
        }
    }
    "board-not-restored" => {
        fn best(&self, game: &Game, log: &mut Log) -> Play<Option<usize>> {
            let mut game = game.clone();
            wander(&mut game, 1, log)?;
            Ok(Some(game.largest()))
        }
    }
    "merged-tile-merges-again" => {
        fn merged(&self, tiles: &[usize]) -> Vec<usize> {
            let mut merged = Vec::new();
            for &tile in tiles {
                match merged.last_mut() {
                    Some(last) if *last == tile => *last *= 2,
                    _ => merged.push(tile),
                }
            }
            merged
        }
    }
    "merges-from-the-back" => {
        fn merged(&self, tiles: &[usize]) -> Vec<usize> {
            reversed(&Statement.merged(&reversed(tiles)))
        }
    }
    "one-merge-per-line" => {
        fn merged(&self, tiles: &[usize]) -> Vec<usize> {
            let pair = tiles.windows(2).position(|it| it[0] == it[1]);
            let (front, back) = tiles.split_at(pair.map_or(0, |it| it + 2));
            [&Statement.merged(front), back].concat()
        }
    }
    "gap-prevents-merging" => {
        fn slid(&self, line: Vec<usize>) -> Vec<usize> {
            line.split(|&it| it == 0).flat_map(|run| self.merged(run)).collect()
        }
    }
    "merges-past-other-tiles" => {
        fn merged(&self, tiles: &[usize]) -> Vec<usize> {
            let (mut merged, mut rest) = (Vec::new(), reversed(tiles));
            while let Some(first) = rest.pop() {
                let twin = rest.iter().rposition(|&it| it == first);
                merged.push(first + twin.map_or(0, |it| rest.remove(it)));
            }
            merged
        }
    }
}
