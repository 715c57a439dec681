//! Known mistakes, each as the rules with a method replaced.

use gridfuzz_kit::{Heading, Log, Play, pitfalls};

use super::rules::{Input, Plot, Rules, Statement};

pitfalls! {
    "x-is-the-column" => {
        fn play(&self, input: &Input, log: &mut Log) -> Play<String> {
            let trees = input.trees.iter().map(|&(cell, age)| (cell.transposed(), age)).collect();
            Statement.play(&Input { trees, ..input.clone() }, log)
        }
    }
    "starts-with-the-supply" => {
        fn first_food(&self, supply: usize) -> usize {
            supply
        }
    }
    "saplings-eat-last" => {
        fn in_turn(&self, ages: Vec<usize>) -> Vec<usize> {
            ages
        }
    }
    "just-enough-starves" => {
        fn feed(&self, plot: &mut Plot, age: usize) {
            if plot.food == age { plot.dead.push(age) } else { Statement.feed(plot, age) }
        }
    }
    "rots-in-spring" => {
        fn feed(&self, plot: &mut Plot, age: usize) {
            if plot.food < age { plot.food += age / 2 } else { Statement.feed(plot, age) }
        }
    }
    "starving-tree-eats" => {
        fn feed(&self, plot: &mut Plot, age: usize) {
            if plot.food < age {
                plot.food = 0;
            }
            Statement.feed(plot, age);
        }
    }
    "ages-summed-then-halved" => {
        fn compost(&self, dead: &[usize]) -> usize {
            dead.iter().sum::<usize>() / 2
        }
    }
    "only-first-dead-rots" => {
        fn compost(&self, dead: &[usize]) -> usize {
            Statement.compost(&dead[..1])
        }
    }
    "one-parent-per-cell" => {
        fn parents(&self, ages: &[usize]) -> usize {
            Statement.parents(ages).min(1)
        }
    }
    "seeds-only-at-five" => {
        fn parents(&self, ages: &[usize]) -> usize {
            ages.iter().filter(|&&age| age == 5).count()
        }
    }
    "four-neighbours" => {
        fn ways(&self) -> &'static [Heading] {
            &Heading::SIDES
        }
    }
}
