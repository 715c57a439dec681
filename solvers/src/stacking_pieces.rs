//! Stacking Pieces: a stack is the nibbles of an integer, and a game that repeats itself is given
//! up at once.

use crate::text::{Reader, number_line};

/// Cells are numbered in rows of this length, with blue all round.
const WIDTH: usize = 16;
const BLUE: u8 = 2;

#[derive(Clone, PartialEq)]
struct State {
    /// By the piece's number. Number 0 takes the writes for empty nibbles.
    cells: [u8; 16],
    directions: [u8; 16],
    /// The bottom piece is the lowest nibble.
    stacks: [u16; 256],
}

/// Four times the number of pieces.
fn bits(stack: u16) -> u32 {
    (u16::BITS + 3 - stack.leading_zeros()) & !3
}

/// The turn in which the game ends, or -1.
pub fn solve(input: &str) -> String {
    let mut reader = Reader::new(input);
    let (side, count) = (reader.number(), reader.number());
    let mut colours = [BLUE; 256];
    for row in 1..=side {
        for (column, colour) in reader.digits(side).enumerate() {
            colours[row * WIDTH + column + 1] = colour as u8;
        }
    }
    let mut state = State {
        cells: [0; 16],
        directions: [0; 16],
        stacks: [0; 256],
    };
    for piece in 1..=count {
        let cell = reader.number() * WIDTH + reader.number();
        (state.cells[piece], state.directions[piece]) = (cell as u8, reader.number() as u8 - 1);
        state.stacks[cell] = piece as u16;
    }

    let offsets = [1, -1, -(WIDTH as i8), WIDTH as i8];
    let ahead = |cell: u8, direction: u8| {
        usize::from(cell.wrapping_add_signed(offsets[usize::from(direction & 3)]))
    };
    let mut earlier = state.clone();
    for turn in 1..=1000_usize {
        for piece in 1..=count {
            let from = state.cells[piece];
            state.directions[piece] ^=
                u8::from(colours[ahead(from, state.directions[piece])] == BLUE);
            let to = ahead(from, state.directions[piece]);
            if colours[to] == BLUE {
                continue;
            }
            let (stack, number) = (state.stacks[usize::from(from)], piece as u16);
            let level =
                4 * u32::from(stack >> 4 & 15 == number) + 8 * u32::from(stack >> 8 == number);
            let (load, below) = (stack >> level, bits(state.stacks[to]));
            if bits(load) + below >= 16 {
                return number_line(turn);
            }
            let reversed = ((load & 15) << 8 | load & 0xf0 | load >> 8) >> (12 - bits(load));
            state.stacks[usize::from(from)] ^= load << level;
            state.stacks[to] |= (if colours[to] == 0 { load } else { reversed }) << below;
            for shift in [0, 4, 8] {
                state.cells[usize::from(load >> shift & 15)] = to as u8;
            }
        }
        // Brent's search for a cycle.
        if state == earlier {
            break;
        }
        if turn.is_power_of_two() {
            earlier.clone_from(&state);
        }
    }
    "-1\n".into()
}
