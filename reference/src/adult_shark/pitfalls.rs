//! Known mistakes, each as the rules with a method replaced.

use gridfuzz_kit::{Heading, Log, Play, pitfalls, step};

use super::rules::{Game, HEADINGS, Input, Rules, Scent, Shark, Statement};

/// The right game, with scents that last for another number of moves.
fn play_with(lifetime: usize, input: &Input, log: &mut Log) -> Play<String> {
    let (sharks, priorities) = (input.sharks.clone(), input.priorities.clone());
    Statement.play(
        &Input {
            lifetime,
            sharks,
            priorities,
            ..*input
        },
        log,
    )
}

pitfalls! {
    "second-1000-too-late" => {
        fn last_second(&self) -> usize {
            999
        }
    }
    "second-1001-counts" => {
        fn last_second(&self) -> usize {
            1001
        }
    }
    "scent-fades-early" => {
        fn play(&self, input: &Input, log: &mut Log) -> Play<String> {
            play_with(input.lifetime.max(2) - 1, input, log)
        }
    }
    "scent-fades-late" => {
        fn play(&self, input: &Input, log: &mut Log) -> Play<String> {
            play_with(input.lifetime + 1, input, log)
        }
    }
    "own-scent-not-renewed" => {
        fn spray(&self, game: &mut Game) {
            for shark in &game.sharks {
                game.scents[shark.cell].get_or_insert(Scent { owner: shark.number, left: game.input.lifetime });
            }
        }
    }
    "scent-leaves-with-shark" => {
        fn fade(&self, game: &mut Game) {
            Statement.fade(game);
            for scent in game.scents.values_mut() {
                scent.take_if(|it| game.sharks.binary_search_by_key(&it.owner, |it| it.number).is_err());
            }
        }
    }
    "scent-left-at-once" => {
        fn move_sharks(&self, game: &mut Game, log: &mut Log) -> Play<()> {
            for index in 0..game.sharks.len() {
                let shark = self.moved(game, game.sharks[index]);
                game.scents[shark.cell] = Some(Scent { owner: shark.number, left: game.input.lifetime });
                game.sharks[index] = shark;
            }
            step!(log, game, "moved");
            Ok(())
        }
    }
    "retreat-ignores-priority" => {
        fn retreat(&self, game: &Game, shark: Shark) -> Option<Heading> {
            game.first_way(shark.cell, &HEADINGS, Some(shark.number))
        }
    }
    "retreat-takes-last-option" => {
        fn retreat(&self, game: &Game, shark: Shark) -> Option<Heading> {
            let backwards = Vec::from_iter(game.priority(shark).iter().rev().copied());
            game.first_way(shark.cell, &backwards, Some(shark.number))
        }
    }
    "retreat-keeps-heading" => {
        fn moved(&self, game: &Game, shark: Shark) -> Shark {
            let moved = Statement.moved(game, shark);
            match game.scents[moved.cell] {
                Some(_) => Shark { heading: shark.heading, ..moved },
                None => moved,
            }
        }
    }
    "highest-number-stays" => {
        fn drive_out(&self, game: &mut Game, log: &mut Log) -> Play<()> {
            game.sharks.reverse();
            Statement.drive_out(game, log)?;
            game.sharks.reverse();
            Ok(())
        }
    }
}
