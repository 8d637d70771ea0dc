//! Gives one name to heaps that are the same game, so that their positions are searched once.
//!
//! In Dawson's Kayles a move takes two stones that touch. Heaps 0 and 1 have no move: they are
//! [`NOTHING`]. Heaps 2 and 3 can only move to nothing, so both are [`STAR`]. Heap 4 moves to a 2 or
//! to two 1s, which is a star or nothing, and heap 5 to a 3 or to a 2 and a 1, both a star. So those
//! two get a name each.

use crate::{
    error::Error,
    memory::{self, Map},
    misere::{monoid::Element, quotient::Quotient, rules::MisereRules},
    random,
    rules::options::each_option,
    work::Work,
};
use std::hash::BuildHasher;

/// Names are numbered in the order of their first heaps.
pub type Name = u32;

/// A heap with no move.
pub const NOTHING: Name = 0;
/// A heap whose every move leaves nothing, as those of the first heap with a move must. Two of these
/// change no winner, in any sum. Nothing else cancels in misere play.
pub const STAR: Name = 1;

/// The limit on the names' memory. Lowering it breaks callers.
const MOST_BYTES: u64 = 72_000_000;
/// What a name takes in `by_hash`, at most.
const HASH_BYTES: u64 = 24;
/// The work of naming a heap, and of sorting one more number of its options.
const HEAP_WORK: usize = 256;
const NUMBER_WORK: usize = 48;

#[derive(Clone, Copy)]
pub struct Facts {
    /// A position's hash is the sum of its names' weights.
    pub weight: u64,
    /// The first heap with this name.
    pub heap: u32,
    /// Its nim-value in normal play, which only guides the search.
    pub value: u32,
    /// Its class, if the quotient reaches it.
    pub class: Option<Element>,
    /// Where its options end in [`Names::options`].
    options_end: u32,
}

#[derive(Default)]
pub struct Names {
    of_heap: Vec<Name>,
    facts: Vec<Facts>,
    /// Each name's options in turn, sorted and without repeats. An option is its number of parts and
    /// then their names, ascending, with no `NOTHING` and at most one `STAR`.
    options: Vec<u32>,
    /// By the hash of their options. A name whose hash is taken has the next free one.
    by_hash: Map<u32, Name>,
}

memory::held!(Names {
    of_heap,
    facts,
    options,
    by_hash
});

impl Names {
    pub fn covers(&self, heap: u32) -> bool {
        (heap as usize) < self.of_heap.len()
    }

    pub fn of(&self, heap: u32) -> Name {
        self.of_heap[heap as usize]
    }

    pub fn facts(&self, name: Name) -> &Facts {
        &self.facts[name as usize]
    }

    /// The options of a name. Each comes with the index at which [`option`](Self::option) finds it.
    pub fn options(&self, name: Name) -> impl Iterator<Item = (u32, &[Name])> {
        let mut next = self.options_start(name);
        let end = self.facts(name).options_end;
        std::iter::from_fn(move || {
            if next == end {
                return None;
            }
            let index = next;
            let parts = self.option(index);
            next += 1 + parts.len() as u32;
            Some((index, parts))
        })
    }

    pub fn option(&self, index: u32) -> &[Name] {
        option_at(&self.options, index)
    }

    fn options_start(&self, name: Name) -> u32 {
        match name {
            NOTHING => 0,
            _ => self.facts(name - 1).options_end,
        }
    }

    /// Appends the names of `heaps` to `list`, in the form that options have.
    pub fn append_option(&self, heaps: &[u32], list: &mut Vec<Name>) -> Result<(), Error> {
        list.try_reserve(heaps.len())?;
        let start = list.len();
        let mut stars = 0;
        for &heap in heaps {
            match self.of(heap) {
                NOTHING => {}
                STAR => stars += 1,
                name => list.push(name),
            }
        }
        if stars % 2 == 1 {
            list.push(STAR);
        }
        list[start..].sort_unstable();
        Ok(())
    }

    /// Fails with [`Error::TooComplex`] once the names are past their limit. A failure changes nothing.
    pub fn name_next_heap(
        &mut self,
        rules: &dyn MisereRules,
        quotient: &Quotient,
        work: &mut Work,
    ) -> Result<(), Error> {
        if self.bytes() > MOST_BYTES + rules.bytes_for_options() {
            return Err(Error::TooComplex);
        }
        memory::reserve_sparingly(&mut self.of_heap, 1)?;
        let heap = self.of_heap.len() as u32;
        let options = self.options_of_heap(rules, heap, work)?;

        let mut hash = self.by_hash.hasher().hash_one(options.as_slice()) as u32;
        while let Some(&name) = self.by_hash.get(&hash) {
            let known = self.options_start(name) as usize..self.facts(name).options_end as usize;
            if self.options[known] == options {
                self.of_heap.push(name);
                return Ok(());
            }
            hash = hash.wrapping_add(1);
        }

        let name = self.facts.len() as Name;
        let options_end = self.options.len() + options.len();
        let facts = Facts {
            weight: weight(name),
            heap,
            value: self.least_missing_value(&options)?,
            class: quotient.class_of(heap.into()),
            options_end: options_end.try_into().or(Err(Error::TooComplex))?,
        };
        memory::reserve_sparingly(&mut self.facts, 1)?;
        memory::reserve_sparingly(&mut self.options, options.len())?;
        self.by_hash.try_reserve(1)?;
        self.facts.push(facts);
        self.options.extend(options);
        self.by_hash.insert(hash, name);
        self.of_heap.push(name);
        Ok(())
    }

    fn bytes(&self) -> u64 {
        let lists = memory::bytes(&self.of_heap) + memory::bytes(&self.options);
        lists + memory::bytes(&self.facts) + HASH_BYTES * self.facts.len() as u64
    }

    /// A heap's options, in the form of [`Names::options`].
    fn options_of_heap(
        &self,
        rules: &dyn MisereRules,
        heap: u32,
        work: &mut Work,
    ) -> Result<Vec<u32>, Error> {
        let mut unsorted = Vec::new();
        let mut starts = Vec::new();
        for parts in each_option(rules, heap) {
            let start = unsorted.len();
            memory::push(&mut starts, start.try_into().or(Err(Error::TooComplex))?)?;
            memory::push(&mut unsorted, 0)?;
            self.append_option(&parts, &mut unsorted)?;
            unsorted[start] = (unsorted.len() - start - 1) as u32;
            work.spend(NUMBER_WORK * (1 + parts.len()));
        }
        starts.sort_unstable_by_key(|&start| option_at(&unsorted, start));
        starts.dedup_by_key(|start| option_at(&unsorted, *start));

        let mut sorted = Vec::new();
        sorted.try_reserve_exact(unsorted.len())?;
        for start in starts {
            let parts = option_at(&unsorted, start);
            sorted.push(parts.len() as u32);
            sorted.extend_from_slice(parts);
        }
        work.spend(HEAP_WORK);
        Ok(sorted)
    }

    fn least_missing_value(&self, options: &[u32]) -> Result<u32, Error> {
        // There are no more options than numbers, so one of these values is missing.
        let mut is_reached: Vec<bool> = memory::zeroed(options.len() + 1)?;
        let mut index = 0;
        while index < options.len() {
            let parts = option_at(options, index as u32);
            let value = parts
                .iter()
                .fold(0, |xor, &part| xor ^ self.facts(part).value);
            if let Some(mark) = is_reached.get_mut(value as usize) {
                *mark = true;
            }
            index += 1 + parts.len();
        }
        Ok(is_reached.iter().take_while(|&&mark| mark).count() as u32)
    }
}

fn option_at(options: &[u32], index: u32) -> &[Name] {
    let index = index as usize;
    &options[index + 1..][..options[index] as usize]
}

fn weight(name: Name) -> u64 {
    match name {
        NOTHING => 0,
        // Sums wrap, so two of these cancel as the heaps do.
        STAR => 1 << 63,
        _ => random::scramble(name.into()),
    }
}
