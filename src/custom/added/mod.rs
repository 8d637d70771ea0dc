//! A game whose heaps the caller adds in turn, each after all that it can lead to.

mod values;

use super::{
    Choice,
    misere::MisereGame,
    moves::{Either, walk},
};
use crate::{error::Error, limits::MAX_TABLE, rules::Play};
use values::{HeapValues, OptionValues};

pub struct Added {
    values: HeapValues,
    options: KeptOptions,
}

/// What each play keeps of the options.
#[allow(clippy::large_enum_variant)] // Making a box aborts when memory runs out.
enum KeptOptions {
    Normal(OptionValues),
    Misere(MisereGame),
}

impl Added {
    pub fn new(play: Play) -> Result<Self, Error> {
        Ok(Self {
            values: HeapValues::default(),
            options: match play {
                Play::Normal => KeptOptions::Normal(OptionValues::default()),
                Play::Misere => KeptOptions::Misere(MisereGame::new()?),
            },
        })
    }

    pub fn play(&self) -> Play {
        match self.options {
            KeptOptions::Normal(_) => Play::Normal,
            KeptOptions::Misere(_) => Play::Misere,
        }
    }

    pub fn len(&self) -> u64 {
        self.values.len()
    }

    #[inline]
    pub fn add(&mut self, list: &[u64]) -> Result<(), Error> {
        if self.len() == MAX_TABLE {
            return Err(Error::TooLarge);
        }
        self.values.reserve_one()?;
        let value = match &mut self.options {
            KeptOptions::Normal(option_values) => option_values.add(list, &self.values)?,
            KeptOptions::Misere(misere) => {
                let mut count = 0;
                let value = self.values.of_new_heap(list, |_| count += 1)?;
                misere.add(list, count)?;
                value
            }
        };
        self.values.push(value);
        Ok(())
    }

    pub fn prepare(&mut self, heaps: &[u64]) -> Result<bool, Error> {
        self.check_added(heaps)?;
        match &mut self.options {
            KeptOptions::Normal(_) => Ok(true),
            KeptOptions::Misere(misere) => misere.prepare(heaps.iter().copied()),
        }
    }

    pub fn value(&self, heaps: &[u64]) -> Result<u32, Error> {
        self.check_added(heaps)?;
        let values = heaps.iter().map(|&heap| self.values.get(heap));
        Ok(values.fold(0, |xor, value| xor ^ value))
    }

    pub fn can_win(&self, heaps: &[u64]) -> Result<bool, Error> {
        let KeptOptions::Misere(misere) = &self.options else {
            return Ok(self.value(heaps)? != 0);
        };
        self.check_added(heaps)?;
        Ok(!misere.judge(heaps.iter().copied())?.is_lost())
    }

    /// The winning moves from `first` on.
    pub fn winning_moves(
        &self,
        heaps: &[u64],
        first: Choice,
    ) -> Result<impl Iterator<Item = Choice> + Send, Error> {
        Ok(match &self.options {
            KeptOptions::Normal(options) => {
                let value = self.value(heaps)?;
                let won_heaps = if value == 0 { &[] } else { heaps };
                Either::Left(walk(won_heaps, first, move |heap, from| {
                    options.find(heap, from, value ^ self.values.get(heap))
                }))
            }
            KeptOptions::Misere(misere) => {
                self.check_added(heaps)?;
                let verdict = misere.judge(heaps.iter().copied())?;
                Either::Right(walk(heaps, first, move |heap, from| {
                    verdict.first_winning_option(heap, from)
                }))
            }
        })
    }

    fn check_added(&self, heaps: &[u64]) -> Result<(), Error> {
        if heaps.iter().any(|&heap| heap >= self.len()) {
            return Err(Error::OutOfReach);
        }
        Ok(())
    }
}
