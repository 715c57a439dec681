//! Known mistakes, each as the rules with a method replaced.

use gridfuzz_kit::{Cell, Log, Play, pitfalls};

use super::rules::{Ball, Game, Rules, Statement};

pitfalls! {
    "speed-stored-modulo-n" => {
        fn play(&self, (start, moves): &(Game, usize), log: &mut Log) -> Play<String> {
            let mut game = start.clone();
            game.balls.iter_mut().for_each(|ball| ball.speed %= start.side);
            Statement.play(&(game, *moves), log)
        }
    }
    "negative-place-mirrored" => {
        fn fly(&self, ball: &mut Ball, side: usize) {
            let ((down, right), speed, side) = (ball.heading.offset(), ball.speed as i32, side as i32);
            let far = ball.cell.shifted(side + down * speed, side + right * speed);
            ball.cell = Cell { row: far.row.abs() % side, column: far.column.abs() % side };
        }
    }
    "parity-of-the-sum" => {
        fn is_alike(&self, crowd: &[Ball]) -> bool {
            crowd.iter().filter(|it| it.is_diagonal()).count() % 2 == 0
        }
    }
    "all-odd-is-mixed" => {
        fn is_alike(&self, crowd: &[Ball]) -> bool {
            !crowd.iter().any(Ball::is_diagonal)
        }
    }
    "only-last-pair-compared" => {
        fn is_alike(&self, crowd: &[Ball]) -> bool {
            Statement.is_alike(&crowd[crowd.len() - 2..])
        }
    }
    "each-mass-divided" => {
        fn mass(&self, crowd: &[Ball]) -> usize {
            crowd.iter().map(|it| it.mass / 5).sum()
        }
    }
    "speed-divided-by-four" => {
        fn speed(&self, crowd: &[Ball]) -> usize {
            crowd.iter().map(|it| it.speed).sum::<usize>() / 4
        }
    }
    "massless-fireballs-stay" => {
        fn survives(&self, _ball: &Ball) -> bool {
            true
        }
    }
}
