//! Keeps a winner from going round in circles.
//!
//! Say that a can move to b or to an end, and b only to a. If the end is known to be lost, a glance shows that
//! a is won, and then b is lost. So a's first winning move is to b, and play goes a, b, a for ever. No
//! search has met that cycle, so a question for a move looks for it.
//!
//! Any circle has a heap that was judged first, and leads from that heap back to it through later ones alone.
//! So from each heap, before and after the move, we follow only heaps that were judged later. There are
//! seldom any, since a heap is judged by its options.

use super::lookup::View;
use crate::{
    custom::{
        graph::{Id, Numbers, Packed, Parts},
        moves::Choice,
    },
    error::Error,
    memory::held,
};

/// A look at no more options than this, which follows none of them, is not worth remembering.
const SHORT_LIST: usize = 64;

/// Whether a heap leads back to itself by one of its options, or by any.
#[derive(Clone, Copy)]
struct Look {
    id: Id,
    option: Option<u64>,
}

impl Look {
    fn key(self) -> u64 {
        self.option.map_or(0, |number| number + 1) << 32 | u64::from(self.id)
    }
}

#[derive(Default)]
pub struct Circling {
    /// The keys of the looks that have found nothing, while the graph had `listed` heaps.
    cleared: Numbers,
    listed: usize,
}

held!(Circling { cleared });

impl Circling {
    /// A heap that can lead back to itself, if play after this winning move may go round.
    #[inline(never)]
    pub fn find(
        &mut self,
        view: View,
        position: &[u64],
        choice: Choice,
    ) -> Result<Option<u64>, Error> {
        if self.listed != view.graph.len() {
            self.listed = view.graph.len();
            self.cleared = Numbers::default();
        }
        let list = view
            .graph
            .list_of(position[choice.index()])
            .ok_or(Error::Internal)?;
        let left = list.option(choice.option as usize).each();
        for (index, heap) in position.iter().copied().chain(left).enumerate() {
            let look = Look {
                id: view.graph.find(heap).ok_or(Error::Internal)?,
                option: (index == choice.index()).then_some(choice.option),
            };
            let leads_back = self.leads_back(view, look)?;
            if leads_back {
                return Ok(Some(heap));
            }
        }
        Ok(None)
    }

    fn leads_back(&mut self, view: View, look: Look) -> Result<bool, Error> {
        if self.cleared.find(look.key()).is_some() {
            return Ok(false);
        }
        let list = view.graph.list(look.id);
        let first_parts = match look.option {
            Some(number) => list.option(number as usize),
            None => list.all_parts(),
        };
        let reached = reach(view, first_parts, view.table.get(look.id).judged_at)?;
        if reached.find(look.id.into()).is_some() {
            return Ok(true);
        }
        if reached.len() > 0 || list.len > SHORT_LIST {
            self.cleared.add(look.key())?;
        }
        Ok(false)
    }
}

/// The ids of the heaps that some parts are or lead to, through those alone that were judged at `earliest` or later.
fn reach(view: View, parts: Packed, earliest: u32) -> Result<Numbers, Error> {
    let add_later = |reached: &mut Numbers, parts: Packed| {
        let listed = parts.each().filter_map(|part| view.graph.find(part));
        let mut later = listed.filter(|&id| view.table.get(id).judged_at >= earliest);
        later.try_for_each(|id| reached.add(id.into()).map(drop))
    };
    let mut reached = Numbers::default();
    add_later(&mut reached, parts)?;
    let mut followed = 0;
    while followed < reached.len() {
        let id = reached.key(followed as Id) as Id;
        add_later(&mut reached, view.graph.list(id).all_parts())?;
        followed += 1;
    }
    Ok(reached)
}
