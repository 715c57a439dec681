//! The baseline: every size, count and cell drawn uniformly from what the statement allows.

use gridfuzz_reference::Choices;
use gridfuzz_reference::toolkit::{Cell, Grid};

/// An input that may break a guarantee, or nothing for a problem without a baseline.
pub fn input(problem: &str, choices: &mut Choices) -> Option<String> {
    Some(match problem {
        "castle-defense" => {
            let (rows, columns) = (choices.within(3..=15), choices.within(3..=15));
            let field = Grid::from_fn(rows, columns, |_| choices.index(2));
            format!(
                "{rows} {columns} {}\n{}",
                choices.within(1..=10),
                lines(&field, " ")
            )
        }
        "teen-shark" => {
            let numbers = distinct(16, 16, choices).into_iter();
            let fish = numbers.flat_map(|number| [number, choices.within(1..=8)]);
            lines(&Grid::from_values(4, 8, fish.collect()), " ")
        }
        "baby-shark" => {
            let side = choices.within(2..=20);
            let mut sea = Grid::from_fn(side, side, |_| choices.within(0..=6));
            let shark = sea.any_cell(choices);
            sea[shark] = 9;
            format!("{side}\n{}", lines(&sea, " "))
        }
        "mineral" | "mineral-2" => mineral(choices),
        "snake" => snake(choices),
        _ => return None,
    })
}

/// Noise, less whatever floats.
fn mineral(choices: &mut Choices) -> String {
    let (rows, columns) = (choices.within(1..=100), choices.within(1..=100));
    let noise = Grid::from_fn(rows, columns, |_| choices.coin());
    let mut cave = noise.map(|_| '.');
    let mut reached: Vec<_> = (0..columns)
        .map(|column| Cell::at(rows - 1, column))
        .collect();
    while let Some(cell) = reached.pop() {
        if noise[cell] && std::mem::replace(&mut cave[cell], 'x') == '.' {
            reached.extend(noise.neighbours(cell));
        }
    }
    let throws = Grid::from_fn(1, choices.within(1..=100), |_| choices.within(1..=rows));
    format!(
        "{rows} {columns}\n{}{}\n{}",
        lines(&cave, ""),
        throws.columns(),
        lines(&throws, " ")
    )
}

fn snake(choices: &mut Choices) -> String {
    let side = choices.within(2..=100);
    let apples = distinct(
        choices.within(0..=100.min(side * side - 1)),
        side * side - 1,
        choices,
    );
    let mut times = distinct(choices.within(1..=100), 10_000, choices);
    times.sort_unstable();
    let mut text = format!("{side}\n{}\n", apples.len());
    text.extend(
        apples
            .iter()
            .map(|cell| format!("{} {}\n", cell / side + 1, cell % side + 1)),
    );
    text += &format!("{}\n", times.len());
    text.extend(
        times
            .iter()
            .map(|time| format!("{time} {}\n", choices.pick(&['L', 'D']))),
    );
    text
}

/// `count` different numbers from 1 to `most`.
fn distinct(count: usize, most: usize, choices: &mut Choices) -> Vec<usize> {
    let mut numbers: Vec<_> = (1..=most).collect();
    choices.shuffle(&mut numbers);
    numbers.truncate(count);
    numbers
}

fn lines<T: Copy + ToString>(grid: &Grid<T>, gap: &str) -> String {
    let line = |line: &[T]| line.iter().map(T::to_string).collect::<Vec<_>>().join(gap) + "\n";
    grid.lines().map(line).collect()
}
