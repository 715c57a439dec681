//! Known mistakes, each as the rules with a method replaced.

use std::cmp::Ordering;

use gridfuzz_kit::{Cell, Heading, Log, Play, pitfalls, step};

use super::rules::{ERASED, Game, Rules, Spin, Statement};

pitfalls! {
    "mean-rounded-down" => {
        fn compare(&self, number: usize, sum: usize, count: usize) -> Ordering {
            number.cmp(&(sum / count))
        }
    }
    "mean-itself-raised" => {
        fn compare(&self, number: usize, sum: usize, count: usize) -> Ordering {
            Statement.compare(number, sum, count).then(Ordering::Less)
        }
    }
    "erased-count-in-mean" => {
        fn level(&self, game: &mut Game, log: &mut Log) -> Play<()> {
            let (sum, count) = (game.sum(), game.numbers.values().len());
            for cell in game.remaining() {
                let order = self.compare(game.numbers[cell], sum, count);
                game.numbers[cell] = game.numbers[cell].saturating_add_signed(-(order as isize));
            }
            step!(log, game, "levelled", sum = sum, count = count);
            Ok(())
        }
    }
    "erased-places-raised" => {
        fn level(&self, game: &mut Game, log: &mut Log) -> Play<()> {
            let erased = game.numbers.find(|it| it == ERASED);
            Statement.level(game, log)?;
            game.numbers.fill(erased, 1);
            Ok(())
        }
    }
    "erased-places-match" => {
        fn erase(&self, game: &mut Game, log: &mut Log) -> Play<bool> {
            let is_any = game.numbers.cells().any(|cell| self.twin(game, cell).is_some());
            Statement.erase(game, log).map(|_| is_any)
        }
    }
    "erased-pair-by-pair" => {
        fn erase(&self, game: &mut Game, log: &mut Log) -> Play<bool> {
            let mut erased = Vec::new();
            for cell in game.remaining() {
                if let Some(twin) = self.twin(game, cell).filter(|_| game.numbers[cell] != ERASED) {
                    game.numbers.fill([cell, twin], ERASED);
                    erased.extend([cell, twin]);
                }
            }
            if !erased.is_empty() {
                step!(log, game, "erased", erased = erased.len(); Hit &erased);
            }
            Ok(!erased.is_empty())
        }
    }
    "disc-has-ends" => {
        fn neighbour(&self, _game: &Game, cell: Cell, way: Heading) -> Cell {
            cell.step(way)
        }
    }
    "last-disc-beside-first" => {
        fn neighbour(&self, game: &Game, cell: Cell, way: Heading) -> Cell {
            let next = Statement.neighbour(game, cell, way);
            Cell { row: next.row.rem_euclid(game.numbers.rows() as i32), ..next }
        }
    }
    "multiples-by-doubling" => {
        fn discs(&self, every: usize, count: usize) -> Vec<usize> {
            Vec::from_iter((0..).map(|times| every << times).take_while(|&it| it <= count))
        }
    }
    "last-disc-never-turns" => {
        fn discs(&self, every: usize, count: usize) -> Vec<usize> {
            Statement.discs(every, count - 1)
        }
    }
    "directions-swapped" => {
        fn spin(&self, game: &mut Game, spin: Spin, log: &mut Log) -> Play<()> {
            Statement.spin(game, Spin { is_clockwise: !spin.is_clockwise, ..spin }, log)
        }
    }
}
