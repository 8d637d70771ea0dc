//! Endless lists that end in a cycle. Each is stored once, so equal lists have equal numbers.

use crate::{
    error::Error,
    memory::{self, Map},
};
use std::hash::BuildHasher;

/// The number of a list, and an entry of a list one level up.
pub type Node = u32;

/// `entries` are a prefix and then one cycle.
#[derive(Clone, Copy, PartialEq, Hash)]
pub struct List<'a> {
    pub entries: &'a [Node],
    pub prefix: usize,
}

impl List<'_> {
    pub fn cycle(self) -> usize {
        self.entries.len() - self.prefix
    }

    pub fn get(self, index: usize) -> Node {
        match self.entries.get(index) {
            Some(&entry) => entry,
            None => self.entries[self.prefix + (index - self.prefix) % self.cycle()],
        }
    }

    /// The same list with its least cycle and, for that, its least prefix.
    fn shortest(self) -> Self {
        let Self {
            entries,
            mut prefix,
        } = self;
        let round = &entries[prefix..];
        let repeats = |&len: &usize| {
            round.len().is_multiple_of(len) && round[len..] == round[..round.len() - len]
        };
        let cycle = (1..round.len()).find(repeats).unwrap_or(round.len());
        while prefix > 0 && entries[prefix - 1] == entries[prefix - 1 + cycle] {
            prefix -= 1;
        }
        Self {
            entries: &entries[..prefix + cycle],
            prefix,
        }
    }
}

#[derive(Default)]
pub struct Lists {
    entries: Vec<Node>,
    /// Where each list starts in `entries`, where its cycle does, and where it ends.
    bounds: Vec<[u32; 3]>,
    /// A list whose hash is taken has the next free one.
    by_hash: Map<u32, Node>,
}

memory::try_clone!(Lists: entries, bounds, by_hash);
memory::held!(Lists {
    entries,
    bounds,
    by_hash
});

impl Lists {
    pub fn get(&self, node: Node) -> List<'_> {
        let [start, cycle, end] = self.bounds[node as usize].map(|at| at as usize);
        List {
            entries: &self.entries[start..end],
            prefix: cycle - start,
        }
    }

    /// The number of `list`: the next one, if it is new.
    pub fn number(&mut self, list: List) -> Result<Node, Error> {
        let list = list.shortest();
        let mut hash = self.by_hash.hasher().hash_one(list) as u32;
        while let Some(&node) = self.by_hash.get(&hash) {
            if self.get(node) == list {
                return Ok(node);
            }
            hash = hash.wrapping_add(1);
        }
        self.entries.try_reserve(list.entries.len())?;
        self.bounds.try_reserve(1)?;
        self.by_hash.try_reserve(1)?;
        let node = self.bounds.len() as Node;
        let start = self.entries.len();
        self.entries.extend_from_slice(list.entries);
        self.bounds
            .push([start, start + list.prefix, self.entries.len()].map(|at| at as u32));
        self.by_hash.insert(hash, node);
        Ok(node)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_read_round_its_cycle_and_stored_at_its_shortest() {
        let entries = &[9, 1, 2, 3, 1, 2, 3, 1, 2, 3, 1];
        let long = List { entries, prefix: 5 };
        let mut lists = Lists::default();
        let node = lists.number(long).unwrap();
        let short = lists.get(node);
        assert_eq!((short.entries, short.prefix), (&[9, 1, 2, 3][..], 1));
        for index in 1..30 {
            let expected = (index as Node - 1) % 3 + 1;
            assert_eq!([long.get(index), short.get(index)], [expected; 2]);
        }
    }
}
