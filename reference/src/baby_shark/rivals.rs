//! Boards on which the fish to eat has a rival that some short cut would take instead.

use super::generate::{habitat, release};
use super::input::{EMPTY, Input, LARGEST_FISH, SHARK};
use super::rules::FIRST_SIZE;
use super::terrain;
use crate::Choices;
use crate::toolkit::patterns::{reoriented, serpentine};
use crate::toolkit::{Cell, Flood, Grid};

/// Fish at exactly the same distance by path, then more of them as seen from the winner.
pub fn ties(side: usize, choices: &mut Choices) -> Grid<u8> {
    let (mut board, mut shark) = habitat(side, choices);
    for round in 0..choices.low(1..=3) {
        let size = FIRST_SIZE + round as u8;
        let reach = Flood::new(&board, shark, |it| board[it] <= size || board[it] == SHARK);
        let free = reach.reached().filter(|&(cell, _)| board[cell] == EMPTY);
        let tied = match choices.index(10) {
            0..=2 => part_of_ring(free.collect(), choices),
            3..=5 => late_winner(free.collect()),
            _ => close_call(free, choices),
        };
        for &cell in &tied {
            board[cell] = choices.pick(&[size - 1, size - 1, 1]);
        }
        shark = tied.into_iter().min().unwrap_or(shark);
    }
    // Two tied fish cost the same in either order; a third makes the order matter.
    for _ in 0..choices.pick(&[1, 1, 2, 3]) {
        release(&mut board, 2, choices);
    }
    board
}

/// Some of the `free` cells that share a distance. Larger rings are the more likely.
fn part_of_ring(free: Vec<(Cell, usize)>, choices: &mut Choices) -> Vec<Cell> {
    let radius = free.get(choices.index(free.len().max(1))).map(|it| it.1);
    let ring = free.iter().filter(|it| Some(it.1) == radius);
    let mut ring: Vec<Cell> = ring.map(|it| it.0).collect();
    choices.shuffle(&mut ring);
    ring.truncate(choices.pick(&[2, 2, 3, 4, usize::MAX]));
    ring
}

/// The widest tie among the `free` cells whose winner a search meets last.
fn late_winner(free: Vec<(Cell, usize)>) -> Vec<Cell> {
    let rings = free.chunk_by(|one, other| one.1 == other.1);
    let ties = rings.flat_map(|ring| {
        (0..ring.len()).map(move |last| ring[..=last].iter().filter(move |it| it.0 >= ring[last].0))
    });
    let widest = ties.max_by_key(|tie| tie.clone().count());
    widest.into_iter().flatten().map(|it| it.0).collect()
}

/// Two `free` cells that share a distance and follow each other in reading order. Most pairs are
/// picked because a short cut would rank them wrongly.
fn close_call(free: impl Iterator<Item = (Cell, usize)>, choices: &mut Choices) -> Vec<Cell> {
    let ranked = free
        .enumerate()
        .map(|(met, (cell, distance))| (distance, cell, met));
    let mut ranked: Vec<_> = ranked.collect();
    ranked.sort_unstable();
    let manner = choices.index(5);
    let pairs = ranked.windows(2).filter(|pair| pair[0].0 == pair[1].0);
    let pair = pairs.max_by_key(|pair| {
        let ((_, winner, winner_met), (_, loser, loser_met)) = (pair[0], pair[1]);
        let (is_upset, in_one_row) = (loser_met < winner_met, loser.row == winner.row);
        let merit = match manner {
            0 => winner.column - loser.column,
            1 => i32::from(in_one_row),
            2 => i32::from(is_upset),
            _ => 2 * i32::from(is_upset) + i32::from(in_one_row),
        };
        (merit, choices.index(256))
    });
    pair.into_iter().flatten().map(|it| it.1).collect()
}

/// A tie among rocks at the end of a long corridor.
pub fn distant_tie(side: usize, choices: &mut Choices) -> Grid<u8> {
    let (corridor, shore) = (serpentine(side, side), (side - side / 3) / 2 * 2);
    let rocks = choices.pick(&[5, 15, 25]);
    let board = Grid::from_fn(side, side, |cell| {
        let is_open = match cell.row as usize <= shore {
            true => corridor[cell],
            false => !choices.percent(rocks),
        };
        match is_open {
            _ if cell == Cell::default() => SHARK,
            true => EMPTY,
            false => LARGEST_FISH,
        }
    });
    let mut input = Input {
        board: reoriented(board, choices),
    };
    let reach = Flood::new(&input.board, input.shark(), |it| input.board[it] == EMPTY);
    let pool = || reach.reached().skip(shore / 2 * side);
    // Seen from the corridor the tied fish are alike, so the third has to be among the rocks.
    if let Some((cell, _)) = pool().nth(choices.index(pool().count().max(1))) {
        input.board[cell] = 2;
    }
    for cell in close_call(pool(), choices) {
        input.board[cell] = 1;
    }
    input.board
}

/// Two fish on opposite edges, as far from the shark as each other or a step apart: a key that
/// packs distance, row and column into one number has the least room for these.
pub fn opposites(side: usize, choices: &mut Choices) -> Grid<u8> {
    let mut board = Grid::filled(side, side, EMPTY);
    let (last, column) = (side - 1, choices.index(side));
    let aside = (column + choices.pick(&[0, 1])).min(last);
    board[Cell::at(0, column)] = 1;
    board[Cell::at(last, aside)] = 1;
    board[Cell::at(side / 2, choices.edgy(0..=column))] = SHARK;
    release(&mut board, 2, choices);
    if choices.coin() {
        board.transposed()
    } else {
        board
    }
}

/// Fish at the end of one row and the start of the next, which a search meets the furthest apart.
pub fn row_ends(side: usize, choices: &mut Choices) -> Grid<u8> {
    let mut board = Grid::filled(side, side, EMPTY);
    let (row, lower) = (choices.index(side - 1), choices.index(2));
    board[Cell::at(row, side - 1)] = 1;
    board[Cell::at(row + 1, 0)] = 1;
    board[Cell::at(row + lower, (side - 1 + lower) / 2)] = SHARK;
    release(&mut board, 2, choices);
    board
}

/// A school far from the shark, on one colour of a chessboard: each tie there leads to another.
pub fn school(side: usize, choices: &mut Choices) -> Grid<u8> {
    let (last, column) = (side - 1, choices.index(side));
    let shark = Cell::at(choices.pick(&[0, last]), column);
    let (gap, colour) = (choices.within(side / 2..=last), choices.index(2));
    let density = choices.pick(&[50, 70, 90]);
    // With nothing straight ahead, the nearest fish are a pair on either side.
    let board = Grid::from_fn(side, side, |cell| {
        let ahead = cell.row.abs_diff(shark.row) as usize;
        let is_in_school = (gap.saturating_sub(1)..gap + 3).contains(&ahead)
            && (1..=3).contains(&cell.column.abs_diff(shark.column))
            && cell.distance(shark) % 2 == colour;
        match cell == shark {
            true => SHARK,
            false => u8::from(is_in_school && choices.percent(density)),
        }
    });
    if choices.percent(25) {
        board.transposed()
    } else {
        board
    }
}

/// One fish that is nearest by path, and a crowd that looks nearer from across a wall.
pub fn mirage(side: usize, choices: &mut Choices) -> Grid<u8> {
    let open = match choices.coin() {
        true => terrain::corridors(side, choices),
        false => terrain::fences(side, choices),
    };
    let mut board = open.map(|is_open| if is_open { EMPTY } else { LARGEST_FISH });
    let shark = board.any_cell(choices);
    board[shark] = SHARK;
    let reach = Flood::new(&board, shark, |it| open[it]);
    let cells: Vec<_> = reach.reached().collect();
    let decoys = |(meal, distance): (Cell, usize)| {
        let looks_nearer = move |it: &Cell| it.distance(shark) < meal.distance(shark);
        let farther = cells.iter().filter(move |it| it.1 > distance);
        farther.map(|it| it.0).filter(looks_nearer)
    };
    let tries = [(); 6].map(|()| choices.pick(&cells));
    let meal = tries.into_iter().max_by_key(|&it| decoys(it).count());
    if let Some(meal) = meal.filter(|it| it.0 != shark) {
        let crowd = decoys(meal).take(choices.pick(&[18, usize::MAX]));
        crowd.chain([meal.0]).for_each(|cell| board[cell] = 1);
    }
    board
}

/// Walls with a meal right behind each, a row apart, so that the ways round meet head-on.
pub fn pincers(side: usize, choices: &mut Choices) -> Grid<u8> {
    let mut board = Grid::filled(side, side, EMPTY);
    let mut from = Cell::at(choices.low(0..=side - 2) + 1, 0);
    board[from] = SHARK;
    loop {
        // A meal in a niche is reached only through the cell where the ways meet.
        let niche = i32::from(choices.percent(25));
        let meal = from.shifted(0, 2 + niche);
        if !board.contains(meal.shifted(1, 0)) {
            return reoriented(board, choices);
        }
        for wall in [
            from.shifted(0, 1),
            meal.shifted(-niche, 0),
            meal.shifted(niche, 0),
        ] {
            board[wall] = LARGEST_FISH;
        }
        board[meal] = 1;
        from = meal.shifted(1, 1);
        if board.contains(from) {
            board[from] = 1;
        }
    }
}
