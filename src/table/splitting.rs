//! The values of games that may split a heap.

use super::{Recurrence, Turns, marker::insert, period::Proof, sparse::Sparse, splits::Splits};
use crate::{
    Error,
    kernels::{Cell, Cpu},
    memory,
};

pub struct Splitting {
    pub turns: Turns,
    sparse: Sparse,
    cpu: Cpu,
}

impl Splitting {
    pub fn new(turns: Turns) -> Self {
        Self {
            turns,
            sparse: Sparse::default(),
            cpu: Cpu::detect(),
        }
    }
}

impl Recurrence for Splitting {
    const STEPS: usize = 4;

    fn fill<C: Cell>(&mut self, cells: &mut Vec<C>, len: usize, span: usize) -> Result<(), Error> {
        let turns = &self.turns;
        let mut takes = memory::collect(0..turns.digits.len())?;
        takes.retain(|&take| turns.may_split(take));
        let take_parity = [false, true]
            .into_iter()
            .find(|&odd| takes.iter().all(|take| (take % 2 == 1) == odd));
        self.sparse.choose_mask(cells, span, take_parity)?;
        let mut splits = Splits::new(self.cpu, turns, &mut self.sparse, cells, len, span)?;
        let mut known = memory::zeroed(span / 64)?;

        for heap in cells.len()..len {
            known.fill(0);
            for take in 1..=heap.min(turns.largest_take()) {
                if turns.may_leave_whole(take, (heap - take) as u64) {
                    insert(&mut known, cells[heap - take].get());
                }
            }
            let takes = &takes[..takes.partition_point(|&take| take <= heap)];
            let Some(value) = splits.least_missing(cells, takes, &mut known) else {
                break;
            };
            cells.push(C::new(value));
            splits.learn(cells)?;
        }
        Ok(())
    }

    /// Guy-Smith: with largest take t, period p holds from heap v >= 1 on if it holds for the heaps
    /// v <= n < 2v + p + t. Those reach to the table's end when v + p = (len - t) / 2, and no
    /// larger v + p fits. The theorem is false for v = 0, and does not cover Grundy's game.
    fn proof(&self, len: usize) -> Option<Proof> {
        let start = len.checked_sub(self.turns.largest_take())? / 2;
        self.turns.equal_parts.then_some(Proof {
            window: len - start,
            lowest: 1,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::Table;

    /// `tests/octal.rs` holds the best path to the definition; this holds the others to that one.
    #[test]
    fn every_path_gives_the_same_values() {
        const LAST: u64 = 12_000;
        let games: [(&[u8], bool); 5] = [
            (&[0, 6], true),
            (&[0, 0, 0, 7], true),
            (&[0, 1, 2, 7], true),
            (&[0, 3, 7, 3, 7], true),
            (&[4], false),
        ];
        for (digits, equal_parts) in games {
            let values = |cpu| {
                let turns = Turns {
                    digits: digits.to_vec(),
                    equal_parts,
                };
                let mut table = Table::new();
                table
                    .extend(
                        &mut Splitting {
                            cpu,
                            ..Splitting::new(turns)
                        },
                        LAST,
                    )
                    .unwrap();
                Vec::from_iter((0..=LAST).map(|heap| table.value(heap)))
            };
            let expected = values(Cpu::detect());
            for cpu in Cpu::each() {
                assert!(values(cpu) == expected, "{cpu:?}, {digits:?}");
            }
        }
    }
}
