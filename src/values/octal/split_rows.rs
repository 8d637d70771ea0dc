//! Which values the splits of a number of stones reach.
//!
//! That depends on the number alone, so each of the latest sums keeps one row of the values known
//! to be reached, which all takes share. A row starts with the splits that have one of
//! [`Sparse::parts`]. A value that is still missing, and that matters, is searched for in the rest.

use super::{mirror::Mirror, sparse::Sparse};
use crate::{
    bits::{Bits, Rows},
    error::Error,
    kernels::{Cell, Cpu},
    memory,
    rules::octal::{self, Octal},
    values::{marker::Marker, recurrence::Stage, scatter::Scatter},
    work::Work,
};

/// A search costs about as much as this many marks to start, and one more for each so many bytes.
const SEARCH_START: usize = 16;
const SEARCH_BYTES: usize = 128;
/// Fewer marks than this for each word of a row do not repay gathering them into it.
const LEAST_MARKS: usize = 128;
/// The words of a row in which a value is looked for before any search is set up.
const PLAIN_WORDS: usize = 6;

/// In units of [`Work`]: a mark's worth of searching, a look at one row, and gathering one word of
/// marks into a row.
const SEARCH_WORK: usize = 4;
const LOOK_WORK: usize = 4;
const GATHER_WORK: usize = 16;

/// What is known of the splits of one sum.
#[derive(Clone, Default)]
struct Progress {
    /// Below this value, the row has every split with one of [`Sparse::parts`].
    covered: usize,
    /// The row has every split whose smaller part is at most this.
    marked: usize,
    /// The cost of searches since then, in splits that could have been marked instead.
    debt: usize,
}

#[derive(Default)]
pub struct SplitRows<C> {
    cpu: Cpu,
    equal_parts: bool,
    sparse: Sparse,
    marker: Marker,
    scatter: Scatter,
    /// The first sum without a row.
    next_sum: usize,
    /// Rings, a power of two long: an entry, or a row of `words` words, for each of the latest sums.
    progress: Vec<Progress>,
    rows: Rows,
    words: usize,
    mirror: Mirror<C>,
    /// Work that has not been reported yet.
    work: Work,
    /// For even and for odd heaps, the low values that only splits with a rare part reach.
    common: [Bits<[u64; PLAIN_WORDS]>; 2],
}

impl<C: Cell> SplitRows<C> {
    /// `takes` are those after which the rest may be split.
    pub fn prepare(
        &mut self,
        rules: &Octal,
        takes: &[usize],
        cells: &[C],
        stage: Stage,
    ) -> Result<(), Error> {
        self.cpu = stage.cpu;
        self.equal_parts = rules.equal_parts;
        self.sparse.choose_mask(cells, stage.span, takes)?;
        self.common = [0, 1].map(|parity| self.common_values(parity, takes));

        // The old mirror and rows go first, so that they and the new ones are never held at once.
        self.rest();
        self.mirror = Mirror::new(cells, stage.len)?;
        self.clear_rows(rules.largest_take(), cells.len(), stage.span)?;
        self.marker = Marker::new(stage.cpu, stage.span)?;
        self.scatter = Scatter::new(stage.span)?;
        Ok(())
    }

    /// The low values that a heap of this parity reaches only by splits with a rare part.
    fn common_values(&self, parity: usize, takes: &[usize]) -> Bits<[u64; PLAIN_WORDS]> {
        // Only the parity of a sum matters, so a take may be added in place of being subtracted.
        let is_common = |&value: &usize| {
            let needs_rare_part = |take| self.sparse.needs_rare_part(parity + take, value);
            takes.iter().all(needs_rare_part)
        };
        (0..64 * PLAIN_WORDS).filter(is_common).collect()
    }

    /// Makes empty rings, from the least sum that `next_heap` can be left with.
    fn clear_rows(
        &mut self,
        largest_take: usize,
        next_heap: usize,
        span: usize,
    ) -> Result<(), Error> {
        let ring = (largest_take + 1).next_power_of_two();
        self.progress = memory::zeroed(ring)?;
        self.rows = Rows::new(ring, span)?;
        self.words = span / 64;
        self.next_sum = next_heap.saturating_sub(largest_take);
        Ok(())
    }

    pub fn rest(&mut self) {
        self.mirror = Mirror::default();
        self.rows = Rows::default();
    }

    /// The work done since the last call.
    pub fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work).spent() as usize
    }

    /// Takes note of the last cell.
    #[inline]
    pub fn learn(&mut self, cells: &[C]) -> Result<(), Error> {
        let heap = cells.len() - 1;
        self.mirror.learn(heap, cells[heap]);
        self.sparse.catch_up(cells)
    }

    /// Starts the rows that the heap that follows `cells` needs. `takes` ascend.
    #[inline(always)]
    pub fn catch_up(&mut self, cells: &[C], takes: &[usize]) {
        while takes
            .first()
            .is_some_and(|take| self.next_sum + take <= cells.len())
        {
            self.start_row(cells);
        }
    }

    /// [`least_missing`](Self::least_missing), if that is low and the rows prove it as they are. In
    /// sparse space it nearly always is. `known` gives a word of the other moves' values.
    #[inline(always)]
    pub fn plainly_missing(
        &self,
        heap: usize,
        takes: &[usize],
        known: impl Fn(usize) -> u64,
    ) -> Option<usize> {
        for word in 0..self.words.min(PLAIN_WORDS) {
            let mut bits = known(word);
            let mut covered = usize::MAX;
            for take in takes {
                let slot = self.slot(heap - take);
                bits |= self.rows.get(slot).0[word];
                covered = covered.min(self.progress[slot].covered);
            }
            if bits != u64::MAX {
                let value = 64 * word + bits.trailing_ones() as usize;
                return (value < covered && self.common[heap % 2].has(value)).then_some(value);
            }
        }
        None
    }

    /// For the heap that follows `cells`, the least value that is not in `known` and that no split
    /// after one of `takes` reaches. `None` if it is not below the span. Adds to `known`.
    #[inline(never)]
    pub fn least_missing(
        &mut self,
        cells: &[C],
        takes: &[usize],
        known: &mut Bits,
    ) -> Option<usize> {
        let heap = cells.len();
        for take in takes {
            known.add_all(&self.rows.get(self.slot(heap - take)));
        }
        self.work.spend(takes.len() * self.words / 2);
        let sums = takes.iter().map(|take| heap - take);
        known
            .missing()
            .find(|&value| !self.any_reaches(cells, sums.clone(), value))
    }

    /// Whether a split of any of `sums` reaches `value`. Each way is dearer than the one before, so
    /// it is tried on all the sums before the next is tried on any.
    fn any_reaches(
        &mut self,
        cells: &[C],
        sums: impl Iterator<Item = usize> + Clone,
        value: usize,
    ) -> bool {
        self.work.spend(LOOK_WORK * sums.size_hint().0);
        // The work on an earlier value may have marked this one too.
        if sums.clone().any(|sum| self.has(sum, value)) {
            return true;
        }
        if sums
            .clone()
            .any(|sum| self.found_by_covering(cells, sum, value))
        {
            return true;
        }
        sums.clone()
            .any(|sum| self.found_by_searching(cells, sum, value))
    }

    fn slot(&self, sum: usize) -> usize {
        sum & (self.progress.len() - 1)
    }

    fn has(&self, sum: usize, value: usize) -> bool {
        self.rows.get(self.slot(sum)).has(value)
    }

    fn splits_of(&self, sum: usize) -> usize {
        octal::splits_of(sum as u64, self.equal_parts) as usize
    }

    #[inline(always)]
    fn start_row(&mut self, cells: &[C]) {
        let sum = self.next_sum;
        let slot = self.slot(sum);
        let row = self.rows.get_mut(slot);
        let covered = self
            .marker
            .start(cells, self.sparse.parts(sum), sum, row, &mut self.work);
        self.progress[slot] = Progress {
            covered,
            marked: 0,
            debt: 0,
        };
        self.forget_equal_split(cells, sum);
        self.next_sum += 1;
    }

    /// A part of half the sum marks the value 0, which Grundy's game must reach another way.
    #[inline]
    fn forget_equal_split(&mut self, cells: &[C], sum: usize) {
        if !self.equal_parts && sum.is_multiple_of(2) {
            let reached = self.find(cells, sum, 0, 0).is_some();
            let mut row = self.rows.get_mut(self.slot(sum));
            if reached {
                row.insert(0)
            } else {
                row.remove(0)
            }
        }
    }

    /// Whether marking the parts again, for values however high, finds `value`.
    fn found_by_covering(&mut self, cells: &[C], sum: usize, value: usize) -> bool {
        let slot = self.slot(sum);
        if value < self.progress[slot].covered {
            return false;
        }
        let parts = self.sparse.parts(sum);
        let splits = self.splits_of(sum);
        if parts.len() < splits {
            self.work.spend(parts.len() + GATHER_WORK * self.words);
            let values = parts.iter().map(|part| part.value(cells, sum));
            self.scatter.add(values, self.rows.get_mut(slot));
            self.forget_equal_split(cells, sum);
        } else {
            self.mark_up_to(cells, sum, splits);
        }
        self.progress[slot].covered = usize::MAX;
        self.has(sum, value)
    }

    /// Whether any other split reaches `value`. A search is far quicker than marking, but serves
    /// one value. So searches run up a debt that is paid in marks: a sum for which many values are
    /// missing costs a small multiple of what marking all its splits would.
    fn found_by_searching(&mut self, cells: &[C], sum: usize, value: usize) -> bool {
        if self.sparse.needs_rare_part(sum, value) {
            return false;
        }
        let slot = self.slot(sum);
        let splits = self.splits_of(sum);
        let Progress { marked, debt, .. } = self.progress[slot];
        if marked == splits {
            return false;
        }
        if debt > self.words * LEAST_MARKS {
            self.mark_up_to(cells, sum, splits.min(marked + debt));
            return self.has(sum, value) || self.found_by_searching(cells, sum, value);
        }
        let found = self.find(cells, sum, marked, value);
        let passed = found.unwrap_or(splits - marked);
        let cost = SEARCH_START + passed * size_of::<C>() / SEARCH_BYTES;
        self.progress[slot].debt += cost;
        self.work.spend(SEARCH_WORK * cost);
        if found.is_some() {
            self.rows.get_mut(slot).insert(value);
        }
        found.is_some()
    }

    /// Marks the splits whose smaller part is at most `last`.
    fn mark_up_to(&mut self, cells: &[C], sum: usize, last: usize) {
        let slot = self.slot(sum);
        let marked = self.progress[slot].marked;
        self.work.spend(last - marked + GATHER_WORK * self.words);
        let (smaller, larger) = self.mirror.pairs(cells, sum, marked, last);
        let values = smaller.iter().zip(larger).map(|(&a, &b)| (a ^ b).get());
        self.scatter.add(values, self.rows.get_mut(slot));
        self.progress[slot].marked = last;
        self.progress[slot].debt = 0;
    }

    /// Searches the splits whose smaller part is above `after`, as [`Cpu::find_xor`] does.
    fn find(&self, cells: &[C], sum: usize, after: usize, value: usize) -> Option<usize> {
        let (smaller, larger) = self.mirror.pairs(cells, sum, after, self.splits_of(sum));
        self.cpu.find_xor(smaller, larger, C::new(value))
    }
}
