//! Known mistakes, each as the rules with a method replaced.

use gridfuzz_kit::{Heading, Log, Play, pitfalls};

use super::rules::{Game, Group, Rules, Spell, Statement, groups};

pitfalls! {
    "left-and-right-swapped" => {
        fn strike(&self, game: &mut Game, (heading, distance): Spell, log: &mut Log) -> Play<()> {
            let is_level = matches!(heading, Heading::Left | Heading::Right);
            Statement.strike(game, (if is_level { heading.opposite() } else { heading }, distance), log)
        }
    }
    "struck-marbles-score" => {
        fn strike(&self, game: &mut Game, spell: Spell, log: &mut Log) -> Play<()> {
            let before = game.marbles.iter().sum::<usize>();
            Statement.strike(game, spell, log)?;
            game.score += before - game.marbles.iter().sum::<usize>();
            Ok(())
        }
    }
    "one-wave-only" => {
        fn explode_all(&self, game: &mut Game, log: &mut Log) -> Play<()> {
            self.explode(game, 1, log).map(drop)
        }
    }
    "last-group-never-explodes" => {
        fn exploding(&self, marbles: &[usize]) -> Vec<Group> {
            Statement.exploding(marbles).into_iter().filter(|it| it.end < marbles.len()).collect()
        }
    }
    "gaps-close-after-each-group" => {
        fn exploding(&self, marbles: &[usize]) -> Vec<Group> {
            Statement.exploding(marbles).into_iter().take(1).collect()
        }
    }
    "five-needed" => {
        fn exploding(&self, marbles: &[usize]) -> Vec<Group> {
            groups(marbles).into_iter().filter(|it| it.len() > 4).collect()
        }
    }
    "every-marble-scores-1" => {
        fn worth(&self, _number: usize) -> usize {
            1
        }
    }
    "last-group-dropped" => {
        fn pairs(&self, marbles: &[usize]) -> Vec<usize> {
            let mut pairs = Statement.pairs(marbles);
            pairs.truncate(pairs.len().saturating_sub(2));
            pairs
        }
    }
    "number-before-length" => {
        fn pairs(&self, marbles: &[usize]) -> Vec<usize> {
            groups(marbles).into_iter().flat_map(|it| [marbles[it.start], it.len()]).collect()
        }
    }
    "last-cell-left-empty" => {
        fn regroup(&self, game: &mut Game, log: &mut Log) -> Play<()> {
            Statement.regroup(game, log)?;
            game.marbles.truncate(game.input.track.len() - 1);
            Ok(())
        }
    }
    "one-marble-too-many-kept" => {
        fn regroup(&self, game: &mut Game, log: &mut Log) -> Play<()> {
            let surplus = self.pairs(&game.marbles).get(game.input.track.len()).copied();
            Statement.regroup(game, log)?;
            game.marbles.extend(surplus);
            Ok(())
        }
    }
}
