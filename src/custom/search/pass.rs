//! Goes through one heap's options, and turns what is known of them into facts about the heap.
//!
//! No loop over a list is inlined here: alone, each keeps its state in registers.

use super::{
    facts::{LOW, Outcome, Table, Want},
    lookup::{
        Lookup::{self, Known, Needs},
        View, known,
    },
};
use crate::{
    bits::{Bits, low_bit},
    custom::{
        graph::{Graph, Id, List, Packed, Parts},
        steps::Frame,
    },
    error::Error,
};
use std::mem;

/// A heap with more options than this most likely has a high value. Asking about each low number first
/// would only read its list many times.
const LONG_LIST: usize = 256;

#[derive(Clone, Copy)]
pub struct Pass {
    id: Id,
    want: Want,
    /// The option that it has come to, and the part of that. A pass over every part counts only parts.
    option: u32,
    part: u32,
}

impl Frame for Pass {
    fn id(&self) -> Id {
        self.id
    }
}

impl Pass {
    /// First glances at every option, since those that are known already may settle the heap with no search.
    /// If they do not, it gives the pass to make. For a value, that may be only the next of several.
    #[inline(always)]
    pub fn begin(id: Id, mut want: Want, graph: &Graph, table: &mut Table) -> Option<Self> {
        match want {
            // On the first way down there is nothing to see.
            Want::Reach(_) if table.judged == 0 => {}
            Want::Reach(number) => glance_at_values(graph, table, id, 1 << number),
            Want::Value if graph.list(id).len <= LONG_LIST => {
                glance_at_values(graph, table, id, 0);
                let least = table.get(id).reached.trailing_ones();
                if least < LOW {
                    want = Want::Reach(least as u8);
                }
            }
            Want::Misere => glance_for_lost(graph, table, id),
            Want::Value | Want::Complete | Want::List => {}
        }
        let pass = Self {
            id,
            want,
            option: 0,
            part: 0,
        };
        (!table.get(id).answers(want)).then_some(pass)
    }

    /// Takes the options in the caller's order, and stops at the first that needs a task.
    #[inline]
    pub fn go_on(&mut self, graph: &Graph, table: &mut Table) -> Result<Lookup<()>, Error> {
        Ok(match self.want {
            // Another question has answered it while this one waited.
            want if table.get(self.id).answers(want) => Known(()),
            Want::Reach(number) => self.reach(graph, table, number),
            Want::Misere => self.judge_misere(graph, table),
            want => self.ask_every_part(graph, table, want)?,
        })
    }

    /// Goes on through the options, until `is_found` says yes to one. Says whether it did.
    #[inline]
    fn find(
        &mut self,
        list: List,
        is_found: impl Fn(Packed, usize) -> Lookup<bool>,
    ) -> Lookup<bool> {
        let mut from = self.part as usize;
        let stop = list.find_map(
            self.option as usize,
            #[inline(always)]
            |option, parts| match is_found(parts, mem::take(&mut from)) {
                Known(false) => None,
                found_or_task => Some((option, found_or_task)),
            },
        );
        if let Some((option, Needs(task))) = stop {
            self.option = option as u32;
            self.part = task.part;
            return Needs(task);
        }
        Known(stop.is_some())
    }

    #[inline(never)]
    fn reach(&mut self, graph: &Graph, table: &mut Table, number: u8) -> Lookup<()> {
        let view = View { graph, table };
        let found = self.find(
            graph.list(self.id),
            #[inline(always)]
            |parts, from| view.has_value(parts, number.into(), from),
        );
        match known!(found) {
            true => table.learn(graph, self.id, |facts| facts.reached |= 1 << number),
            false => table.learn(graph, self.id, |facts| facts.missed |= 1 << number),
        }
        Known(())
    }

    /// A lost option wins the heap even if another splits, so it does not matter which is met first.
    #[inline(never)]
    fn judge_misere(&mut self, graph: &Graph, table: &mut Table) -> Lookup<()> {
        let view = View { graph, table };
        let list = graph.list(self.id);
        let found = self.find(list, |parts, from| {
            Known(known!(view.misere(parts, from)) == Outcome::Lost)
        });
        let splits = |parts| view.misere(parts, 0).result() == Some(Outcome::Splits);
        let outcome = match known!(found) {
            true => Outcome::Won,
            false if list.options().any(splits) => Outcome::Splits,
            false => Outcome::Lost,
        };
        table.learn(graph, self.id, |facts| facts.misere = Some(outcome));
        Known(())
    }

    /// Each part then has its value, and so the heap gets its own.
    #[inline(never)]
    fn ask_every_part(
        &mut self,
        graph: &Graph,
        table: &mut Table,
        want: Want,
    ) -> Result<Lookup<()>, Error> {
        let view = View { graph, table };
        let list = graph.list(self.id);
        if let Needs(task) = view.each(list.all_parts(), want, self.part as usize) {
            self.part = task.part;
            return Ok(Needs(task));
        }
        let value = least_missing_value(graph, table, list)?;
        table.learn(graph, self.id, |facts| {
            facts.value = value;
            facts.is_complete |= want == Want::Complete;
        });
        Ok(Known(()))
    }
}

/// Notes the values that a heap's options are known to have, until it meets one with a bit in `enough`.
#[inline(never)]
fn glance_at_values(graph: &Graph, table: &mut Table, id: Id, enough: u64) {
    let view = View { graph, table };
    let list = graph.list(id);
    let (values, valued) = match graph.is_hashed() {
        true => known_values(view, list, enough, |part| table.decisive.may_have(part)),
        false => known_values(view, list, enough, |_| true),
    };
    if valued == list.len && values != u64::MAX {
        table.learn(graph, id, |facts| facts.value = values.trailing_ones());
    } else if values as u8 != 0 {
        table.learn(graph, id, |facts| facts.reached |= values as u8);
    }
}

/// The values below 64 as bits, and how many options have a value.
#[inline]
fn known_values(
    view: View,
    list: List,
    enough: u64,
    may_have_value: impl Fn(u64) -> bool,
) -> (u64, usize) {
    let mut values = 0;
    let mut valued = 0;
    list.find_map(
        0,
        #[inline(always)]
        |_, parts| {
            // The last is the least likely to be known.
            if parts.count() > 0 && !may_have_value(parts.part(parts.count() - 1)) {
                return None;
            }
            values |= low_bit(view.value(parts)? as usize);
            valued += 1;
            (values & enough != 0).then_some(())
        },
    );
    (values, valued)
}

/// Notes that a heap is won in misere play, if one of its options is a heap that is known to be lost.
#[inline(never)]
fn glance_for_lost(graph: &Graph, table: &mut Table, id: Id) {
    let view = View { graph, table };
    let is_lost =
        |heap| table.decisive.may_have(heap) && view.facts(heap).misere == Some(Outcome::Lost);
    let lost = graph.list(id).find_map(0, |_, parts| {
        (parts.count() == 1 && is_lost(parts.part(0))).then_some(())
    });
    if lost.is_some() {
        table.learn(graph, id, |facts| facts.misere = Some(Outcome::Won));
    }
}

/// The value of a heap, all of whose parts have theirs.
#[inline(never)]
fn least_missing_value(graph: &Graph, table: &mut Table, list: List) -> Result<u32, Error> {
    // The options are too few to reach every number up to their count. Higher ones share one bit.
    let words = (list.len + 2).div_ceil(64);
    let mut reached = Bits(mem::take(&mut table.spare_words));
    reached.0.clear();
    reached.0.try_reserve(words)?;
    reached.0.resize(words, 0);
    let view = View { graph, table };
    list.find_map(0, |_, parts| {
        reached.insert((list.len + 1).min(view.value(parts)? as usize));
        None::<()>
    });
    let least = reached.missing().next().ok_or(Error::Internal)?;
    table.spare_words = reached.0;
    Ok(least as u32)
}
