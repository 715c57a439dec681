//! Known mistakes, each as the rules with a method replaced.

use std::cmp::Reverse;

use gridfuzz_kit::pitfalls;

use super::rules::{Game, Pair, Rules, Statement};

pitfalls! {
    "ninety-nine-seconds" => {
        fn last_second(&self) -> usize {
            99
        }
    }
    "hundred-and-one-seconds" => {
        fn last_second(&self) -> usize {
            101
        }
    }
    "start-not-checked" => {
        fn is_found(&self, game: &Game) -> bool {
            game.time > 0 && Statement.is_found(game)
        }
    }
    "square-sorts-columns" => {
        fn is_by_rows(&self, game: &Game) -> bool {
            game.array.rows() > game.array.columns()
        }
    }
    "operations-alternate" => {
        fn is_by_rows(&self, game: &Game) -> bool {
            game.time.is_multiple_of(2)
        }
    }
    "old-tail-kept" => {
        fn sorted(&self, line: &[usize]) -> Vec<usize> {
            let mut sorted = Statement.sorted(line);
            sorted.extend(line.iter().skip(sorted.len()).take_while(|&&it| it > 0));
            sorted
        }
    }
    "stops-at-a-zero" => {
        fn sorted(&self, line: &[usize]) -> Vec<usize> {
            Statement.sorted(line.split(|&it| it == 0).next().unwrap_or(line))
        }
    }
    "zeros-counted" => {
        fn is_counted(&self, _number: usize) -> bool {
            true
        }
    }
    "hundred-not-counted" => {
        fn is_counted(&self, number: usize) -> bool {
            (1..100).contains(&number)
        }
    }
    "sorted-by-number" => {
        fn order(&self, pairs: &mut [Pair]) {
            pairs.sort_by_key(|&(_, number)| number);
        }
    }
    "larger-number-first" => {
        fn order(&self, pairs: &mut [Pair]) {
            pairs.sort_by_key(|&(count, number)| (count, Reverse(number)));
        }
    }
}
