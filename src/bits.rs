//! Sets of small numbers, one bit for each.

use crate::{error::Error, memory};
use std::iter;

/// A set of the numbers below 64 times its words. It owns them or borrows them, as `W` does.
#[derive(Clone, Copy, Default)]
pub struct Bits<W = Vec<u64>>(pub W);

impl Bits {
    /// An empty set with room for the numbers below `bound`.
    pub fn new(bound: usize) -> Result<Self, Error> {
        memory::zeroed(bound.div_ceil(64)).map(Self)
    }
}

impl<W: AsRef<[u64]>> Bits<W> {
    pub fn words(&self) -> &[u64] {
        self.0.as_ref()
    }

    pub fn has(&self, number: usize) -> bool {
        self.words()[number / 64] >> (number % 64) & 1 == 1
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        ones(self.words().iter().copied())
    }

    pub fn len(&self) -> usize {
        self.words()
            .iter()
            .map(|word| word.count_ones() as usize)
            .sum()
    }

    pub fn meets(&self, other: &Self) -> bool {
        iter::zip(self.words(), other.words()).fold(0, |both, (a, b)| both | a & b) != 0
    }

    pub fn is_within(&self, other: &Self) -> bool {
        iter::zip(self.words(), other.words()).all(|(a, b)| a & !b == 0)
    }

    /// The numbers that there is room for but that are not in the set, ascending.
    pub fn missing(&self) -> impl Iterator<Item = usize> {
        ones(self.words().iter().map(|word| !word))
    }
}

impl<W: AsMut<[u64]>> Bits<W> {
    pub fn insert(&mut self, number: usize) {
        self.0.as_mut()[number / 64] |= 1 << (number % 64);
    }

    pub fn remove(&mut self, number: usize) {
        self.0.as_mut()[number / 64] &= !(1 << (number % 64));
    }

    pub fn clear(&mut self) {
        self.0.as_mut().fill(0);
    }

    pub fn add_all(&mut self, other: &Bits<impl AsRef<[u64]>>) {
        for (word, other) in self.0.as_mut().iter_mut().zip(other.words()) {
            *word |= other;
        }
    }
}

impl<const N: usize, T: Into<usize>> FromIterator<T> for Bits<[u64; N]> {
    fn from_iter<I: IntoIterator<Item = T>>(numbers: I) -> Self {
        let mut set = Self([0; N]);
        numbers
            .into_iter()
            .for_each(|number| set.insert(number.into()));
        set
    }
}

/// The first word of the set of one number.
#[inline(always)]
pub fn low_bit(number: usize) -> u64 {
    if number < 64 { 1 << number } else { 0 }
}

/// Eight bytes that are each 0 or 1, as eight bits.
#[inline(always)]
pub fn low_bits_of_bytes(bytes: u64) -> u64 {
    // The product gathers them into its top byte.
    bytes.wrapping_mul(0x0102_0408_1020_4080) >> 56
}

/// The places of the bits that are set, ascending.
fn ones(words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    let mut words = words.enumerate();
    // The bits that are still to be given, of the word at `place`.
    let mut place = 0;
    let mut word = 0u64;
    iter::from_fn(move || {
        while word == 0 {
            (place, word) = words.next()?;
        }
        let bit = word.trailing_zeros() as usize;
        word &= word - 1;
        Some(64 * place + bit)
    })
}

/// Numbered sets of one size, in one allocation.
#[derive(Default)]
pub struct Rows {
    width: usize,
    words: Vec<u64>,
}

impl Rows {
    /// `count` empty sets, with room for the numbers below `bound`.
    pub fn new(count: usize, bound: usize) -> Result<Self, Error> {
        let width = bound.div_ceil(64);
        Ok(Self {
            width,
            words: memory::zeroed(count * width)?,
        })
    }

    pub fn get(&self, row: usize) -> Bits<&[u64]> {
        Bits(&self.words[row * self.width..][..self.width])
    }

    pub fn get_mut(&mut self, row: usize) -> Bits<&mut [u64]> {
        Bits(&mut self.words[row * self.width..][..self.width])
    }
}
