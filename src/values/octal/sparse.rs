//! Chooses the parts whose splits are marked for every heap: the rare ones, and a sample.
//!
//! Sparse space divides values into common and rare, so that few heaps are rare. A heap's class is
//! the parity of its value's bits under a mask, and perhaps of its size too. When two parts are of
//! one class their XOR has even parity, so a split can reach a value of odd parity only if one
//! part is rare. That holds for every mask: the choice affects only speed.
//!
//! With the mask 0b110, the values 2, 3, 4 and 5 are odd, and 0, 1, 6 and 7 even. If nearly all heaps
//! have one of the first four, two of them split to one of the last four. So whether a heap can
//! reach 2 is settled by trying the few rare heaps as its parts.

use crate::{
    error::Error,
    kernels::{Cell, LANES, Source},
    memory,
};

/// Sparse space is used while at most one heap in this many is rare.
const RARITY: usize = 8;

/// The quota of a rare key: every such heap is a part.
const ALL: i32 = i32::MAX;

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
    /// Whether the rare keys are those with an odd number of the bits. They are the even ones,
    /// unless the bits include the heap's parity and every take that splits is odd.
    rare_parity: bool,
}

impl Mask {
    fn is_odd(self, key: usize) -> bool {
        (key & self.bits).count_ones() % 2 == 1
    }

    fn is_rare(self, key: usize) -> bool {
        self.is_odd(key) == self.rare_parity
    }
}

/// The bit of a key that holds its heap's parity.
const HEAP_PARITY: usize = 1;

/// A value with its heap's parity as one more bit.
fn key(value: usize, stones: usize) -> usize {
    value << 1 | stones & HEAP_PARITY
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
    /// Chooses the mask afresh. `takes` are those after which the rest may be split.
    pub fn choose_mask<C: Cell>(
        &mut self,
        cells: &[C],
        span: usize,
        takes: &[usize],
    ) -> Result<(), Error> {
        let has_grown = self.counts.len() < 2 * span;
        self.counts
            .try_reserve_exact(2 * span - self.counts.len())?;
        self.counts.resize(2 * span, 0);
        self.set_quotas()?;
        self.catch_up(cells)?;
        let mask = self.best_mask(shared_parity(takes))?;
        if mask != self.mask || has_grown {
            // The parts are chosen again, from the first heap on.
            self.mask = mask;
            self.last = 0;
            self.parts = Vec::new();
            self.counts.fill(0);
            self.set_quotas()?;
        }
        self.catch_up(cells)
    }

    fn set_quotas(&mut self) -> Result<(), Error> {
        let copies = copies(self.counts.len() / 2, self.mask.is_some());
        let quota = |key: usize| match self.mask {
            Some(mask) if mask.is_rare(key) => ALL,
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
            let quota = self.quotas[key];
            let count = &mut self.counts[key];
            if *count < quota && (heap >= LANES || quota == ALL) {
                memory::push(&mut self.parts, Source::part(cells, heap))?;
            }
            *count += 1;
            self.last = heap;
        }
        Ok(())
    }

    /// The mask that leaves the fewest heaps rare, if they are few enough. The heaps that must be
    /// common are those whose values no split into two common parts reaches.
    fn best_mask(&self, take_parity: Option<bool>) -> Result<Option<Mask>, Error> {
        let mut even_less_odd = memory::collect(self.counts.iter().copied())?;
        walsh_hadamard(&mut even_less_odd);

        let mut best = None;
        let mut fewest_rare = self.last / RARITY;
        for (bits, &excess) in even_less_odd.iter().enumerate() {
            let rare_parity = match take_parity {
                _ if bits & HEAP_PARITY == 0 => false,
                Some(odd) => odd,
                // A heap's parity says nothing of that of the sum which it splits.
                None => continue,
            };
            let rare_less_common = if rare_parity { -excess } else { excess };
            let rare = self.last.saturating_add_signed(rare_less_common as isize) / 2;
            if rare < fewest_rare {
                fewest_rare = rare;
                best = Some(Mask { bits, rare_parity });
            }
        }
        Ok(best)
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
        self.mask.is_some_and(|mask| mask.is_odd(key(value, sum)))
    }
}

/// Whether the takes are odd, if they all have one parity.
fn shared_parity(takes: &[usize]) -> Option<bool> {
    if takes.iter().all(|take| take % 2 == 0) {
        Some(false)
    } else if takes.iter().all(|take| take % 2 == 1) {
        Some(true)
    } else {
        None
    }
}

/// Turns a count for each key into, for each mask, the count of its even keys less that of its odd.
fn walsh_hadamard(counts: &mut [i32]) {
    for level in 0..counts.len().ilog2() {
        for pair in counts.chunks_exact_mut(2 << level) {
            let (evens, odds) = pair.split_at_mut(1 << level);
            for (even, odd) in evens.iter_mut().zip(odds) {
                (*even, *odd) = (*even + *odd, *even - *odd);
            }
        }
    }
}
