//! The attempts that are under way, and how they share the memory.
//!
//! A caller may leave a position for good, or take turns between several, and does not say which. So
//! every attempt is kept until memory is short. Then, until it is enough:
//!
//! 1. The spare memo goes.
//! 2. The attempts go that have had no call since the running one began. Those were left.
//! 3. The others start over, youngest first. The oldest never does, so it ends, and then the next does.

use super::{answer::Multiset, attempt::Attempt, memo::Memo};
use crate::{error::Error, memory};
use std::mem;

struct Entry {
    attempt: Attempt,
    /// The number of its first call since it began or started over, if it has had one, and of its latest.
    first_call: Option<u64>,
    last_call: u64,
}

#[derive(Default)]
pub struct Unfinished {
    /// The oldest is first.
    entries: Vec<Entry>,
    /// What the last attempt to finish has left for the next to begin.
    pub spare_memo: Memo,
    calls: u64,
}

impl Unfinished {
    /// The attempt at a position: as it was left, or a new one. It first brings all to `most_bytes`.
    pub fn resume(&mut self, position: Multiset, most_bytes: u64) -> Result<&mut Attempt, Error> {
        self.calls += 1;
        let is_wanted = |entry: &Entry| *entry.attempt.position() == position;
        match self.entries.iter().position(is_wanted) {
            Some(index) => {
                self.entries[index].first_call.get_or_insert(self.calls);
                self.entries[index].last_call = self.calls;
            }
            None => self.begin(position)?,
        }
        if self.bytes() > most_bytes {
            self.make_room(most_bytes);
        }
        let running = self.running();
        Ok(&mut self.entries[running].attempt)
    }

    /// Takes out the attempt that was resumed last.
    pub fn remove_running(&mut self) -> Attempt {
        self.entries.remove(self.running()).attempt
    }

    fn running(&self) -> usize {
        let index = self
            .entries
            .iter()
            .position(|entry| entry.last_call == self.calls);
        index.expect("this call has resumed one")
    }

    fn begin(&mut self, position: Multiset) -> Result<(), Error> {
        self.entries.try_reserve(1)?;
        self.entries.push(Entry {
            attempt: Attempt::new(position, mem::take(&mut self.spare_memo)),
            first_call: Some(self.calls),
            last_call: self.calls,
        });
        Ok(())
    }

    pub fn bytes(&self) -> u64 {
        let attempts: u64 = self.entries.iter().map(|entry| entry.attempt.bytes()).sum();
        attempts + self.spare_memo.bytes() + memory::bytes(&self.entries)
    }

    fn make_room(&mut self, most_bytes: u64) {
        self.spare_memo = Memo::default();

        // In its first call, an attempt cannot tell which others are still wanted.
        let began = self.entries[self.running()]
            .first_call
            .unwrap_or(self.calls);
        if self.bytes() > most_bytes && began < self.calls {
            self.entries.retain(|entry| entry.last_call >= began);
        }

        for index in (1..self.entries.len()).rev() {
            if self.bytes() > most_bytes {
                self.entries[index].attempt.start_over();
                self.entries[index].first_call = None;
            }
        }
    }
}
