//! What the quotient and the search ask of rules, beyond their options.

use super::monoid::{Element, Elements, Monoid, ONE};
use crate::{
    period::Proof,
    rules::options::{Options, each_option},
    work::Work,
};

/// The work of reading an option, and of multiplying by one of its parts.
const PART_WORK: usize = 4;

pub trait MisereRules: Options {
    /// The classes that the moves of a heap reach, given the `classes` of all smaller heaps.
    ///
    /// The verifier's soundness rests on this, so it reads every option. Rules may do it more quickly
    /// if they get the same set. For that they may keep one set for each heap in `notes`, which has
    /// room for this heap's.
    fn option_classes(
        &self,
        monoid: &Monoid,
        classes: &[Element],
        _notes: &mut Vec<Elements>,
        work: &mut Work,
    ) -> Elements {
        let mut reached = Elements::default();
        for parts in each_option(self, classes.len() as u32) {
            let times = |product, &part: &u32| monoid.times(product, classes[part as usize]);
            reached.insert(parts.iter().fold(ONE, times).into());
            work.spend(PART_WORK * (1 + parts.len()));
        }
        reached
    }

    /// What proves a period in the classes of `len` heaps, if anything can.
    fn period_proof(&self, len: usize) -> Option<Proof>;

    /// The largest heap that is worth a search, past a quotient that ends at `reach`.
    fn largest_searched(&self, reach: u64) -> u64;

    /// The memory that the search may take for its copy of the options, beyond its own limit.
    fn bytes_for_options(&self) -> u64;
}
