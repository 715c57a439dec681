//! Known mistakes, each as the rules with a method replaced.

use gridfuzz_kit::{Flood, Log, Play, pitfalls};

use super::rules::{Game, Passenger, Rules, Statement};

pitfalls! {
    "empty-on-arrival-fails" => {
        fn suffices(&self, fuel: i64, distance: usize) -> bool {
            fuel > distance as i64
        }
    }
    "fuel-checked-after-refill" => {
        fn deliver(&self, game: &mut Game, log: &mut Log) -> Play<bool> {
            let loan = game.map.values().len() as i64;
            game.fuel += loan;
            let has_arrived = Statement.deliver(game, log)?;
            game.fuel -= loan;
            Ok(has_arrived)
        }
    }
    "passenger-here-missed" => {
        fn choose(&self, game: &Game, routes: &Flood) -> Option<(usize, Passenger)> {
            game.in_reach(routes).filter(|it| it.0 > 0).min_by_key(|&(distance, it)| (distance, it.from))
        }
    }
    "first-passenger-found" => {
        fn choose(&self, game: &Game, routes: &Flood) -> Option<(usize, Passenger)> {
            let (nearest, _) = Statement.choose(game, routes)?;
            let tied = game.in_reach(routes).filter(|it| it.0 == nearest);
            tied.min_by_key(|(_, it)| routes.cells().iter().position(|&cell| cell == it.from))
        }
    }
    "column-before-row" => {
        fn choose(&self, game: &Game, routes: &Flood) -> Option<(usize, Passenger)> {
            game.in_reach(routes).min_by_key(|&(distance, it)| (distance, it.from.transposed()))
        }
    }
    "ties-by-input-order" => {
        fn choose(&self, game: &Game, routes: &Flood) -> Option<(usize, Passenger)> {
            game.in_reach(routes).min_by_key(|it| it.0)
        }
    }
    "nearest-through-walls" => {
        fn choose(&self, game: &Game, routes: &Flood) -> Option<(usize, Passenger)> {
            game.in_reach(routes).min_by_key(|(_, it)| (it.from.distance(game.taxi), it.from))
        }
    }
    "stranded-passengers-ignored" => {
        fn play(&self, start: &Game, log: &mut Log) -> Play<String> {
            let waiting = Vec::from_iter(start.in_reach(&start.routes()).map(|it| it.1));
            Statement.play(&Game { waiting, ..start.clone() }, log)
        }
    }
    "unreachable-goal-is-free" => {
        fn deliver(&self, game: &mut Game, log: &mut Log) -> Play<bool> {
            let goal = game.rider.expect("a rider").to;
            if game.routes().distance(goal).is_none() {
                game.taxi = goal;
            }
            Statement.deliver(game, log)
        }
    }
    "shared-goal-overwritten" => {
        // The goals are written on one board, where a later one replaces an earlier.
        fn deliver(&self, game: &mut Game, log: &mut Log) -> Play<bool> {
            Ok(Statement.deliver(game, log)? && game.waiting.iter().all(|it| it.to != game.taxi))
        }
    }
}
