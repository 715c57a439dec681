//! The naive reference: a search of the whole map before each drive.

use gridfuzz_kit::{Cell, Flood, Grid, Log, Play, step, waste, work};

pub const ROAD: u8 = 0;
pub const WALL: u8 = 1;

#[derive(Clone, Copy)]
pub struct Passenger {
    pub number: usize,
    pub from: Cell,
    pub to: Cell,
}

#[derive(Clone)]
pub struct Game {
    pub map: Grid<u8>,
    pub taxi: Cell,
    pub fuel: i64,
    pub waiting: Vec<Passenger>,
    pub rider: Option<Passenger>,
}

impl Game {
    /// The shortest ways from the taxi.
    pub fn routes(&self) -> Flood {
        Flood::new(&self.map, [self.taxi], |cell| self.map[cell] == ROAD)
    }

    /// Each passenger who can be reached, after the distance.
    pub fn in_reach(&self, routes: &Flood) -> impl Iterator<Item = (usize, Passenger)> {
        self.waiting
            .iter()
            .filter_map(|&it| Some((routes.distance(it.from)?, it)))
    }
}

pub trait Rules: Sync {
    /// One passenger who cannot be served makes the answer -1.
    fn play(&self, start: &Game, log: &mut Log) -> Play<String> {
        let mut game = start.clone();
        step!(log, game, "started", passengers = game.waiting.len());
        while !game.waiting.is_empty() {
            if !(self.fetch(&mut game, log)? && self.deliver(&mut game, log)?) {
                return Ok("-1\n".into());
            }
        }
        Ok(format!("{}\n", game.fuel))
    }

    /// The taxi drives to a passenger, for one unit of fuel a cell. Says whether it got there.
    fn fetch(&self, game: &mut Game, log: &mut Log) -> Play<bool> {
        let routes = game.routes();
        work!(log, "cells searched", 4 * routes.cells().len());
        waste!(
            log,
            "cells searched for each passenger",
            game.waiting.len() * routes.cells().len()
        );
        let Some((distance, passenger)) = self.choose(game, &routes) else {
            step!(
                log,
                game,
                "nobody-in-reach",
                passengers = game.waiting.len()
            );
            return Ok(false);
        };
        if !self.suffices(game.fuel, distance) {
            step!(log, game, "too-far" at passenger.from, distance = distance);
            return Ok(false);
        }
        game.waiting.retain(|it| it.number != passenger.number);
        (game.taxi, game.rider) = (passenger.from, Some(passenger));
        game.fuel -= distance as i64;
        let rivals = || {
            game.in_reach(&routes)
                .filter(|it| it.0 == distance)
                .map(|it| it.1.from)
        };
        let id = if distance == 0 {
            "boarded-here"
        } else {
            "fetched"
        };
        step!(log, game, id at game.taxi, number = passenger.number, distance = distance,
            rivals = rivals().count(); Option rivals(), Trail routes.way_back(game.taxi));
        Ok(true)
    }

    /// The nearest passenger, then the topmost, then the leftmost.
    fn choose(&self, game: &Game, routes: &Flood) -> Option<(usize, Passenger)> {
        game.in_reach(routes)
            .min_by_key(|&(distance, it)| (distance, it.from))
    }

    /// The tank may be empty on arrival.
    fn suffices(&self, fuel: i64, distance: usize) -> bool {
        fuel >= distance as i64
    }

    /// The trip with a rider earns twice the fuel that it took. Says whether the taxi got there.
    fn deliver(&self, game: &mut Game, log: &mut Log) -> Play<bool> {
        let (routes, goal) = (game.routes(), game.rider.expect("a rider").to);
        work!(log, "cells searched", 4 * routes.cells().len());
        let Some(trip) = routes.distance(goal) else {
            step!(log, game, "no-way" at goal);
            return Ok(false);
        };
        if !self.suffices(game.fuel, trip) {
            step!(log, game, "ran-dry" at goal, trip = trip);
            return Ok(false);
        }
        let id = if game.fuel == trip as i64 {
            "just-delivered"
        } else {
            "delivered"
        };
        (game.taxi, game.rider) = (goal, None);
        game.fuel -= trip as i64;
        game.fuel += 2 * trip as i64;
        step!(log, game, id at goal, trip = trip, fuel = game.fuel,
            same_goal = game.waiting.iter().filter(|it| it.to == goal).count();
            Trail routes.way_back(goal));
        Ok(true)
    }
}

pub struct Statement;

impl Rules for Statement {}
