//! Set games whose values are all below 64, and so fit one word. A value is kept as its bit, so the
//! least that is missing from `marks` is `!marks & (marks + 1)`.

use crate::{
    error::Error,
    kernels::{Block, Cell, Cpu, GROUP, LANES, Source},
    values::{cells::largest, recurrence::Filled},
    work::Work,
};

/// In units of [`Work`]: finding one heap's value, and how many takes a unit marks with vectors.
const HEAP_WORK: usize = 4;
const TAKES_MARKED: usize = 4;

pub struct Low {
    cpu: Cpu,
    block: Block,
    /// The bits of the latest values, and room for a block more. A heap below 0 has none.
    recent: [[u64; LANES]; 2],
    /// Its highest bit is no lower than that of any value so far.
    seen: u64,
}

impl Low {
    pub fn new<C: Cell>(cpu: Cpu, cells: &[C]) -> Result<Self, Error> {
        let mut recent = [[0; LANES]; 2];
        for (bit, cell) in recent[0].iter_mut().rev().zip(cells.iter().rev()) {
            *bit = 1 << cell.get();
        }
        Ok(Self {
            cpu,
            block: Block::new(64)?,
            recent,
            seen: 1 << largest(cells),
        })
    }

    /// Appends `count` values, at most a block. `takes` ascend.
    pub fn fill_block<C: Cell>(
        &mut self,
        takes: &[Source],
        cells: &mut Vec<C>,
        count: usize,
        work: &mut Work,
    ) -> Filled {
        let first = cells.len();
        // Near takes stay within a block, and later ones are too large for its first heap.
        let (near, far) =
            takes.split_at(takes.partition_point(|take| (take.back as usize) < LANES));
        let (far, later) = far.split_at(far.partition_point(|take| take.back as usize <= first));
        let wanted = (self.seen.ilog2() as usize + 1).next_multiple_of(GROUP);
        self.cpu.mark_block(cells, far, wanted, &mut self.block);
        work.spend(LANES * (HEAP_WORK + near.len() + far.len() / TAKES_MARKED));

        let block = &mut self.recent[1];
        self.block.first_words(block);
        for take in later
            .iter()
            .take_while(|take| (take.back as usize) < first + LANES)
        {
            for (marks, cell) in block[take.back as usize - first..].iter_mut().zip(&*cells) {
                *marks |= 1 << cell.get();
            }
        }

        // With its length a constant, a short list of takes stays in registers.
        let values = match near.len() {
            1 => self.finish(&near[..1]),
            2 => self.finish(&near[..2]),
            3 => self.finish(&near[..3]),
            4 => self.finish(&near[..4]),
            _ => self.finish(near),
        };
        // A value past the span leaves no bit, and so the values after it are wrong.
        let mut valid = count;
        let is_near_the_span = self.seen >> 63 == 1;
        if is_near_the_span {
            let is_within = |value: &&C| value.get() < 64;
            valid = values[..count].iter().take_while(is_within).count();
        }
        cells.extend_from_slice(&values[..valid]);
        let recent = self.recent.as_flattened_mut();
        recent.copy_within(count..count + LANES, 0);
        if valid < count {
            return Filled::Outgrown;
        }
        Filled::SoFar
    }

    /// Turns the block's marks into its values, given the takes that stay within a block.
    #[inline(always)]
    fn finish<C: Cell>(&mut self, near: &[Source]) -> [C; LANES] {
        // The value just made stays in a register, since all that follows waits for it.
        let mut bit = self.recent[0][LANES - 1];
        let mut seen = self.seen;
        let recent = self.recent.as_flattened_mut();
        let mut values = [C::default(); LANES];
        for (place, value) in (LANES..).zip(&mut values) {
            let read = |take: &Source| recent[place - take.back as usize % LANES];
            let mut marks = recent[place];
            if let [least, others @ ..] = near {
                marks = others.iter().fold(marks, |marks, take| marks | read(take));
                marks |= if least.back == 1 { bit } else { read(least) };
            }
            bit = !marks & marks.wrapping_add(1);
            recent[place] = bit;
            *value = C::new(bit.trailing_zeros() as usize);
            seen |= bit;
        }
        self.seen = seen;
        values
    }
}
