//! Set games with few values. The heaps of each value are the lost ones among those with no lower value, so
//! the [`Sieve`] finds them, on a plane of bits for each value.

use crate::{
    bits::low_bits_of_bytes,
    error::Error,
    kernels::Cell,
    memory,
    sieve::{BLOCK, Block, Plane, Sieve},
    values::{cells::largest, recurrence::Stage},
    work::Work,
};

/// The binary digits of a value, and the values that planes are good for.
const DIGITS: usize = 4;
const MOST_VALUES: usize = 1 << DIGITS;

pub struct Planes {
    sieve: Sieve,
    /// One for each value so far, all of one length.
    planes: Vec<Plane>,
    pub stage: Stage,
}

impl Planes {
    /// Planes for a stage, unless another way is quicker. The numbers are by trial.
    pub fn if_they_pay<C: Cell>(
        takes: &[u64],
        cells: &[C],
        stage: Stage,
    ) -> Result<Option<Self>, Error> {
        // They compute whole blocks, and begin by reading all the cells.
        if stage.span > 64 || stage.len - cells.len() < (2 * BLOCK).max(cells.len() / 16) {
            return Ok(None);
        }
        let values = 1 + largest(cells);
        let below = |bound: usize| takes.partition_point(|&take| take < bound as u64);
        let takes = &takes[..below(stage.len + BLOCK)];
        // A take that may stay within a block gets no vectors, on any plane.
        if values > MOST_VALUES || values * (below(BLOCK) - below(64)) > 4 * takes.len() {
            return Ok(None);
        }
        let (sieve, planes) = (Sieve::new(stage.cpu, takes)?, Vec::new());
        let mut new = Self {
            sieve,
            planes,
            stage,
        };
        (0..values).try_for_each(|_| new.add_plane(0))?;
        Ok(Some(new))
    }

    /// Adds a block to the planes, from the cells if those have it, and otherwise to the cells too, up to `len`.
    /// Says whether the values were few enough for that.
    pub fn fill_block<C: Cell>(
        &mut self,
        takes: &[u64],
        cells: &mut Vec<C>,
        len: usize,
        work: &mut Work,
    ) -> Result<bool, Error> {
        let first = self.planes[0].len();
        work.spend(BLOCK);
        if let Some(known) = cells.get(first..first + BLOCK) {
            return self.copy_block(known).and(Ok(true));
        }
        let mut digits = [[0; _]; DIGITS];
        let mut has_value: Block = [0; _];
        for value in 0..MOST_VALUES {
            if value == self.planes.len() {
                if has_value == [u64::MAX; _] {
                    break;
                }
                self.add_plane(first)?;
            }
            let mut heaps = has_value;
            self.sieve
                .extend(takes, &mut self.planes[value], &mut heaps, work)?;
            add(&mut has_value, &heaps);
            for (_, digit) in digits
                .iter_mut()
                .enumerate()
                .filter(|(place, _)| value >> place & 1 == 1)
            {
                add(digit, &heaps);
            }
        }
        if has_value != [u64::MAX; _] {
            return Ok(false);
        }
        let values = &values_of(&digits)[cells.len() - first..BLOCK.min(len - first)];
        cells.extend(values.iter().map(|&value| C::new(value.into())));
        Ok(true)
    }

    fn add_plane(&mut self, len: usize) -> Result<(), Error> {
        let mut plane = Plane::with_room(self.stage.len)?;
        while plane.len() < len {
            self.sieve.push(&mut plane, &[0; _])?;
        }
        memory::push(&mut self.planes, plane)
    }

    fn copy_block<C: Cell>(&mut self, cells: &[C]) -> Result<(), Error> {
        let digits = digits_of(cells);
        for (value, plane) in self.planes.iter_mut().enumerate() {
            let mut heaps = [u64::MAX; _];
            for (place, digit) in digits.iter().enumerate() {
                let flip = if value >> place & 1 == 1 { 0 } else { u64::MAX };
                heaps
                    .iter_mut()
                    .zip(digit)
                    .for_each(|(heaps, digit)| *heaps &= digit ^ flip);
            }
            self.sieve.push(plane, &heaps)?;
        }
        Ok(())
    }
}

fn add(heaps: &mut Block, more: &Block) {
    heaps
        .iter_mut()
        .zip(more)
        .for_each(|(heaps, more)| *heaps |= more);
}

/// A block's values, from the heaps whose value has each binary digit.
fn values_of(digits: &[Block; DIGITS]) -> [u8; BLOCK] {
    let mut values = [0; BLOCK];
    for (word, values) in values.as_chunks_mut::<64>().0.iter_mut().enumerate() {
        let bytes = digits.each_ref().map(|digit| digit[word].to_le_bytes());
        for (i, eight) in values.as_chunks_mut().0.iter_mut().enumerate() {
            let spread = |place: usize| SPREAD[usize::from(bytes[place][i])] << place;
            *eight = (0..DIGITS).map(spread).sum::<u64>().to_le_bytes();
        }
    }
    values
}

/// For each byte, its bits as the lowest of eight bytes.
static SPREAD: [u64; 256] = {
    let mut table = [0; 256];
    let mut byte = 1;
    while byte < 256 {
        table[byte] = table[byte / 2] << 8 | byte as u64 & 1;
        byte += 1;
    }
    table
};

/// The reverse of [`values_of`].
fn digits_of<C: Cell>(cells: &[C]) -> [Block; DIGITS] {
    let mut digits = [[0; _]; DIGITS];
    for (word, cells) in cells[..BLOCK].as_chunks::<64>().0.iter().enumerate() {
        for (i, eight) in cells.as_chunks::<8>().0.iter().enumerate() {
            let eight = u64::from_le_bytes(eight.map(|cell| cell.get() as u8));
            for (place, digit) in digits.iter_mut().enumerate() {
                digit[word] |= low_bits_of_bytes(eight >> place & 0x0101_0101_0101_0101) << (8 * i);
            }
        }
    }
    digits
}
