//! The naive reference: each pupil looks at every free seat.

use std::cmp::Reverse;

use gridfuzz_kit::{Cell, Grid, Log, Play, step, work};

pub struct Input {
    pub side: usize,
    /// In the order in which they sit down.
    pub pupils: Vec<Pupil>,
}

pub struct Pupil {
    pub number: usize,
    pub likes: Vec<usize>,
}

/// A free seat, with how many of its neighbours are liked pupils and how many are free.
#[derive(Clone, Copy)]
pub struct Offer {
    pub cell: Cell,
    pub friends: usize,
    pub free: usize,
}

pub struct Game<'a> {
    pub seats: Grid<Option<&'a Pupil>>,
    pub total: usize,
}

impl Game<'_> {
    /// The seats beside `cell` on which somebody sits whom `pupil` likes.
    pub fn friends(&self, pupil: &Pupil, cell: Cell) -> impl Iterator<Item = Cell> {
        let is_liked = move |other: &Pupil| pupil.likes.contains(&other.number);
        self.seats
            .neighbours(cell)
            .filter(move |&it| self.seats[it].is_some_and(is_liked))
    }
}

pub trait Rules: Sync {
    /// Contentment is counted only when everybody is seated.
    fn play(&self, input: &Input, log: &mut Log) -> Play<String> {
        let mut game = Game {
            seats: Grid::filled((input.side, input.side), None),
            total: 0,
        };
        step!(log, game, "started");
        for pupil in &input.pupils {
            self.seat(&mut game, pupil, log)?;
        }
        self.add_up(&mut game, log)?;
        Ok(format!("{}\n", game.total))
    }

    fn seat<'a>(&self, game: &mut Game<'a>, pupil: &'a Pupil, log: &mut Log) -> Play<()> {
        let offers =
            Vec::from_iter(
                game.seats
                    .find(|it| it.is_none())
                    .into_iter()
                    .map(|cell| Offer {
                        cell,
                        friends: game.friends(pupil, cell).count(),
                        free: self.free_beside(game, cell),
                    }),
            );
        work!(log, "neighbours looked at", 8 * offers.len());
        let Offer {
            cell,
            friends,
            free,
        } = self.choose(&offers);
        game.seats[cell] = Some(pupil);
        let rivals = || {
            offers
                .iter()
                .filter(|it| it.friends == friends && it.cell != cell)
        };
        let id = match (rivals().next(), rivals().find(|it| it.free == free)) {
            (None, _) => "seated-by-friends",
            (_, None) => "seated-by-room",
            _ => "seated-by-place",
        };
        step!(log, game, id at cell, pupil = pupil.number, friends = friends, free = free;
            Option rivals().map(|it| it.cell));
        Ok(())
    }

    /// Beyond the wall there are no seats.
    fn free_beside(&self, game: &Game, cell: Cell) -> usize {
        game.seats
            .neighbours(cell)
            .filter(|&it| game.seats[it].is_none())
            .count()
    }

    /// The most friends, then the most free seats, then the topmost, then the leftmost.
    fn choose(&self, offers: &[Offer]) -> Offer {
        let best = offers
            .iter()
            .max_by_key(|it| (it.friends, it.free, Reverse(it.cell)));
        *best.expect("a free seat")
    }

    fn add_up(&self, game: &mut Game, log: &mut Log) -> Play<()> {
        for cell in game.seats.cells() {
            let Some(pupil) = game.seats[cell] else {
                continue;
            };
            let friends = game.friends(pupil, cell).count();
            game.total += self.contentment(friends);
            step!(log, game, "counted", pupil = pupil.number, friends = friends,
                points = self.contentment(friends); Focus [cell], Option game.friends(pupil, cell));
        }
        Ok(())
    }

    /// By the number of friends on the seats around.
    fn contentment(&self, friends: usize) -> usize {
        [0, 1, 10, 100, 1000][friends]
    }
}

pub struct Statement;

impl Rules for Statement {}
