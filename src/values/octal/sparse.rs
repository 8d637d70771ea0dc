//! Chooses the parts whose splits are marked for every heap: the rare ones, and a sample.
//!
//! Sparse space divides values into common and rare, so that few heaps are rare. A heap's class is
//! the parity of its value's bits under a mask, and perhaps of its size too. When two parts are of
//! one class their XOR has even parity, so a split can reach a value of odd parity only if one
//! part is rare. That holds for every mask: the choice affects only speed.

use crate::{
    error::Error,
    kernels::{Cell, LANES, Source},
    memory,
};

/// Sparse space is used while at most one heap in this many is rare.
const RARITY: usize = 8;

/// The sample is this many heaps of each [`key`]. Parts of every value spread their XORs evenly,
/// where a run of heaps would mark the frequent values again and again. It leaves out the heaps
/// that are too small to be marked a block at a time.
///
/// The numbers are by trial. Low values are cheap to mark, and without a mask searches are long.
fn copies(span: usize, is_sparse: bool) -> i32 {
    match span {
        64 => 6,
        128 => 3,
        _ if is_sparse => 2,
        ..=2048 => 5,
        _ => 3,
    }
}

/// Selects bits of a [`key`].
#[derive(Clone, Copy, PartialEq)]
struct Mask {
    bits: usize,
    rare_parity: bool,
}

impl Mask {
    fn is_odd(self, value: usize, stones: usize) -> bool {
        (key(value, stones) & self.bits).count_ones() % 2 == 1
    }
}

/// A value with its heap's parity as one more bit.
fn key(value: usize, stones: usize) -> usize {
    value << 1 | stones & 1
}

#[derive(Default)]
pub struct Sparse {
    mask: Option<Mask>,
    /// The last heap that `counts` and `parts` take in. Heap 0 is no part.
    last: usize,
    /// How many heaps have each key.
    counts: Vec<i32>,
    /// How many heaps of each key are wanted as parts: all, if it is rare.
    quotas: Vec<i32>,
    parts: Vec<Source>,
}

impl Sparse {
    /// Chooses the mask afresh. `take_parity` is that of all the splitting takes, if they share one.
    pub fn choose_mask<C: Cell>(
        &mut self,
        cells: &[C],
        span: usize,
        take_parity: Option<bool>,
    ) -> Result<(), Error> {
        let has_grown = self.counts.len() < 2 * span;
        self.counts
            .try_reserve_exact(2 * span - self.counts.len())?;
        self.counts.resize(2 * span, 0);
        self.set_quotas()?;
        self.catch_up(cells)?;
        let mask = self.best_mask(take_parity)?;
        if mask != self.mask || has_grown {
            (self.mask, self.last, self.parts) = (mask, 0, Vec::new());
            self.counts.fill(0);
            self.set_quotas()?;
        }
        self.catch_up(cells)
    }

    fn set_quotas(&mut self) -> Result<(), Error> {
        let copies = copies(self.counts.len() / 2, self.mask.is_some());
        let quota = |key: usize| match self.mask {
            Some(mask) if mask.is_odd(key / 2, key) == mask.rare_parity => i32::MAX,
            _ => copies,
        };
        self.quotas = memory::collect((0..self.counts.len()).map(quota))?;
        Ok(())
    }

    /// Takes in the cells that are new.
    #[inline(always)]
    pub fn catch_up<C: Cell>(&mut self, cells: &[C]) -> Result<(), Error> {
        for heap in self.last + 1..cells.len() {
            let key = key(cells[heap].get(), heap);
            let (count, quota) = (&mut self.counts[key], self.quotas[key]);
            if *count < quota && (heap >= LANES || quota == i32::MAX) {
                memory::push(&mut self.parts, Source::part(cells, heap))?;
            }
            *count += 1;
            self.last = heap;
        }
        Ok(())
    }

    /// The Walsh-Hadamard transform of the counts gives, for each mask, its even heaps less its
    /// odd ones. The heaps that must be common are those whose values no common split reaches.
    fn best_mask(&self, take_parity: Option<bool>) -> Result<Option<Mask>, Error> {
        let mut excess = memory::collect(self.counts.iter().copied())?;
        for level in 0..excess.len().ilog2() {
            for pair in excess.chunks_exact_mut(2 << level) {
                let (evens, odds) = pair.split_at_mut(1 << level);
                for (even, odd) in evens.iter_mut().zip(odds) {
                    (*even, *odd) = (*even + *odd, *even - *odd);
                }
            }
        }
        let candidates = excess.iter().enumerate().filter_map(|(bits, &excess)| {
            let rare_parity = bits & 1 == 1 && take_parity?;
            let rare_excess = if rare_parity { -excess } else { excess };
            let rare = self.last.saturating_add_signed(rare_excess as isize) / 2;
            Some((rare, Mask { bits, rare_parity }))
        });
        let best = candidates.min_by_key(|&(rare, _)| rare);
        Ok(best
            .filter(|&(rare, _)| rare < self.last / RARITY)
            .map(|(_, mask)| mask))
    }

    /// The rare and the sampled heaps below `sum`, ascending.
    #[inline]
    pub fn parts(&self, sum: usize) -> &[Source] {
        let below = self
            .parts
            .iter()
            .rposition(|part| (part.back as usize) < sum);
        &self.parts[..below.map_or(0, |last| last + 1)]
    }

    /// Whether only a split with a rare part can take `sum` stones to `value`.
    pub fn needs_rare_part(&self, sum: usize, value: usize) -> bool {
        self.mask.is_some_and(|mask| mask.is_odd(value, sum))
    }
}
