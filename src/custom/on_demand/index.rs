//! A hash table from a heap to its index. It holds no heaps: whoever asks compares those.
//!
//! The search looks at every option of every heap that it lists, for one of the few that are *starred*.
//! So each slot has a tag of one byte, with six bits of its heap's hash and a bit for the star. The eight
//! tags of a group are compared at once, as one word. For most options that word is all that is read.

use crate::{error::Error, memory};

/// Heaps are indexed in the order in which they were listed.
pub type Index = u32;

const GROUP: usize = 8;
/// The table grows when its groups hold this many on average. Few are then full.
const MOST_IN_A_GROUP: usize = 5;

/// The bits of a tag. A free slot's tag is 0.
const USED: u64 = 0x80;
const STAR: u64 = 0x40;
const HASH: u64 = 0x3f;
/// Multiplying a byte by this repeats it through a word.
const EACH: u64 = 0x0101_0101_0101_0101;

#[derive(Clone, Copy)]
pub enum Among {
    All,
    Starred,
}

/// A heap has the first free slot of its own group, or if that is full, of the next that is not.
pub struct Indexes {
    /// For each group. Their number is a power of two.
    tags: Vec<u64>,
    slots: Vec<Index>,
}

impl Indexes {
    /// An empty table with room for so many heaps.
    pub fn with_room(heaps: usize) -> Result<Self, Error> {
        let groups = heaps.div_ceil(MOST_IN_A_GROUP).next_power_of_two();
        Ok(Self {
            tags: memory::zeroed(groups)?,
            slots: memory::zeroed(GROUP * groups)?,
        })
    }

    pub fn room(&self) -> usize {
        MOST_IN_A_GROUP * self.tags.len()
    }

    /// A heap's own group, and its tag with a star.
    #[inline(always)]
    fn locate(&self, heap: u64) -> (usize, u64) {
        // Every bit of a board's mask must reach the high half of the hash.
        let hash = (heap ^ heap >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let group = ((hash >> 32) * self.tags.len() as u64) >> 32;
        (group as usize, USED | STAR | (hash >> 30) & HASH)
    }

    /// The slot and the index of a heap, given a test of whether an index is that heap's.
    #[inline(always)]
    pub fn find(
        &self,
        heap: u64,
        among: Among,
        is_wanted: impl Fn(Index) -> bool,
    ) -> Option<(usize, Index)> {
        let (mut group, tag) = self.locate(heap);
        loop {
            let tags = match among {
                Among::All => self.tags[group] | (STAR * EACH),
                Among::Starred => self.tags[group],
            };
            // Subtracting 1 from a byte that equals the tag sets its high bit. The borrow may mark the
            // next slot in use as well, which only costs a test.
            let differences = tags ^ (tag * EACH);
            let mut matches = differences.wrapping_sub(EACH) & !differences & (USED * EACH);
            while matches != 0 {
                let slot = GROUP * group + matches.trailing_zeros() as usize / 8;
                if is_wanted(self.slots[slot]) {
                    return Some((slot, self.slots[slot]));
                }
                matches &= matches - 1;
            }
            if free_slots(tags) != 0 {
                return None;
            }
            group = (group + 1) & (self.tags.len() - 1);
        }
    }

    /// There must be room.
    #[inline]
    pub fn insert(&mut self, heap: u64, index: Index, is_starred: bool) {
        let (mut group, starred_tag) = self.locate(heap);
        while free_slots(self.tags[group]) == 0 {
            group = (group + 1) & (self.tags.len() - 1);
        }
        let place = free_slots(self.tags[group]).trailing_zeros() as usize / 8;
        let tag = if is_starred {
            starred_tag
        } else {
            starred_tag ^ STAR
        };
        self.tags[group] |= tag << (8 * place);
        self.slots[GROUP * group + place] = index;
    }

    pub fn star(&mut self, heap: u64, index: Index) {
        if let Some((slot, _)) = self.find(heap, Among::All, |other| other == index) {
            self.tags[slot / GROUP] |= STAR << (8 * (slot % GROUP));
        }
    }
}

/// The high bit of each free slot's tag.
#[inline(always)]
fn free_slots(tags: u64) -> u64 {
    !tags & (USED * EACH)
}
