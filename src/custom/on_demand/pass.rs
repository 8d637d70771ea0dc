//! Goes through one heap's options, and turns what is known of them into facts about the heap.
//!
//! A pass first glances at every option, since one that is known already may settle the heap with no
//! search. Then it takes them in the caller's order, and stops at each for the task that it needs. So
//! where nothing splits, it lists no heap that a plain memoised search would not.
//!
//! No loop over a list is inlined here: alone, each keeps its state in registers.

use super::{
    facts::{Extent, Facts, Pass, Query},
    heaps::Heaps,
    index::Index,
    lists::{List, Packed, Parts},
    lookup::Lookup,
    sums::Sums,
};
use crate::{bits::Bits, custom::alone::Alone, error::Error};
use std::mem;

/// A heap whose list has more bytes than this has hundreds of options, and most likely a high value.
/// Asking about each low number first would only read the list many times.
const LONG_LIST: usize = 1024;

/// A heap whose query is being worked on.
#[derive(Clone, Copy)]
pub struct Frame {
    pub index: Index,
    pub query: Query,
    /// The pass that is under way.
    pass: Option<Pass>,
    /// The option that it has come to, as an offset into the list, and the part of that.
    offset: u32,
    part: u32,
}

impl Frame {
    pub fn new(index: Index, query: Query) -> Self {
        Self {
            index,
            query,
            pass: None,
            offset: 0,
            part: 0,
        }
    }

    /// Goes on until a pass ends, or needs a task. The query must not be answered yet.
    pub fn advance(&mut self, heaps: &mut Heaps, sums: &mut Sums) -> Result<Lookup<()>, Error> {
        let mut facts = heaps.facts(self.index);
        let list = heaps.list(self.index);
        let pass = match self.query {
            Query::Value if list.byte_len() > LONG_LIST => Pass::Values,
            query => facts.next_pass(query),
        };
        if self.pass != Some(pass) {
            *self = Self::new(self.index, self.query);
            self.pass = Some(pass);
            match pass {
                Pass::Reach(_) => facts = glance_at_values(heaps, list, facts, self.query),
                Pass::Alone => facts.alone = glance_for_lost(heaps, list),
                Pass::Values => facts.set_value(least_missing_value(heaps, list)?),
                Pass::Extend(_) => {}
            }
        }

        let ended = match pass {
            Pass::Reach(number) if facts.reaches(number.into()) => Ok(()),
            Pass::Reach(number) => self.find_value(heaps, list, number).map(|is_found| {
                if is_found {
                    facts.reach(number.into());
                } else {
                    facts.miss(number);
                }
            }),
            Pass::Alone if facts.alone.is_some() => Ok(()),
            Pass::Alone => self
                .find_lost(heaps, list)
                .map(|end| facts.alone = Some(end)),
            Pass::Values if facts.value().is_some() => Ok(()),
            Pass::Values => self.ask_every_part(heaps, list, Query::Value),
            Pass::Extend(extent) => self.ask_every_part(heaps, list, Query::Extent(extent)),
        };
        let has_every_value = ended.is_ok() && matches!(pass, Pass::Values | Pass::Extend(_));
        if has_every_value && facts.value().is_none() {
            facts.set_value(least_missing_value(heaps, list)?);
        }
        if let (Ok(()), Pass::Extend(extent)) = (ended, pass) {
            if extent == Extent::Numbered {
                sums.add(heaps.heap(self.index), list)?;
            }
            facts.extent = extent;
        }
        facts.conclude();
        heaps.set_facts(self.index, facts);
        Ok(ended)
    }

    /// Goes on through the options, until `is_found` says yes to one. Says whether it did.
    #[inline(always)]
    fn find(
        &mut self,
        list: List,
        is_found: impl Fn(Packed, usize) -> Lookup<bool>,
    ) -> Lookup<bool> {
        let mut from = self.part;
        let stop = list.find_map(
            self.offset as usize,
            #[inline(always)]
            |offset, parts| match is_found(parts, mem::take(&mut from) as usize) {
                Ok(false) => None,
                found_or_task => Some((offset, found_or_task)),
            },
        );
        let Some((offset, found_or_task)) = stop else {
            return Ok(false);
        };
        self.offset = offset as u32;
        self.part = found_or_task.err().map_or(0, |task| task.part);
        found_or_task
    }

    #[inline(never)]
    fn find_value(&mut self, heaps: &Heaps, list: List, number: u8) -> Lookup<bool> {
        self.find(
            list,
            #[inline(always)]
            |parts, from| heaps.has_value(parts, number.into(), from),
        )
    }

    /// Gives the heap's outcome in misere play. A lost option wins it even if another splits, so the
    /// outcome does not depend on which of them is met first.
    #[inline(never)]
    fn find_lost(&mut self, heaps: &Heaps, list: List) -> Lookup<Alone> {
        let is_won = self.find(list, |parts, from| {
            Ok(heaps.alone(parts, from)? == Alone::Lost)
        })?;
        if is_won {
            return Ok(Alone::Won);
        }
        let splits = |(_, parts)| matches!(heaps.alone(parts, 0), Ok(Alone::Splits));
        Ok(if list.options().any(splits) {
            Alone::Splits
        } else {
            Alone::Lost
        })
    }

    #[inline(never)]
    fn ask_every_part(&mut self, heaps: &Heaps, list: List, query: Query) -> Lookup<()> {
        let ask = |parts: Packed, from| heaps.all_answer(parts, query, from).and(Ok(false));
        self.find(list, ask).and(Ok(()))
    }
}

/// Adds to a heap's facts the values that its options are known to have.
#[inline(never)]
fn glance_at_values(heaps: &Heaps, list: List, mut facts: Facts, query: Query) -> Facts {
    let wanted = match query {
        Query::HasValue(number) => 1 << number,
        _ => u8::MAX,
    };
    list.find_map(
        0,
        #[inline(always)]
        |_, parts| {
            facts.reach(heaps.known_value(parts)?);
            facts.reaches_all(wanted).then_some(())
        },
    );
    facts
}

/// A heap's outcome in misere play, if one of its options is a heap that is known to be lost.
#[inline(never)]
fn glance_for_lost(heaps: &Heaps, list: List) -> Option<Alone> {
    list.find_map(0, |_, parts| {
        let only = (parts.count() == 1).then(|| parts.part(0))?;
        let outcome = heaps.decisive_facts_of(only)?.alone?;
        (outcome == Alone::Lost).then_some(Alone::Won)
    })
}

/// The value of a heap, if all its parts have theirs.
#[inline(never)]
fn least_missing_value(heaps: &Heaps, list: List) -> Result<Option<u32>, Error> {
    // There are no more options than bytes, so a lower value than this is missing.
    let most = list.byte_len() + 1;
    let mut reached = Bits::new(most + 1)?;
    let unvalued = list.find_map(
        0,
        #[inline(always)]
        |offset, parts| {
            let Some(value) = heaps.known_value(parts) else {
                return Some(offset);
            };
            reached.insert(most.min(value as usize));
            None
        },
    );
    let least = reached.missing().next().filter(|_| unvalued.is_none());
    Ok(least.map(|least| least as u32))
}
