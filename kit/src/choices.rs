//! The one source of randomness for generators, which a seed, proptest and libFuzzer all feed.

use std::ops::RangeInclusive;

use arbitrary::Unstructured;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Choices that come from a fuzzer's bytes while those last, and from a seed after that.
///
/// A fuzzer's inputs are a few dozen bytes long. Without the seed, every later choice would be the
/// simplest one, and no large board would ever hold anything. A zero byte picks the first option.
pub struct Choices<'a> {
    bytes: Unstructured<'a>,
    // Unlike `StdRng`, this gives the same numbers in every release of rand.
    seeded: Xoshiro256PlusPlus,
}

impl<'a> Choices<'a> {
    /// Stream number `index` of `seed`. No stream depends on another having been drawn.
    pub fn from_seed(seed: u64, index: u64) -> Self {
        let scrambled: u64 = Xoshiro256PlusPlus::seed_from_u64(seed).random();
        Self {
            bytes: Unstructured::new(&[]),
            seeded: Xoshiro256PlusPlus::seed_from_u64(scrambled ^ index),
        }
    }

    /// The first four bytes are the seed, so that changing a later one changes only its choice.
    pub fn from_bytes(bytes: &'a [u8]) -> Self {
        let mut bytes = Unstructured::new(bytes);
        let seed: u32 = bytes.arbitrary().expect("integers pad with zeros");
        let seeded = Xoshiro256PlusPlus::seed_from_u64(seed.into());
        Self { bytes, seeded }
    }

    /// Any number of a range that is not empty.
    #[inline]
    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        if self.bytes.is_empty() {
            self.seeded.random_range(range)
        } else {
            self.bytes.int_in_range(range).expect("integers pad")
        }
    }

    /// Any index into `length` items.
    pub fn index(&mut self, length: usize) -> usize {
        self.within(0..=length - 1)
    }

    /// A number of the range, more often low than high.
    pub fn low(&mut self, range: RangeInclusive<usize>) -> usize {
        let top = self.within(range.clone());
        self.within(*range.start()..=top)
    }

    /// A number of the range, about as often from 10 to 20 as from 1,000 to 2,000.
    pub fn any_scale(&mut self, range: RangeInclusive<usize>) -> usize {
        let (first, last) = range.into_inner();
        let bits = |number: usize| (usize::BITS - number.leading_zeros()) as usize;
        let top: usize = (1 << self.within(bits(first)..=bits(last))) - 1;
        self.within(first.max(top.div_ceil(2))..=last.min(top))
    }

    /// A number of the range, half the time at an end or next to one.
    pub fn edgy(&mut self, range: RangeInclusive<usize>) -> usize {
        let (first, last) = (*range.start(), *range.end());
        match self.index(12) {
            0 | 1 => first,
            2 => (first + 1).min(last),
            3 => last.saturating_sub(1).max(first),
            4 | 5 => last,
            _ => self.within(range),
        }
    }

    /// True `percent` times in 100.
    pub fn percent(&mut self, percent: usize) -> bool {
        self.index(100) + percent >= 100
    }

    /// True half the time.
    pub fn coin(&mut self) -> bool {
        self.index(2) == 1
    }

    /// One of `options`, which is not empty. Repeat an option to favour it.
    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.index(options.len())]
    }

    /// Puts `items` in any order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for first in 0..items.len() {
            items.swap(first, self.within(first..=items.len() - 1));
        }
    }
}
