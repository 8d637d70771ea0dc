//! Judges every move of one position, in order.

use super::{
    answer::{Answer, Multiset, WinningOption},
    memo::Outcome,
    names::Name,
    summary::Known,
    walk::Walk,
};
use crate::{error::Error, memory, misere::rules::MisereRules, rules::options::Place, work::Work};

/// The work of reading an option from the rules.
const OPTION_WORK: usize = 32;

pub struct Job {
    pub position: Multiset,
    /// The move that is being judged: an index into the position's sizes, and a place from which
    /// it is that heap's first option.
    size_index: usize,
    from: Place,
    /// Whether any move has been judged.
    has_a_move: bool,
    winning: Vec<WinningOption>,
    walk: Walk,
    /// Room for the names of one option's parts.
    parts: Vec<Name>,
}

impl Job {
    pub fn new(position: Multiset) -> Self {
        Self {
            position,
            size_index: 0,
            from: 0,
            has_a_move: false,
            winning: Vec::new(),
            walk: Walk::default(),
            parts: Vec::new(),
        }
    }

    pub fn is_done(&self) -> bool {
        self.size_index == self.position.sizes.len()
    }

    pub fn into_answer(self) -> Answer {
        Answer {
            is_lost: self.has_a_move && self.winning.is_empty(),
            position: self.position,
            winning: self.winning,
        }
    }

    pub fn bytes(&self) -> u64 {
        self.walk.bytes() + memory::bytes(&self.winning)
    }

    /// Does a little, until it is done. After a failure it begins the same move again.
    pub fn advance(
        &mut self,
        rules: &dyn MisereRules,
        known: &mut Known,
        work: &mut Work,
    ) -> Result<(), Error> {
        let advanced = self.judge_move(rules, known, work);
        if advanced.is_err() {
            self.walk.abandon();
        }
        advanced
    }

    fn judge_move(
        &mut self,
        rules: &dyn MisereRules,
        known: &mut Known,
        work: &mut Work,
    ) -> Result<(), Error> {
        let heap = self.position.sizes[self.size_index].size;
        let outcome = if self.walk.is_under_way() {
            self.walk.advance(known, work)?
        } else if let Some((place, parts)) = rules.first_option(heap, self.from) {
            work.spend(OPTION_WORK);
            self.from = place;
            self.parts.clear();
            known.names.append_option(&parts, &mut self.parts)?;
            self.walk.set_root(&self.position, known.names)?;
            self.walk
                .begin(known.names.of(heap), &self.parts, known, work)?
        } else {
            self.size_index += 1;
            self.from = 0;
            return Ok(());
        };

        let Some(outcome) = outcome else {
            return Ok(());
        };
        if outcome == Outcome::Lost {
            let option = WinningOption {
                heap: heap.into(),
                place: self.from,
            };
            memory::push(&mut self.winning, option)?;
        }
        self.has_a_move = true;
        self.from += 1;
        Ok(())
    }
}
