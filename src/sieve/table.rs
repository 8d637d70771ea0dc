//! A table of a set game's lost heaps, which grows until its period is proved.

use super::{BLOCK, Plane, Sieve};
use crate::{
    error::Error,
    kernels::Cpu,
    limits::{MAX_TABLE, UNLIMITED},
    memory::{self, TryClone},
    period::{self, Period, Proof},
    rules::{Play, set::Set},
    save::{Reader, Writer, require},
    sequence::Sequence,
    work::Work,
};
use std::array;

pub struct LostTable {
    play: Play,
    plane: Plane,
    sieve: Option<Sieve>,
    /// A period of the plane's bytes, and the bytes to the end of its first cycle. They replace the plane.
    period: Option<Period>,
    cycle: Vec<u8>,
}

impl LostTable {
    /// How far a heap above [`MAX_TABLE`] has the table hunt for a period. A cycle of whole bytes may be 8 of
    /// the heaps' own, so this proves whatever the values' hunt does.
    pub const HUNT: u64 = (1 << 24) - 1;

    pub fn new(play: Play) -> Self {
        Self {
            play,
            plane: Plane::default(),
            sieve: None,
            period: None,
            cycle: Vec::new(),
        }
    }

    /// The last heap that it knows, if it knows any.
    pub fn reach(&self) -> Option<u64> {
        match self.period {
            Some(_) => Some(UNLIMITED),
            None => Some((self.plane.len() as u64).checked_sub(1)?.min(MAX_TABLE)),
        }
    }

    /// The heap must be in reach.
    #[inline]
    pub fn is_lost(&self, heap: u64) -> bool {
        self.bytes().get(heap / 8) >> (heap % 8) & 1 == 1
    }

    /// Heap n is bit n % 8 of byte n / 8.
    #[inline]
    fn bytes(&self) -> Sequence<'_, u8> {
        let period = self.period;
        let entries = match period {
            Some(_) => &self.cycle,
            None => self.plane.row.bytes(),
        };
        Sequence { entries, period }
    }

    pub fn save(&self, writer: &mut Writer) {
        let bytes = self.bytes().entries;
        writer.number(self.period.map_or(0, |found| found.period), 8);
        writer.number(bytes.len() as u64, 8);
        writer.cells(bytes, 1);
    }

    pub fn load(rules: &Set, play: Play, reader: &mut Reader) -> Result<Self, Error> {
        let period = reader.number(8)?;
        let len = reader.number(8)?;
        require(len >= period.max(1) && len <= (MAX_TABLE + BLOCK as u64) / 8)?;
        let mut table = Self::new(play);
        if period > 0 {
            let preperiod = len - period;
            table.period = Some(Period { preperiod, period });
            table.cycle = reader.cells(len)?;
            return Ok(table);
        }
        let (blocks, rest) = reader.bytes(len)?.as_chunks::<{ BLOCK / 8 }>();
        require(rest.is_empty())?;
        let sieve = Sieve::new(Cpu::detect(), &rules.takes)?;
        table.plane = Plane::with_room(BLOCK * blocks.len())?;
        for block in blocks {
            let words = block.as_chunks().0;
            let lost = array::from_fn(|word| u64::from_le_bytes(words[word]));
            sieve.push(&mut table.plane, &lost)?;
        }
        Ok(table)
    }

    /// Does a short piece of the work towards a heap of at most [`MAX_TABLE`].
    pub fn step(&mut self, rules: &Set, max_heap: u64) -> Result<(), Error> {
        let mut work = Work::default();
        while self.reach() < Some(max_heap) && !work.is_spent() {
            let sieve = match &mut self.sieve {
                Some(sieve) => sieve,
                None => self.sieve.insert(Sieve::new(Cpu::detect(), &rules.takes)?),
            };
            // In misere play the heaps that have no move are won.
            let first = self.plane.len() as u64;
            let mut heaps = match self.play {
                Play::Misere if first < rules.takes[0] => array::from_fn(|word| {
                    let count = rules.takes[0].saturating_sub(first + 64 * word as u64);
                    if count < 64 {
                        (1 << count) - 1
                    } else {
                        u64::MAX
                    }
                }),
                _ => [0; _],
            };
            sieve.extend(&rules.takes, &mut self.plane, &mut heaps, &mut work)?;
            if (self.plane.len() / BLOCK).is_power_of_two() {
                self.look_for_period(rules, &mut work);
            }
        }
        Ok(())
    }

    /// As many heaps as the largest take decide all that follow them.
    fn look_for_period(&mut self, rules: &Set, work: &mut Work) {
        let bytes = self.plane.row.bytes();
        let window = rules.takes[rules.takes.len() - 1].div_ceil(8);
        if window >= bytes.len() as u64 {
            return;
        }
        work.spend(bytes.len());
        let proof = Proof {
            window: window as usize,
            lowest: 0,
        };
        if let Some(period) = period::find(bytes, proof)
            && let Ok(cycle) =
                memory::collect(Sequence::new(bytes, Some(period)).entries.iter().copied())
        {
            *self = Self {
                period: Some(period),
                cycle,
                ..Self::new(self.play)
            };
        }
    }
}

impl TryClone for LostTable {
    fn try_clone(&self) -> Result<Self, Error> {
        let plane = self.plane.try_clone()?;
        Ok(Self {
            plane,
            sieve: None,
            cycle: self.cycle.try_clone()?,
            ..*self
        })
    }
}
