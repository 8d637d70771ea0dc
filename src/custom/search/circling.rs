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
        Choice,
        graph::{Id, Numbers, Parts},
    },
    error::Error,
};

/// The looks that have found nothing since a heap was last listed.
#[derive(Default)]
pub struct Circling {
    listed: usize,
    /// A heap's id in the lower half. Above it is 1 more than its option, or 0 for all of them.
    cleared: Numbers,
}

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
        let list_of = |heap| view.graph.list_of(heap).ok_or(Error::Internal);
        let option = choice.option as usize;
        let left = list_of(position[choice.index()])?.option(option).each();
        for (index, heap) in position.iter().copied().chain(left).enumerate() {
            if self.leads_back(view, heap, (index == choice.index()).then_some(option))? {
                return Ok(Some(heap));
            }
        }
        Ok(None)
    }

    /// By one of its options, or by any.
    fn leads_back(&mut self, view: View, heap: u64, option: Option<usize>) -> Result<bool, Error> {
        let id = view.graph.find(heap).ok_or(Error::Internal)?;
        let look = option.map_or(0, |number| number as u64 + 1) << 32 | u64::from(id);
        if self.cleared.find(look).is_some() {
            return Ok(false);
        }
        let judged_at = view.table.get(id).judged_at;
        let list = view.graph.list(id);
        let mut parts = option.map_or(list.all_parts(), |number| list.option(number));
        let mut reached = Numbers::default();
        for followed in 0.. {
            for part in parts.each().filter_map(|part| view.graph.find(part)) {
                if part == id {
                    return Ok(true);
                } else if view.table.get(part).judged_at >= judged_at {
                    reached.add(part.into())?;
                }
            }
            if followed as usize == reached.len() {
                break;
            }
            parts = view.graph.list(reached.key(followed) as Id).all_parts();
        }
        // Only a look that took long is worth remembering.
        if reached.len() > 0 || list.len > 64 {
            self.cleared.add(look)?;
        }
        Ok(false)
    }
}
