//! Known mistakes, each as the rules with a method replaced.

use gridfuzz_kit::{Log, Play, pitfalls, step};

use super::rules::{Game, Rules, Stack, Statement, spread, touching};

pitfalls! {
    "one-tank-fed" => {
        fn feed(&self, game: &mut Game, log: &mut Log) -> Play<()> {
            let tank = game.stacks.iter_mut().min_by_key(|it| it[0]).expect("a tank");
            let fewest = tank[0];
            tank[0] += 1;
            step!(log, game, "fed", fewest = fewest, fed = 1);
            Ok(())
        }
    }
    "exact-fit-not-rolled" => {
        fn fits(&self, height: usize, floor: usize) -> bool {
            height < floor
        }
    }
    "rolled-counter-clockwise" => {
        fn put_down(&self, lifted: &[Stack], floor: &mut [Stack]) {
            for stack in lifted {
                floor.iter_mut().zip(stack.iter().rev()).for_each(|(below, &fish)| below.push(fish));
            }
        }
    }
    "shared-one-by-one" => {
        fn share(&self, game: &mut Game, log: &mut Log) -> Play<()> {
            let mut moved = 0;
            for [one, other] in touching(&game.stacks) {
                let flow = self.flow(game.stacks[one.0][one.1], game.stacks[other.0][other.1]);
                game.stacks[one.0][one.1] -= flow;
                game.stacks[other.0][other.1] += flow;
                moved += flow.abs();
            }
            step!(log, game, "shared", moved = moved);
            Ok(())
        }
    }
    "negative-difference-floored" => {
        fn flow(&self, from: i32, to: i32) -> i32 {
            (from - to).div_euclid(5)
        }
    }
    "difference-of-five-ignored" => {
        fn flow(&self, from: i32, to: i32) -> i32 {
            if from.abs_diff(to) > 5 { Statement.flow(from, to) } else { 0 }
        }
    }
    "lined-up-from-the-top" => {
        fn line_up(&self, game: &mut Game, log: &mut Log) -> Play<()> {
            game.stacks.iter_mut().for_each(|stack| stack.reverse());
            Statement.line_up(game, log)
        }
    }
    "fold-only-mirrors" => {
        fn fold(&self, game: &mut Game) {
            let half = game.stacks.len() / 2;
            game.stacks[..half].iter_mut().for_each(|stack| stack.reverse());
            Statement.fold(game);
        }
    }
    "spread-must-be-below-k" => {
        fn is_level(&self, game: &Game) -> bool {
            spread(&game.stacks.concat()) < game.goal
        }
    }
}
