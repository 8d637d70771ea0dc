//! What is known of each listed heap.

use super::filter::Filter;
use crate::{
    custom::graph::{Graph, Id},
    error::Error,
    memory,
};

/// The numbers below this are asked about one at a time. Each costs a pass over a heap's options, and a
/// heap with a high value leaves little to skip. So past these, all its options are valued.
pub const LOW: u32 = u8::BITS;
const UNKNOWN: u32 = u32::MAX;

/// What the search may want to know of one heap.
#[derive(Clone, Copy, PartialEq)]
pub enum Want {
    /// Only its list of options.
    List,
    /// Whether it reaches this number, which is below [`LOW`].
    Reach(u8),
    Value,
    /// Who wins it in misere play, if it stands alone.
    Misere,
    /// That every heap that can follow is listed, and has its value.
    Complete,
}

/// How heaps end for the player to move.
#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Won,
    Lost,
    /// It depends on a misere sum of heaps that have moves, which this search cannot judge.
    Splits,
}

#[derive(Clone, Copy)]
pub struct Facts {
    /// `u32::MAX` until it is known.
    pub value: u32,
    /// A bit for each low number that it is known to reach, and for each that it is known not to.
    pub reached: u8,
    pub missed: u8,
    pub misere: Option<Outcome>,
    pub is_complete: bool,
    /// How many heaps had a fact before this one had its first. It is `u32::MAX` until then.
    pub judged_at: u32,
}

impl Facts {
    pub const NONE: Self = Self {
        value: UNKNOWN,
        reached: 0,
        missed: 0,
        misere: None,
        is_complete: false,
        judged_at: UNKNOWN,
    };

    const OF_NO_MOVE: Self = Self {
        value: 0,
        misere: Some(Outcome::Won),
        is_complete: true,
        ..Self::NONE
    };

    #[inline]
    pub fn value(&self) -> Option<u32> {
        (self.value != UNKNOWN).then_some(self.value)
    }

    /// Whether a move to this heap may settle the heap that has it, with no search.
    #[inline]
    fn is_decisive(&self) -> bool {
        self.value().is_some() || self.misere == Some(Outcome::Lost)
    }

    #[inline]
    pub fn reaches(&self, number: u32) -> bool {
        number < LOW && self.reached >> number & 1 == 1
    }

    #[inline]
    pub fn answers(&self, want: Want) -> bool {
        match want {
            Want::List => true,
            Want::Reach(number) => {
                self.value().is_some() || (self.reached | self.missed) >> number & 1 == 1
            }
            Want::Value => self.value().is_some(),
            Want::Misere => self.misere.is_some(),
            Want::Complete => self.is_complete,
        }
    }
}

/// The facts of each heap, by its id.
#[derive(Default)]
pub struct Table {
    facts: Vec<Facts>,
    /// How many heaps have a fact.
    pub judged: u32,
    /// The heaps whose facts are decisive. A glance looks for these few among all of a heap's options.
    pub decisive: Filter,
    /// Room for a bit for each value that one heap's options have.
    pub spare_words: Vec<u64>,
}

memory::held!(Table {
    facts,
    decisive,
    spare_words
});

impl Table {
    /// Gives each newly listed heap its place.
    #[inline]
    pub fn catch_up(&mut self, graph: &Graph) -> Result<(), Error> {
        if !self.decisive.has_room_for(graph.len()) {
            self.widen_filter(graph)?;
        }
        for id in self.facts.len() as Id..graph.len() as Id {
            memory::reserve_sparingly(&mut self.facts, 1)?;
            self.facts.push(Facts::NONE);
            if graph.list(id).len == 0 {
                self.learn(graph, id, |facts| *facts = Facts::OF_NO_MOVE);
            }
        }
        Ok(())
    }

    /// Makes sure that the next heap, with up to so many options, is judged with no failure.
    pub fn reserve_for_next(&mut self, graph: &Graph, options: usize) -> Result<(), Error> {
        if !self.decisive.has_room_for(graph.len() + 1) {
            self.widen_filter(graph)?;
        }
        self.spare_words.clear();
        self.spare_words.try_reserve(options / 64 + 2)?;
        memory::reserve_sparingly(&mut self.facts, 1)
    }

    #[cold]
    fn widen_filter(&mut self, graph: &Graph) -> Result<(), Error> {
        self.decisive = Filter::new(graph.len() + 1)?;
        for (id, facts) in (0..).zip(&self.facts) {
            if facts.is_decisive() {
                self.decisive.insert(graph.heap(id));
            }
        }
        Ok(())
    }

    #[inline]
    pub fn get(&self, id: Id) -> &Facts {
        self.facts.get(id as usize).unwrap_or(&Facts::NONE)
    }

    /// Adds to a heap's facts, and sets its value if they now show it: the least number that it does not reach.
    #[inline]
    pub fn learn(&mut self, graph: &Graph, id: Id, add: impl FnOnce(&mut Facts)) {
        let facts = &mut self.facts[id as usize];
        add(facts);
        let least = facts.reached.trailing_ones();
        if least < LOW && facts.missed >> least & 1 == 1 {
            facts.value = least;
        }
        if facts.judged_at == UNKNOWN {
            facts.judged_at = self.judged;
            self.judged = self.judged.saturating_add(1);
        }
        if facts.is_decisive() {
            self.decisive.insert(graph.heap(id));
        }
    }
}
