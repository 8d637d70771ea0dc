//! What follows from the facts about heaps that stand side by side, or else what to find out first.
//!
//! Nothing here changes or allocates anything, so the search and the caller's questions share it. More
//! facts never undo a result.

use super::facts::{Facts, LOW, Outcome, Table, Want};
use crate::custom::graph::{Graph, Parts};

/// A result, unless a task must be done before it is known.
#[derive(Clone, Copy)]
pub enum Lookup<T> {
    Known(T),
    Needs(Task),
}
use Lookup::{Known, Needs};

/// The result of a lookup. If it needs a task, so does the function that uses this, which returns.
macro_rules! known {
    ($lookup:expr) => {
        match $lookup {
            Known(result) => result,
            Needs(task) => return Needs(task),
        }
    };
}
pub(super) use known;

impl<T> Lookup<T> {
    pub fn result(self) -> Option<T> {
        match self {
            Known(result) => Some(result),
            Needs(_) => None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Task {
    pub heap: u64,
    pub want: Want,
    /// The heap's index among the parts. Once the task is done, pass it to the same lookup as `from`.
    /// That is only a hint, without which an option of many parts would take quadratic time.
    pub part: u32,
}

#[inline]
pub fn needs<T>(parts: impl Parts, index: usize, want: Want) -> Lookup<T> {
    let part = u32::try_from(index).unwrap_or(0);
    Needs(Task {
        heap: parts.part(index),
        want,
        part,
    })
}

/// The nim-value of some parts, but for at most one.
#[derive(Clone, Copy, Default)]
pub struct Sum {
    /// Of the parts whose values are known.
    pub xor: u32,
    /// The index of the other.
    pub unvalued: Option<usize>,
}

/// All that is listed, and all that is known of it.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub graph: &'a Graph,
    pub table: &'a Table,
}

impl<'a> View<'a> {
    #[inline(always)]
    pub fn facts(self, heap: u64) -> &'a Facts {
        self.graph
            .find(heap)
            .map_or(&Facts::NONE, |id| self.table.get(id))
    }

    /// The parts' value, if each has its own.
    #[inline(always)]
    pub fn value(self, parts: impl Parts) -> Option<u32> {
        let mut xor = 0;
        // The last is the least likely to be known.
        for index in (0..parts.count()).rev() {
            let id = self.graph.find(parts.part(index))?;
            xor ^= self.table.get(id).value()?;
        }
        Some(xor)
    }

    /// Needs the value of every part but the last, which the caller has been told to make the hardest.
    #[inline(always)]
    pub fn sum(self, parts: impl Parts, from: usize) -> Lookup<Sum> {
        let mut sum = Sum::default();
        // The parts before `from` are done, so they are read last.
        for step in from..from + parts.count() {
            let index = step.checked_sub(parts.count()).unwrap_or(step);
            match (self.facts(parts.part(index)).value(), sum.unvalued) {
                (Some(value), _) => sum.xor ^= value,
                (None, None) => sum.unvalued = Some(index),
                (None, Some(earlier)) => return needs(parts, earlier, Want::Value),
            }
        }
        Known(sum)
    }

    /// Whether the parts' value is `wanted`.
    #[inline(always)]
    pub fn has_value(self, parts: impl Parts, wanted: u32, from: usize) -> Lookup<bool> {
        if parts.count() == 1 {
            return self.part_has_value(parts, 0, wanted);
        }
        let sum = known!(self.sum(parts, from));
        match sum.unvalued {
            Some(index) => self.part_has_value(parts, index, wanted ^ sum.xor),
            None => Known(sum.xor == wanted),
        }
    }

    #[inline(always)]
    fn part_has_value(self, parts: impl Parts, index: usize, wanted: u32) -> Lookup<bool> {
        let facts = self.facts(parts.part(index));
        if facts.value().is_some() || facts.reaches(wanted) {
            return Known(facts.value() == Some(wanted));
        }
        // Reaching the number itself is the quickest way to a no.
        let want = match wanted {
            0..LOW if facts.missed >> wanted & 1 == 0 => Want::Reach(wanted as u8),
            0..LOW => Want::Reach(facts.reached.trailing_ones() as u8),
            _ => Want::Value,
        };
        needs(parts, index, want)
    }

    /// Needs every part to answer `want`.
    #[inline]
    pub fn each(self, parts: impl Parts, want: Want, from: usize) -> Lookup<()> {
        for index in from..parts.count() {
            match self.graph.find(parts.part(index)) {
                Some(id) if self.table.get(id).answers(want) => {}
                _ => return needs(parts, index, want),
            }
        }
        Known(())
    }

    /// How the parts end in misere play. Those that have no move change nothing.
    #[inline]
    pub fn misere(self, parts: impl Parts, from: usize) -> Lookup<Outcome> {
        let of_part = |index| match self.facts(parts.part(index)).misere {
            Some(outcome) => Known(outcome),
            None => needs(parts, index, Want::Misere),
        };
        if parts.count() == 1 {
            return of_part(0);
        }
        known!(self.each(parts, Want::List, from));
        let has_moves = |&index: &usize| {
            self.graph
                .list_of(parts.part(index))
                .is_some_and(|list| list.len > 0)
        };
        let mut with_moves = (0..parts.count()).filter(has_moves);
        match (with_moves.next(), with_moves.next()) {
            (None, _) => Known(Outcome::Won),
            (Some(only), None) => of_part(only),
            (Some(_), Some(_)) => Known(Outcome::Splits),
        }
    }
}
