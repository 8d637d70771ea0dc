//! A heap's value: the least that none of its takes and splits reaches.

use super::{sparse::Sparse, split_rows::SplitRows};
use crate::{
    bits::Bits,
    error::Error,
    kernels::{Cell, Cpu},
    memory,
    period::Proof,
    rules::octal::Octal,
    values::table::Recurrence,
};

pub struct Splitting {
    pub rules: Octal,
    sparse: Sparse,
    cpu: Cpu,
}

impl Splitting {
    pub fn new(rules: Octal) -> Self {
        Self {
            rules,
            sparse: Sparse::default(),
            cpu: Cpu::detect(),
        }
    }
}

impl Recurrence for Splitting {
    const STEPS: usize = 4;

    fn fill<C: Cell>(&mut self, cells: &mut Vec<C>, len: usize, span: usize) -> Result<(), Error> {
        let rules = &self.rules;
        let mut takes = memory::collect(0..rules.largest_take() + 1)?;
        takes.retain(|&take| rules.may_split(take));
        let take_parity = [false, true]
            .into_iter()
            .find(|&odd| takes.iter().all(|take| (take % 2 == 1) == odd));
        self.sparse.choose_mask(cells, span, take_parity)?;
        let mut splits = SplitRows::new(self.cpu, rules, &mut self.sparse, cells, len, span)?;
        let mut known = Bits::new(span)?;

        for heap in cells.len()..len {
            known.clear();
            for take in 1..=heap.min(rules.largest_take()) {
                if rules.may_leave_whole(take, (heap - take) as u64) {
                    known.insert(cells[heap - take].get());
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

    fn proof(&self, len: usize) -> Option<Proof> {
        Proof::guy_smith(&self.rules, len)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::values::table::Table;

    /// `tests/octal.rs` holds the best path to the definition; this holds the others to that one.
    #[test]
    fn every_path_gives_the_same_values() {
        const LAST: u64 = 12_000;
        for code in ["0.6", "0.007", "0.127", "0.3737", "grundy"] {
            let values = |cpu| {
                let rules = Octal::new(code).or(Octal::grundy()).unwrap();
                let mut table = Table::new();
                table
                    .extend(
                        &mut Splitting {
                            cpu,
                            ..Splitting::new(rules)
                        },
                        LAST,
                    )
                    .unwrap();
                Vec::from_iter((0..=LAST).map(|heap| table.value(heap)))
            };
            let expected = values(Cpu::detect());
            for cpu in Cpu::each() {
                assert!(values(cpu) == expected, "{cpu:?}, {code}");
            }
        }
    }
}
