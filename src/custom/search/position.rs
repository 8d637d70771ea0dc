//! Judges a position, and then its moves one at a time, from the facts about its heaps.

use super::{
    facts::{Outcome, Want},
    lookup::{
        Lookup::{self, Known, Needs},
        Sum, View, known, needs,
    },
};
use crate::{
    custom::{
        graph::{Packed, Parts},
        moves::Choice,
    },
    rules::Play,
};

/// A judged position, and the next of its moves to judge.
#[derive(Clone, Copy)]
pub struct Verdict {
    pub outcome: Outcome,
    pub next: Choice,
    /// `None` in misere play. There only one heap has a move, so the others do not matter.
    sum: Option<Sum>,
}

/// The parts of an option, and perhaps one more heap after them.
#[derive(Clone, Copy)]
struct Beside<'a>(Packed<'a>, Option<u64>);

impl Parts for Beside<'_> {
    fn count(self) -> usize {
        self.0.count() + usize::from(self.1.is_some())
    }

    fn part(self, index: usize) -> u64 {
        match self.1 {
            Some(heap) if index == self.0.count() => heap,
            _ => self.0.part(index),
        }
    }
}

fn lost_if(is_lost: bool) -> Outcome {
    if is_lost { Outcome::Lost } else { Outcome::Won }
}

impl Verdict {
    #[inline]
    pub fn new(view: View, play: Play, position: &[u64], from: usize) -> Lookup<Self> {
        let (outcome, sum) = match play {
            Play::Normal => {
                let is_lost = known!(view.has_value(position, 0, from));
                (lost_if(is_lost), Some(known!(view.sum(position, 0))))
            }
            Play::Misere => (known!(view.misere(position, from)), None),
        };
        Known(Self {
            outcome,
            next: Choice::default(),
            sum,
        })
    }

    /// Gives the next move and the outcome of what it leaves. `None` at the end.
    pub fn judge_next(
        &mut self,
        view: View,
        position: &[u64],
        from: usize,
    ) -> Lookup<Option<(Choice, Outcome)>> {
        while let Some(&heap) = position.get(self.next.index()) {
            let Some(list) = view.graph.list_of(heap) else {
                return needs(&[heap][..], 0, Want::List);
            };
            let choice = self.next;
            if choice.option < list.len as u64 {
                let parts = list.option(choice.option as usize);
                let outcome = known!(self.outcome_after(view, position, parts, from));
                self.next.option += 1;
                return Known(Some((choice, outcome)));
            }
            self.next = Choice {
                heap: choice.heap + 1,
                option: 0,
            };
        }
        Known(None)
    }

    /// The move leaves its parts, the other heaps that have their values, and perhaps one that has none. That
    /// is lost if the parts and that one heap together have the value of the rest.
    fn outcome_after(
        &self,
        view: View,
        position: &[u64],
        parts: Packed,
        from: usize,
    ) -> Lookup<Outcome> {
        let Some(Sum {
            mut xor,
            mut unvalued,
        }) = self.sum
        else {
            return view.misere(parts, from);
        };
        let moved = self.next.index();
        if unvalued == Some(moved) {
            unvalued = None;
        } else {
            xor ^= view
                .facts(position[moved])
                .value()
                .expect("the sum has its value");
        }
        let left = Beside(parts, unvalued.map(|index| position[index]));
        Known(lost_if(known!(view.has_value(left, xor, from))))
    }
}
