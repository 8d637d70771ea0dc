//! Numbers 64-bit keys from 0, in the order in which they come, and finds a key's number again.
//!
//! Keys that lie close together, as the heaps of a game on whole numbers do, are looked up in a plain
//! array. Others, such as the masks of boards, are hashed. The choice is made anew whenever room runs out.

use crate::{error::Error, memory};

pub type Id = u32;

const NO_ID: Id = Id::MAX;
/// The array is used if at least one key in this many has come, between the least and the greatest.
const SPARSEST: u64 = 4;
/// An array this short costs nothing, however few keys it has.
const SHORT_ARRAY: u64 = 64;

/// Each slot of the hash table has a tag of one byte: 0 if it is free, or else the top bit and seven bits of
/// its key's hash. The eight tags of a group are compared at once, as one word. For a key that has not come,
/// that word is nearly always all that is read.
const GROUP: usize = 8;
const USED: u64 = 0x80;
/// Multiplying a byte by this repeats it through a word.
const EACH: u64 = 0x0101_0101_0101_0101;
/// The table grows when its groups hold this many on average. Few are then full.
const MOST_IN_A_GROUP: usize = 5;

#[derive(Default)]
pub struct Numbers {
    keys: Vec<u64>,
    /// Without tags, slot i is for the key `first + i`. With them, a key has the first free slot of its own
    /// group, or of the next that is not full. The number of groups is a power of two.
    slots: Vec<Id>,
    first: u64,
    tags: Vec<u64>,
}

impl Numbers {
    pub fn len(&self) -> usize {
        self.keys.len()
    }

    #[inline(always)]
    pub fn key(&self, id: Id) -> u64 {
        self.keys[id as usize]
    }

    pub fn is_hashed(&self) -> bool {
        !self.tags.is_empty()
    }

    #[inline(always)]
    pub fn find(&self, key: u64) -> Option<Id> {
        if !self.is_hashed() {
            let id = self.slots[self.place(key)?];
            return (id != NO_ID).then_some(id);
        }
        let (mut group, tag) = self.hash(key);
        loop {
            // Subtracting 1 from a byte that equals the tag sets its high bit. The borrow may mark the
            // next slot in use as well, which only costs a comparison.
            let differences = self.tags[group] ^ (tag * EACH);
            let mut matches = differences.wrapping_sub(EACH) & !differences & (USED * EACH);
            while matches != 0 {
                let id = self.slots[GROUP * group + matches.trailing_zeros() as usize / 8];
                if self.key(id) == key {
                    return Some(id);
                }
                matches &= matches - 1;
            }
            if self.free_slots(group) != 0 {
                return None;
            }
            group = (group + 1) & (self.tags.len() - 1);
        }
    }

    /// The number of a key, which gets the next one if it is new.
    #[inline]
    pub fn add(&mut self, key: u64) -> Result<Id, Error> {
        if let Some(id) = self.find(key) {
            return Ok(id);
        }
        self.reserve(key)?;
        Ok(self.push(key))
    }

    /// Makes room to [`push`](Self::push) a new key.
    #[inline]
    pub fn reserve(&mut self, key: u64) -> Result<(), Error> {
        let has_room = match self.tags.len() {
            0 => self.place(key).is_some(),
            groups => self.len() < MOST_IN_A_GROUP * groups,
        };
        if !has_room {
            self.rebuild(key)?;
        }
        memory::reserve_sparingly(&mut self.keys, 1)
    }

    #[inline]
    pub fn push(&mut self, key: u64) -> Id {
        let id = self.len() as Id;
        self.keys.push(key);
        self.insert(id);
        id
    }

    /// Takes back the numbers from `len` on.
    pub fn truncate(&mut self, len: usize) {
        memory::truncate(&mut self.keys, len);
        // With no memory for a smaller table, the old one serves.
        let any_key = self.keys.first().copied().unwrap_or(0);
        if self.rebuild(any_key).is_err() {
            self.refill();
        }
    }

    /// Makes a table with room for `key` and many more. A failure changes nothing.
    #[cold]
    fn rebuild(&mut self, key: u64) -> Result<(), Error> {
        let least = self.keys.iter().copied().fold(key, u64::min);
        let span = self.keys.iter().copied().fold(key, u64::max) - least;
        if span < SHORT_ARRAY.max(SPARSEST * self.len() as u64) {
            // There is room on both sides, and more on the side where this key came.
            let room = span / 2 + SHORT_ARRAY;
            let eighths_below = if key == least { 7 } else { 1 };
            self.slots = memory::zeroed(usize::try_from(span + room).or(Err(Error::NoMemory))?)?;
            self.tags = Vec::new();
            self.first = least.saturating_sub(room / 8 * eighths_below);
        } else {
            let groups = (self.len() / MOST_IN_A_GROUP + 1).next_power_of_two();
            let tags = memory::zeroed(groups)?;
            self.slots = memory::zeroed(GROUP * groups)?;
            self.tags = tags;
        }
        self.refill();
        Ok(())
    }

    fn refill(&mut self) {
        self.slots.fill(NO_ID);
        self.tags.fill(0);
        (0..self.len() as Id).for_each(|id| self.insert(id));
    }

    #[inline(always)]
    fn insert(&mut self, id: Id) {
        let key = self.key(id);
        if !self.is_hashed() {
            self.slots[key.wrapping_sub(self.first) as usize] = id;
            return;
        }
        let (mut group, tag) = self.hash(key);
        while self.free_slots(group) == 0 {
            group = (group + 1) & (self.tags.len() - 1);
        }
        let place = self.free_slots(group).trailing_zeros() as usize / 8;
        self.tags[group] |= tag << (8 * place);
        self.slots[GROUP * group + place] = id;
    }

    /// A key's slot in the plain array, if it has one.
    #[inline(always)]
    fn place(&self, key: u64) -> Option<usize> {
        let at = key.wrapping_sub(self.first);
        (at < self.slots.len() as u64).then_some(at as usize)
    }

    /// A key's own group, and its tag. One multiplication would crowd the multiples of some number together.
    #[inline(always)]
    fn hash(&self, key: u64) -> (usize, u64) {
        let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = mix(mix(key));
        let group = ((hash >> 32) * self.tags.len() as u64) >> 32;
        (group as usize, USED | (hash >> 25) & 0x7f)
    }

    /// The high bit of each free slot's tag.
    #[inline(always)]
    fn free_slots(&self, group: usize) -> u64 {
        !self.tags[group] & (USED * EACH)
    }
}
