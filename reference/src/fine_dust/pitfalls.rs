//! Known mistakes, each as the rules with a method replaced.

use gridfuzz_kit::{Cell, Grid, Log, Play, pitfalls, step};

use super::rules::{Game, Rules, Statement};

pitfalls! {
    "spread-one-by-one" => {
        fn spread(&self, game: &mut Game, log: &mut Log) -> Play<()> {
            let mut spreading = 0;
            for cell in game.dust.cells() {
                let share = self.share(game.dust[cell]);
                self.hand_out(game, cell, share);
                spreading += usize::from(share > 0);
            }
            step!(log, game, "spread", spreading = spreading);
            Ok(())
        }
    }
    "five-does-not-spread" => {
        fn share(&self, dust: i32) -> i32 {
            if dust > 5 { dust / 5 } else { 0 }
        }
    }
    "spreads-into-purifier" => {
        fn hand_out(&self, game: &mut Game, cell: Cell, share: i32) {
            Statement.hand_out(game, cell, share);
            if game.purifier.iter().any(|it| it.distance(cell) == 1) {
                game.dust[cell] -= share;
            }
        }
    }
    "four-shares-always-lost" => {
        fn hand_out(&self, game: &mut Game, cell: Cell, share: i32) {
            let before = game.dust[cell];
            Statement.hand_out(game, cell, share);
            game.dust[cell] = before - 4 * share;
        }
    }
    "wind-before-spreading" => {
        fn second(&self, game: &mut Game, log: &mut Log) -> Play<()> {
            self.blow(game, log)?;
            self.spread(game, log)
        }
    }
    "lower-wind-reversed" => {
        fn winds(&self, game: &Game) -> [Vec<Cell>; 2] {
            let mut winds = Statement.winds(game);
            winds[1].reverse();
            winds
        }
    }
    "first-cell-not-cleared" => {
        fn shift(&self, dust: &mut Grid<i32>, wind: &[Cell]) {
            let first = dust[wind[0]];
            Statement.shift(dust, wind);
            dust[wind[0]] = first;
        }
    }
    "dust-passes-purifier" => {
        fn shift(&self, dust: &mut Grid<i32>, wind: &[Cell]) {
            let last = dust[wind[wind.len() - 1]];
            Statement.shift(dust, wind);
            dust[wind[0]] = last;
        }
    }
    "purifier-summed" => {
        fn answer(&self, game: &Game) -> i32 {
            game.total() - 2
        }
    }
}
