//! Tree Farm: a cell keeps running totals, so a year costs it only the trees that are born or die.

use std::collections::VecDeque;

use crate::text::{Reader, number_line};

/// The land has a border, and this many cells to a row.
const STRIDE: usize = 12;
/// The first year, so that no tree is born before year 0.
const FIRST_YEAR: u32 = 10;

#[derive(Default)]
struct Plot {
    place: usize,
    supply: u32,
    food: u32,
    /// How many trees there are, and the sum of their ages.
    trees: u32,
    appetite: u32,
    /// The year of birth and the number of trees, the oldest first.
    cohorts: VecDeque<(u32, u32)>,
}

/// The number of trees on each place, by their year of birth modulo 5.
type Census = [[u32; STRIDE * STRIDE]; 5];

impl Plot {
    #[inline]
    fn plant(&mut self, census: &mut Census, birth: u32, count: u32, age: u32) {
        self.cohorts.push_back((birth, count));
        census[birth as usize % 5][self.place] += count;
        self.trees += count;
        self.appetite += count * age;
    }

    /// The oldest trees die until there is enough for the rest.
    #[inline]
    fn feed(&mut self, census: &mut Census, year: u32) {
        let mut compost = 0;
        while self.appetite > self.food {
            let (birth, count) = &mut self.cohorts[0];
            let age = year - *birth;
            let dead = (self.appetite - self.food).div_ceil(age).min(*count);
            census[*birth as usize % 5][self.place] -= dead;
            self.trees -= dead;
            self.appetite -= dead * age;
            compost += dead * (age / 2);
            *count -= dead;
            if *count == 0 {
                self.cohorts.pop_front();
            }
        }
        self.food = self.food - self.appetite + compost + self.supply;
        self.appetite += self.trees;
    }
}

/// How many trees are alive at the end.
pub fn solve(input: &str) -> String {
    let mut reader = Reader::new(input);
    let (side, count, years) = (reader.number(), reader.number(), reader.number() as u32);
    let mut plots = Vec::from_iter((0..side * side).map(|index| Plot {
        place: (index / side + 1) * STRIDE + index % side + 1,
        supply: reader.number() as u32,
        food: 5,
        ..Plot::default()
    }));
    let mut census = [[0; STRIDE * STRIDE]; 5];
    for _ in 0..count {
        let (row, column, age) = (reader.number(), reader.number(), reader.number() as u32);
        plots[(row - 1) * side + column - 1].plant(&mut census, FIRST_YEAR - age, 1, age);
    }

    let mut saplings = [0; STRIDE * STRIDE];
    for year in FIRST_YEAR..FIRST_YEAR + years {
        plots.iter_mut().for_each(|it| it.feed(&mut census, year));
        let parents = &census[(year as usize + 1) % 5];
        for place in STRIDE + 1..side * (STRIDE + 1) + 1 {
            let around = [1, STRIDE - 1, STRIDE, STRIDE + 1];
            saplings[place] = around
                .iter()
                .map(|by| parents[place - by] + parents[place + by])
                .sum();
        }
        for plot in plots.iter_mut().filter(|it| saplings[it.place] > 0) {
            plot.plant(&mut census, year, saplings[plot.place], 1);
        }
        if plots.iter().all(|it| it.trees == 0) {
            break;
        }
    }
    number_line(plots.iter().map(|it| it.trees as usize).sum())
}
