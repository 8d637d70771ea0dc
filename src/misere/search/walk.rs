//! Decides one position, depth first. The stack is our own, so it cannot overflow, and the work can
//! pause anywhere.
//!
//! A position is won as soon as one move leaves a lost one. So every move is tried against the
//! quotient and the memo before any is searched, and the rest are searched likeliest first.

use super::{
    answer::Multiset,
    memo::Outcome,
    names::{NOTHING, Name, Names, STAR},
    summary::{Group, Known, Summary, write_key},
};
use crate::{error::Error, memory, work::Work};
use std::{cmp::Reverse, ops::Range};

/// The work of a look into the memo, of sorting a move, and of handling one group or part.
const LOOK_WORK: usize = 24;
const SORT_WORK: usize = 16;
const GROUP_WORK: usize = 8;

/// A move that is still to be searched.
#[derive(Clone, Copy)]
struct Candidate {
    /// The lowest goes first.
    rank: u64,
    /// The heap that is moved in, and its option as [`Names::option`] finds it.
    name: Name,
    option: u32,
}

/// A position none of whose moves is known to win so far.
#[derive(Clone, Copy)]
struct Frame {
    hash: u64,
    /// Where its own start in [`Walk::groups`] and [`Walk::candidates`].
    groups: u32,
    candidates: u32,
}

#[derive(Default)]
pub struct Walk {
    /// The root, whose moves the caller asks about, and then the position of each frame.
    groups: Vec<Group>,
    root_len: usize,
    frames: Vec<Frame>,
    /// The moves of each frame in turn, with its likeliest last.
    candidates: Vec<Candidate>,
    /// Room for the key of one position.
    key: Vec<u8>,
}

impl Walk {
    pub fn is_under_way(&self) -> bool {
        !self.frames.is_empty()
    }

    /// Stacks double as they grow, so they may hold twice what they use.
    pub fn bytes(&self) -> u64 {
        let used = memory::bytes(&self.groups) + memory::bytes(&self.frames);
        2 * (used + memory::bytes(&self.candidates))
    }

    pub fn abandon(&mut self) {
        self.frames.clear();
        self.candidates.clear();
        self.groups.truncate(self.root_len);
    }

    /// Does nothing if there is a root already. Stars are not cancelled here: a move may be in one.
    pub fn set_root(&mut self, position: &Multiset, names: &Names) -> Result<(), Error> {
        if self.root_len > 0 {
            return Ok(());
        }
        let mut named = memory::collect(position.sizes.iter().map(|heaps| Group {
            name: names.of(heaps.size),
            count: heaps.count,
        }))?;
        named.sort_unstable_by_key(|group| group.name);
        self.groups.try_reserve(named.len())?;
        for group in named.into_iter().filter(|group| group.name != NOTHING) {
            self.add_group(0, group)?;
        }
        self.root_len = self.groups.len();
        Ok(())
    }

    /// Begins on what is left when one of the root's heaps, named `moved`, becomes `parts`. Gives its
    /// outcome if that needs no search. If not, [`advance`](Self::advance) will.
    pub fn begin(
        &mut self,
        moved: Name,
        parts: &[Name],
        known: &mut Known,
        work: &mut Work,
    ) -> Result<Option<Outcome>, Error> {
        let start = self.push_result(0..self.root_len, moved, parts, work)?;
        self.enter(start, known, work)
    }

    /// Searches one more move. Gives the outcome of the position that was begun, once that is known.
    pub fn advance(
        &mut self,
        known: &mut Known,
        work: &mut Work,
    ) -> Result<Option<Outcome>, Error> {
        let frame = self.frames[self.frames.len() - 1];
        let mut outcome = if self.candidates.len() == frame.candidates as usize {
            self.leave(Outcome::Lost, known, work)?
        } else {
            let candidate = self.candidates[self.candidates.len() - 1];
            self.candidates.pop();
            let parts = known.names.option(candidate.option);
            let position = frame.groups as usize..self.groups.len();
            let start = self.push_result(position, candidate.name, parts, work)?;
            match self.enter(start, known, work)? {
                Some(outcome) => outcome,
                None => return Ok(None),
            }
        };
        // A position that has a move to a lost one is won.
        if outcome == Outcome::Lost && self.is_under_way() {
            outcome = self.leave(Outcome::Won, known, work)?;
        }
        Ok((!self.is_under_way()).then_some(outcome))
    }

    /// Looks at the position from `start` to the end of the groups. Either gives its outcome and
    /// drops it, or makes it the top frame.
    fn enter(
        &mut self,
        start: usize,
        known: &mut Known,
        work: &mut Work,
    ) -> Result<Option<Outcome>, Error> {
        let summary = Summary::of(&self.groups[start..], known);
        if let Some(outcome) = self.recall(start, &summary, known, work)? {
            self.groups.truncate(start);
            return Ok(Some(outcome));
        }
        let frame = Frame {
            hash: summary.hash,
            groups: start as u32,
            candidates: self.candidates.len() as u32,
        };
        memory::push(&mut self.frames, frame)?;
        if self.list_candidates(start, &summary, known, work)? == Some(Outcome::Won) {
            return self.leave(Outcome::Won, known, work).map(Some);
        }
        let candidates = &mut self.candidates[frame.candidates as usize..];
        work.spend(SORT_WORK * candidates.len());
        // No two keys are equal, so the order, and with it the count of work, is the same everywhere.
        candidates.sort_unstable_by_key(|candidate| Reverse((candidate.rank, candidate.option)));
        Ok(None)
    }

    /// Remembers the outcome of the top frame, drops it, and gives the outcome back.
    fn leave(
        &mut self,
        outcome: Outcome,
        known: &mut Known,
        work: &mut Work,
    ) -> Result<Outcome, Error> {
        let frame = self.frames[self.frames.len() - 1];
        write_key(&self.groups[frame.groups as usize..], &mut self.key)?;
        known.memo.insert(frame.hash, &self.key, outcome, work)?;
        work.spend(2 * LOOK_WORK);
        self.frames.pop();
        self.groups.truncate(frame.groups as usize);
        self.candidates.truncate(frame.candidates as usize);
        Ok(outcome)
    }

    /// The outcome of the last position, if the quotient or the memo has it.
    fn recall(
        &mut self,
        start: usize,
        summary: &Summary,
        known: &Known,
        work: &mut Work,
    ) -> Result<Option<Outcome>, Error> {
        match summary.class {
            Some(class) if known.monoid.is_lost(class) => return Ok(Some(Outcome::Lost)),
            Some(_) => return Ok(Some(Outcome::Won)),
            None => {}
        }
        work.spend(2 * LOOK_WORK);
        write_key(&self.groups[start..], &mut self.key)?;
        Ok(known.memo.get(summary.hash, &self.key))
    }

    /// Lists the moves of the top frame that need searching, unless one is known to win.
    fn list_candidates(
        &mut self,
        start: usize,
        summary: &Summary,
        known: &Known,
        work: &mut Work,
    ) -> Result<Option<Outcome>, Error> {
        let position = start..self.groups.len();
        // The largest heaps come first, since only their moves can reach the quotient.
        for index in position.clone().rev() {
            let name = self.groups[index].name;
            let rest = summary.without_one(&self.groups[start..], index - start, known);
            for (option, parts) in known.names.options(name) {
                work.spend(LOOK_WORK + parts.len());
                let result = rest.with(parts, known);
                let guess = match result.class {
                    Some(class) if known.monoid.is_lost(class) => return Ok(Some(Outcome::Won)),
                    Some(_) => continue,
                    None => known.memo.guess(result.hash),
                };
                if guess == Some(Outcome::Lost) {
                    let start = self.push_result(position.clone(), name, parts, work)?;
                    write_key(&self.groups[start..], &mut self.key)?;
                    self.groups.truncate(start);
                    if known.memo.get(result.hash, &self.key) == Some(Outcome::Lost) {
                        return Ok(Some(Outcome::Won));
                    }
                }
                let rank = result.rank(guess);
                memory::push(&mut self.candidates, Candidate { rank, name, option })?;
            }
        }
        Ok(None)
    }

    /// Appends what is left of `position` when a heap named `moved` becomes `parts`, which ascend.
    /// Gives where that starts.
    fn push_result(
        &mut self,
        position: Range<usize>,
        moved: Name,
        parts: &[Name],
        work: &mut Work,
    ) -> Result<usize, Error> {
        work.spend(GROUP_WORK * (position.len() + parts.len()));
        self.groups.try_reserve(position.len() + parts.len())?;
        let start = self.groups.len();
        let mut parts = parts.iter().peekable();
        for index in position {
            let mut group = self.groups[index];
            // Parts are smaller than the heap that they were, so none is left after the last group.
            while let Some(&name) = parts.next_if(|&&part| part <= group.name) {
                self.add_group(start, Group { name, count: 1 })?;
            }
            group.count -= u32::from(group.name == moved);
            self.add_group(start, group)?;
        }

        if let Some(first) = self.groups.get_mut(start)
            && first.name == STAR
        {
            first.count %= 2;
            if first.count == 0 {
                self.groups.remove(start);
            }
        }
        Ok(start)
    }

    /// Adds heaps to the position that begins at `start`, which has none of a later name. There is room.
    #[inline]
    fn add_group(&mut self, start: usize, group: Group) -> Result<(), Error> {
        match self.groups[start..].last_mut() {
            Some(last) if last.name == group.name => {
                let Some(count) = last.count.checked_add(group.count) else {
                    return Err(Error::TooComplex);
                };
                last.count = count;
            }
            _ if group.count > 0 => self.groups.push(group),
            _ => {}
        }
        Ok(())
    }
}
