//! Rules as lists of options, which is all that misere play needs to know of them.
//!
//! An option is what one move leaves in a heap's place: any number of parts, each a smaller heap.
//! Heap 0 has no move, so a part of 0 is as good as none.

use std::ops::Deref;

/// Orders the options of one heap. Not every number is the place of an option.
pub type Place = u64;

pub enum Parts<'a> {
    Pair([u32; 2]),
    Listed(&'a [u32]),
}

impl Deref for Parts<'_> {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        match self {
            Self::Pair(parts) => parts,
            Self::Listed(parts) => parts,
        }
    }
}

pub trait Options: Sync {
    /// The first option of `heap` whose place is `from` or later.
    fn first_option(&self, heap: u32, from: Place) -> Option<(Place, Parts<'_>)>;
}

/// The parts of each option of `heap`, in order.
pub fn each_option(rules: &(impl Options + ?Sized), heap: u32) -> impl Iterator<Item = Parts<'_>> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let (place, parts) = rules.first_option(heap, from)?;
        from = place + 1;
        Some(parts)
    })
}
