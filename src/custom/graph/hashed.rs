//! The numbers of keys that lie far apart, in a hash table. It holds only numbers, and is given the keys.
//!
//! A table that is full moves all its numbers to a larger one, which must take a short time. So a large table is
//! many *shards*, and each grows by itself. They start at different sizes, and so fill up at different times.

use crate::{
    error::Error,
    memory::{self, Held, Paged},
};

/// Each slot has a tag of one byte: 0 if it is free, or else the top bit and seven bits of its key's hash. The
/// eight tags of a group are compared at once, as one word. For a key that has not come, that word is nearly
/// always all that is read.
const GROUP: usize = 8;
const USED: u64 = 0x80;
/// Multiplying a byte by this repeats it through a word.
const EACH: u64 = 0x0101_0101_0101_0101;
/// A shard grows when its groups hold this many on average. Few are then full.
const MOST_IN_A_GROUP: usize = 5;

const SHARDS: usize = 256;
/// A table of up to so many numbers is one shard.
const MOST_UNSHARDED: usize = 1 << 17;

/// One multiplication would crowd the multiples of some number together.
#[derive(Clone, Copy)]
struct Hash(u64);

impl Hash {
    #[inline]
    fn of(key: u64) -> Self {
        let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self(mix(mix(key)))
    }

    /// `shards` is a power of two.
    fn shard(self, shards: usize) -> usize {
        (self.0 >> 17) as usize & shards.wrapping_sub(1)
    }

    fn group(self, groups: usize) -> usize {
        (((self.0 >> 32) * groups as u64) >> 32) as usize
    }

    fn tag(self) -> u64 {
        USED | (self.0 >> 25) & 0x7f
    }
}

#[derive(Default)]
pub struct Hashed {
    shards: Vec<Shard>,
}

impl Hashed {
    /// An empty one, of one shard.
    pub fn with_room(count: usize) -> Result<Self, Error> {
        let shards = memory::collect([Shard::with_room(count)?].into_iter())?;
        Ok(Self { shards })
    }

    pub fn is_empty(&self) -> bool {
        self.shards.is_empty()
    }

    #[inline(always)]
    pub fn find(&self, key: u64, keys: &Paged<u64>) -> Option<u32> {
        let hash = Hash::of(key);
        let shard = self.shards.get(hash.shard(self.shards.len()))?;
        shard.find(hash, |number| keys[number as usize] == key)
    }

    #[inline]
    pub fn has_room_for(&self, key: u64) -> bool {
        let shard = self.shards.get(Hash::of(key).shard(self.shards.len()));
        shard.is_some_and(|shard| shard.len < MOST_IN_A_GROUP * shard.tags.len())
    }

    /// It must have room for the key.
    #[inline]
    pub fn insert(&mut self, key: u64, number: u32) {
        let hash = Hash::of(key);
        let shard = hash.shard(self.shards.len());
        self.shards[shard].insert(hash, number);
    }

    /// Makes room for a key. A failure changes nothing.
    pub fn grow(&mut self, key: u64, keys: &Paged<u64>) -> Result<(), Error> {
        if self.shards.len() < SHARDS {
            self.split(keys)?;
        }
        if !self.has_room_for(key) {
            self.shards[Hash::of(key).shard(SHARDS)].double(keys)?;
        }
        Ok(())
    }

    fn split(&mut self, keys: &Paged<u64>) -> Result<(), Error> {
        let mut split = Self::default();
        split.shards.try_reserve_exact(SHARDS)?;
        let share = MOST_UNSHARDED / SHARDS;
        for index in 0..SHARDS {
            split
                .shards
                .push(Shard::with_room(share + share * index / SHARDS)?);
        }
        for number in self.shards.iter().flat_map(Shard::numbers) {
            let key = keys[number as usize];
            split.grow(key, keys)?;
            split.insert(key, number);
        }
        *self = split;
        Ok(())
    }
}

impl Held for Hashed {
    fn held(&self) -> u64 {
        self.shards.iter().map(Shard::held).sum()
    }

    fn shed(&mut self) -> u64 {
        self.shards.pop().map_or(0, |shard| shard.held())
    }
}

/// A key has the first free slot of its own group, or of the next that is not full.
struct Shard {
    tags: Vec<u64>,
    slots: Vec<[u32; GROUP]>,
    len: usize,
}

memory::held!(Shard { tags, slots });

impl Shard {
    fn with_room(count: usize) -> Result<Self, Error> {
        let groups = count / MOST_IN_A_GROUP + 1;
        Ok(Self {
            tags: memory::zeroed(groups)?,
            slots: memory::zeroed(groups)?,
            len: 0,
        })
    }

    #[inline(always)]
    fn find(&self, hash: Hash, is_wanted: impl Fn(u32) -> bool) -> Option<u32> {
        let mut group = hash.group(self.tags.len());
        loop {
            // Subtracting 1 from a byte that equals the tag sets its high bit. The borrow may mark the
            // next slot in use as well, which only costs a comparison.
            let differences = self.tags[group] ^ (hash.tag() * EACH);
            let mut matches = differences.wrapping_sub(EACH) & !differences & (USED * EACH);
            while matches != 0 {
                let number = self.slots[group][matches.trailing_zeros() as usize / 8];
                if is_wanted(number) {
                    return Some(number);
                }
                matches &= matches - 1;
            }
            if self.free_slots(group) != 0 {
                return None;
            }
            group = self.after(group);
        }
    }

    #[inline]
    fn insert(&mut self, hash: Hash, number: u32) {
        let mut group = hash.group(self.tags.len());
        while self.free_slots(group) == 0 {
            group = self.after(group);
        }
        let place = self.free_slots(group).trailing_zeros() as usize / 8;
        self.tags[group] |= hash.tag() << (8 * place);
        self.slots[group][place] = number;
        self.len += 1;
    }

    fn double(&mut self, keys: &Paged<u64>) -> Result<(), Error> {
        let mut larger = Self::with_room(2 * self.len)?;
        // The keys lie anywhere in memory. Read in a loop of their own, many are fetched at once.
        let mut entries = Vec::new();
        entries.try_reserve_exact(self.len)?;
        self.numbers()
            .for_each(|number| entries.push((keys[number as usize], number)));
        for (key, number) in entries {
            larger.insert(Hash::of(key), number);
        }
        *self = larger;
        Ok(())
    }

    fn numbers(&self) -> impl Iterator<Item = u32> {
        let groups = self.tags.iter().zip(&self.slots);
        groups
            .flat_map(|(tags, slots)| &slots[..GROUP - tags.leading_zeros() as usize / 8])
            .copied()
    }

    /// The high bit of each free slot's tag.
    fn free_slots(&self, group: usize) -> u64 {
        !self.tags[group] & (USED * EACH)
    }

    fn after(&self, group: usize) -> usize {
        if group + 1 == self.tags.len() {
            0
        } else {
            group + 1
        }
    }
}
