//! The outcomes of positions. A hash says where to look, and a whole key says whether it is there.

use crate::{error::Error, memory, work::Work};

/// For the player to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Lost,
    Won,
}

/// Shards grow one at a time, so that no step is long and no two large tables are held at once.
const SHARDS: usize = 16;
const LEAST_SLOTS: usize = 64;
/// The work of moving an entry to a larger table.
const MOVE_WORK: usize = 16;

#[derive(Clone, Copy, Default)]
struct Slot {
    /// Part of the position's hash, never 0. An empty slot has 0.
    tag: u32,
    /// Twice the index of its key, plus 1 if it is won.
    key_and_outcome: u32,
}

impl Slot {
    fn outcome(self) -> Outcome {
        match self.key_and_outcome % 2 {
            0 => Outcome::Lost,
            _ => Outcome::Won,
        }
    }
}

/// A table in which an entry has the first free slot from its own on. At most two thirds are used.
#[derive(Default)]
struct Shard {
    slots: Vec<Slot>,
    used: usize,
    keys: Vec<u8>,
}

#[derive(Default)]
pub struct Memo {
    shards: [Shard; SHARDS],
    bytes: u64,
}

/// The shard and the tag of a hash. Hashes are sums, so their bits need mixing.
fn locate(hash: u64) -> (usize, u32) {
    let mixed = (hash ^ hash >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let shard = (mixed >> 28) as usize % SHARDS;
    let tag = (mixed >> 32) as u32 | 1;
    (shard, tag)
}

impl Memo {
    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    /// What [`get`](Self::get) will most likely say, without the cost of a key. It may be wrong.
    #[inline]
    pub fn guess(&self, hash: u64) -> Option<Outcome> {
        let (shard, tag) = locate(hash);
        self.shards[shard].find(tag, |_| true)
    }

    /// No key may start with another.
    pub fn get(&self, hash: u64, key: &[u8]) -> Option<Outcome> {
        let (shard, tag) = locate(hash);
        let shard = &self.shards[shard];
        shard.find(tag, |index| shard.keys[index..].starts_with(key))
    }

    /// Adds a position. A failure changes no entry.
    pub fn insert(
        &mut self,
        hash: u64,
        key: &[u8],
        outcome: Outcome,
        work: &mut Work,
    ) -> Result<(), Error> {
        let (shard, tag) = locate(hash);
        let shard = &mut self.shards[shard];
        if 3 * shard.used >= 2 * shard.slots.len() {
            let before = memory::bytes(&shard.slots);
            shard.double()?;
            self.bytes += memory::bytes(&shard.slots) - before;
            work.spend(MOVE_WORK * shard.used);
        }
        memory::reserve_sparingly(&mut shard.keys, key.len())?;

        let key_and_outcome = 2 * shard.keys.len() as u32 + u32::from(outcome == Outcome::Won);
        shard.place(Slot {
            tag,
            key_and_outcome,
        });
        shard.used += 1;
        shard.keys.extend_from_slice(key);
        self.bytes += key.len() as u64;
        Ok(())
    }
}

impl Shard {
    /// The slot that a tag tries first. Tags keep their order, so doubling writes from start to end.
    fn home(&self, tag: u32) -> usize {
        ((u64::from(tag) * self.slots.len() as u64) >> 32) as usize
    }

    fn after(&self, index: usize) -> usize {
        (index + 1) & (self.slots.len() - 1)
    }

    /// The first entry with `tag` whose key, given by its index, is the wanted one.
    #[inline]
    fn find(&self, tag: u32, is_wanted: impl Fn(usize) -> bool) -> Option<Outcome> {
        let mut index = self.home(tag);
        loop {
            let slot = *self.slots.get(index)?;
            if slot.tag == 0 {
                return None;
            }
            if slot.tag == tag && is_wanted(slot.key_and_outcome as usize / 2) {
                return Some(slot.outcome());
            }
            index = self.after(index);
        }
    }

    fn place(&mut self, slot: Slot) {
        let mut index = self.home(slot.tag);
        while self.slots[index].tag != 0 {
            index = self.after(index);
        }
        self.slots[index] = slot;
    }

    fn double(&mut self) -> Result<(), Error> {
        let larger = memory::zeroed((2 * self.slots.len()).max(LEAST_SLOTS))?;
        for slot in std::mem::replace(&mut self.slots, larger) {
            if slot.tag != 0 {
                self.place(slot);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_with_one_hash_are_told_apart() {
        let mut memo = Memo::default();
        let outcome = |key: u8| [Outcome::Lost, Outcome::Won][usize::from(key % 2)];
        for key in 1..200 {
            assert_eq!(memo.get(7, &[key, 0]), None);
            memo.insert(7, &[key, 0], outcome(key), &mut Work::default())
                .unwrap();
        }
        for key in 1..200 {
            assert_eq!(memo.get(7, &[key, 0]), Some(outcome(key)));
        }
    }
}
