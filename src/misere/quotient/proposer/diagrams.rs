//! Endless sets of positions, and among them the set of all lost ones.
//!
//! The heaps that have a move are levels 1, 2 and so on. A set at level 0 is [`NONE`] or [`ALL`]. A
//! set at a higher level is a list of sets one level down: entry k holds the rest of its positions
//! that have exactly k heaps of that level's size.
//!
//! With heaps of 1 and 2, the positions with an odd number of 1s and no 2 are the list
//! `[odd, NONE, NONE, ...]`, where `odd` is the list `[NONE, ALL, NONE, ALL, ...]` one level down.
//!
//! Each operation calls others, as deep as there are levels. The calls are kept on a stack of our
//! own, which cannot overflow and lets the work pause anywhere.

use super::lists::{List, Lists, Node};
use crate::{
    error::Error,
    limits::MAX_ORDER,
    memory::{self, Map, TryClone},
    misere::rules::MisereRules,
    rules::options::Place,
    work::Work,
};

/// These have the same number at every level.
const NONE: Node = 0;
const ALL: Node = 1;
/// The empty position alone, above level 0.
const EMPTY: Node = 2;

/// The work of a few looks into a map, and that of storing a result, which also bounds the memory.
const LOOK_WORK: usize = 64;
const STORE_WORK: usize = 192;

/// The limit on work ends a rebuild long before it has used this many levels. Making more would only
/// take memory.
const MOST_LEVELS: usize = 1 << 16;

/// How many parts of an option one action shifts by.
const PARTS_AT_ONCE: usize = 2;

#[derive(Clone, Copy)]
enum Operation {
    Union(Node, Node),
    /// The positions that are in the set once they gain a heap of the given level.
    Shift(Node, u32),
    /// The positions that are in the set once they gain what a move leaves of the heap one level up.
    Moved(Node),
    /// The lost positions, if those of the set count as won.
    Solve(Node),
}

impl Operation {
    /// Two words, where the enum has three. The limit on work keeps every number below 2^30.
    fn key(self) -> [u32; 2] {
        match self {
            Self::Union(a, b) => [a.min(b), a.max(b)],
            Self::Shift(set, level) => [set, 1 << 30 | level],
            Self::Moved(set) => [set, 2 << 30],
            Self::Solve(set) => [set, 3 << 30],
        }
    }
}

/// An operation whose result is not known yet.
#[derive(Clone, Copy)]
pub struct Call {
    level: usize,
    operation: Operation,
}

/// A result, or the call that must be worked on before it is known. `?` passes that call up.
pub type Lookup<T> = Result<T, Call>;

/// A call that is under way.
#[derive(Clone, Copy)]
struct Frame {
    call: Call,
    /// Where its list starts in `entries`.
    start: usize,
    /// For `Moved` alone.
    moves: Moves,
}

/// How far `Moved` has come.
#[derive(Clone, Copy, Default)]
struct Moves {
    /// The union for the options before the place `from`.
    union: Node,
    from: Place,
    /// How many parts of the next option the set has been shifted by, and if any, the result.
    parts_done: usize,
    shifted: Node,
}

/// What a frame does next.
enum Action {
    /// Its list gains this entry.
    Append(Node),
    /// Its list is complete: the first `len` entries, which cycle after `prefix`.
    Close { prefix: usize, len: usize },
    /// It has taken in one more move, or more parts of one.
    Reach(Moves),
    /// Its result is this set.
    Return(Node),
}

#[derive(Default)]
struct Level {
    heap: u32,
    lists: Lists,
    results: Map<[u32; 2], Node>,
    /// The results of `Solve` and `Shift`. Each is what makes some position lost, of the heaps up to
    /// this level. So the quotient has at least as many classes, which shows long before it is found.
    classes: Map<Node, ()>,
}

memory::try_clone!(Level: lists, results, classes);
memory::held!(Level {
    lists,
    results,
    classes
});

#[derive(Default)]
pub struct Diagrams {
    levels: Vec<Level>,
    /// The level of each heap, or 0 if it has no move.
    level_of: Vec<u32>,
    frames: Vec<Frame>,
    /// The unfinished lists of all frames.
    entries: Vec<Node>,
}

impl TryClone for Diagrams {
    fn try_clone(&self) -> Result<Self, Error> {
        let mut levels: Vec<Level> = memory::collect(self.levels.iter().map(|_| Level::default()))?;
        for (copy, level) in levels.iter_mut().zip(&self.levels) {
            *copy = level.try_clone()?;
        }
        Ok(Self {
            levels,
            level_of: self.level_of.try_clone()?,
            frames: self.frames.try_clone()?,
            entries: self.entries.try_clone()?,
        })
    }
}

impl memory::Held for Diagrams {
    fn held(&self) -> u64 {
        let of_levels: u64 = self.levels.iter().map(Level::held).sum();
        of_levels
            + memory::bytes(&self.levels)
            + self.level_of.held()
            + self.frames.held()
            + self.entries.held()
    }
}

impl Diagrams {
    /// Allows every heap up to `last`. Fails with [`Error::TooComplex`] past [`MOST_LEVELS`].
    pub fn cover(&mut self, rules: &dyn MisereRules, last: usize) -> Result<(), Error> {
        for heap in self.level_of.len() as u32..=last as u32 {
            self.level_of.try_reserve(1)?;
            if heap > 0 && rules.first_option(heap, 0).is_none() {
                self.level_of.push(0);
                continue;
            }
            if self.levels.len() == MOST_LEVELS {
                return Err(Error::TooComplex);
            }
            let mut level = Level {
                heap,
                ..Level::default()
            };
            // The first three lists of a level get the numbers NONE, ALL and EMPTY.
            for entries in [[NONE, NONE], [ALL, ALL], [self.empty(self.top()), NONE]] {
                level.lists.number(List {
                    entries: &entries,
                    prefix: 1,
                })?;
            }
            memory::push(&mut self.levels, level)?;
            self.level_of.push(self.top() as u32);
        }
        Ok(())
    }

    /// The highest level, which is the number of heaps that have a move.
    pub fn top(&self) -> usize {
        self.levels.len().saturating_sub(1)
    }

    pub fn level_of(&self) -> &[u32] {
        &self.level_of
    }

    /// The set of the empty position alone.
    fn empty(&self, level: usize) -> Node {
        if level == 0 { ALL } else { EMPTY }
    }

    /// The lost positions: in misere play the empty position is won.
    pub fn lost(&self) -> Lookup<Node> {
        self.look_up(self.top(), Operation::Solve(self.empty(self.top())))
    }

    /// The positions that are in `set` once they gain a heap of `level`.
    pub fn shift(&self, set: Node, level: u32) -> Lookup<Node> {
        self.look_up(self.top(), Operation::Shift(set, level))
    }

    pub fn has_empty_position(&self, set: Node) -> bool {
        let levels = self.levels[1..].iter().rev();
        levels.fold(set, |set, level| level.lists.get(set).get(0)) == ALL
    }

    /// The result of an operation, if it is plain or remembered.
    fn look_up(&self, level: usize, operation: Operation) -> Lookup<Node> {
        use Operation::*;
        match operation {
            Union(a, b) if a == b => Ok(a),
            Union(NONE, set) | Union(set, NONE) | Shift(set, 0) => Ok(set),
            Union(ALL, _) | Union(_, ALL) => Ok(ALL),
            Shift(set @ (NONE | ALL), _) | Moved(set @ (NONE | ALL)) => Ok(set),
            Solve(ALL) => Ok(NONE),
            Solve(_) if level == 0 => Ok(ALL),
            _ => match self.levels[level].results.get(&operation.key()) {
                Some(&result) => Ok(result),
                None => Err(Call { level, operation }),
            },
        }
    }

    /// Does a little towards `wanted`, which is the same until its result is known. Fails with
    /// [`Error::TooComplex`] past [`MAX_ORDER`] classes. Any other failure changes nothing.
    pub fn work_on(
        &mut self,
        rules: &dyn MisereRules,
        wanted: Call,
        work: &mut Work,
    ) -> Result<(), Error> {
        self.frames.try_reserve(2)?;
        self.entries.try_reserve(1)?;
        if self.frames.is_empty() {
            self.begin(wanted);
        }
        let top = self.frames.len() - 1;
        let frame = self.frames[top];
        match self.next_action(rules, frame) {
            Err(missing) => self.begin(missing),
            Ok(Action::Append(entry)) => self.entries.push(entry),
            Ok(Action::Reach(moves)) => self.frames[top].moves = moves,
            Ok(Action::Close { prefix, len }) => {
                let entries = &self.entries[frame.start..][..len];
                let lists = &mut self.levels[frame.call.level].lists;
                let result = lists.number(List { entries, prefix })?;
                self.finish(frame, result, work)?;
            }
            Ok(Action::Return(result)) => self.finish(frame, result, work)?,
        }

        work.spend(LOOK_WORK);
        if let Operation::Solve(_) = frame.call.operation {
            // It looks through its list for a repeat each time.
            work.spend(self.entries.len() - frame.start);
        }
        Ok(())
    }

    fn begin(&mut self, call: Call) {
        self.frames.push(Frame {
            call,
            start: self.entries.len(),
            moves: Moves::default(),
        });
    }

    /// Remembers the result of the top frame, and leaves it.
    fn finish(&mut self, frame: Frame, result: Node, work: &mut Work) -> Result<(), Error> {
        let operation = frame.call.operation;
        let level = &mut self.levels[frame.call.level];
        level.results.try_reserve(1)?;
        if let Operation::Solve(_) | Operation::Shift(..) = operation {
            level.classes.try_reserve(1)?;
            level.classes.insert(result, ());
            if level.classes.len() > MAX_ORDER {
                return Err(Error::TooComplex);
            }
        }
        level.results.insert(operation.key(), result);
        self.frames.pop();
        self.entries.truncate(frame.start);
        work.spend(STORE_WORK);
        Ok(())
    }

    fn next_action(&self, rules: &dyn MisereRules, frame: Frame) -> Lookup<Action> {
        let level = frame.call.level;
        let list = |set| self.levels[level].lists.get(set);
        let made = &self.entries[frame.start..];
        match frame.call.operation {
            Operation::Union(a, b) => self.continue_union(level, list(a), list(b), made.len()),
            Operation::Shift(set, by) => self.continue_shift(level, list(set), by, made.len()),
            Operation::Moved(set) => self.continue_moved(rules, frame, set),
            Operation::Solve(won) => self.continue_solve(level, list(won), made),
        }
    }

    /// Unites two lists entry by entry, until both are back at the start of their cycles. `len`
    /// entries are made.
    fn continue_union(&self, level: usize, a: List, b: List, len: usize) -> Lookup<Action> {
        let prefix = a.prefix.max(b.prefix);
        let has_come_round = |list: List| (len - prefix).is_multiple_of(list.cycle());
        if len > prefix && has_come_round(a) && has_come_round(b) {
            return Ok(Action::Close { prefix, len });
        }
        let entry = self.look_up(level - 1, Operation::Union(a.get(len), b.get(len)))?;
        Ok(Action::Append(entry))
    }

    /// One more heap of this level moves the list along by an entry. One of a lower level shifts
    /// each entry.
    fn continue_shift(&self, level: usize, list: List, by: u32, len: usize) -> Lookup<Action> {
        if len >= list.entries.len() {
            let prefix = list.prefix;
            return Ok(Action::Close { prefix, len });
        }
        if by as usize == level {
            return Ok(Action::Append(list.get(len + 1)));
        }
        let entry = self.look_up(level - 1, Operation::Shift(list.get(len), by))?;
        Ok(Action::Append(entry))
    }

    /// Unites, over the moves of the heap one level up, `set` shifted by each part that is left.
    fn continue_moved(&self, rules: &dyn MisereRules, frame: Frame, set: Node) -> Lookup<Action> {
        let level = frame.call.level;
        let heap = self.levels[level + 1].heap;
        let mut moves = frame.moves;
        let Some((place, parts)) = rules.first_option(heap, moves.from) else {
            return Ok(Action::Return(moves.union));
        };
        if moves.parts_done == 0 {
            moves.shifted = set;
        }
        for &part in parts[moves.parts_done..].iter().take(PARTS_AT_ONCE) {
            let by = self.level_of[part as usize];
            moves.shifted = self.look_up(level, Operation::Shift(moves.shifted, by))?;
            moves.parts_done += 1;
        }
        if moves.parts_done == parts.len() {
            moves.union = self.look_up(level, Operation::Union(moves.union, moves.shifted))?;
            moves.from = place + 1;
            moves.parts_done = 0;
        }
        Ok(Action::Reach(moves))
    }

    /// Lists the lost positions with 0, 1, 2 and more heaps of this level. `made` are those so far.
    fn continue_solve(&self, level: usize, won: List, made: &[Node]) -> Lookup<Action> {
        let below = |operation| self.look_up(level - 1, operation);
        let Some((&lost_with_one_fewer, earlier)) = made.split_last() else {
            // With no heap of this level, it is the same question one level down.
            let lost = below(Operation::Solve(won.get(0)))?;
            return Ok(Action::Append(lost));
        };

        // An entry follows from the one before and from that of `won`. So the list cycles once its
        // last entry has stood before, at the same place in the cycle of `won`.
        let same_places = (won.prefix..made.len()).rev().step_by(won.cycle());
        for place in same_places.skip(1) {
            if earlier[place] == lost_with_one_fewer {
                return Ok(Action::Close {
                    prefix: place,
                    len: earlier.len(),
                });
            }
        }

        // A position is won if a move in one of these heaps reaches a lost one with one fewer.
        let won_by_a_move = below(Operation::Moved(lost_with_one_fewer))?;
        let all_won = below(Operation::Union(won.get(made.len()), won_by_a_move))?;
        let lost = below(Operation::Solve(all_won))?;
        Ok(Action::Append(lost))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_union_closes_when_both_cycles_have_come_round() {
        let list = |entries| List { entries, prefix: 1 };
        let (threes, twos) = (list(&[NONE, ALL, NONE, NONE]), list(&[NONE, ALL, NONE]));
        let closes = |&len: &usize| {
            let action = Diagrams::default().continue_union(1, threes, twos, len);
            matches!(action, Ok(Action::Close { .. }))
        };
        assert_eq!((0..20).find(closes), Some(1 + 6));
    }
}
