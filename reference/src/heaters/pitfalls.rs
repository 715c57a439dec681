//! Known mistakes, each as the rules with a method replaced.

use gridfuzz_kit::{Cell, Heading, Log, Play, pitfalls, step};

use super::rules::{Game, House, Rules, Statement};

pitfalls! {
    "wind-goes-on-then-aside" => {
        fn onwards(&self, house: &House, cell: Cell, heading: Heading) -> [Option<Cell>; 3] {
            let (left, right) = (heading.counter_clockwise(), heading.clockwise());
            [&[heading][..], &[heading, left], &[heading, right]].map(|moves| house.walk(cell, moves))
        }
    }
    "wall-ahead-stops-all-wind" => {
        fn onwards(&self, house: &House, cell: Cell, heading: Heading) -> [Option<Cell>; 3] {
            Statement.onwards(house, cell, heading).map(|next| next.filter(|_| house.is_open(cell, heading)))
        }
    }
    "warmed-once-for-each-way" => {
        fn advance(&self, house: &House, front: &[Cell], heading: Heading) -> Vec<Cell> {
            front.iter().flat_map(|&cell| self.onwards(house, cell, heading)).flatten().collect()
        }
    }
    "walls-one-sided" => {
        fn play(&self, house: &House, log: &mut Log) -> Play<String> {
            let mut house = house.clone();
            for sides in house.walls.values_mut() {
                sides.retain(|side| matches!(side, Heading::Up | Heading::Right));
            }
            Statement.play(&house, log)
        }
    }
    "second-wall-replaces-first" => {
        // One value for each cell, where the wall on the right is written last.
        fn play(&self, start: &House, log: &mut Log) -> Play<String> {
            let mut house = start.clone();
            for cell in start.walls.find(|it| it.contains(&Heading::Up) && it.contains(&Heading::Right)) {
                house.walls[cell].retain(|&it| it != Heading::Up);
                house.walls[cell.step(Heading::Up)].retain(|&it| it != Heading::Down);
            }
            Statement.play(&house, log)
        }
    }
    "mixed-through-walls" => {
        fn mix(&self, game: &mut Game, log: &mut Log) -> Play<()> {
            let house = &House { walls: game.heat.map(|_| Vec::new()), ..game.house.clone() };
            let mut open = Game { house, heat: game.heat.clone(), chocolates: game.chocolates };
            Statement.mix(&mut open, log)?;
            game.heat = open.heat;
            Ok(())
        }
    }
    "mixed-one-by-one" => {
        fn mix(&self, game: &mut Game, log: &mut Log) -> Play<()> {
            for cell in game.heat.cells() {
                for side in [Heading::Right, Heading::Down] {
                    if game.house.is_open(cell, side) {
                        let flow = (game.heat[cell] - game.heat[cell.step(side)]) / 4;
                        game.heat[cell] -= flow;
                        game.heat[cell.step(side)] += flow;
                    }
                }
            }
            step!(log, game, "mixed");
            Ok(())
        }
    }
    "corners-cool-twice" => {
        fn cool(&self, game: &mut Game) {
            let (heat, (rows, columns)) = (&game.heat, game.heat.sides());
            let edges = heat.row(0).chain(heat.row(rows - 1)).chain(heat.column(0)).chain(heat.column(columns - 1));
            edges.for_each(|cell| game.heat[cell] = (game.heat[cell] - 1).max(0));
        }
    }
    "cooled-below-zero" => {
        fn cool(&self, game: &mut Game) {
            game.heat.rim().for_each(|cell| game.heat[cell] -= 1);
        }
    }
    "must-exceed-k" => {
        fn is_warm(&self, game: &Game) -> bool {
            game.house.watched.iter().all(|&cell| game.heat[cell] > game.house.goal)
        }
    }
    "hundredth-round-not-played" => {
        fn most_rounds(&self) -> usize {
            99
        }
    }
}
