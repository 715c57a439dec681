//! Known mistakes, each as the rules with a method replaced.

use std::cmp::Reverse;

use gridfuzz_kit::{Cell, Log, Play, pitfalls};

use super::rules::{Game, Offer, Pupil, Rules, Statement};

/// The offer with the highest `key`.
fn best_by<Key: Ord>(offers: &[Offer], key: impl Fn(&Offer) -> Key) -> Offer {
    *offers.iter().max_by_key(|it| key(it)).expect("a free seat")
}

pitfalls! {
    "best-starts-at-zero" => {
        // No seat beats the starting values, so the pupil lands on the first cell, taken or not.
        fn choose(&self, offers: &[Offer]) -> Offer {
            match Statement.choose(offers) {
                best if best.friends + best.free == 0 => Offer { cell: Cell::at(0, 0), ..best },
                best => best,
            }
        }
    }
    "free-count-not-reset" => {
        fn choose(&self, offers: &[Offer]) -> Offer {
            let mut best = offers[0];
            for &offer in offers {
                if (offer.friends, offer.free) > (best.friends, best.free) {
                    best = Offer { free: offer.free.max(best.free), ..offer };
                }
            }
            best
        }
    }
    "free-seats-ignored" => {
        fn free_beside(&self, _game: &Game, _cell: Cell) -> usize {
            0
        }
    }
    "wall-counts-as-free" => {
        fn free_beside(&self, game: &Game, cell: Cell) -> usize {
            4 - game.seats.neighbours(cell).filter(|&it| game.seats[it].is_some()).count()
        }
    }
    "room-before-friends" => {
        fn choose(&self, offers: &[Offer]) -> Offer {
            best_by(offers, |it| (it.free, it.friends, Reverse(it.cell)))
        }
    }
    "counted-on-sitting-down" => {
        fn seat<'a>(&self, game: &mut Game<'a>, pupil: &'a Pupil, log: &mut Log) -> Play<()> {
            Statement.seat(game, pupil, log)?;
            let cell = game.seats.find(|seat| seat.is_some_and(|it| it.number == pupil.number))[0];
            game.total += self.contentment(game.friends(pupil, cell).count());
            Ok(())
        }
        fn add_up(&self, _game: &mut Game, _log: &mut Log) -> Play<()> {
            Ok(())
        }
    }
}
