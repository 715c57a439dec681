//! Known mistakes, each as the rules with a method replaced.

use gridfuzz_kit::{Heading, Log, Play, pitfalls, step};

use super::rules::{Floor, Game, Rules, Statement};

pitfalls! {
    "turns-right" => {
        fn turned(&self, heading: Heading) -> Heading {
            heading.clockwise()
        }
    }
    "looks-ahead-first" => {
        fn look_round(&self, game: &Game) -> Option<(Heading, usize)> {
            if game.is_dirty(game.heading) { Some((game.heading, 0)) } else { Statement.look_round(game) }
        }
    }
    "three-looks" => {
        fn look_round(&self, game: &Game) -> Option<(Heading, usize)> {
            Statement.look_round(game).filter(|&(_, turns)| turns < 4)
        }
    }
    "east-and-west-swapped" => {
        fn play(&self, start: &Game, log: &mut Log) -> Play<String> {
            let is_level = matches!(start.heading, Heading::Left | Heading::Right);
            let heading = if is_level { start.heading.opposite() } else { start.heading };
            Statement.play(&Game { heading, ..start.clone() }, log)
        }
    }
    "clean-cell-blocks" => {
        fn can_reverse(&self, game: &Game) -> bool {
            game.room[game.behind()] == Floor::Dirty
        }
    }
    "reversing-turns-round" => {
        fn reverse(&self, game: &mut Game) {
            (game.robot, game.heading) = (game.behind(), game.heading.opposite());
        }
    }
    "reversing-counts" => {
        fn reverse(&self, game: &mut Game) {
            (game.robot, game.cleaned) = (game.behind(), game.cleaned + 1);
        }
    }
    "start-left-dirty" => {
        fn clean(&self, game: &mut Game, log: &mut Log) -> Play<()> {
            if game.cleaned > 0 {
                return Statement.clean(game, log);
            }
            game.cleaned = 1;
            Ok(())
        }
    }
    "search-goes-on" => {
        // A recursion that goes on with its loop after a call returns reaches the whole floor.
        fn play(&self, start: &Game, log: &mut Log) -> Play<String> {
            let (mut game, mut open) = (start.clone(), vec![(start.robot, start.heading)]);
            step!(log, game, "started" at game.robot, heading = game.heading);
            while let Some(&place) = open.last() {
                (game.robot, game.heading) = place;
                self.clean(&mut game, log)?;
                match self.look_round(&game) {
                    Some((heading, _)) => open.push((game.robot.step(heading), heading)),
                    None => open.truncate(open.len() - 1),
                }
            }
            Ok(format!("{}\n", game.cleaned))
        }
    }
}
