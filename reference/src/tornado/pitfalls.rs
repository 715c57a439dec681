//! Known mistakes, each as the rules with a method replaced.

use gridfuzz_kit::{Cell, Heading, pitfalls};

use super::rules::{Game, Heap, Rules, Statement, spiral};

pitfalls! {
    "alpha-is-55-percent" => {
        fn rest(&self, _game: &Game, amount: u32, _shares: &[Heap]) -> u32 {
            amount * 55 / 100
        }
    }
    "alpha-keeps-lost-shares" => {
        fn rest(&self, game: &Game, amount: u32, shares: &[Heap]) -> u32 {
            let on_board = shares.iter().filter(|it| game.sand.contains(it.0));
            amount - on_board.map(|it| it.1).sum::<u32>()
        }
    }
    "lost-alpha-not-counted" => {
        fn rest(&self, game: &Game, amount: u32, shares: &[Heap]) -> u32 {
            // The first share lies two cells ahead, so α is halfway to it.
            let (from, to) = (game.tornado, shares[0].0);
            let alpha = from.shifted((to.row - from.row) / 2, (to.column - from.column) / 2);
            Statement.rest(game, amount, shares) * u32::from(game.sand.contains(alpha))
        }
    }
    "shares-rounded-to-nearest" => {
        fn share(&self, amount: u32, percent: u32) -> u32 {
            (amount * percent + 50) / 100
        }
    }
    "divided-before-multiplying" => {
        fn share(&self, amount: u32, percent: u32) -> u32 {
            amount / 100 * percent
        }
    }
    "sand-overwritten" => {
        fn land(&self, game: &mut Game, (cell, amount): Heap) {
            if game.sand.contains(cell) {
                game.sand[cell] = 0;
            }
            Statement.land(game, (cell, amount));
        }
    }
    "up-and-down-patterns-swapped" => {
        fn shares(&self, cell: Cell, heading: Heading, amount: u32) -> [Heap; 9] {
            let is_upright = matches!(heading, Heading::Up | Heading::Down);
            Statement.shares(cell, if is_upright { heading.opposite() } else { heading }, amount)
        }
    }
    "last-row-skipped" => {
        fn path(&self, side: usize) -> Vec<Heading> {
            spiral(side).take(side * side - side).collect()
        }
    }
    "last-cell-skipped" => {
        fn path(&self, side: usize) -> Vec<Heading> {
            spiral(side).take(side * side - 2).collect()
        }
    }
}
